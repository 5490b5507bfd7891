"""The checker with no model, on right and wrong Leitsätze. docs/checking.md gives the method.

python -m benchmarks.models.checking CORPUS [LABELLED.jsonl]
python -m benchmarks.models.checking CORPUS --passages   prints the cases for wrong_leitsaetze.md

A row of LABELLED has the `id` of a ruling, a `text` that a model wrote, and whether it is `wrong`.
"""

import random
import re
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

from models.checking.checker import Checker
from models.holding.drafting.edits.citations import drop_citations
from models.methods import METHODS
from models.training.corpus import Corpus
from models.training.rows import rows_of
from models.training.run import Example
from rulings.german.words import word_set
from rulings.ruling import Ruling

Alteration = Callable[[str, Ruling, random.Random], str | None]

# The benchmark's own lists, so that it does not share the checker's blind spots.
_OPPONENTS = sorted(
    pair.split("/")
    for pair in word_set("""
        Gläubiger/Schuldner Insolvenzverwalter/Schuldner Insolvenzgläubiger/Massegläubiger
        Mieter/Vermieter Käufer/Verkäufer Arbeitgeber/Arbeitnehmer Rechtsanwalt/Mandant
        Täter/Teilnehmer Kläger/Beklagte Angeklagte/Nebenkläger Anfechtungsgegner/Gläubiger
        Insolvenzgericht/Beschwerdegericht Gesellschafter/Geschäftsführer Behörde/Antragsteller
    """)
)
_INDICATIVE = dict(
    pair.split("/")
    for pair in word_set("""
        sei/ist seien/sind habe/hat hätten/haben könne/kann müsse/muss dürfe/darf werde/wird
        liege/liegt stehe/steht komme/kommt bestehe/besteht gelte/gilt stelle/stellt setze/setzt
        handele/handelt führe/führt ergebe/ergibt fehle/fehlt genüge/genügt bedürfe/bedarf
    """)
)
_OF_THE_CASE = re.compile(r"Kläger|Beklagte|Angeklagte|Antragsteller|Beteiligte|gericht|\d{4}")


def _one_of(text: str, swaps: Iterable[tuple[str, str]], chance: random.Random) -> str | None:
    places = [(m, new) for old, new in swaps for m in re.finditer(old, text)]
    if not places:
        return None
    found, new = chance.choice(places)
    return text[: found.start()] + found.expand(new) + text[found.end() :]


def negation(text: str, _: Ruling, chance: random.Random) -> str | None:
    removed = [(r" nicht\b(?! nur)", ""), (r"\bkein", "ein"), (r"\bun(wirksam|zulässig)", r"\1")]
    added = [
        (r" (wirksam|zulässig|begründet|erforderlich|anwendbar)\b", r" un\1"),
        (r"(?<!,) (zu [a-zäöü]+en|[a-zäöü]+ werden|[a-zäöü]{4,})(?=[.,])", r" nicht \1"),
    ]
    return _one_of(text, removed, chance) or _one_of(text, added, chance)


def condition(text: str, _: Ruling, chance: random.Random) -> str | None:
    swaps = [
        (r"(?: dann)?, (?:wenn|sofern|soweit|solange) [^,.§]*\.$", "."),
        (r", es sei denn,[^.§]*\.$", "."),
        (r"(?<!nicht) (?:nur|erst) ", " auch "),
        (r"\bauch dann\b", "nur dann"),
        (r", (?:wenn|sofern) ", ", außer wenn "),
        (r"\b(?:grundsätzlich|regelmäßig|in der Regel)\b", "stets"),
        (r" oder ", " und "),
    ]
    return _one_of(text, swaps, chance)


def party(text: str, _: Ruling, chance: random.Random) -> str | None:
    pairs = [p for p in _OPPONENTS if re.search(rf"\b(?:{p[0]}|{p[1]})(?=[ns]?\b)", text)]
    if not pairs:
        return None
    one, other = chance.choice(pairs)
    return re.sub(rf"\b({one}|{other})(?=[ns]?\b)", lambda m: other if m[1] == one else one, text)


def norm(text: str, ruling: Ruling, chance: random.Random) -> str | None:
    """For another that the ruling cites, which is the harder case."""
    sections = {n for s in ruling.sentences for n in re.findall(r"§ (\d+)", s.text)}
    others = sorted(sections - set(re.findall(r"\d+", text))) or ["999"]
    swaps = [(r"§ \d+[a-z]?", f"§ {chance.choice(others)}"), (r"Abs\. [12]\b", "Abs. 3")]
    return _one_of(text, swaps, chance)


def reported_views(ruling: Ruling) -> Iterator[str]:
    """General sentences of others, put in the indicative. The court may share a few of them."""
    for sentence in ruling.sentences_in("reasons"):
        text = drop_citations(sentence.text)[0]
        stated = re.sub(r"\w+", lambda word: _INDICATIVE.get(word[0], word[0]), text)
        is_general = len(text) > 100 and not _OF_THE_CASE.search(text)
        if sentence.voice != "court" and is_general and stated != text and "sei denn" not in text:
            yield stated


ALTERATIONS: list[Alteration] = [negation, condition, party, norm]


def cases(example: Example, principles: list[str]) -> Iterator[tuple[str, str]]:
    chance = random.Random(example.id)
    for whose, texts in (("the courts' own", example.leitsatz), ("holding's", principles)):
        for text in texts:
            yield f"right: {whose}", text
            rule = drop_citations(text)[0]
            for alter in ALTERATIONS:
                if altered := alter(rule, example.ruling, chance):
                    yield f"wrong: {whose}, {alter.__name__} changed", altered
    views = list(reported_views(example.ruling))
    for view in chance.sample(views, min(2, len(views))):
        yield "wrong: voice changed", view


def passages(corpus: Path) -> Iterator[str]:
    """The sentence behind each first principle between its neighbours, in a seeded order."""
    holding, examples = METHODS["holding"].load(), list(Corpus([corpus]))
    random.Random(0).shuffle(examples)
    for example in examples:
        for principle in holding.summarize(example.ruling).principles[:1]:
            used = set(principle.text.split())
            at = max(principle.sources, key=lambda s: len(used.intersection(s.text.split()))).index
            around = example.ruling.sentences[max(0, at - 1) : at + 2]
            lines = (">> " * (s.index == at) + drop_citations(s.text)[0] for s in around)
            yield "\n".join((f"=== {example.id}", *lines))


def main(corpus: Path, labelled: Path | None) -> None:
    holding = METHODS["holding"].load()
    rows = list(rows_of(labelled)) if labelled else []
    verdicts: dict[str, Counter[str]] = defaultdict(Counter)
    seconds = 0.0
    for example in Corpus([corpus]):
        principles = [p.text for p in holding.summarize(example.ruling).principles]
        written = [
            (f"{'wrong' if row['wrong'] else 'right'}: a model's own", row["text"])
            for row in rows
            if row["id"] == example.id
        ]
        checker = Checker(example.ruling)
        for kind, text in (*cases(example, principles), *written):
            start = time.process_time()
            verdicts[kind][checker.check(text).verdict] += 1
            seconds += time.process_time() - start
    print("| Leitsätze | Count | supported | unclear | unsupported |\n|---|---|---|---|---|")
    for kind, found in sorted(verdicts.items()):
        shares = (
            f"{found[v] / found.total():.1%}" for v in ("supported", "unclear", "unsupported")
        )
        print(f"| {kind} | {found.total()} | {' | '.join(shares)} |")
    print(f"\n{1000 * seconds / sum(map(Counter.total, verdicts.values())):.1f} ms a text")


if __name__ == "__main__":
    match sys.argv[1:]:
        case [corpus, "--passages"]:
            print(*islice(passages(Path(corpus)), 100), sep="\n\n")
        case [corpus, *labelled] if len(labelled) < 2:
            main(Path(corpus), Path(labelled[0]) if labelled else None)
        case _:
            sys.exit(__doc__)
