"""Turns a sentence of a Leitsatz into the wording of reasons, to make a training pair."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from random import Random

from models.abstractive import phrases
from models.abstractive.arguments import COMPARISON, EVIDENCE, GROUND, STRESS
from models.abstractive.articles import first_article, general_noun
from models.abstractive.syntax import CLAUSE_ENDS, FINITE, PRONOUNS, is_relative, main_verb
from models.abstractive.wording import Wording
from rulings.german.asides import ATTRIBUTION, REMARK, TRANSITION
from rulings.german.clauses import SUBORDINATORS, opens_clause, opens_with_condition
from rulings.german.connectives import CONNECTIVES, OPENERS
from rulings.german.frames import FRAME
from rulings.german.logic import NOT_AND_NO
from rulings.german.rules import one_of
from rulings.german.verb_lists import SEPARABLE_PREFIXES
from rulings.german.words import DEFINITE_OF, capitalized

_PAST_OF = {present: past for past, present in phrases.PRESENT_OF.items()}
_STILTED = {plain: stilted for stilted, plain in phrases.RELATIVE_OF.items()}
_ARGUMENTS = (*GROUND.matches, *(f"{said}," for said in EVIDENCE.matches))
_OPENINGS = (CONNECTIVES, (*OPENERS, *TRANSITION.matches), ATTRIBUTION.matches, _ARGUMENTS)
_ROLE = re.compile(r"\w*(?:geber|nehmer|verwalter|mieter|käufer|anwalt|bank|gesellschaft)s?")
_NEGATION = re.compile(rf" (?={one_of(NOT_AND_NO)} )")


class Roughener:
    """Learns from `sentences` which nouns are neuter, and which words are no nouns."""

    def __init__(self, sentences: Iterable[str]) -> None:
        written: Counter[str] = Counter()
        neuter: Counter[str] = Counter()
        for sentence in sentences:
            words = sentence.split()
            written.update(words[1:])
            for article, noun in pairwise(words):
                if article in ("das", "Das", "den", "einen"):
                    neuter[noun.lower()] += 1 if article.endswith("s") else -1
        self._lower_case = {w for w in written if w.islower() and written[w] > written[w.title()]}
        self._neuter = {noun: balance > 0 for noun, balance in neuter.items() if balance}

    def roughen(self, sentence: str, dice: Random) -> str:
        """One sentence in ten stays as it is, and most get more than one change."""
        if dice.random() < 0.1:
            return sentence
        if sentence.startswith("Nach § ") and dice.random() < 0.6:  # few do
            return self._frame(Wording(sentence), dice)
        for change, chance in (
            (self._definite, 0.85),
            (_party, 0.1),
            (_past, 0.3),
            (_emphasis, 0.15),
            (_resumptive, 0.3),
            (_linking_word, 0.3),
            (_adverb, 0.25),
            (_aside, 0.15),
            (dice.choice([self._opener] * 5 + [self._frame] * 2 + [self._conjunction]), 0.45),
        ):
            if dice.random() < chance:
                sentence = change(Wording(sentence), dice)
        return sentence

    def _definite(self, wording: Wording, dice: Random) -> str:
        place, spaced = first_article(wording), list(wording.spaced)
        word, following = wording.at(place), wording.at(place + 1)
        if noun := (word == "ein" or word in DEFINITE_OF) and general_noun(wording, place):
            spaced[place] = f" {DEFINITE_OF.get(word) or self._nominative(wording.at(noun))}"
        elif word == "ein" and following.endswith(("er", "es")) and wording.is_noun(place + 2):
            article = " der" if following.endswith("r") else " das"
            spaced[place : place + 2] = article, spaced[place + 1][:-1]
        return _joined(spaced)

    def _nominative(self, noun: str) -> str:
        """A compound has the gender of its last part."""
        heads = (noun[start:] for start in range(len(noun) - 2))
        known = next((head for head in heads if head in self._neuter), None)
        return "ein" if known is None else "das" if self._neuter[known] else "der"

    def _opener(self, wording: Wording, dice: Random) -> str:
        verb = main_verb(wording)
        end = verb + 1 + (wording.at(verb + 1) == "sich")
        if not _has_plain_start(wording, verb) or wording.at(end) in PRONOUNS:
            return wording.text
        opener = dice.choice(dice.choice(_OPENINGS))
        spaced = self._continued(wording)
        return _joined([opener, *spaced[verb:end], *spaced[:verb], *spaced[end:]])

    def _frame(self, wording: Wording, dice: Random) -> str:
        verb = main_verb(wording)
        ends = (n for n in range(verb, len(wording)) if wording.words[n] in (",", ";"))
        end = next(ends, len(wording) - 1)
        if not _has_plain_start(wording, verb) or wording.at(end - 1) in SEPARABLE_PREFIXES:
            return wording.text
        spaced = self._continued(wording)
        if wording.words[:2] == ("nach", "§"):
            norm = "".join(spaced[1:verb])
            says = dice.choice([f"{norm} bestimmt", f"{norm} sieht vor", f"Aus{norm} folgt"])
            return _joined([says, ", dass", *spaced[verb + 1 : end], spaced[verb], *spaced[end:]])
        clause = [*spaced[:verb], *spaced[verb + 1 : end], spaced[verb], *spaced[end:]]
        return _joined([dice.choice(FRAME.matches), ", dass", *clause])

    def _conjunction(self, wording: Wording, dice: Random) -> str:
        return _joined([dice.choice(["Denn", "Denn", "Aber"]), *self._continued(wording)])

    def _continued(self, wording: Wording) -> list[str]:
        """The words as they are written when something stands before them."""
        first, *rest = wording.spaced
        return [first.lower() if wording.words[0] in self._lower_case else first, *rest]


def _has_plain_start(wording: Wording, verb: int) -> bool:
    """Whether what stands before the verb is a phrase that could also stand after it."""
    first = wording.at(0)
    is_clause = opens_with_condition(wording.text) or opens_clause(wording.words)
    has_noun = first == "es" or any(map(wording.is_noun, range(verb))) or first == "§"
    return verb > 0 and has_noun and not is_clause and wording.at(verb - 1) != "so"


def _adverb(wording: Wording, dice: Random) -> str:
    """Adverbs follow the verb and its pronouns, or else the noun after these."""
    if not (verb := main_verb(wording)):
        return wording.text
    place = verb + 1
    while wording.at(place) in PRONOUNS:
        place += 1
    later = [
        n
        for n in range(place + 1, min(place + 8, len(wording)))
        if wording.is_noun(n - 1) and wording.at(n) not in ("der", "des", *CLAUSE_ENDS)
    ]
    if later and dice.random() < 0.4:
        place = dice.choice(later)
    adverb = dice.choice(
        dice.choice([CONNECTIVES] * 4 + [ATTRIBUTION.matches, STRESS.matches, GROUND.matches])
    )
    return _inserted(wording, place, f" {adverb}")


def _aside(wording: Wording, dice: Random) -> str:
    places = [
        place + 1
        for place, word in enumerate(wording.words[:-1])
        if word in SUBORDINATORS or word in FINITE or wording.is_noun(place)
    ]
    if not places:
        return wording.text
    mark = dice.choice([" -", " –", ","])
    aside = dice.choice(dice.choice([REMARK, REMARK, ATTRIBUTION, COMPARISON, EVIDENCE]).matches)
    return _inserted(wording, dice.choice(places), f"{mark} {aside}{mark}")


def _resumptive(wording: Wording, dice: Random) -> str:
    verb = main_verb(wording)
    if not opens_with_condition(wording.text) or wording.at(verb - 1) != ",":
        return wording.text
    return _inserted(wording, verb, dice.choice([" so", " so", " so", " dann"]))


def _emphasis(wording: Wording, dice: Random) -> str:
    if dice.random() < 0.3:
        return wording.text.replace(" nicht ", " nicht etwa ", 1)
    return _NEGATION.sub(f" {phrases.EMPHASIS} ", wording.text, count=1)


def _linking_word(wording: Wording, dice: Random) -> str:
    spaced = list(wording.spaced)
    for place, word in enumerate(wording.words):
        if word == "weil" and wording.at(place - 1) == ",":
            spaced[place] = " da"
        elif word in _STILTED and is_relative(wording, place) and dice.random() < 0.5:
            spaced[place] = f" {_STILTED[word]}"
    return _joined(spaced)


def _party(wording: Wording, dice: Random) -> str:
    for place, word in enumerate(wording.words):
        if word in phrases.INDEFINITE and _ROLE.fullmatch(wording.at(place + 1)):
            ending = "" if word in ("der", "die", "das") else "n"
            return _inserted(wording, place + 1, dice.choice([" beklagte", " klagende"]) + ending)
    return wording.text


def _past(wording: Wording, dice: Random) -> str:
    if "wenn" not in wording.words or not _PAST_OF.keys() >= FINITE.intersection(wording.words):
        return wording.text
    return _joined([f" {_PAST_OF[w[1:]]}" if w[1:] in _PAST_OF else w for w in wording.spaced])


def _inserted(wording: Wording, place: int, text: str) -> str:
    return _joined([*wording.spaced[:place], text, *wording.spaced[place:]])


def _joined(spaced: list[str]) -> str:
    return capitalized("".join(spaced).strip())
