"""The judges' names under a ruling."""

import re

from rulings.german.abbreviations import OPENERS
from rulings.german.rules import Rule
from rulings.german.words import word_set

_BETWEEN_NAMES = word_set("von van de der den dem auf zu am und h c hc gez")
_ABSENT = Rule(
    r"[Uu]nterschr(?:ift|eiben)|unterzeichnen|(?:urlaubs|krankheits)bedingt|ortsabwesend"
    r"|Urkundsbeamt|Ruhestand getreten|(?:im|in) Urlaub|erkrankt|gehindert",
    matches=["Richter Muster ist im Urlaub und kann nicht unterschreiben."],
    rejects=["Richter Muster"],
)
_JUDGE = re.compile(r"Richter|\bV?Ri(?:'?i?n)?[A-Z ]|Präsident|Urkundsbeamt|Dr\.|Justiz")
_NARRATIVE = re.compile(r"§|\b(?:war|hatte|wurde|dass|daß|Kläger\w*|Angeklagte\w*|Urteil\w*)\b")
_WORD = re.compile(r"[^\W_]+")
_LONGEST = 300
_MOST_LINES = 30
_MOST_NAMES = 24


def signature_length(lines: list[str]) -> int:
    """How many of the last lines name judges, or say why one could not sign."""
    length = 0
    unsigned = ""  # a note on an absent judge, which columns may have cut into scraps
    for count, line in enumerate(reversed(lines[-_MOST_LINES:]), 1):
        if len(line) > _LONGEST or _NARRATIVE.search(line):
            break
        if _is_names(line) and not unsigned:
            length = count
            continue
        unsigned = f"{line} {unsigned}"
        if _ABSENT.search(unsigned) and _JUDGE.search(line):
            length, unsigned = count, ""
        elif line.endswith((".", ":")) and line[0].isupper() and not _ABSENT.search(line):
            break
    return length


def _is_names(line: str) -> bool:
    names = [word for word in _WORD.findall(line) if word not in _BETWEEN_NAMES]
    return (
        len(names) <= _MOST_NAMES
        and all(name[0].isupper() and name not in OPENERS for name in names)
        and (line.endswith("Dr.") or not line.endswith((".", ":")))
    )
