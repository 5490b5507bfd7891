"""What a check finds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from rulings.ruling import Notice, Sentence

Verdict = Literal["supported", "unsupported", "unclear"]
Code = Literal[
    "not_found",
    "partly_found",
    "reported_view",
    "number",
    "norm",
    "negation",
    "condition",
    "omission",
    "party",
    "wording",
]

_MESSAGES: dict[Code, str] = {
    "not_found": "The ruling does not seem to say this",
    "partly_found": "No sentence of the court says all of this",
    "reported_view": "This matches a view that the court only reports",
    "number": "The sources lack a number",
    "norm": "The sources do not name a norm",
    "negation": "A negation differs from the court's sentence",
    "condition": "A condition, exception or hedge differs from the court's sentence",
    "omission": "Words of the court's sentence are left out, which may limit its rule",
    "party": "A party has another role than in the court's sentence",
    "wording": "A word stands where the court has another",
}
_MOST_NAMED = 6  # words in a finding


def listed(words: Iterable[str]) -> str:
    """For a finding's `about`."""
    return ", ".join(list(dict.fromkeys(words))[:_MOST_NAMED])


@dataclass(frozen=True, slots=True)
class Finding:
    code: Code
    certain: bool = False  # a failed test; otherwise a doubt
    about: str = ""  # the words in question

    @property
    def notice(self) -> Notice:
        message = _MESSAGES[self.code]
        said = f"{message}: {self.about}" if self.about else message
        return Notice(self.code, f"{said.removesuffix('.')}.")


@dataclass(frozen=True, slots=True)
class Check:
    text: str
    verdict: Verdict
    findings: tuple[Notice, ...]
    sources: tuple[Sentence, ...]  # in the ruling's order
    unheeded: tuple[int, ...] = ()  # sentences that make an exception to a source


@dataclass(frozen=True, slots=True)
class Report:
    checks: list[Check]
    warnings: list[Notice] = field(default_factory=list)
