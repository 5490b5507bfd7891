"""Judging whether their Randnummern bear the principles out, and whether true ones were lost."""

import json
import shutil
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.models.judging import CASES_A_SHEET, _answers
from rulings.ruling import Ruling

Row = dict[str, Any]


def prepare(folder: Path, cases: list[tuple[Ruling, dict[str, Row]]]) -> None:
    """Each case has the answer of each system. The key goes beside the folder."""
    (folder / "rulings").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("rubric.md"), folder)
    key = []
    for number, (ruling, answers) in enumerate(cases):
        items: dict[str, list[tuple[str, str]]] = {"cited": [], "drafts": []}
        lost = {}
        for system, answer in answers.items():
            given = answer["principles"] if answer["method"] == "llm" else []
            items["cited"] += [(system, f"{p['text']}\n{_cited(ruling, p)}") for p in given]
            texts = {principle["text"] for principle in given}
            lost[system] = max(0, len(answer["drafts"]) - len(given))
            if lost[system]:
                items["drafts"] += [(system, d) for d in answer["drafts"] if d not in texts]
        for sheet, listed in items.items():
            Random(number).shuffle(listed)
            if listed:
                page = number // CASES_A_SHEET if sheet == "cited" else 0
                with (folder / f"{sheet}-{page:02}.txt").open("a", encoding="utf-8") as file:
                    shown = (f"[{n}] {text}" for n, (_, text) in enumerate(listed, 1))
                    print(f"## {number}", *shown, "", sep="\n", file=file)
        if items["drafts"]:
            lines = (" ".join(s.text for s in p.sentences) for p in ruling.paragraphs)
            (folder / "rulings" / f"{number}.txt").write_text("\n".join(lines), encoding="utf-8")
        key.append({"lost": lost} | {sheet: [s for s, _ in items[sheet]] for sheet in items})
    folder.with_suffix(".key.json").write_text(json.dumps(key))


def score(folder: Path) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    cited, drafts = _answers(folder, "cited"), _answers(folder, "drafts")
    for number, case in enumerate(json.loads(folder.with_suffix(".key.json").read_text())):
        for item, system in enumerate(case["cited"], 1):
            counts[system].update(["given", cited[number][str(item)]])
        true = Counter(s for n, s in enumerate(case["drafts"], 1) if drafts[number][str(n)] == "Y")
        for system, lost in case["lost"].items():
            # Where one draft was mended and another lost, the true one counts as the lost one.
            counts[system].update(lost=lost, true_lost=min(lost, true[system]))
    for system, n in counts.items():
        true_ones = n["Y"] + n["true_lost"]
        print(f"{system}: borne out {n['Y']} of {n['given']}, {n['Y'] / n['given']:.1%}")
        print(f"  dropped {n['lost']}, true {n['true_lost']}: {n['true_lost'] / true_ones:.1%}")


def _cited(ruling: Ruling, principle: Row) -> str:
    places = {ruling.sentences[source["sentence"]].paragraph for source in principle["sources"]}
    numbers = {ruling.paragraphs[place].margin_number for place in places} - {None}
    return "\n".join(
        f"    Rn. {p.margin_number or '-'}: {' '.join(s.text for s in p.sentences)}"
        for place, p in enumerate(ruling.paragraphs)
        if place in places or p.margin_number in numbers
    )
