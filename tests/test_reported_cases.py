"""Each kind of fault that users reported, from the bytes to the answer."""

import json
import re

import pytest

from tests.conftest import ROOT
from workers.messages import Task
from workers.settings import Settings
from workers.tasks import Worker

CASES = list(
    map(json.loads, (ROOT / "tests/cases/reported.jsonl").read_text("utf-8").split("\n")[:-1])
)


@pytest.fixture(scope="module")
def answer(tmp_path_factory):
    worker = Worker(Settings(data_dir=tmp_path_factory.mktemp("data")))

    def run(route, data):
        reply = worker.run(Task(route.strip("/"), data, "holding"))
        return (
            {"warnings": [{"code": reply.problem[1]}]} if reply.problem else json.loads(reply.body)
        )

    return run


def sentences(body, *sections):
    paragraphs = (p for p in body["paragraphs"] if not sections or p["section"] in sections)
    return [sentence["text"] for paragraph in paragraphs for sentence in paragraph["sentences"]]


def margin_numbers(body):
    return sorted({paragraph["margin_number"] for paragraph in body["paragraphs"]} - {None})


def holds(part, whole):
    return part.items() <= whole.items()


CHECKS = {
    "ruling": lambda body, fields: holds(fields, body["ruling"]),
    "court_matches": lambda body, pattern: re.search(pattern, body["ruling"]["court"]),
    "a_norm_matches": lambda body, pattern: any(
        re.search(pattern, norm) for norm in body["ruling"]["norms"]
    ),
    "cited_rulings_include": lambda body, cases: all(
        any(holds(case, cited) for cited in body["cited_rulings"]) for case in cases
    ),
    "has_section": lambda body, section: sentences(body, section),
    "reasons_lack": lambda body, words: words not in " ".join(sentences(body, "reasons")),
    "sentences_include": lambda body, texts: set(texts) <= set(sentences(body)),
    "no_sentence_matches": lambda body, pattern: not re.search(pattern, "\n".join(sentences(body))),
    "margin_numbers": lambda body, numbers: margin_numbers(body) == numbers,
    "official_principles_count": lambda body, count: len(body["official_principles"]) == count,
    "summary_has": lambda body, words: words in body["summary"],
    "summary_lacks": lambda body, words: words not in body["summary"],
    "summary_lacks_start": lambda body, words: (
        not any(principle["text"].startswith(words) for principle in body["principles"])
    ),
    "summary_has_or_code": lambda body, either: (
        either[0] in body.get("summary", "") or either[1] in [w["code"] for w in body["warnings"]]
    ),
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_invented_case(answer, case):
    body = answer(case["route"], case["text"].encode())
    for check, expected in case["expected"].items():
        assert CHECKS[check](body, expected), check
