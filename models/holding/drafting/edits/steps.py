"""Edits that let a sentence stand alone. Each is one step, and none may change what it says."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from models.holding.drafting.edits.citations import drop_citations
from models.holding.drafting.edits.ties import (
    drop_conjunction,
    drop_inner_asides,
    drop_inner_connectives,
    drop_opening_aside,
    drop_opening_connective,
    strip_frame,
)
from models.holding.drafting.edits.word_order import WordOrder
from rulings.german.faithfulness import sorted_marks

LONGEST = 3000  # characters: no longer sentence becomes a principle, and editing it would be slow

Step = Callable[[str, WordOrder], str]

# A principle's first sentence loses its ties to the ruling. A later one keeps those to the first.
OPENING_STEPS: Sequence[Step] = (
    drop_conjunction,
    drop_inner_asides,
    drop_inner_connectives,
    strip_frame,
    drop_opening_connective,
    drop_opening_aside,
    drop_inner_asides,
    drop_inner_connectives,
)
FOLLOWING_STEPS: Sequence[Step] = (drop_inner_asides, drop_opening_aside)


def edit(text: str, steps: Sequence[Step], word_order: WordOrder) -> tuple[str, list[str]]:
    """The edited sentence and its citations. A step that would change the meaning is undone."""
    text, citations = drop_citations(text)
    return _edited(text, tuple(steps), word_order) if len(text) <= LONGEST else text, citations


@lru_cache(maxsize=64)  # a sentence may open its neighbour's draft too, and stand in the digest
def _edited(text: str, steps: tuple[Step, ...], word_order: WordOrder) -> str:
    marks = None
    idle: set[Step] = set()  # steps that have left this very text alone
    for step in steps:
        edited = text if step in idle else step(text, word_order)
        idle.add(step)
        if edited != text:
            marks = sorted_marks(text) if marks is None else marks
            if sorted_marks(edited) == marks:
                text = edited
                idle.clear()
    return text
