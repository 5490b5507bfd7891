"""The requests, put together from the files in `prompts/`."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from models.digest.field_names import FIELDS
from models.llm.messages import Request

_FOLDER = Path(__file__).parent / "prompts"
# Characters a token, with the tokenizers of Llama 3 and its kin.
_ENGLISH, GERMAN = 4.0, 3.1
_NO_MARKUP = str.maketrans("<>", "‹›")


def instructions(style: Sequence[str] = (), *, lean: bool = False) -> str:
    """`lean` leaves out the advice on the craft, for a budget."""
    parts = [_text("write")]
    if not lean:
        parts.append(_text("craft").format(fields=", ".join(FIELDS)))
    if style:
        parts.append("\n".join([_text("style"), *(f"- {as_data(text)}" for text in style)]))
    return "\n\n".join(parts)


def to_write(ruling: str, style: Sequence[str] = (), *, lean: bool = False) -> Request:
    return Request("write", instructions(style, lean=lean), _enclosed(ruling))


def to_review(principles_and_passages: Iterable[tuple[str, str]]) -> Request:
    items = (
        f"Text {number}: {as_data(principle)}\n<passage>\n{as_data(passage)}\n</passage>"
        for number, (principle, passage) in enumerate(principles_and_passages, 1)
    )
    return Request("review", _text("review"), "\n\n".join(items))


def to_repair(ruling: str, drafts_and_faults: Iterable[tuple[str, str]]) -> Request:
    items = (f"Draft: {as_data(text)}\nFault: {as_data(why)}" for text, why in drafts_and_faults)
    return Request("repair", _text("repair"), "\n\n".join([_enclosed(ruling), *items]))


def as_data(text: str) -> str:
    """No text may close our tags, or pose as a token of the chat's template."""
    return text.translate(_NO_MARKUP) if "<" in text or ">" in text else text


def estimated_tokens(request: Request) -> int:
    return round(len(request.instructions) / _ENGLISH + len(request.material) / GERMAN)


@cache
def prompt_version() -> str:
    texts = [_text(file.stem) for file in sorted(_FOLDER.glob("*.md"))]
    return hashlib.sha256(repr((texts, FIELDS)).encode()).hexdigest()[:12]


def _enclosed(ruling: str) -> str:
    return f"<ruling>\n{as_data(ruling)}\n</ruling>"


@cache
def _text(name: str) -> str:
    return (_FOLDER / f"{name}.md").read_text(encoding="utf-8").strip()
