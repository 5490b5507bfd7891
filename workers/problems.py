"""Why a request or a job's item gets no answer."""

from models.training.manifest import ModelError
from models.training.run import TrainingError
from rulings.errors import RulingError, TooLargeError
from workers.records import StoreError


class Problem(Exception):  # noqa: N818 - named after RFC 9457
    """`code` is stable. `detail` names the cause and the way out, and never quotes a ruling."""

    def __init__(self, status: int, code: str, detail: str) -> None:
        super().__init__(status, code, detail)
        self.status = status
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return self.detail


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
    code = "model_unavailable" if isinstance(refusal, ModelError) else "storage_unavailable"
    return Problem(503, code, str(refusal))


def internal_error() -> Problem:
    return Problem(
        500, "internal_error", "leitsatz failed at a fault of its own. Its log shows where."
    )
