"""The nouns that a compound is made of. Words are folded, as `stems.folded_words` gives them."""

import re
from collections.abc import Container, Iterator
from functools import cache
from itertools import takewhile
from pathlib import Path

from rulings.german.stems import folded_words
from rulings.german.words import word_set

# Simple nouns, the commonest in rulings first. `python -m benchmarks.workers.collections nouns`
NOUNS = Path(__file__).with_name("nouns.txt")

_ENDINGS = ("", "e", "n", "s", "en", "es", "er", "ern")
_NOT_A_PART = word_set("""
    uber unter vor nach mit aus auf ein bei ent ver zer miss gegen wider durch hinter zuruck
    voraus uberein heraus heran hinzu weg dar her hin fest fort zusammen entgegen gegenuber
    schaft schaften heit heiten keit keiten ungen lich liche lichen isch ische ischen bar bare
    baren end ende enden ender ation ationen ion ionen innen erin ierung ten sten gen
""")
_SHORTEST, _LONGEST = 3, 70
_SHORTEST_BESIDE_UNKNOWN = 5
_ONSET = re.compile("(?<!ung)(?<!eit)(?<!ion)s(?:ch|[tpaeiou])|(?<!e)n[aeiou]|e[ilnrsx]")
# "Betriebs-, Bau- und Geschäftsgeheimnisse"
_SHORTENED = re.compile(
    r"(?<![\w-])((?:\w{2,40}-(?:, ?| ?/ ?)){0,4}\w{2,40})-"
    r"(?: (?:und|oder|bzw\.|sowie|und/oder|u\.|als auch|noch) | ?/ ?)(\w{2,70})"
)


@cache
def nouns() -> list[str]:
    return NOUNS.read_text("utf-8").split()


@cache
def _forms() -> frozenset[str]:
    return frozenset(form for noun in nouns() for form in forms_of(noun))


def forms_of(noun: str) -> Iterator[str]:
    """Generously: each form that it may have, alone or inside a compound."""
    yield from (noun + ending for ending in _ENDINGS if noun + ending not in _NOT_A_PART)
    if noun.endswith("e") and len(noun) > _SHORTEST + 1:
        yield noun[:-1]


def split(word: str, forms: Container[str] | None = None) -> list[str]:
    """ "akteneinsichtsrecht" is akten, einsichts, recht. A simple word is its only piece."""
    forms = _forms() if forms is None else forms
    if word in forms or not 2 * _SHORTEST < len(word) <= _LONGEST:
        return [word]
    cuts = range(_SHORTEST, len(word) - _SHORTEST + 1)
    tails = (cut for cut in cuts if word[cut:] in forms)
    # A noun after a prefix is not cut again: a "Vorentscheidung" is no "Scheidung".
    before_a_noun = list(takewhile(lambda cut: word[:cut] not in _NOT_A_PART, tails))
    for cut in before_a_noun:
        if word[:cut] in forms:
            return [word[:cut], word[cut:]]
    for cut in before_a_noun:
        if cut > _SHORTEST and len(word) - cut >= _SHORTEST_BESIDE_UNKNOWN:
            return [*split(word[:cut], forms), word[cut:]]
    for cut in reversed(range(_SHORTEST_BESIDE_UNKNOWN, len(word) - _SHORTEST_BESIDE_UNKNOWN + 1)):
        if word[:cut] in forms and word[cut:] not in _NOT_A_PART:
            if word[: cut - 1] in forms and _ONSET.match(word, cut - 1):
                continue  # "arbeit" and "nehmer", not "arbeitn" and "ehmer"
            return [word[:cut], *split(word[cut:], forms)]
    return [word]


def parts(word: str) -> list[str]:
    """Each shorter word within a compound: also "akteneinsichts" and "einsichtsrecht"."""
    pieces = split(word)
    count = len(pieces)
    spans = ((start, start + size) for size in range(1, count) for start in range(count - size + 1))
    return ["".join(pieces[start:end]) for start, end in spans]


def completed(text: str) -> Iterator[tuple[re.Match[str], list[str]]]:
    """What a hyphen leaves out: "Betriebs- und Geschäftsgeheimnis" has "betriebsgeheimnis"."""
    if "- " in text or "-/" in text:
        for match in _SHORTENED.finditer(text):
            pieces = split("".join(folded_words(match[2])))
            ends = ["".join(pieces[first:]) for first in range(1, len(pieces))]
            yield match, [start + end for start in folded_words(match[1]) for end in ends]
