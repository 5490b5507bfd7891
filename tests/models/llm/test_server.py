"""Each way in which a server fails, the exam, and what must stay private."""

import asyncio
import json
import logging
import math
import subprocess
import sys

import pytest

from models.llm.config import Config
from models.llm.language_model import LanguageModel
from models.llm.local import summarize
from models.llm.messages import ServerError
from models.llm.pace import Pace
from models.llm.steps import step
from tests.conftest import ROOT
from tests.models.llm.fake_server import FakeServer, reviews, written
from tests.models.llm.test_writing import CLAUSE, INVERTED, TRUE, lengthened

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
        monkeypatch.setenv("OPENAI_BASE_URL", other.url)
        for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
            monkeypatch.setenv(f"OPENAI_{name}", KEY)
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"Authorization: Bearer {KEY}\nX-Key: {KEY}")
        server.mode, server.redirect_to = "redirecting", f"{other.url}/chat/completions"
        assert with_model(lambda model: model.summarize(work)).fallback == "refused"
    assert server.requests and not other.requests
    assert KEY not in str(server.headers)


@pytest.mark.parametrize("key", ["sk-geheim-ü€", "sk-geheim\nzwei"])
def test_a_key_that_cannot_be_sent_is_not_shown(with_model, work, key):
    result = with_model(lambda model: model.summarize(work), key=key)
    assert result.fallback and b"geheim" not in result.body


def test_an_address_that_the_library_cannot_use_is_an_outage_and_no_crash(with_model, work):
    result = with_model(lambda model: model.summarize(work), url="http://127.0.0.1:port/v1")
    assert result.fallback == "refused"


def ending(reason, content="{"):
    return 200, {"choices": [{"message": {"content": content}, "finish_reason": reason}]}


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ((400, {"message": "max_tokens must be at least 1, got -186."}), "too_long"),
        ((400, {"error": {"type": "exceed_context_size_error"}}), "too_long"),
        ((429, {"error": {"message": "Request too large for this model."}}), "too_long"),
        ((429, {"message": "Too many tokens, please wait."}), "quota"),
        ((400, {"error": {"code": "invalid_prompt"}}), "filtered"),
        (ending("abort"), "down"),
        (ending("model_length"), "too_long"),
        (ending("stop", [{"type": "thinking"}, {"text": json.dumps(written())}]), None),
    ],
)
def test_each_servers_dialect_is_understood(with_model, server, work, reply, reason):
    server.script["write"] = [reply] * 10
    assert with_model(lambda model: model.summarize(work)).fallback == reason


def test_a_reply_is_never_streamed(with_model, server):
    with_model(LanguageModel.examine, options={"stream": True})
    assert server.requests and not any("stream" in request for request in server.requests)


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


def test_a_server_that_chats_but_refuses_a_schema_is_waited_for(with_model, server, work):
    respond, refusals = server.respond, [(400, {})] * 4
    server.respond = lambda request, headers: (
        refusals.pop() if refusals and "response_format" in request else respond(request, headers)
    )
    assert with_model(lambda model: model.summarize(work, patience=math.inf)).fallback is None


def test_a_ruling_larger_than_the_quota_is_shortened(with_model, server, holding, monkeypatch):
    monkeypatch.setattr("models.llm.language_model._FIRST_PAUSE", 0)
    respond, ruling = server.respond, lengthened(400)
    server.respond = lambda request, headers: (
        (429, {}) if len(str(request)) > 30_000 else respond(request, headers)
    )

    async def work(turn, first):
        return step(turn, ruling if first else None, holding, lambda _, r: repr(r).encode())

    result = with_model(lambda model: asyncio.wait_for(model.summarize(work, patience=1e9), 60))
    assert result.fallback is None and b"ruling_shortened" in result.body


def test_a_batch_sends_fewer_calls_after_slow_ones_and_more_after_quick_ones():
    pace, running, seen = Pace(Config("", "", concurrency=4)), set(), []

    async def call(reason=None):
        async with pace.turn():
            running.add(asyncio.current_task())
            seen.append(len(running))
            for _ in range(10):
                await asyncio.sleep(0)
            running.remove(asyncio.current_task())
            if reason:
                raise ServerError(reason)

    async def most_at_once(reason, calls):
        seen.clear()
        await asyncio.gather(*(call(reason) for _ in range(calls)), return_exceptions=True)
        return max(seen)

    async def rounds():
        return [await most_at_once(*r) for r in (("slow", 4), ("down", 4), (None, 20))]

    assert asyncio.run(rounds()) == [4, 1, 4]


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
