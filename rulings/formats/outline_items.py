"""Paragraphs for a format that has only sentences."""

from collections.abc import Iterator

from rulings.document import Role
from rulings.structure.outline import split_enumerators


def outline_items(sentences: list[str], role: Role) -> Iterator[str]:
    """Each outline item makes one, and each order of a Tenor."""
    paragraph: list[str] = []
    has_text = False
    for sentence in sentences:
        labels, start = split_enumerators(sentence)
        if has_text and (labels or role == "tenor"):
            yield " ".join(paragraph)
            paragraph, has_text = [], False
        paragraph.append(sentence)
        has_text = has_text or start < len(sentence)
    yield " ".join(paragraph)
