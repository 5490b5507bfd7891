"""A script as the decoder's actions: stop, write a word, or open or close a span to copy.

A whole span takes two steps, however long it is, so a sentence takes three to about ten.
"""

from models.abstractive.edits import WRITABLE
from models.abstractive.wording import Script

STOP = 0  # also stands before the first action
FIRST_POINTER = 1 + len(WRITABLE)  # from here on, opening and closing at each word take turns


def write(word: str) -> int:
    return 1 + WRITABLE.index(word)


def open_at(place: int) -> int:
    return FIRST_POINTER + 2 * place


def close_at(place: int) -> int:
    """The word at `place` is the last one copied."""
    return FIRST_POINTER + 2 * place + 1


def to_actions(script: Script) -> list[int]:
    actions: list[int] = []
    for item in script:
        if isinstance(item, str):
            actions.append(write(item))
        elif item and actions and actions[-1] == close_at(item - 1):
            actions[-1] = close_at(item)
        else:
            actions += [open_at(item), close_at(item)]
    return [*actions, STOP]
