"""A collection's checked rulings as training examples."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from rulings.ruling import Paragraph, Ruling
from workers.answers.shapes import encode
from workers.collections.collection import Collection
from workers.collections.edits import rests_on_reported_view
from workers.collections.entry import unpack_ruling
from workers.collections.search.hits import Search
from workers.collections.shapes import Item
from workers.jobs import items
from workers.retraining.intake import Receipt

REPORTED_VIEW = "reported_view"
_DETAIL = "A Leitsatz rests on a view that the court only reports. Correct it, or vouch for it."
_HEADINGS = {"tenor": "Tenor", "facts": "Tatbestand", "reasons": "Gründe"}


@dataclass
class Doubt:
    id: str
    ref: Any
    code: str = REPORTED_VIEW
    detail: str = _DETAIL


@dataclass
class CheckedReceipt(Receipt):
    checked: int = 0
    warnings: list[Doubt] = field(default_factory=list)


def review(collection: Collection) -> tuple[list[str], list[Doubt]]:
    """The checked rulings' ids, and those of them that would teach a wrong rule."""
    ids = collection.ids(Search(checked=True))
    return ids, [
        Doubt(i.id, i.ref) for i, ruling in _each(collection, ids) if _is_doubtful(i, ruling)
    ]


def uploads(collection: Collection, ids: list[str]) -> Iterator[items.Item]:
    """As POST /admin/examples takes them."""
    for item, ruling in _each(collection, ids):
        own = [principle.text for principle in item.principles]
        leitsatz = item.official_principles if _teaches_official(item) else own
        row = {"text": as_text(replace(ruling, metadata=item.ruling)), "leitsatz": leitsatz}
        yield items.Item(item.id if item.ref is None else item.ref, encode(row))


def _each(collection: Collection, ids: list[str]) -> Iterator[tuple[Item, Ruling]]:
    for item in collection.items(ids):
        yield item, unpack_ruling(collection.packed_ruling(item.id))


def _teaches_official(item: Item) -> bool:
    return bool(item.official_principles) and "principles" not in item.edited_parts


def _is_doubtful(item: Item, ruling: Ruling) -> bool:
    return not _teaches_official(item) and any(
        rests_on_reported_view(p.text, p.sources, ruling) for p in item.principles if not p.vouched
    )


def as_text(ruling: Ruling) -> str:
    """Plain text that is read back into the same paragraphs."""
    facts = ruling.metadata
    date = facts.date and f"vom {'.'.join(reversed(facts.date.split('-')))}"
    head = [facts.court, facts.kind or (date and "Entscheidung"), date, facts.docket]
    lines, before = [" ".join(filter(None, head))], None
    for paragraph in ruling.paragraphs:
        lines += _lines(paragraph, before)
        before = paragraph
    return "\n\n".join(filter(None, lines))


def _lines(paragraph: Paragraph, before: Paragraph | None) -> Iterator[str]:
    labels = paragraph.outline
    if before is None or before.section != paragraph.section:
        yield _HEADINGS[paragraph.section]
    else:
        opened = (n for n in range(len(labels)) if labels[: n + 1] != before.outline[: n + 1])
        labels = labels[next(opened, len(labels)) :]
    if paragraph.in_dissent and not (before and before.in_dissent):
        yield "Abweichende Meinung"
    yield " ".join(label for label in labels if label.isalnum())  # a bare "II" would be a word
    if paragraph.margin_number not in (None, before and before.margin_number):
        yield f"Randnummer {paragraph.margin_number}"
    sentences = (sentence.text for sentence in paragraph.sentences)
    yield " ".join([*(label for label in labels if not label.isalnum()), *sentences])
