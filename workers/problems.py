"""Why a request or a job's item gets no answer."""

import logging

from models.training.manifest import ModelError
from models.training.run import TrainingError
from rulings.errors import RulingError, TooLargeError
from workers.records import StoreError

log = logging.getLogger(__name__)


class Problem(Exception):  # noqa: N818 - named after RFC 9457
    """`code` is stable. `detail` names the cause and the way out, and never quotes a ruling.

    `cause` says it for whoever runs the machine. It may name paths, so no caller gets it.
    """

    def __init__(self, status: int, code: str, detail: str, cause: str = "") -> None:
        super().__init__(status, code, detail, cause)
        self.status = status
        self.code = code
        self.detail = detail
        self.cause = cause

    def __str__(self) -> str:
        return self.cause or self.detail


REFUSALS = (Problem, RulingError, TrainingError, ModelError, StoreError)


def problem_for(refusal: Exception) -> Problem:
    """Give one of the `REFUSALS` of the layers below its HTTP status."""
    if isinstance(refusal, Problem):
        return refusal
    if isinstance(refusal, RulingError):
        status = 413 if isinstance(refusal, TooLargeError) else 422
        return Problem(status, refusal.code, refusal.detail)
    if isinstance(refusal, TrainingError):
        return Problem(422, "training_failed", str(refusal))
    log.warning(str(refusal))
    if isinstance(refusal, ModelError):
        code, detail = "model_unavailable", "The method's model cannot be loaded."
    else:
        code, detail = "storage_unavailable", "Stored data cannot be used."
    return Problem(503, code, f"{detail} The server's log says why.", str(refusal))


def internal_error() -> Problem:
    return Problem(
        500, "internal_error", "leitsatz failed at a fault of its own. Its log shows where."
    )
