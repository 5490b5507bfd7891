"""The side that computes. A step takes what the model said, and gives the next request or the end.

    write -> tests -> review -> (repair -> tests -> review) -> answer

All that a later step needs travels in its state, so any process can run it.
"""

from collections.abc import Callable
from dataclasses import replace

import msgspec
from msgspec import Struct

from models.checking.checker import Checker, require_fit
from models.checking.injections import orders_in
from models.checking.verdict import Check, Report
from models.llm.conversation import Conversation, Progress
from models.llm.messages import Ask, Done, Request, ServerError, Turn
from models.llm.prompt import to_review
from models.llm.replies import read_reviews
from models.llm.reviewing import passage_of, reviewed
from models.summarizer import Summarizer, Summary
from rulings.checks import require_reasons
from rulings.ruling import Notice, Ruling

Render = Callable[[Ruling, Summary | Report], bytes]


class _State(Struct):
    ruling: Ruling
    barred: list[int]
    progress: Progress = msgspec.field(default_factory=Progress)  # of a Leitsatz
    checks: list[Check] = []  # or of a caller's principles


_TURN, _STATE = msgspec.msgpack.Decoder(Turn), msgspec.msgpack.Decoder(_State)


def step(turn: bytes, ruling: Ruling | None, holding: Summarizer, render: Render) -> bytes:
    """`ruling` is needed for the first turn only."""
    given = _TURN.decode(turn)
    state = _State(ruling, orders_in(ruling)) if ruling else _STATE.decode(given.state)
    if given.order.principles is None:
        outcome = _summarize(given, state, holding, render)
    else:
        outcome = _check(given, state, render)
    if isinstance(outcome, Request):
        return msgspec.msgpack.encode(Ask(outcome, msgspec.msgpack.encode(state)))
    return msgspec.msgpack.encode(outcome)


def _summarize(turn: Turn, state: _State, holding: Summarizer, render: Render) -> Request | Done:
    ruling, order = state.ruling, turn.order
    if not turn.state:
        require_reasons(ruling)
    talk = Conversation(ruling, frozenset(state.barred), order, state.progress, holding)
    outcome = talk.advance(turn.reply, turn.failure) if turn.state else talk.begin()
    if isinstance(outcome, Request):
        return outcome
    verdicts = tuple(state.progress.verdicts)
    if isinstance(outcome, Summary):
        return Done(render(ruling, outcome), None, verdicts)
    summary = holding.summarize(ruling, order.limit)
    notice = Notice("llm_fallback", f"{outcome.message} The method holding answered instead.")
    summary = replace(summary, warnings=[notice, *summary.warnings], stand_in="holding")
    return Done(render(ruling, summary), outcome.reason, verdicts)


def _check(turn: Turn, state: _State, render: Render) -> Request | Done:
    ruling, failure = state.ruling, turn.failure
    if not turn.state:
        require_fit(texts := turn.order.principles or ())
        state.checks = list(map(Checker(ruling, state.barred).check, texts))
    checks = state.checks
    standing = [n for n, check in enumerate(checks) if check.verdict != "unsupported"]
    if standing and not turn.state:
        passages = (passage_of(checks[n], ruling, state.barred, reach=1) for n in standing)
        return to_review(zip((checks[n].text for n in standing), passages, strict=True))
    if standing and not failure:
        try:
            for n, review in zip(standing, read_reviews(turn.reply, len(standing)), strict=True):
                checks[n] = reviewed(checks[n], review)
        except ServerError as error:
            failure = error.failure
    warnings = []
    if failure:
        warnings.append(
            Notice("review_unavailable", f"{failure.message} The check ran without it.")
        )
    body = render(ruling, Report(checks, warnings))
    return Done(body, failure.reason if failure else None, tuple(check.verdict for check in checks))
