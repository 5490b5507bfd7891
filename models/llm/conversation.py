"""The course of one Leitsatz: what to ask next, and what is left in the end."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec import Struct

from models.checking.checker import LONGEST_PRINCIPLE, Checker
from models.checking.verdict import Check
from models.holding.drafting.edits.citations import drop_citations
from models.holding.drafting.flags import flags_of
from models.holding.summarizer import Holding
from models.llm import prompt
from models.llm.digest import Part, completed, headings, tested_parts
from models.llm.excerpt import best_passages, numbered, readable, surroundings
from models.llm.messages import Failure, Order, Purpose, Request, ServerError
from models.llm.replies import Brief, Cited, read_reviews, read_written
from models.llm.reviewing import passage_of, reviewed
from models.summarizer import Digest, Principle, Summarizer, Summary, how_many_fit
from rulings.german.sentences import split_sentences
from rulings.ruling import Notice, Ruling

_MOST_PRINCIPLES = 6
_MOST_TOKENS = 100_000  # of one request, where no budget is set
_REVIEW_SHARE = 0.25  # of a budget is kept for the review
_SHRINKING, _MOST_SHRINKINGS = 0.5, 6
_LEAST_CHARACTERS = 600  # of the ruling, for a request to be worth making

_NO_PRINCIPLE = Notice(
    "no_principle", "The language model finds no general rule. This may be a routine decision."
)
_SHORTENED = Notice(
    "ruling_shortened",
    "The language model saw only the best passages, as the whole ruling exceeds its context or "
    "LEITSATZ_LLM_BUDGET.",
)
_ORDERS_IGNORED = Notice(
    "orders_ignored", "The text holds orders to a language model. They were withheld from it."
)


class _Draft(Struct):
    check: Check
    rank: int  # its place in the model's order
    reviewed: bool = False


class Progress(Struct):
    asked: Purpose = "write"
    tokens: int = 0  # of the last request to write, estimated
    shrinkings: int = 0
    shortened: bool = False
    sent_back: bool = False
    drafted: int = 0  # principles at the first try
    drafts: list[_Draft] = []
    failed: list[Check] = []  # at the first try
    digest: Digest | None = None  # without its parts
    parts: list[Part] = []
    parts_wait: bool = False  # for the review
    verdicts: list[str] = []


class Conversation:
    def __init__(
        self,
        ruling: Ruling,
        barred: frozenset[int],
        order: Order,
        progress: Progress,
        holding: Summarizer,
    ) -> None:
        self._ruling, self._barred, self._order = ruling, barred, order
        self._progress, self._holding = progress, holding

    def begin(self) -> Request | Failure:
        budget = self._order.budget
        return self._to_write(round(budget * (1 - _REVIEW_SHARE)) if budget else _MOST_TOKENS)

    def advance(self, reply: str, failure: Failure | None) -> Request | Summary | Failure:
        progress = self._progress
        if not failure:
            try:
                return self._take(reply)
            except ServerError as error:
                failure = error.failure
        if failure.reason == "too_long" and progress.asked == "write":
            progress.shrinkings += 1
            if progress.shrinkings <= _MOST_SHRINKINGS:
                return self._to_write(round(progress.tokens * _SHRINKING))
        # A repair that is merely unreadable costs its own principles, and not the sound ones.
        if progress.sent_back and not failure.is_outage:
            progress.drafts = [draft for draft in progress.drafts if draft.reviewed]
            return self._next()
        return failure

    def _take(self, reply: str) -> Request | Summary | Failure:
        progress = self._progress
        if progress.asked == "review":
            waiting = self._waiting()
            for item, review in zip(waiting, read_reviews(reply, len(waiting)), strict=True):
                item.check = reviewed(item.check, review)
            for draft in progress.drafts:
                draft.reviewed = True
            progress.parts_wait = False
            return self._next()
        written = read_written(reply)
        if progress.asked == "write":
            progress.drafts = list(self._tested(written.principles, range(_MOST_PRINCIPLES)))
            progress.drafted = len(progress.drafts)
            brief = written.digest or Brief()
            progress.digest = headings(brief, self._checker)
            progress.parts = list(tested_parts(brief, self._checker))
            # A budget has no room to review them, so only what the tests support is kept.
            progress.parts_wait = not self._order.budget
        else:
            taken = {draft.rank for draft in progress.drafts}
            free = [rank for rank in range(_MOST_PRINCIPLES) if rank not in taken]
            progress.drafts += self._tested(written.principles, free[: len(progress.failed)])
        return self._next()

    def _next(self) -> Request | Summary | Failure:
        progress = self._progress
        if waiting := self._waiting():
            progress.asked = "review"
            return prompt.to_review((item.check.text, self._passage(item)) for item in waiting)
        failed = [draft.check for draft in progress.drafts if draft.check.verdict != "supported"]
        progress.verdicts += [check.verdict for check in failed]
        progress.drafts = [d for d in progress.drafts if d.check.verdict == "supported"]
        if failed and not progress.sent_back:
            progress.asked, progress.sent_back, progress.failed = "repair", True, failed
            return self._to_repair(failed)
        progress.verdicts += [draft.check.verdict for draft in progress.drafts]
        if progress.failed and not progress.drafts:
            return ServerError("nothing_left").failure
        return self._summary()

    def _to_write(self, tokens: int) -> Request | Failure:
        ruling, progress, style = self._ruling, self._progress, self._order.style
        allowed = readable(ruling, self._barred)
        whole = numbered(ruling, allowed)
        request = prompt.to_write(whole, style, lean=self._is_cramped)
        if prompt.estimated_tokens(request) > tokens:
            room = tokens - prompt.estimated_tokens(prompt.to_write("", style, lean=True))
            characters = round(room * prompt.GERMAN)
            if characters < min(_LEAST_CHARACTERS, len(whole)):
                return ServerError("too_long").failure
            assert isinstance(self._holding, Holding)
            scores = self._holding.sentence_scores(ruling).tolist()
            chosen = best_passages(ruling, scores, frozenset(allowed), characters)
            request = prompt.to_write(numbered(ruling, chosen), style, lean=True)
            progress.shortened = len(chosen) < len(allowed)
        progress.tokens = prompt.estimated_tokens(request)
        return request

    def _passage(self, item: _Draft | Part) -> str:
        reach = 0 if self._is_cramped or isinstance(item, Part) else 1
        return passage_of(item.check, self._ruling, self._barred, reach)

    def _to_repair(self, failed: list[Check]) -> Request:
        """With the passages that were cited, and those that a search finds."""
        found = (self._checker.check(check.text) for check in failed)
        sources = {source.index for check in (*failed, *found) for source in check.sources}
        shown = surroundings(self._ruling, sources, 1 if self._is_cramped else 4) - self._barred
        shown.update(*(check.unheeded for check in failed))
        faults = ((check.text, check.findings[0].message) for check in failed)
        return prompt.to_repair(numbered(self._ruling, shown), faults)

    def _tested(self, principles: list[Cited], ranks: Sequence[int]) -> Iterator[_Draft]:
        seen = {"", *(draft.check.text for draft in self._progress.drafts)}
        places = iter(ranks)
        for principle in principles:
            text = " ".join(principle.text.split())
            if len(text) > LONGEST_PRINCIPLE:
                raise ServerError("babbling")
            if text not in seen and (rank := next(places, None)) is not None:
                seen.add(text)
                yield _Draft(self._checker.check(text, principle.sentences), rank)

    def _summary(self) -> Summary:
        progress, limit = self._progress, self._order.limit
        drafts = sorted(progress.drafts, key=lambda draft: draft.rank)
        principles = [self._principle(draft.check) for draft in drafts]
        kept = how_many_fit([len(split_sentences(one.text)) for one in principles], limit)
        warnings = [
            *([] if principles else [_NO_PRINCIPLE]),
            *([_dropped(progress.failed)] if len(drafts) < progress.drafted else []),
            *([_SHORTENED] if progress.shortened else []),
            *([_ORDERS_IGNORED] if self._barred else []),
        ]
        digest = progress.digest and completed(progress.digest, progress.parts)
        return Summary(principles[:kept], warnings, principles[kept:], digest)

    def _principle(self, check: Check) -> Principle:
        own = [source for source in check.sources if source.voice == "court"]
        stating = self._checker.closest(check.text, own or check.sources)
        citations = dict.fromkeys(c for source in own for c in drop_citations(source.text)[1])
        flags = flags_of(self._ruling, [stating])
        return Principle(check.text, check.sources, None, flags, tuple(citations))

    def _waiting(self) -> list[_Draft | Part]:
        """For the review."""
        progress = self._progress
        drafts = [d for d in progress.drafts if not d.reviewed and d.check.verdict != "unsupported"]
        return [*drafts, *(progress.parts if progress.parts_wait else ())]

    @property
    def _is_cramped(self) -> bool:
        return bool(self._order.budget or self._progress.shrinkings)

    @cached_property
    def _checker(self) -> Checker:
        return Checker(self._ruling, self._barred)


def _dropped(failed: list[Check]) -> Notice:
    codes = dict.fromkeys(check.findings[0].code for check in failed)
    return Notice(
        "principle_dropped",
        f"A principle failed the check ({', '.join(codes)}), could not be mended, and is left out.",
    )
