"""One call to an OpenAI-compatible server, and what each way of failing means."""

import asyncio
import logging
import math
import re
import ssl
from collections import Counter
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, urlsplit

import msgspec
from msgspec import Struct

from models.llm.config import Config
from models.llm.messages import Reason, Request, ServerError
from models.llm.prompt import estimated_tokens
from models.llm.replies import schema

if TYPE_CHECKING:
    from openai import APIStatusError, AsyncOpenAI

log = logging.getLogger(__name__)

_TOO_LONG = re.compile(
    r"context[_ ](?:length|size|window)|maximum model length|max_model_len|prompt is too long"
    r"|request too large|too many tokens|input is too long|input token count|context limit"
    r"|max_tokens must be at least 1",  # vLLM, of the room that the prompt leaves
    re.IGNORECASE,
)
_NEVER_FITS = re.compile("request too large", re.IGNORECASE)  # any other 429 passes with time
_FILTERED = re.compile("content_filter|content_policy|ResponsibleAIPolicy|invalid_prompt")
_BROKEN_OFF = ("abort", "error", "insufficient_system_resource")  # by the server, not the model
_LONGEST_HONEST_REPLY = 1000  # tokens: one that breaks off earlier ran out of context
_LEAST_SHARE_READ = 0.7  # of the estimate; below it the prompt may have been cut


class _Usage(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Part(Struct):
    type: str = "text"
    text: str = ""


class _Message(Struct):
    content: str | list[_Part] | None = None
    refusal: str | None = None

    @property
    def text(self) -> str:
        """Some servers send a reasoning model's thoughts and its reply as parts."""
        if isinstance(self.content, list):
            return "".join(part.text for part in self.content if part.type == "text")
        return self.content or ""


class _Choice(Struct):
    message: _Message = msgspec.field(default_factory=_Message)
    finish_reason: str | None = None


class _Completion(Struct):
    choices: list[_Choice]
    usage: _Usage | None = None

    @property
    def read(self) -> int:
        return (self.usage and self.usage.prompt_tokens) or 0

    @property
    def written(self) -> int:
        return (self.usage and self.usage.completion_tokens) or 0


class Client:
    def __init__(self, config: Config, counts: Counter[tuple[str, str]]) -> None:
        self._config, self._counts = config, counts
        self.answered = 0  # requests, leaving out probes
        self._slots = asyncio.Semaphore(config.concurrency)
        self._opening = asyncio.Lock()
        self._library: AsyncOpenAI | None = None
        self._sampling: dict[str, Any] = {"temperature": 0}

    async def complete(self, request: Request) -> str:
        """The model's reply to the whole request, or else a `ServerError`."""
        async with self._slots:
            completion = await self._post(_body(request))
            self._counts["calls", request.purpose] += 1
            self.answered += 1
            if await self._was_cut(request, completion.read):
                raise ServerError("too_long")
        choice = completion.choices[0]
        if choice.finish_reason == "content_filter" or choice.message.refusal:
            raise ServerError("filtered")
        if choice.finish_reason in ("length", "model_length"):
            options = self._config.options
            limit = options.get("max_completion_tokens") or options.get("max_tokens") or math.inf
            cramped = completion.written < min(limit, _LONGEST_HONEST_REPLY)
            raise ServerError("too_long" if cramped else "babbling")
        return choice.message.text

    async def answers(self) -> bool:
        """Whether the server answers anything at all."""
        try:
            async with self._slots:
                await self._post({"messages": [{"role": "user", "content": "Reply with: ok"}]})
        except ServerError:
            return False
        return True

    async def close(self) -> None:
        if self._library:
            await self._library.close()

    async def _was_cut(self, request: Request, read: int) -> bool:
        """Ollama cuts a prompt to its window in silence. Then a longer one counts no more."""
        at_a_window = read > 500 and any((read + 4) % size <= 8 for size in (1000, 1024))
        if not read or not (at_a_window or read < _LEAST_SHARE_READ * estimated_tokens(request)):
            return False
        longer = msgspec.structs.replace(request, material=request.material + "\n." * 20)
        try:
            return 0 < (await self._post({**_body(longer), "max_tokens": 1})).read <= read
        except ServerError as error:
            if error.reason in ("refused", "too_long"):  # a server that objects does not cut
                return False
            raise

    async def _post(self, body: dict[str, Any]) -> _Completion:
        library = await self._opened()
        from openai import APIError, APIStatusError

        sampling = self._sampling
        whole = {"model": self._config.model, **sampling, **self._config.options, **body}
        whole.pop("stream", None)
        try:
            async with asyncio.timeout(self._config.seconds):
                reply = await library.post("/chat/completions", body=whole, cast_to=bytes)
        except TimeoutError:
            raise ServerError("slow") from None
        except APIStatusError as error:
            if sampling and error.status_code == 400 and "temperature" in error.response.text:
                self._sampling = {}  # reasoning models take none
                return await self._post(body)
            raise _understood(error) from None
        except APIError:
            raise ServerError("down") from None
        except UnicodeError:  # a key that no header can carry
            raise ServerError("refused") from None
        return self._decoded(reply)

    def _decoded(self, reply: bytes) -> _Completion:
        try:
            completion = msgspec.json.decode(reply, type=_Completion)
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            raise ServerError("down") from None  # a proxy's page, or an error sent with 200
        self._counts["tokens", "input"] += max(0, completion.read)
        self._counts["tokens", "output"] += max(0, completion.written)
        if not completion.choices:
            raise ServerError("babbling")
        if completion.choices[0].finish_reason in _BROKEN_OFF:
            raise ServerError("down")
        return completion

    async def _opened(self) -> "AsyncOpenAI":
        async with self._opening:
            if self._library is None:  # its import takes a second, which others must not wait
                try:
                    self._library = await asyncio.to_thread(_open, self._config)
                except Exception as error:  # an address or a proxy that the library cannot use
                    log.error("no client", extra={"fields": {"error": type(error).__name__}})
                    raise ServerError("refused") from None
            return self._library


def _open(config: Config) -> "AsyncOpenAI":
    import httpx2
    from openai import AsyncOpenAI

    for name in ("openai", "httpx2", "httpcore2"):  # they would log requests, ruling and all
        logging.getLogger(name).setLevel(logging.WARNING)
    address = urlsplit(config.url)
    path = address.path.rstrip("/").removesuffix("/chat/completions")
    connections = httpx2.AsyncClient(
        follow_redirects=False,
        # A proxy named in the environment could read plain HTTP. Of HTTPS it sees only a tunnel.
        trust_env=address.scheme == "https",
        verify=ssl.create_default_context(),
        limits=httpx2.Limits(max_connections=None, max_keepalive_connections=config.concurrency),
    )
    library = AsyncOpenAI(
        base_url=address._replace(path=path, query="").geturl(),
        api_key=config.key or "none",  # never the OPENAI_API_KEY of the environment
        default_query=dict(parse_qsl(address.query)),
        http_client=connections,
        timeout=httpx2.Timeout(None, connect=5),
        max_retries=0,
    )
    # Whatever else it took from OPENAI_* variables is meant for another server.
    library.organization = library.project = library.admin_api_key = None
    library._custom_headers = {}
    return library


def _body(request: Request) -> dict[str, Any]:
    """With no limit on the reply: servers name it differently, and thinking counts against it."""
    form = {"name": request.purpose, "strict": True, "schema": schema(request.purpose)}
    return {
        "messages": [
            {"role": "system", "content": request.instructions},
            {"role": "user", "content": request.material},
        ],
        "response_format": {"type": "json_schema", "json_schema": form},
    }


def _understood(error: "APIStatusError") -> ServerError:
    status, text = error.status_code, error.response.text
    reason: Reason
    if status == 413 or (_NEVER_FITS if status == 429 else _TOO_LONG).search(text):
        reason = "too_long"
    elif status == 400 and _FILTERED.search(text):
        reason = "filtered"
    elif status in (402, 429):
        reason = "quota"
    else:
        reason = "down" if status >= 500 or status == 408 else "refused"
    retry_after = 0
    with suppress(ValueError):
        retry_after = int(error.response.headers.get("retry-after", "0"))
    return ServerError(reason, status, retry_after)
