"""Puts the finite verb in second place, once the words before it are gone.

"[Daher] ist der Anspruch auf Zahlung verjährt" needs to know where its first phrase ends. Every
German main clause shows that, by where its verb stands, so a small model learns it without labels.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from models.holding.reader import Reader
from models.holding.vocabulary import Vocabulary, token_end
from rulings.words import PREPOSITIONS, capitalized, word_set

SURE_ENOUGH = 0.9
LONGEST_PHRASE = 48  # words

_WHOLE_PHRASES = word_set("es er sie man dies grundsätzlich regelmäßig")
_OF_ANOTHER_PHRASE = word_set("ihm ihn ihnen hier deshalb insoweit dabei")
_ARTICLES = word_set("der die das dem den des ein eine einem einen einer eines")
_PARTICIPLE = re.compile(r" [a-zäöüß]+(?:te|nde|ene|liche|ige|bare)[nmrs]? [A-ZÄÖÜ]")
# In "dem Betrag der Wert", the second noun may be the subject rather than an attribute.
_OBJECT_AND_SUBJECT = re.compile(
    r"(?:de[mn]|eine[mn]) [^,]*?[A-ZÄÖÜ]\w+ (?:der|die|das) (?!\w+(?:en|ung) )"
)
_RELATIVE = r"(?:de[mnr]|die|das|denen|deren|dessen|welche[mnrs]?)"
_WITH_CLAUSE = re.compile(
    rf"(?:[^,]*[A-ZÄÖÜ][^,]*[\w)], (?:(?!um )\w+ )?{_RELATIVE}"
    r"|[^,]*(?:Umstand|Tatsache|Grundsatz|Annahme), da(?:ss|ß)) [^,]+ [a-zäöüß]+[tnd],"
)
_SUBORDINATE = re.compile(
    r"(?:wenn|soweit|sofern|weil|ob|dass|daß|obwohl|solange|sobald|nachdem|bevor|um|ohne|indem"
    r"|falls|wer|was|wie|da|auch wenn|selbst wenn|beispielsweise|etwa|und|oder|\w+ denen) "
)


@dataclass(frozen=True)
class WordOrder:
    reader: Reader  # scores each token as the last of the first phrase
    vocabulary: Vocabulary

    def main_clause(self, verb: str, rest: str) -> str | None:
        """`rest` with `verb` after its first phrase, or None if that phrase is in doubt."""
        words = rest.split()
        if len(words) < 2:
            return None
        if words[0] in _WHOLE_PHRASES:
            return capitalized(" ".join([words[0], verb, *words[1:]]))
        if words[0] == "sich":
            verb, words = f"{verb} sich", words[1:]
        if words[0] in _WHOLE_PHRASES:
            return None
        end = self._first_phrase(words)
        if end is None or not _can_open(words[:end], words[end:]):
            return None
        return capitalized(" ".join([*words[:end], verb, *words[end:]]))

    def _first_phrase(self, words: Sequence[str]) -> int | None:
        """Its length in words."""
        text = capitalized(" ".join(words[:LONGEST_PHRASE]))
        scores, _ = self.reader(self.vocabulary.encode([(text,)]), self.vocabulary)
        if scores.max() - np.logaddexp.reduce(scores) < np.log(SURE_ENOUGH):
            return None
        end = token_end(text, int(scores.argmax()))
        return len(text[:end].split()) if text[end : end + 1] == " " else None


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
        and _OF_ANOTHER_PHRASE.isdisjoint(phrase[:2])
        and rest[0] != "des"
        and not _OBJECT_AND_SUBJECT.match(text)
        and not rest[0].startswith(("„", '"', "§"))
        and not any(_opens_attribute(phrase, place) for place in range(len(phrase) - 1))
    )


def _opens_attribute(phrase: Sequence[str], place: int) -> bool:
    """ "die im Vertrag [genannte Frist]": an article whose noun is still to come."""
    if phrase[place] not in _ARTICLES or phrase[place + 1] not in PREPOSITIONS:
        return False
    return not phrase[place - 1].endswith(",") and not _PARTICIPLE.search(" ".join(phrase[place:]))


def opens_clause(text: str) -> bool:
    return _SUBORDINATE.match(text) is not None
