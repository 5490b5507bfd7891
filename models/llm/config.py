"""Which language model to ask, and how."""

from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

LEAST_BUDGET = 1500  # tokens: below it, the instructions leave no room for the ruling


@dataclass(frozen=True, slots=True)
class Config:
    url: str = field(repr=False)
    model: str
    key: str | None = field(default=None, repr=False)
    concurrency: int = 16
    seconds: float = 120  # for one call
    budget: int | None = None  # input tokens for one ruling, its review included
    options: dict[str, Any] = field(default_factory=dict)  # further fields of each request

    @property
    def host(self) -> str:
        """Where the text goes, without any secret that the address may hold."""
        return urlsplit(self.url).netloc.rpartition("@")[2]
