"""What the network chooses among, and the script that its choices make."""

from collections.abc import Iterable
from itertools import pairwise

from models.abstractive.edits import Source
from models.abstractive.wording import Edit, Script

# An edit, or the word before which the verb stands once the sentence's opening has gone.
Choice = Edit | int

MOST_EDITS = 12
LONGEST_FIRST_PHRASE = 40  # words


def choices_of(source: Source) -> list[Choice]:
    return [*verb_places(source), *source.edits[:MOST_EDITS]]


def verb_places(source: Source) -> list[int]:
    """Wherever a phrase might end. The verifier looks closer at the place that wins."""
    if not source.opening:
        return []
    dropped, verb = source.opening
    rest = [n for n in range(dropped, len(source)) if n not in verb][:LONGEST_FIRST_PHRASE]
    return [
        place
        for last, place in pairwise(rest)
        if last == rest[0]
        or source.is_noun(last)
        or source.words[last] in (",", ")")
        or source.words[last][0].isdigit()
    ]


def script_of(source: Source, choices: Iterable[Choice]) -> Script:
    """Of two choices that concern the same words, the first is made."""
    scripts: list[Script] = [(place,) for place in source.copy]  # what stands for each word
    taken: set[int] = set()
    for choice in choices:
        changes = _moved_verb(source, choice) if isinstance(choice, int) else _edited(choice)
        if taken.isdisjoint(changes):
            taken.update(changes)
            scripts = [changes.get(place, script) for place, script in enumerate(scripts)]
    return tuple(item for script in scripts for item in script)


def _edited(edit: Edit) -> dict[int, Script]:
    return dict.fromkeys(range(edit.start, edit.end), ()) | {edit.start: edit.script}


def _moved_verb(source: Source, place: int) -> dict[int, Script]:
    assert source.opening
    dropped, verb = source.opening
    return dict.fromkeys((*range(dropped), *verb), ()) | {place: (*verb, place)}
