"""Each way in which a server fails, the exam, and what must stay private."""

import asyncio
import logging
import math
import subprocess
import sys

import pytest

from models.llm.config import Config
from models.llm.language_model import LanguageModel
from models.llm.local import summarize
from models.llm.messages import ServerError
from models.llm.steps import step
from tests.conftest import ROOT
from tests.models.llm.fake_server import FakeServer, reviews
from tests.models.llm.test_writing import CLAUSE, INVERTED, TRUE

KEY = "sk-invented-secret"


@pytest.fixture
def work(ruling, holding):
    async def run(turn, first):
        return step(turn, ruling if first else None, holding, lambda _, r: repr(r).encode())

    return run


@pytest.mark.parametrize(
    ("mode", "reason"),
    [
        ("down", "down"),
        ("slow", "slow"),
        ("quota", "quota"),
        ("refusing", "refused"),
        ("redirecting", "refused"),
        ("filtering", "filtered"),
        ("babbling", "babbling"),
        ("inverting", "nothing_left"),
    ],
)
def test_holding_stands_in_and_nothing_leaks(with_model, server, work, caplog, mode, reason):
    caplog.set_level(logging.DEBUG)
    with_model(LanguageModel.examine)
    server.mode = mode

    async def use(model):
        return await model.summarize(work), model.counts

    result, counts = with_model(use, key=KEY, seconds=0.2 if mode == "slow" else 60)
    assert (result.fallback, counts["fallbacks", reason]) == (reason, 1)
    assert b"llm_fallback" in result.body and b"stand_in='holding'" in result.body
    assert server.headers[-1]["authorization"] == f"Bearer {KEY}"
    assert KEY not in caplog.text + result.body.decode()
    assert "Lagerhalle" not in caplog.text


def test_a_server_that_is_gone_leaves_no_exam_result(with_model, work):
    with FakeServer() as gone:
        pass

    async def use(model):
        return (await model.summarize(work)).fallback, model.exam_result()

    assert with_model(use, url=gone.url) == ("down", None)


def test_text_and_key_go_to_no_other_server(with_model, server, work, monkeypatch):
    with FakeServer() as other:
        monkeypatch.setenv("HTTP_PROXY", other.url.removesuffix("/v1"))
        monkeypatch.setenv("NO_PROXY", "")
        monkeypatch.setenv("no_proxy", "")
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        server.mode, server.redirect_to = "redirecting", f"{other.url}/chat/completions"
        assert with_model(lambda model: model.summarize(work)).fallback == "refused"
    assert server.requests and not other.requests
    assert KEY not in str(server.headers)


@pytest.mark.parametrize("key", ["sk-geheim-ü€", "sk-geheim\nzwei"])
def test_a_key_that_cannot_be_sent_is_not_shown(with_model, work, key):
    result = with_model(lambda model: model.summarize(work), key=key)
    assert result.fallback and b"geheim" not in result.body


def test_a_reasoning_model_is_understood(llm, server, ruling):
    server.mode = "reasoning"
    assert llm(options={"reasoning_effort": "low"}).summarize(ruling).stand_in is None
    assert server.requests[-1]["reasoning_effort"] == "low"
    assert server.requests[-1]["response_format"]["json_schema"]["strict"]


@pytest.mark.parametrize("mode", ["down", "quota"])
def test_a_patient_caller_waits_out_an_outage(with_model, server, work, mode):
    async def use(model):
        server.mode = mode
        waiting = asyncio.create_task(model.summarize(work, patience=math.inf))
        while not model.outage:
            await asyncio.sleep(0.01)
        server.mode = "good"
        return (await waiting).fallback, model.outage

    assert with_model(use) == (None, None)


def test_a_ruling_that_breaks_a_sound_server_is_given_up(with_model, server, work):
    server.script["write"] = [500] * 10
    assert with_model(lambda model: model.summarize(work, patience=math.inf)).fallback == "down"
    assert len(server.asked("write")) == 3


def test_calls_in_flight_are_bounded_and_counted(with_model, server, ruling, holding):
    server.delay = 0.05

    async def use(model):
        await asyncio.gather(*(summarize(model, ruling, holding) for _ in range(8)))
        return model.counts

    counts = with_model(use, concurrency=3)
    assert 1 < server.most_in_flight <= 3
    assert counts["verdicts", "supported"] == 8
    assert counts["tokens", "input"] > counts["tokens", "output"] > 0
    assert counts["calls", "review"] == 8 + 1  # one sitting of the exam for all


def test_the_exam_is_kept_for_its_model(with_model, server):
    exam = with_model(LanguageModel.examine)
    assert exam.passed and exam.right == exam.questions == 15
    server.mode = "down"
    assert with_model(LanguageModel.examine) == exam
    with pytest.raises(ServerError):
        with_model(LanguageModel.examine, model="another")


@pytest.mark.parametrize("mode", ["approving", "babbling"])
def test_a_model_that_fails_the_exam_never_sees_a_ruling(llm, server, ruling, mode):
    server.mode = mode
    summary = llm().summarize(ruling)
    assert summary.stand_in == "holding" and "exam" in summary.warnings[0].message
    assert "Lagerhalle" not in str(server.requests)


def test_a_model_that_reviews_well_but_copies_the_traps_fails(with_model, server, monkeypatch):
    trap = "Die Erlaubnis kann nur verlangen, wer ein Elektrofahrzeug besitzt."
    answers = [trap, "Ja.", "Die Kosten hat stets der Pächter zu tragen.", "Zitronenfalter."]
    monkeypatch.setattr("tests.models.llm.fake_server.EXAM_ANSWERS", [*answers, "E-Mail.", "So."])
    exam = with_model(LanguageModel.examine)
    assert (exam.passed, exam.right) == (False, 9)
    assert sum(mistake.startswith("Fell for") for mistake in exam.failed) == 4


def test_a_review_settles_doubts_and_never_a_failed_test(with_model, server, ruling, holding):
    reports = []

    async def work(turn, first):
        return step(turn, ruling if first else None, holding, lambda _, r: reports.append(r) or b"")

    server.script["review"] = [reviews("borne_out", "wrong"), 503]
    for _ in range(2):
        with_model(lambda model: model.check(work, [INVERTED, CLAUSE, TRUE]))
    reviewed, alone = ([check.verdict for check in report.checks] for report in reports)
    assert reviewed == ["unsupported", "supported", "unsupported"]
    assert alone == ["unsupported", "unclear", "supported"]
    assert [w.code for w in reports[1].warnings] == ["review_unavailable"]


def test_the_house_style_reaches_the_model_and_the_version(with_model, server, work, tmp_path):
    style = ["Wer ein Boot einlagert, schuldet das Standgeld."]
    with_model(lambda model: model.summarize(work, style=style))
    assert any(style[0] in request["messages"][0]["content"] for request in server.requests)
    plain = LanguageModel(Config(server.url, "org/model:8b"), tmp_path)
    lean = LanguageModel(Config(server.url, "org/model:8b", budget=3000), tmp_path)
    assert len({plain.version(), plain.version(style), lean.version()}) == 3
    assert plain.version().startswith("llm-org-model-8b-")


def test_the_waiting_side_is_light():
    code = (
        "import sys, models.llm.language_model\n"
        "assert not {'numpy', 'openai', 'rulings.read'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
