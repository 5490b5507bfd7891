"""What the gateway itself answers. For what workers write, see `workers.answers.shapes`."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from models.llm.messages import Reason
from workers.answers.shapes import Failure
from workers.jobs.store import Status


class ProblemDetails(BaseModel):
    title: str
    status: int
    code: str = Field(description="Stable: branch on this")
    detail: str = Field(description="The cause and the way out")
    send_to: str | None = Field(default=None, description="A route that takes what was refused")


class ExamResult(BaseModel, from_attributes=True):
    """A language model that has not passed is not used."""

    model: str
    passed: bool
    right: int
    questions: int
    failed: list[str] = Field(description="Its mistakes")
    date: str


class MethodInfo(BaseModel):
    name: str
    description: str
    default: bool
    trainable: bool
    neural: bool
    model_version: str
    server: str | None = Field(default=None, description="Where `llm` sends the rulings")
    exam: ExamResult | None = Field(
        default=None, description="Null until its model has sat the exam"
    )


class Health(BaseModel):
    status: Literal["ok", "ready"]


class JobInfo(BaseModel):
    id: str
    kind: Literal["summarize", "retrain"]
    status: Status
    done: int = Field(description="Results that can be fetched; in a retraining, steps of `stage`")
    total: int
    failed: int = Field(description="How many of the results are errors")
    method: str
    model_version: str | None = Field(description="A batch keeps it, unless an upgrade replaces it")
    collection: str | None = Field(description="Where its rulings are also kept")
    stage: str | None = Field(description="What a retraining is doing")
    outage: Reason | None = Field(description="Why it waits for the language model")
    result: dict[str, Any] | None = Field(description="A retraining's report")
    error: Failure | None = Field(description="Why the job failed")
    created_at: datetime
    expires_at: datetime | None = Field(description="When it is erased; null until it has ended")
