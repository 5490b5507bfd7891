"""Every `LEITSATZ_*` variable, read in this one place."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import (
    Field,
    Json,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from models.llm.config import LEAST_BUDGET, Config
from models.methods import DEFAULT_METHOD, METHODS

MB = 1_000_000
LLM = "llm"  # the method

_ORIGIN = r"\*|([\w-]+://[^/]+)(?:/.*)?"
_DEFAULT_PORT = re.compile(r"^(?:(http://.*):80|(https://.*):443)$")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _default_data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share") / "leitsatz"


def _listed(value: Any) -> list[str]:
    return value.lower().replace(",", " ").split() if isinstance(value, str) else list(value)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="LEITSATZ_", env_ignore_empty=True, hide_input_in_errors=True
    )

    redis_url: str | None = Field(default=None, pattern=r"^(redis|rediss)://", repr=False)
    data_dir: Path = Field(default_factory=_default_data_dir)
    api_key: SecretStr | None = None
    admin_token: SecretStr | None = None
    allowed_hosts: Annotated[list[str], NoDecode] = []
    allowed_origins: Annotated[list[str], NoDecode] = []
    device: Literal["auto", "cpu", "cuda"] = "auto"
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    # At least two, so that one slow ruling blocks no other.
    processes: PositiveInt = Field(default_factory=lambda: min(max(cores(), 2), 4))
    batch_processes: PositiveInt = Field(default_factory=lambda: min(cores(), 8))
    warm_methods: Annotated[list[str], NoDecode] = [DEFAULT_METHOD]
    task_seconds: PositiveFloat = 60
    process_memory_mb: PositiveInt = 4000

    max_pending: PositiveInt = 128
    queue_seconds: PositiveFloat = 20
    cache_mb: float = Field(default=32, ge=0)
    cache_seconds: PositiveInt = 3600

    llm_url: str | None = Field(default=None, pattern=r"^https?://[^/?#\s]+\S*$", repr=False)
    llm_model: str | None = Field(default=None, validate_default=True)
    llm_key: SecretStr | None = None
    llm_concurrency: PositiveInt = 16
    llm_seconds: PositiveFloat = 120
    llm_budget: int | None = Field(default=None, ge=LEAST_BUDGET)
    llm_options: Annotated[Json[dict[str, Any]], NoDecode] = Field(
        default_factory=dict, validate_default=False, repr=False
    )
    llm_examples: int = Field(default=0, ge=0, le=20)

    job_seconds: PositiveFloat = 24 * 3600
    job_upload_mb: PositiveInt = 2000
    job_window: PositiveInt = 16
    max_jobs: PositiveInt = 100

    @field_validator("data_dir")
    @classmethod
    def _absolute(cls, path: Path) -> Path:
        return path.expanduser().absolute()

    @field_validator("api_key", "admin_token", "llm_key", "llm_url", mode="before")
    @classmethod
    def _trimmed(cls, secret: Any) -> Any:
        """A secret read from a file ends in a line break, which no header can carry."""
        if isinstance(secret, str) and not (secret := secret.strip()):
            raise ValueError("must not be blank")
        return secret

    @field_validator("llm_key")
    @classmethod
    def _fits_a_header(cls, key: SecretStr | None) -> SecretStr | None:
        """Or the client library would quote it in an error."""
        if key and not re.fullmatch(r"[ -~]+", key.get_secret_value()):
            raise ValueError("must be one line of ASCII")
        return key

    @field_validator("llm_model")
    @classmethod
    def _named(cls, model: str | None, given: ValidationInfo) -> str | None:
        if given.data.get("llm_url") and not model:
            raise ValueError("must name the model at LEITSATZ_LLM_URL")
        return model

    @field_validator("log_level", "device", mode="before")
    @classmethod
    def _lower_case(cls, word: Any) -> Any:
        return word.lower() if isinstance(word, str) else word

    @field_validator("allowed_hosts", mode="before")
    @classmethod
    def _host_names(cls, names: Any) -> list[str]:
        """People write a port, or the whole address."""
        return [
            urlsplit("//" + name.rpartition("://")[2]).hostname or "" for name in _listed(names)
        ]

    @field_validator("allowed_origins", mode="before")
    @classmethod
    def _origins(cls, addresses: Any) -> list[str]:
        """As a browser writes them."""
        origins = [re.fullmatch(_ORIGIN, address) for address in _listed(addresses)]
        if not all(origins):
            raise ValueError("each must be like https://intranet.example")
        return [_DEFAULT_PORT.sub(r"\1\2", origin[1] or "*") for origin in origins if origin]

    @field_validator("warm_methods", mode="before")
    @classmethod
    def _known_methods(cls, names: Any) -> Any:
        if isinstance(names, str):
            names = _listed(names)
            known = [name for name in METHODS if name != LLM]
            if not names or not set(names) <= set(known):
                raise ValueError(f"known methods are {', '.join(known)}")
        return names

    @property
    def default_method(self) -> str:
        return LLM if self.llm_url else DEFAULT_METHOD

    @property
    def llm_server(self) -> str | None:
        """Where rulings are sent, without any secret that the address may hold."""
        return config.host if (config := self.llm_config()) else None

    @property
    def llm_folder(self) -> Path:
        return self.data_dir / "llm"

    def llm_config(self) -> Config | None:
        if not (self.llm_url and self.llm_model):
            return None
        return Config(
            self.llm_url,
            self.llm_model,
            key=self.llm_key.get_secret_value() if self.llm_key else None,
            concurrency=self.llm_concurrency,
            seconds=self.llm_seconds,
            budget=self.llm_budget,
            options=self.llm_options,
        )

    def to_json(self) -> str:
        """For a worker process, which has no use for the gateway's secrets."""
        secrets = {"api_key", "admin_token", "llm_url", "llm_key", "llm_options"}
        return self.model_dump_json(exclude=secrets)
