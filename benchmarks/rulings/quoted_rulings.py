"""What is read of a ruling that annexes another, or quotes it whole.

    python -m benchmarks.rulings.quoted_rulings CORPUS... [--aside]

The pairs are those of `two_rulings`, with the second set into the first. A reading is wrong if it
has a sentence of the second, or gives another Tenor, docket or Randnummer than the first alone.
"""

import argparse
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from benchmarks.rulings.two_rulings import kinds, one_paragraph_a_line, pairs, pasted
from rulings.errors import RulingError
from rulings.read import read_text
from rulings.ruling import Ruling

_ANNOUNCED = "Die Entscheidung, um die es geht, hat folgenden Wortlaut:"
_SHORTEST = 60  # characters, of a sentence that tells which ruling it is from


def _in_the_middle(first: str, quotation: str) -> str:
    """After a paragraph of the first's last half."""
    ends = [end.end() for end in re.finditer(r"\w{4}\.\n(?=\d+\s|[IVX]+\.|[A-Z][a-z])", first)]
    at = ends[len(ends) * 2 // 3] if ends else len(first)
    return f"{first[:at]}\n{_ANNOUNCED}\n{quotation}\n{first[at:]}"


_WAYS: dict[str, Callable[[str, str], str]] = {
    "annexed": lambda first, second: f"{first}\n\nAnlage\n\n{second}",
    "quoted in marks": lambda first, second: _in_the_middle(first, f"„{second.strip()}“"),
    "quoted without": _in_the_middle,
}


def _numbers(ruling: Ruling) -> dict[str, int | None]:
    long = (s for s in ruling.sentences if len(s.text) > _SHORTEST)
    return {s.text: ruling.paragraphs[s.paragraph].margin_number for s in long}


def verdict(text: str, first: Ruling, second: Ruling) -> str:
    try:
        ruling = read_text(text)
    except RulingError:
        return "refused"
    read, own = _numbers(ruling), _numbers(first)
    if read.keys() & _numbers(second).keys() - own.keys():
        return "wrong: the other's text"
    if any(number not in (None, own.get(sentence, number)) for sentence, number in read.items()):
        return "wrong: a Randnummer"
    if any(getattr(ruling.metadata, x) != getattr(first.metadata, x) for x in ("tenor", "docket")):
        return "wrong: the record"
    return "right" if len(own.keys() & read.keys()) > 0.95 * len(own) else "right, but cut short"


def main() -> None:
    parser = argparse.ArgumentParser(description="Set rulings into others, and read them.")
    parser.add_argument("corpora", type=Path, nargs="+")
    parser.add_argument("--aside", action="store_true", help="the third that no rule was made for")
    arguments = parser.parse_args()
    for kind, files, join in kinds(arguments.corpora, arguments.aside):
        if join is not pasted:
            continue
        texts, alone = {}, {}
        for name, data in files.items():
            with suppress(RulingError):
                texts[name] = one_paragraph_a_line(data).decode()  # as no file mixes two widths
                alone[name] = read_text(texts[name])
        for way, set_into in _WAYS.items():
            verdicts = Counter(
                verdict(set_into(texts[a], texts[b]), alone[a], alone[b])
                for a, b in pairs(list(alone))
            )
            print(f"{kind:24} {way:16} {dict(sorted(verdicts.items()))}")


if __name__ == "__main__":
    main()
