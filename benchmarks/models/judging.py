"""Blind judging of any methods or releases side by side, by the rubric in `rubric.md`.

python -m benchmarks.models.judging prepare CORPUS FOLDER NAME=RESULTS.jsonl NAME=RESULTS.jsonl ...
python -m benchmarks.models.judging score FOLDER VERDICTS.jsonl
python -m benchmarks.models.judging report VERDICTS.jsonl

RESULTS are what `leitsatz summarize CORPUS --output RESULTS.jsonl` wrote. Rulings that one of them
lacks are left out. `score` reads the judges' answers, and keeps them with ids and no text.
"""

import json
import shutil
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from string import ascii_uppercase
from typing import Any

from models.holding.training.labels import text_id
from models.training.corpus import Corpus, read_example
from models.training.rows import rows_of
from models.training.run import Example
from rulings.errors import RulingError

CASES_A_SHEET = 15
CONTEXT = 4  # sentences on either side of a principle's sources
FAULTS = {"B": "too broad", "V": "not the court's view", "E": "spoilt by an edit"}

Row = dict[str, Any]


def prepare(corpus: Path, folder: Path, results: dict[str, Path]) -> None:
    """The key goes beside the folder, where the judges do not look."""
    (folder / "rulings").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("rubric.md"), folder)
    chance = Random(folder.name)
    cases = enumerate(_cases(corpus, results))
    key = [_write_case(folder, number, *case, chance) for number, case in cases]
    if not key:
        sys.exit("No ruling of the corpus is in all the results. Were they made from it?")
    _key_file(folder).write_text(json.dumps(key))
    print(f"{len(key)} rulings in {folder}")


def _cases(corpus: Path, results: dict[str, Path]) -> Iterator[tuple[Example, dict[str, Row]]]:
    by_ref = {
        name: {Path(str(row["ref"])).name: row for row in rows_of(path)}
        for name, path in results.items()
    }
    for where, record in Corpus([corpus]).records():
        stated = record if isinstance(record, dict) else {}
        refs = [Path(str(ref)).name for ref in (where, stated.get("ref"), stated.get("id"))]
        found = {name: rows[ref] for name, rows in by_ref.items() for ref in refs if ref in rows}
        if len(found) == len(results):
            try:
                yield read_example(record, labelled=False), found
            except RulingError as error:
                print(f"{where} is left out: {error.code}")


def _write_case(
    folder: Path, number: int, example: Example, answers: dict[str, Row], chance: Random
) -> Row:
    """A text that several methods give is judged once, so that they fare alike."""

    def add(sheet: str, lines: Iterable[str]) -> None:
        with (folder / f"{sheet}-{number // CASES_A_SHEET:02}.txt").open(
            "a", encoding="utf-8"
        ) as file:
            print(f"## {number}", *lines, "", sep="\n", file=file)

    def shuffled(texts: Iterable[str]) -> list[str]:
        distinct = sorted(set(texts))
        return chance.sample(distinct, len(distinct))

    paragraphs = (" ".join(s.text for s in p.sentences) for p in example.ruling.paragraphs)
    (folder / "rulings" / f"{number}.txt").write_text("\n".join(paragraphs), encoding="utf-8")
    given = {name: answer.get("principles", []) for name, answer in answers.items()}
    offered = {name: given[name] + answers[name].get("alternatives", []) for name in answers}
    summaries = {name: "\n".join(p["text"] for p in given[name]) for name in answers}
    by_text = {p["text"]: p for principles in given.values() for p in principles}
    texts, audited = shuffled(filter(None, summaries.values())), shuffled(by_text)
    pool = shuffled(p["text"] for principles in offered.values() for p in principles)

    head = ["Leitsatz:", *(example.leitsatz or ["(none: find the holding in the ruling)"])]
    add(
        "compare",
        [*head, *(f"Text {a}:\n{t}" for a, t in zip(ascii_uppercase, texts, strict=False))],
    )
    add("pool", [*head, *(f"[{n}] {text}" for n, text in enumerate(pool, 1))])
    add("audit", [f"[{n}] {t}\n{_context(example, by_text[t])}" for n, t in enumerate(audited, 1)])
    systems = {
        name: {
            "version": answer.get("model_version"),
            "text": ascii_uppercase[texts.index(summaries[name])] if summaries[name] else None,
            "pool": [str(pool.index(p["text"]) + 1) for p in offered[name]],
            "audit": [str(audited.index(p["text"]) + 1) for p in given[name]],
        }
        for name, answer in answers.items()
    }
    return {"id": example.id, "group": example.group, "systems": systems}


def _context(example: Example, principle: Row) -> str:
    """Sources are found by their words, since another release may count sentences otherwise."""
    sentences = example.ruling.sentences
    places = {text_id(sentence.text): sentence.index for sentence in sentences}
    sources = {places.get(text_id(s["quote"]), s["sentence"]) for s in principle["sources"]}
    near = {source + step for source in sources for step in range(-CONTEXT, CONTEXT + 1)}
    shown = (sentence for sentence in sentences if sentence.index in near)
    return "\n".join(f"  {'>' if s.index in sources else ' '} {s.text}" for s in shown)


def score(folder: Path, kept: Path) -> None:
    compare, pool, audit = (_answers(folder, sheet) for sheet in ("compare", "pool", "audit"))
    rows = []
    for number, case in enumerate(json.loads(_key_file(folder).read_text())):
        for name, shown in case["systems"].items():
            row = {"id": case["id"], "group": case["group"], "system": name}
            row |= {"version": shown["version"], "principles": len(shown["audit"])}
            try:
                if number in compare:
                    row["verdict"] = compare[number][shown["text"]] if shown["text"] else ""
                if number in pool:
                    row["among"] = any(item in pool[number] for item in shown["pool"])
                if number in audit:
                    row["audit"] = [audit[number][item] for item in shown["audit"]]
            except KeyError as missing:
                sys.exit(f"Case {number} lacks a verdict on {missing}.")
            rows.append(row)
    kept.parent.mkdir(parents=True, exist_ok=True)
    kept.write_text("".join(json.dumps(row) + "\n" for row in rows))
    report(kept)


def _answers(folder: Path, sheet: str) -> dict[int, dict[str, str]]:
    """From lines such as "17 A:HS B:-" and "17 2 5"."""
    files = folder.glob(f"{sheet}-*.verdicts")
    lines = (line.split() for file in files for line in file.read_text().splitlines())
    return {
        int(case): {
            name: letters.strip("-") for name, _, letters in (i.partition(":") for i in items)
        }
        for case, *items in filter(None, lines)
    }


def measures(row: Row) -> dict[str, bool]:
    found = {"no principle": not row["principles"]}
    if "verdict" in row:
        holds, misleads, alone, printable = (letter in row["verdict"] for letter in "HMSP")
        usable = holds and alone and not misleads
        found |= {"holding": holds, "misleads": misleads, "usable": usable}
        found |= {"printable": printable and usable} | (
            {"alone": alone} if row["principles"] else {}
        )
    return found | ({"a holding among all offered": row["among"]} if "among" in row else {})


def report(kept: Path) -> None:
    """Each share, and its gain on the first system with a 95% interval, paired by ruling."""
    rows = list(rows_of(kept))
    first = {row["id"]: measures(row) for row in rows if row["system"] == rows[0]["system"]}
    for system in dict.fromkeys(row["system"] for row in rows):
        own = [row for row in rows if row["system"] == system]
        found = {row["id"]: measures(row) for row in own}
        print(f"{system} ({own[0]['version']})")
        for name in dict.fromkeys(name for case in found.values() for name in case):
            values = {key: case[name] for key, case in found.items() if name in case}
            gains = [value - first[k][name] for k, value in values.items() if name in first[k]]
            count = sum(values.values())
            line = f"  {name}: {count} of {len(values)}, {count / len(values):.1%}"
            if any(gains) and len(gains) > 1:
                line += f" ({fmean(gains):+.1%} ± {1.96 * stdev(gains) / len(gains) ** 0.5:.1%})"
            print(line)
        if audited := [verdict for row in own for verdict in row.get("audit", [])]:
            faults = dict(Counter(FAULTS[letter] for verdict in audited for letter in verdict))
            print(f"  close audit: {sum(map(bool, audited))} of {len(audited)} faulted {faults}")


def _key_file(folder: Path) -> Path:
    return folder.with_name(f"{folder.name}.key.json")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["prepare", corpus, folder, *named] if named:
            pairs = (pair.partition("=") for pair in named)
            prepare(Path(corpus), Path(folder), {name: Path(path) for name, _, path in pairs})
        case ["score", folder, verdicts]:
            score(Path(folder), Path(verdicts))
        case ["report", verdicts]:
            report(Path(verdicts))
        case _:
            sys.exit(__doc__)
