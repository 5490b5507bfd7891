"""Keeps what its sources bear out of the model's digest. The rules' own digest fills the gaps."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from msgspec import Struct

from models.checking.checker import LONGEST_PRINCIPLE, Checker
from models.checking.verdict import Check
from models.digest.field_names import FIELDS
from models.llm.replies import Brief, Cited
from models.summarizer import Digest, Passage

Slot = Literal["subject", "result", "reason"]

_MOST_REASONS, _MOST_KEYWORDS = 3, 8
_LONGEST_TITLE, _LONGEST_KEYWORD = 200, 60  # characters


class Part(Struct):
    slot: Slot
    check: Check


def headings(brief: Brief, checker: Checker) -> Digest:
    """Title, field and keywords. They cite nothing, but must keep to what the ruling speaks of."""
    title = " ".join((brief.title or "").split()).rstrip(".")
    offered = dict.fromkeys(" ".join(word.split()) for word in brief.keywords[: 2 * _MOST_KEYWORDS])
    keywords = [word for word in offered if len(word) <= _LONGEST_KEYWORD and checker.knows(word)]
    return Digest(
        title if len(title) <= _LONGEST_TITLE and checker.admits_title(title) else None,
        brief.field if brief.field in FIELDS else None,
        subject=None,
        result=None,
        reasons=(),
        keywords=tuple(keywords[:_MOST_KEYWORDS]),
    )


def tested_parts(brief: Brief, checker: Checker) -> Iterator[Part]:
    """Those that fail no test."""
    offered: list[tuple[Slot, Cited | None]] = [
        ("subject", brief.subject),
        ("result", brief.result),
    ]
    offered += [("reason", reason) for reason in brief.reasons[:_MOST_REASONS]]
    for slot, cited in offered:
        if cited and 0 < len(text := " ".join(cited.text.split())) <= LONGEST_PRINCIPLE:
            check = checker.check(text, cited.sentences, any_voice=slot == "subject")
            if check.verdict != "unsupported":
                yield Part(slot, check)


def completed(digest: Digest, parts: list[Part]) -> Digest:
    def passages(slot: Slot) -> Iterator[Passage]:
        checks = (part.check for part in parts if part.slot == slot)
        return (Passage(c.text, c.sources) for c in checks if c.verdict == "supported")

    return replace(
        digest,
        subject=next(passages("subject"), None),
        result=next(passages("result"), None),
        reasons=tuple(passages("reason")),
    )
