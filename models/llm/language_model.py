"""The side that waits: it takes each step's request to the model, and the reply to the next step.

It reads no ruling, so it can live in the gateway. The steps run wherever `work` puts them.
"""

import asyncio
import hashlib
import re
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

import msgspec

from models.llm.client import Client
from models.llm.config import Config
from models.llm.exam import Exam, Register, sit
from models.llm.messages import (
    Ask,
    Done,
    Order,
    Reason,
    Request,
    ServerError,
    Turn,
)
from models.llm.pace import Pace
from models.llm.prompt import estimated_tokens, prompt_version

Work = Callable[[bytes, bool], Awaitable[bytes]]  # runs `steps.step`; is this the first turn?

_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 30  # seconds
_TRIES = 3  # of a request that fails although the server answers others
_TRIES_OVER_QUOTA = 10  # of a large request, while no other gets through
_LARGE = 8000  # tokens
_STEP = msgspec.msgpack.Decoder(Ask | Done)


class Result(NamedTuple):
    body: bytes
    fallback: Reason | None  # why the answer was made without the model


class _Blame:
    """Tells a request that will never get through from an outage that will pass."""

    def __init__(self, request: Request, client: Client) -> None:
        self._client, self._tries, self._over_quota = client, 0, 0
        self._answered = client.answered
        self._may_shrink = request.purpose == "write" and estimated_tokens(request) > _LARGE

    async def after(self, error: ServerError) -> ServerError | None:
        """The error to give up with, if it is time to."""
        client = self._client
        if error.reason != "quota":
            self._tries += await client.answers()
            return error if self._tries == _TRIES else None
        # Azure answers a request larger than a minute's quota as it does any other 429.
        if self._answered != client.answered:
            self._answered, self._over_quota = client.answered, 0
        self._over_quota += 1
        if self._may_shrink and self._over_quota >= _TRIES_OVER_QUOTA and await client.answers():
            return ServerError("too_long")
        return None


class LanguageModel:
    def __init__(self, config: Config, folder: Path) -> None:
        self.config = config
        self.counts: Counter[tuple[str, str]] = Counter()
        self.outage: Reason | None = None
        self._client = Client(config, self.counts)
        self._pace, self._register = Pace(config), Register(folder, config)
        self._sitting: asyncio.Task[Exam] | None = None

    def version(self, style: Sequence[str] = ()) -> str:
        config = self.config
        shaping = (prompt_version(), config.url, config.model, config.budget, config.options, style)
        digest = hashlib.sha256(msgspec.json.encode(shaping, order="sorted")).hexdigest()
        return f"llm-{re.sub(r'[^A-Za-z0-9.]+', '-', config.model).strip('-')}-{digest[:12]}"

    async def summarize(
        self, work: Work, limit: int | None = None, style: Sequence[str] = (), patience: float = 0
    ) -> Result:
        """Wait out an outage for up to `patience` seconds before `holding` stands in."""
        order = Order(limit, self.config.budget, tuple(style))
        return await self._converse(work, order, time.monotonic() + patience)

    async def check(self, work: Work, principles: Sequence[str]) -> Result:
        return await self._converse(work, Order(principles=tuple(principles)), time.monotonic())

    def exam_result(self) -> Exam | None:
        return self._register.read()

    async def examine(self, again: bool = False) -> Exam:
        """The kept result, or else a new one. Callers share one sitting."""
        if not again and (exam := self.exam_result()):
            return exam
        if self._sitting is None or self._sitting.done():
            self._sitting = asyncio.create_task(self._sit())
        return await asyncio.shield(self._sitting)

    async def close(self) -> None:
        if self._sitting:
            self._sitting.cancel()
            await asyncio.gather(self._sitting, return_exceptions=True)
        await self._client.close()

    async def _sit(self) -> Exam:
        exam = await sit(self.config.model, self._client.complete)
        self._register.write(exam)
        return exam

    async def _converse(self, work: Work, order: Order, deadline: float) -> Result:
        step = _STEP.decode(await work(msgspec.msgpack.encode(Turn(order)), True))
        while isinstance(step, Ask):
            try:
                reply = await self._persist(step.request, deadline)
                turn = Turn(order, step.state, reply)
            except ServerError as error:
                turn = Turn(order, step.state, failure=error.failure)
            step = _STEP.decode(await work(msgspec.msgpack.encode(turn), False))
        self.counts.update(("verdicts", verdict) for verdict in step.verdicts)
        if step.fallback:
            self.counts["fallbacks", step.fallback] += 1
        return Result(step.body, step.fallback)

    async def _persist(self, request: Request, deadline: float) -> str:
        pause, is_patient = _FIRST_PAUSE, deadline > time.monotonic()
        blame = _Blame(request, self._client)
        while True:
            was_sent = False
            try:
                if not (await self.examine()).passed:
                    raise ServerError("failed_exam")
                was_sent = True
                async with self._pace.turn() if is_patient else nullcontext():
                    reply = await self._client.complete(request)
            except ServerError as error:
                self.outage = error.reason if error.failure.is_outage else None
                wait = max(pause, min(error.retry_after, 10 * _LONGEST_PAUSE))
                if not self.outage or time.monotonic() + wait > deadline:
                    raise
                # One ruling that breaks a sound server must not hold up a job for ever.
                if was_sent and (final := await blame.after(error)):
                    self.outage = None
                    raise final from None
                await asyncio.sleep(wait)
                pause = min(2 * pause, _LONGEST_PAUSE)
            else:
                self.outage = None
                return reply
