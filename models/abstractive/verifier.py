"""Accepts a rewrite only if permitted edits lead to it from its source.

It follows that no content word is new or lost, and that all words but the finite verb keep their
order, so that no two roles can change places.
"""

from collections.abc import Iterator, Sequence

from models.abstractive.edits import CLAUSE_ENDS, Edit, Source
from models.abstractive.phrases import INDEFINITE, PREPOSITIONS, PRONOUNS
from models.abstractive.wording import Phrase, Script, Wording
from models.faithfulness import meaning_marks

_NEVER_FIRST = {"sich", "nicht", *CLAUSE_ENDS}


def is_faithful(source: Source, rewrite: str) -> bool:
    return (
        meaning_marks(source.text) == meaning_marks(rewrite) and derive(source, rewrite) is not None
    )


def derive(source: Source, rewrite: str) -> Script | None:
    """The script of permitted edits that makes `rewrite` of `source`, if there is one."""
    wanted = Wording(rewrite).words
    script = _match(source, 0, wanted, source.edits)
    if script is not None or not source.opening:
        return script
    dropped, verb = source.opening
    moved = source.words[verb.start : verb.stop]
    edits = [Edit(verb.start, verb.stop), *source.edits]
    for place in _second_places(Wording(rewrite), moved):
        rest = wanted[:place] + wanted[place + len(moved) :]
        script = _match(source, dropped, rest, edits)
        if script is not None and verb.start not in script:
            cut = next(n for n in range(len(script) + 1) if _length(source, script[:n]) > place) - 1
            return (*script[:cut], *verb, *script[cut:])
    return None


def _second_places(rewrite: Wording, verb: Phrase) -> Iterator[int]:
    """Where `verb` follows a pronoun, or what may be a whole phrase with a noun."""
    if rewrite.at(0) in _NEVER_FIRST:
        return
    for place in range(1, 2 if rewrite.at(0) in PRONOUNS else len(rewrite) - len(verb)):
        last = rewrite.at(place - 1)
        ends_phrase = rewrite.is_noun(place - 1) or last in (",", ")") or last[:1].isdigit()
        stands_alone = place == 1 and last not in INDEFINITE and last not in PREPOSITIONS
        if rewrite.words[place : place + len(verb)] == verb and (ends_phrase or stands_alone):
            yield place


def _length(source: Source, script: Script) -> int:
    return len(Wording(source.render(script)))


def _match(source: Source, start: int, wanted: Phrase, edits: Sequence[Edit]) -> Script | None:
    """Walk through the source, keeping one script for each length of `wanted` that it can make."""
    steps: dict[int, list[tuple[Edit, Phrase]]] = {}
    for edit in edits:
        steps.setdefault(edit.start, []).append((edit, Wording(source.render(edit.script)).words))
    reached: dict[int, dict[int, Script]] = {start: {0: ()}}
    for place in range(start, len(source)):
        copy = Edit(place, place + 1, (place,)), source.words[place : place + 1]
        for made, script in reached.pop(place, {}).items():
            for edit, words in (copy, *steps.get(place, ())):
                if wanted[made : made + len(words)] == words:
                    ahead = reached.setdefault(edit.end, {})
                    ahead.setdefault(made + len(words), script + edit.script)
    return reached.get(len(source), {}).get(len(wanted))
