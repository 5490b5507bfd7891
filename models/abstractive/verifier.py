"""Accepts a rewrite only if permitted edits lead to it from its source.

It follows that no content word is new, and that all words but the finite verb keep their order.
Whether the ruling still bears the rewrite out is for `models.checking` to say.
"""

import re
from collections.abc import Iterator, Sequence

from models.abstractive.edits import Source
from models.abstractive.syntax import CLAUSE_ENDS, PRONOUNS
from models.abstractive.wording import Edit, Phrase, Script, Wording
from models.holding.drafting.edits.references import points_back
from rulings.german.clauses import SUBORDINATORS
from rulings.german.logic import NOT_AND_NO
from rulings.german.nouns import belongs_to_noun
from rulings.german.words import ARTICLES, DEFINITE_ARTICLES, PREPOSITIONS, word_set
from rulings.law.norms import find_norms

_PRONOMINAL_ADVERB = re.compile(rf"(?:hier|dar?)(?:{'|'.join(PREPOSITIONS)})")
_QUOTES = set('"„“”»«')
_NEEDS_A_NOUN = ARTICLES | PREPOSITIONS | NOT_AND_NO | word_set("nur auch bereits aber solche")
_OTHER_HALF = {"sowohl": "als", "weder": "noch", "entweder": "oder"}
_NEVER_FIRST = {"es", "sich", "nicht", *CLAUSE_ENDS}


def is_permitted(source: Source, rewrite: str) -> bool:
    """What was dropped must not be what a "dieser" or a "dort" refers to."""
    if rewrite == source.text:
        return True
    dangles = points_back(rewrite) and not points_back(source.text)
    return not dangles and derive(source, rewrite) is not None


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
    """Where `verb` follows what may be one whole phrase."""
    first = rewrite.at(0)
    if first in _NEVER_FIRST:
        return
    alone = first in PRONOUNS or _PRONOMINAL_ADVERB.fullmatch(first)
    for place in range(1, 2 if alone else len(rewrite) - len(verb)):
        if rewrite.words[place : place + len(verb)] == verb and _ends_phrase(rewrite, place):
            yield place


def _ends_phrase(rewrite: Wording, end: int) -> bool:
    last, commas = rewrite.at(end - 1), rewrite.words[:end].count(",")
    if sum(word in _QUOTES for word in rewrite.words[:end]) % 2:
        return False
    phrase = rewrite.words[:end]
    if any(half in phrase and other not in phrase for half, other in _OTHER_HALF.items()):
        return False
    so_far = len("".join(rewrite.spaced[:end])) - 1
    unbroken = rewrite.render([*range(end), *range(end + 1, len(rewrite))])
    if any(norm.start < so_far < norm.statute_end for norm in find_norms(unbroken)):
        return False
    if commas:  # one relative clause, closed, and no further clause after the verb
        pronoun = rewrite.at(rewrite.words.index(",") + 1)
        goes_on = rewrite.at(end + 1) in (*SUBORDINATORS, "so", "sodass")
        return commas == 2 and last == "," and pronoun in DEFINITE_ARTICLES and not goes_on
    following = rewrite.written[end + 1 : end + 3]
    governed = following[:1] == ["der"] or belongs_to_noun(rewrite.written[end - 1], following)
    if rewrite.is_noun(end - 1) and governed:
        return False  # the verb may have come between a noun and what belongs to it
    if end == 1:
        return last not in _NEEDS_A_NOUN
    if following[:1] in (["."], ["-"]) and end + 2 < len(rewrite):
        return False  # within an abbreviation or a compound
    return rewrite.is_noun(end - 1) or last == ")" or last[:1].isdigit()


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
