"""Puts the finite verb in second place, once the words before it are gone.

"[Daher] ist der Anspruch auf Zahlung verjährt" needs to know where its first phrase ends. Every
German main clause shows that, by where its verb stands, so a small model learns it without labels.
"""

import re
import zlib
from collections.abc import Iterator, Sequence

import numpy as np

from models.holding.lexicon import Floats, shape
from rulings.words import PREPOSITIONS, PRESENT, capitalized, word_set

BUCKETS = 1 << 18
FEATURES_A_GAP = 12
SURE_ENOUGH = 0.65
LONGEST_PHRASE = 40  # words

_CLITICS = ("sich", "es")  # they stay behind the verb
_WHOLE_PHRASES = word_set("es er sie man dies grundsätzlich regelmäßig")
_ARTICLES = word_set("der die das dem den des ein eine einem einen einer eines")
_OPENERS = (PREPOSITIONS | _ARTICLES) | word_set("""
    kein keine jede jeder jedes alle auch nur allein erst schon bereits selbst grundsätzlich
    regelmäßig nicht als diese dieser dieses
""")
_PARTICIPLE = re.compile(r" [a-zäöüß]+(?:te|nde|ene|liche|ige|bare)[nmrs]? [A-ZÄÖÜ]")
# In "dem Betrag der Wert", the second noun may be the subject rather than an attribute.
_OBJECT_AND_SUBJECT = re.compile(
    r"(?:de[mn]|eine[mn]) [^,]*?[A-ZÄÖÜ]\w+ (?:der|die|das) (?!\w+(?:en|ung) )"
)
_RELATIVE = r"(?:de[mnr]|die|das|denen|deren|dessen|welche[mnrs]?)"
_WITH_CLAUSE = re.compile(
    rf"[^,]+[\w)], (?:(?:\w+ )?{_RELATIVE}|da(?:ss|ß)) [^,]+ [a-zäöüß]+[tnd],"
)
_SUBORDINATE = re.compile(
    r"(?:wenn|soweit|sofern|weil|ob|dass|daß|obwohl|solange|sobald|nachdem|bevor|um|ohne|indem"
    r"|falls|wer|was|wie|da|auch wenn|selbst wenn|beispielsweise|etwa|und|oder|\w+ denen) "
)
_OPENS_CLAUSE = re.compile(r"(?:Wenn|Soweit|Sofern|Da|Weil|Ob|Dass|Daß|Wer|Was|Wie|Um|Denn|Auch) ")


class WordOrder:
    def __init__(self, weights: Floats) -> None:
        self.weights = weights

    def main_clause(self, verb: str, rest: str) -> str | None:
        """`rest` with `verb` after its first phrase, or None if that phrase is in doubt."""
        tokens = rest.split()
        if len(tokens) < 2:
            return None
        if tokens[0] in _WHOLE_PHRASES:
            return capitalized(" ".join([tokens[0], verb, *tokens[1:]]))
        if tokens[0] == "sich":
            verb, tokens = f"{verb} sich", tokens[1:]
        if tokens[0] in _WHOLE_PHRASES:
            return None
        end = self._first_phrase(tokens)
        if end is None or not _can_open(tokens[:end], tokens[end:]):
            return None
        return capitalized(" ".join([*tokens[:end], verb, *tokens[end:]]))

    def _first_phrase(self, tokens: Sequence[str]) -> int | None:
        unended = 1.0
        for end, features in gaps(tokens):
            ends_here = 1 / (1 + np.exp(-self.weights[features].sum()))
            if unended * ends_here >= SURE_ENOUGH:
                return end
            unended *= 1 - ends_here
            if unended < SURE_ENOUGH:
                break
        return None


def gaps(tokens: Sequence[str]) -> Iterator[tuple[int, list[int]]]:
    """Each place between two words, as the number of words before it, with its features."""
    plain = [_plain(token) for token in tokens[: LONGEST_PHRASE + 2]] + ["", ""]
    plain[0] = plain[0].lower() if plain[0].lower() in _OPENERS else plain[0]
    kinds = [_kind(word) for word in plain]
    nouns = commas = 0
    preposition = ""
    for end in range(1, min(len(tokens), LONGEST_PHRASE)):
        last, following = plain[end - 1], plain[end]
        nouns += last[:1].isupper()
        commas += last.endswith(",")
        preposition = last if last in PREPOSITIONS else preposition
        kind, next_kind = kinds[end - 1], kinds[end]
        noun_first = "N" if last[:1].isupper() else kind
        features = (
            f"a {last}",
            f"b {following}",
            f"c {kind} {next_kind}",
            f"d {last[-7:]} {next_kind}",
            f"e {noun_first} {next_kind} {kinds[end + 1]}",
            f"f {noun_first} {following} {plain[end + 1][-8:]}",
            f"g {kinds[0]} {min(nouns, 4)} {noun_first} {next_kind}",
            f"h {min(commas, 3)} {last.endswith(',')} {next_kind}",
            f"i {preposition} {noun_first} {next_kind}",
            f"j {kinds[end - 2] if end > 1 else ''} {kind} {following[:1].isupper()}",
            f"k {noun_first} {next_kind} {kinds[end + 1]} {kinds[min(end + 2, len(kinds) - 1)]}",
            f"l {kinds[0]} {min(end, 6)} {commas > 0}",
        )
        yield end, [zlib.crc32(feature.encode()) % BUCKETS for feature in features]


def lesson(sentence: str) -> tuple[list[str], int] | None:
    """A main clause without its finite verb, and the number of words that stood before it."""
    tokens = sentence.split()
    if not tokens or tokens[0].lower() in PRESENT or _OPENS_CLAUSE.match(sentence):
        return None
    in_clause = False
    for place, token in enumerate(tokens[:LONGEST_PHRASE]):
        after_comma = place > 0 and tokens[place - 1].endswith(",")
        if token in PRESENT and (after_comma or not in_clause):
            rest = tokens[place + 1 :]
            rest = rest[1:] if rest and rest[0] in _CLITICS else rest
            return (tokens[:place] + rest, place) if rest else None
        if token.rstrip(",.") in PRESENT and not in_clause:
            return None
        in_clause = in_clause or token.endswith(",")
    return None


def _plain(token: str) -> str:
    return "0" + token[-1] * (token[-1] == ",") if token[0].isdigit() else token


def _kind(word: str) -> str:
    """Short words stand for themselves, others by their shape."""
    bare = word.rstrip(",")
    if len(bare) < 2 or bare in _OPENERS or (len(bare) < 6 and not bare.istitle()):
        return word
    return shape(bare) + word[len(bare) :]


def _can_open(phrase: Sequence[str], rest: Sequence[str]) -> bool:
    """A phrase needs a noun, and must leave no bracket, attribute or clause half done."""
    text = " ".join(phrase)
    if "," in text and not (_WITH_CLAUSE.fullmatch(text) and not opens_clause(" ".join(rest))):
        return False
    return (
        any(word[0].isupper() for word in phrase)
        and text.count("(") == text.count(")")
        and len(re.findall(r" [-–] ", f" {text} ")) % 2 == 0
        and phrase[0] != "weder"
        and not _OBJECT_AND_SUBJECT.match(text)
        and not rest[0].startswith(("„", '"'))
        and not any(_opens_attribute(phrase, place) for place in range(len(phrase) - 1))
    )


def _opens_attribute(phrase: Sequence[str], place: int) -> bool:
    """ "die im Vertrag [genannte Frist]": an article whose noun is still to come."""
    if phrase[place] not in _ARTICLES or phrase[place + 1] not in PREPOSITIONS:
        return False
    return not phrase[place - 1].endswith(",") and not _PARTICIPLE.search(" ".join(phrase[place:]))


def opens_clause(text: str) -> bool:
    return _SUBORDINATE.match(text) is not None
