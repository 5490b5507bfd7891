"""Puts the finite verb in second place, once the words before it are gone.

"[Daher] ist der Anspruch auf Zahlung verjährt" needs to know where its first phrase ends. Every
German main clause shows that, by where its verb stands, and a small model learns it from them.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from models.holding.networks.convolution import Reader
from models.holding.networks.word_vectors import Vocabulary, token_end
from rulings.german.words import PREPOSITIONS, capitalized, word_set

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
_TWO_NOUNS = re.compile(r"[A-ZÄÖÜ]\w+ [A-ZÄÖÜ]\w+")  # "[sind] Stiefeltern Ehegatten"
_SUBORDINATE = re.compile(
    r"(?:wenn|soweit|sofern|weil|ob|dass|daß|obwohl|solange|sobald|nachdem|bevor|um|ohne|indem"
    r"|falls|wer|was|wie|da|auch wenn|selbst wenn|beispielsweise|etwa|und|oder|\w+ denen) "
)


@dataclass(frozen=True)
class WordOrder:
    reader: Reader  # scores each token as the first phrase's last, and the verb as "there is none"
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
        end = self.first_phrase(question(verb, words))
        if not end or not _can_open(words[:end], words[end:]):
            return None
        return capitalized(" ".join([*words[:end], verb, *words[end:]]))

    def first_phrase(self, asked: str) -> int:
        """Its length in words, or 0."""
        scores, _ = self.reader(self.vocabulary.encode([(asked,)]), self.vocabulary)
        if scores.max() - np.logaddexp.reduce(scores) < np.log(SURE_ENOUGH):
            return 0
        end = token_end(asked, int(scores.argmax()))
        return len(asked[:end].split()) - 1 if asked[end : end + 1] == " " else 0


def question(verb: str, words: Sequence[str]) -> str:
    """What the reader sees of a clause."""
    return f"{verb.removesuffix(' sich')} {capitalized(' '.join(words[:LONGEST_PHRASE]))}"


def _can_open(phrase: Sequence[str], rest: Sequence[str]) -> bool:
    """A phrase needs a noun, and must leave no bracket, attribute or clause half done."""
    text = " ".join(phrase)
    if "," in text and (not text.endswith(",") or opens_clause(" ".join(rest))):
        return False
    return (
        not text.partition(",")[0].islower()
        and rest[0] not in ("des", "aber", "sondern")
        and text.count("(") == text.count(")")
        and len(re.findall(r" [-–] ", f" {text} ")) % 2 == 0
        and phrase[0] != "weder"
        and not _TWO_NOUNS.fullmatch(text)
        and _OF_ANOTHER_PHRASE.isdisjoint(phrase[:2])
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
