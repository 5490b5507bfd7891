"""A sentence's clauses and its finite verbs. In doubt they find nothing."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rulings.german.logic import IF
from rulings.german.parentheses import masked
from rulings.german.verbs import Verb, verb
from rulings.german.words import (
    DETERMINERS,
    PERSONAL_PRONOUNS,
    PREPOSITIONS,
    declined,
    word_set,
)

COORDINATORS = word_set("und oder sowie sondern aber bzw bzw. noch")
SUBORDINATORS = IF | word_set("""
    weil dass daß ob obwohl obgleich wenngleich solange sobald nachdem bevor indem zumal sodass
    sodaß da
""")
QUESTION_WORDS = declined("welch") | word_set("""
    wer wem wen wessen was wie wo wann warum weshalb weswegen inwieweit inwiefern wonach wobei
    wodurch wofür womit woran worauf woraus worin wovon wozu worüber
""")
RELATIVE_PRONOUNS = word_set("der die das dem den dessen deren denen") | declined("welch")
RESUMPTIVES = word_set("so dann")  # "Zahlt er, so haftet er"

_OPENERS = SUBORDINATORS | QUESTION_WORDS
_BEFORE_AN_OPENER = PREPOSITIONS | word_set("""
    auch selbst nur erst schon insbesondere etwa so als und oder sondern aber denn gerade jedenfalls
    zumindest namentlich also beispielsweise
""")
_AFTER_A_VERB = (DETERMINERS | PERSONAL_PRONOUNS | {"§", "Art.", "dies"}) - {
    "des",
    "eines",
    "sein",
}
_NEVER_BEFORE_A_VERB = DETERMINERS - {"das", "diese"}
_ADJECTIVE_ENDINGS = ("te", "ten", "ter", "tes", "tem", "nen", "ne", "de", "den")
_AFTER_A_PARTICIPLE = word_set("werden worden sein können haben")
_ALSO_NOUNS = word_set("""
    gründe rüge folge stelle frage klage kosten schaden schulden rügen fragen klagen folgen tat
    stand maß schritt verbot gebot betrieb vertrieb bestand unterschied unterlagen ende urteile
    teile werte miete erbe erben bürge bürgen treffen verfahren verhalten schreiben vergehen lasten
    leben ermessen versprechen verlangen vertrauen vermögen unternehmen verbrechen ziele
""")
_NO_VERBS = word_set("""
    nicht mit seit erst selbst soweit insoweit damit somit statt samt laut weit oft fast recht gut
    jetzt dort sonst zuletzt zuerst überhaupt insgesamt zumindest zunächst hiermit womit nebst
    derzeit jederzeit meist zumeist längst direkt konkret abstrakt strikt erneut bekannt bewusst
    leicht schlicht vielleicht höchst äußerst möglichst sofort privat absolut explizit relevant
    anstatt mitsamt kraft inwieweit getrennt komplett korrekt exakt bereit seinerzeit zurzeit
    heute zugute zugunsten zulasten selten namentlich vonseiten seiten inmitten
""")
# Not the comma of "§§ 1, 2" or of "1,5".
_CLAUSE_END = re.compile(r"[,;:] (?:(?<!\d, )|(?=[a-zäöü]))")


class Clause(NamedTuple):
    """What stands between two commas. An enclosed part is one word of underscores."""

    start: int
    end: int
    words: list[str]


class Finite(NamedTuple):
    start: int
    end: int
    verb: Verb
    clause: int  # its place among the sentence's clauses
    place: int  # and among that one's words


@lru_cache(maxsize=8)  # step after step looks at one sentence
def clauses(text: str) -> tuple[Clause, ...]:
    plain = masked(text).rstrip(".:;?! ")
    found, start = [], 0
    for comma in _CLAUSE_END.finditer(plain):
        found.append(Clause(start, comma.start(), plain[start : comma.start()].split(" ")))
        start = comma.end()
    return (*found, Clause(start, len(plain), plain[start:].split(" ")))


def opens_clause(words: Sequence[str]) -> bool:
    """Whether they begin like "wenn", "auch wenn", "für wen" or "um ... zu"."""
    first, second = (*words[:2], "", "")[:2]
    first = first.lower()
    if first in ("um", "ohne", "statt", "anstatt") and is_infinitive_clause(words):
        return True
    return first in _OPENERS or (first in _BEFORE_AN_OPENER and second in _OPENERS)


def opens_relative_clause(words: Sequence[str]) -> bool:
    """Or a noun phrase: only the verb at its end tells them apart."""
    return not RELATIVE_PRONOUNS.isdisjoint(words[: 1 + (words[0] in PREPOSITIONS)])


def is_infinitive_clause(words: Sequence[str]) -> bool:
    last = words[-1]
    return last.endswith("n") and (
        words[-2:-1] == ["zu"] or ("zu" in last[2:-3] and not verb(last))
    )


def finite_at(words: Sequence[str], place: int) -> Verb | None:
    """The verb at `place`, if it can be finite there, in first or second position."""
    word = words[place].lower() if place == 0 else words[place]
    known = verb(word)
    if not known and not word.endswith(("t", "te", "ten")):
        return None
    before, after = words[place - 1] if place else "", (*words[place + 1 : place + 2], "")[0]
    after_noun = before[:1].isupper() and before.lower() not in DETERMINERS
    in_second_place = after_noun and word[-1:] == "t" and not after.endswith(_ADJECTIVE_ENDINGS)
    if not known and (in_second_place or after in _AFTER_A_VERB):
        known = _guessed(word)
    if not known or known.particle:
        return None
    if words[place] != word and after not in PERSONAL_PRONOUNS and word in _ALSO_NOUNS:
        return None
    if known.sure:
        return known
    if before == "zu" or before.lower() in _NEVER_BEFORE_A_VERB:
        return None
    if after in _AFTER_A_PARTICIPLE or ((following := verb(after)) and following.sure):
        return None  # "Erfasst ist", "verlangt werden"
    if after[:1].isupper() and word[-1] != "t" and not after_noun:
        return None if known.tense != "present" else known  # "die genau bestimmte Frist"
    return known


def _guessed(word: str) -> Verb | None:
    """After a noun, or before an article or a pronoun, the ending tells an unknown verb."""
    if not word.isalpha() or not word.islower() or word.startswith(("ge", "un")):
        return None
    if word.endswith("t") and word not in _NO_VERBS and not word.endswith("haft"):
        return Verb(word, "present", plural=False, sure=False)
    if word.endswith(("te", "ten")) and word not in _NO_VERBS:
        return Verb(word, "past", plural=word.endswith("n"), sure=False)
    return None


def finite_verb(words: Sequence[str]) -> tuple[int, Verb] | None:
    """The first finite verb of a main clause, and its place."""
    doubtful = None
    for place in range(len(words)):
        if found := finite_at(words, place):
            if found.sure:  # unless it is a second one: "Er begründet das und hat Erfolg"
                is_second = (
                    doubtful and not doubtful[1].plural and "und" in words[doubtful[0] : place]
                )
                return doubtful if is_second else (place, found)
            if place < 2:
                return place, found
            doubtful = doubtful or (place, found)
    return doubtful


def opens_with_condition(text: str) -> bool:
    """As "Wenn er zahlt, ..." and "Zahlt er, ..." do."""
    first, *others = clauses(text)
    return bool(others) and (first.words[0].lower() in IF or finite_at(first.words, 0) is not None)


@lru_cache(maxsize=8)
def main_verb(text: str) -> Finite | None:
    """The finite verb of the sentence's first main clause."""
    parts = clauses(text)
    after_clause = len(parts) > 1 and (opens_clause(parts[0].words) or opens_with_condition(text))
    found: list[Finite] = []
    for number, part in enumerate(parts):
        words = part.words
        resumes = int(number > 0 and words[0] in RESUMPTIVES and len(words) > 1)
        if number and (opening := finite_at(words[resumes:], 0)) and words[resumes].islower():
            found.insert(0 if resumes else len(found), _finite(parts, number, resumes, opening))
            if resumes or not after_clause:
                break
        elif text[part.start - 2 : part.start] in ("; ", ": "):
            break
        elif not after_clause and not (number and _is_subordinate(words)):
            within = finite_verb(words)
            if within and not (number and within[0] == len(words) - 1):
                return _finite(parts, number, *within)
    return found[0] if found else None


def _is_subordinate(words: Sequence[str]) -> bool:
    if opens_clause(words):
        return True
    if not opens_relative_clause(words) or not verb(words[-1]):
        return False
    within = finite_verb(words[:-1])
    return not within or not within[1].sure or words[within[0] + 1] in COORDINATORS


def _finite(parts: Sequence[Clause], number: int, place: int, found: Verb) -> Finite:
    words = parts[number].words
    start = parts[number].start + sum(len(word) + 1 for word in words[:place])
    return Finite(start, start + len(words[place]), found, number, place)
