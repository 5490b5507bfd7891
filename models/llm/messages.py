"""What travels between the side that waits for the model and the side that computes."""

from typing import Literal

from msgspec import Struct

Purpose = Literal["write", "review", "repair"]
Reason = Literal[
    "down",
    "slow",
    "quota",
    "refused",
    "babbling",
    "too_long",
    "filtered",
    "failed_exam",
    "nothing_left",
]

# Our own words only: a server's error may quote the ruling or the key.
EXPLANATIONS: dict[Reason, str] = {
    "down": "The language model's server cannot be reached, or reports a fault of its own.",
    "slow": "The language model did not answer within LEITSATZ_LLM_SECONDS.",
    "quota": "The language model's server says that its quota or rate limit is used up.",
    "refused": "The language model's server refuses the request. Check LEITSATZ_LLM_URL, "
    "LEITSATZ_LLM_MODEL and LEITSATZ_LLM_KEY; a redirect is never followed.",
    "babbling": "The language model's reply does not have the form that was asked for.",
    "too_long": "The language model's context is too small. Raise it on the server.",
    "filtered": "The language model, or its server's content filter, declined this ruling.",
    "failed_exam": "The language model failed the exam, and is not used. "
    "`leitsatz exam` shows its mistakes.",
    "nothing_left": "None of the language model's principles passed the check.",
}


class Failure(Struct, frozen=True):
    reason: Reason
    message: str

    @property
    def is_outage(self) -> bool:
        """Whether it says nothing about the ruling, and may pass."""
        return self.reason in ("down", "slow", "quota", "refused")


class ServerError(Exception):
    """The model gave no usable reply."""

    def __init__(self, reason: Reason, status: int | None = None, retry_after: float = 0) -> None:
        self.reason, self.retry_after = reason, retry_after
        self.message = EXPLANATIONS[reason] + (f" (HTTP {status})" if status else "")
        self.failure = Failure(reason, self.message)
        super().__init__(self.message)


class Request(Struct, frozen=True):
    purpose: Purpose
    instructions: str
    material: str


class Order(Struct, frozen=True):
    """What the caller wants: a Leitsatz, or else a check of `principles`."""

    limit: int | None = None
    budget: int | None = None
    style: tuple[str, ...] = ()
    principles: tuple[str, ...] | None = None


class Turn(Struct, frozen=True):
    """Into a step: what came of the last request, or that none is to be made."""

    order: Order
    state: bytes = b""
    reply: str = ""
    failure: Failure | None = None


class Ask(Struct, frozen=True, tag=True):
    request: Request
    state: bytes


class Done(Struct, frozen=True, tag=True):
    body: bytes
    fallback: Reason | None = None
    verdicts: tuple[str, ...] = ()
