"""The sheets of a blind comparison, and the way back from verdicts to methods."""

import json
import re

import pytest

from benchmarks.models import judging
from tests.conftest import EXAMPLE


def principle(text):
    return {"text": text, "sources": [{"sentence": 0, "quote": "Daran fehle es."}]}


@pytest.fixture
def sheets(tmp_path):
    rows = [
        {"id": f"r{n}", "leitsatz": ["Amtlich."], "text": EXAMPLE.read_text()} for n in range(9)
    ]
    (tmp_path / "c.jsonl").write_text("\n".join(map(json.dumps, rows)))
    answers = {
        "poor": {"principles": [principle("Schief.")], "alternatives": [principle("Gut.")]},
        "good": {"principles": [principle("Gut.")]},
        "silent": {"principles": []},
    }
    for name, answer in answers.items():
        lines = (json.dumps(answer | {"ref": f"c.jsonl:{n}"}) for n in range(1, 10))
        (tmp_path / name).write_text("\n".join(lines))
    judging.prepare(tmp_path / "c.jsonl", tmp_path / "j", {n: tmp_path / n for n in answers})
    return tmp_path / "j"


def answer(sheets, name, pattern, verdicts):
    cases = (sheets / f"{name}-00.txt").read_text().split("## ")[1:]
    found = [re.findall(pattern, case) for case in cases]
    lines = [
        " ".join([str(n), *(verdicts[text].format(item) for item, text in items)])
        for n, items in enumerate(found)
    ]
    (sheets / f"{name}-00.verdicts").write_text("\n".join(lines))
    return found


def test_verdicts_find_their_way_back_through_the_shuffle(sheets, tmp_path, capsys):
    shown = answer(sheets, "compare", r"Text (.):\n(\w+)", {"Gut": "{}:HSP", "Schief": "{}:M"})
    assert {items[0][1] for items in shown} == {"Gut", "Schief"}
    answer(sheets, "pool", r"\[(\d)] (\w+)", {"Gut": "{}", "Schief": ""})
    answer(sheets, "audit", r"\[(\d)] (\w+)", {"Gut": "{}:-", "Schief": "{}:V"})
    assert "> Daran fehle es." in (sheets / "audit-00.txt").read_text()
    judging.score(sheets, tmp_path / "kept")
    rows = map(json.loads, (tmp_path / "kept").read_text().splitlines())
    assert {(r["system"], r["verdict"], r["among"], *r["audit"]) for r in rows} == {
        ("poor", "M", True, "V"),
        ("good", "HSP", True, ""),
        ("silent", "", False),
    }
    assert "printable: 9 of 9, 100.0% (+100.0%" in capsys.readouterr().out


def test_a_missing_verdict_is_named(sheets, tmp_path):
    (sheets / "compare-00.verdicts").write_text("3 A:H")
    with pytest.raises(SystemExit, match="Case 3"):
        judging.score(sheets, tmp_path / "kept")
