"""The edits that leave a sentence's meaning alone. The network chooses among them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from models.abstractive import phrases
from models.abstractive.phrases import COORDINATORS, PREPOSITIONS, SUBORDINATORS
from models.abstractive.wording import GLUE, Script, Wording
from rulings.words import PAST, PRESENT, PRESENT_PLURAL, SUBJUNCTIVE, word_set

PRESENT_VERBS = PRESENT | PRESENT_PLURAL
FINITE = PRESENT_VERBS | PAST
DASHES = word_set("- – —")
CLAUSE_ENDS = word_set(", ; : .")
LONGEST_ADJECTIVE_RUN = 2

_SHORT_FORMS = sorted(
    ((Wording(short).words, tuple(full.split())) for short, full in phrases.SHORT_FORMS.items()),
    key=lambda form: -len(form[0]),
)
_SHORT_STARTS = {short[0] for short, _ in _SHORT_FORMS}
_CONTRACTED = {("in", "dem"), ("an", "dem"), ("von", "dem"), ("bei", "dem"), ("zu", "dem")}
_CONTRACTED |= {("zu", "der")}
_UNIQUE = re.compile(
    r"(?:\w+st|gleich|selb|ander|beid|letzt|zweit|dritt|einzig|alleinig|jeweilig|gesamt|ganz|voll"
    r"|übrig|weiter|eigen|folgend|\w*genannt|vorliegend|betreffend|\w*bezeichnet|ein)en?"
)
_ANY_MOOD = FINITE | SUBJUNCTIVE
_CONDITIONS = word_set("wenn sofern soweit falls")
_SUBJECTS = word_set("der die das ein eine er sie es sich")
_NO_VERBS = word_set("mit seit statt nicht erst selbst zumindest zunächst laut")
_OF_ITS_TIME = re.compile(r"\d|früher|bisher|bislang|damal|\balte|hier|vorliegend|streitf|kl[aä]g")
_LEANS_ON_CONNECTIVE = word_set("zwar weil da einerseits")
_ENCLOSED = re.compile(r"\([^()]*\)|[\"„“»«][^\"„“”»«]*[\"“”»«]")

WRITABLE = sorted(
    {word for full in phrases.SHORT_FORMS.values() for word in full.split()}
    | {article for articles in phrases.INDEFINITE.values() for article in articles}
    | {GLUE + ending for ending in phrases.ADJECTIVE_ENDING.values()}
    | set(phrases.PRESENT_OF.values())
)


class Edit(NamedTuple):
    """The words from `start` to before `end` may give way to `script`."""

    start: int
    end: int
    script: Script = ()


class Opening(NamedTuple):
    """The first `dropped` words may go, if the finite verb then moves to second place."""

    dropped: int
    verb: range  # with the "sich" that follows it


class Source(Wording):
    """A sentence with what may be done to it.

    A sentence that is not `first` in its principle keeps its connectives and definite articles,
    since there they refer to something that the reader has.
    """

    def __init__(self, text: str, first: bool = True) -> None:
        super().__init__(text)
        self.first = first
        self.opening = self._adverb_opening() or self._frame_opening()
        found = [*self._drops(), *self._short_forms(), *self._articles(), *self._present_tense()]
        fixed = self._enclosed()
        self.edits = [edit for edit in found if fixed.isdisjoint(range(edit.start, edit.end))]

    def _enclosed(self) -> set[int]:
        """The places in quotation marks or parentheses."""
        places: set[int] = set()
        for enclosed in _ENCLOSED.finditer(self.text):
            start = len(Wording(self.text[: enclosed.start()]))
            places.update(range(start, start + len(Wording(enclosed[0]))))
        return places

    def _adverb_opening(self) -> Opening | None:
        kinds = [phrases.ATTRIBUTIONS]
        if self.first and _LEANS_ON_CONNECTIVE.isdisjoint(self.words):
            kinds += [phrases.CONNECTIVES, phrases.OPENERS]
        verb = max(kind.end_at(self, 0) for kind in kinds)
        if not verb or self.at(verb) not in PRESENT_VERBS:
            return None
        return Opening(verb, range(verb, verb + 1 + (self.at(verb + 1) == "sich")))

    def _frame_opening(self) -> Opening | None:
        end = phrases.FRAMES.end_at(self, 0) if self.first else 0
        if not end or self.words[end : end + 2] not in ((",", "dass"), (",", "daß")):
            return None
        clause = self.words[end + 2 :]
        verb = next((n for n, word in enumerate(clause) if word in (",", ";")), len(clause) - 1) - 1
        # With a second clause on the same level, a second verb would have to move.
        rest = set(clause[verb + 1 :])
        if verb < 1 or clause[verb] not in PRESENT or rest & (COORDINATORS | {"dass", "daß"}):
            return None
        if not COORDINATORS.isdisjoint(clause[:verb]) and not FINITE.isdisjoint(clause[:verb]):
            return None
        return Opening(end + 2, range(end + 2 + verb, end + 3 + verb))

    def _drops(self) -> Iterator[Edit]:
        if self.first and self.at(0) in ("denn", "aber"):
            yield Edit(0, 1)
        for place in range(1, len(self) - 1):
            if self.words[place] in DASHES or self.words[place] == ",":
                yield from self._aside(place)
            elif self._is_idle(place):
                yield Edit(place, place + 1)
            elif end := self._adverb_end(place):
                yield Edit(place, end)

    def _is_idle(self, place: int) -> bool:
        before, word, following = self.words[place - 1 : place + 2]
        if word in phrases.RESUMPTIVES:
            return before == "," and place + 1 == main_verb(self) and opens_with_condition(self)
        if word in phrases.EMPHASIS:  # but not in "oder gar nicht"
            return following in phrases.NEGATIONS and before not in COORDINATORS
        if word in phrases.PARTY_ADJECTIVES and not self.is_noun(place):
            return self.is_noun(place + 1) and not following.startswith(("partei", "seite"))
        return False

    def _adverb_end(self, place: int) -> int:
        if end := phrases.ATTRIBUTIONS.end_at(self, place):
            free = self._in_main_clause(place) and self.at(end) not in ("des", "zu", "zum", "zur")
        elif self.first and (end := phrases.CONNECTIVES.end_at(self, place)):
            free = self._in_main_clause(place) and _LEANS_ON_CONNECTIVE.isdisjoint(self.words)
        return end if end and free and self.at(end) not in ("(", *COORDINATORS) else 0

    def _in_main_clause(self, place: int) -> bool:
        """Whether `place` follows the main verb, with no clause or conjunction in between."""
        verb = main_verb(self)
        between = set(self.words[verb:place])
        return 0 < verb < place and not between & (CLAUSE_ENDS - {"."} | COORDINATORS | DASHES)

    def _aside(self, place: int) -> Iterator[Edit]:
        end = max(kind.end_at(self, place + 1) for kind in (phrases.ASIDES, phrases.ATTRIBUTIONS))
        if not end or self.at(end) != self.words[place]:
            return
        # Elsewhere one of two commas may also close or open a clause.
        after_conjunction = self.at(place - 1) in SUBORDINATORS
        after_verb = place - 1 == main_verb(self) and self.at(end + 1) not in SUBORDINATORS
        if self.words[place] in DASHES or after_conjunction or after_verb:
            yield Edit(place, end + 1)

    def _short_forms(self) -> Iterator[Edit]:
        for place, word in enumerate(self.words):
            if word not in _SHORT_STARTS:
                continue
            for short, full in _SHORT_FORMS:
                end = place + len(short)
                if self.words[place:end] == short:
                    masculine = self.at(end) in ("§", "art") and self.at(end + 1) != "§"
                    if full[-1] != "des" or masculine:
                        yield Edit(place, end, full)
                    break

    def _articles(self) -> Iterator[Edit]:
        for place, word in enumerate(self.words):
            if self.first and word in phrases.INDEFINITE and (noun := new_noun(self, place)):
                adjectives = range(place + 1, noun)
                for article in phrases.INDEFINITE[word]:
                    nominative = self.words[place + 1].endswith("e")  # "der neue", "der neuen"
                    if word == "der" and adjectives and (article == "ein") != nominative:
                        continue
                    ending = (GLUE + phrases.ADJECTIVE_ENDING[word],) if article == "ein" else ()
                    inflected = (item for adjective in adjectives for item in (adjective, *ending))
                    yield Edit(place, noun + 1, (article, *inflected, noun))

    def _present_tense(self) -> Iterator[Edit]:
        """A condition and its result, told wholly in the past but tied to no case or date."""
        verbs = [place for place, word in enumerate(self.words) if word in _ANY_MOOD]
        if len(verbs) < 2 or not all(self.words[place] in phrases.PRESENT_OF for place in verbs):
            return
        if _CONDITIONS.isdisjoint(self.words) or _OF_ITS_TIME.search(self.text.lower()):
            return
        span = range(verbs[0], verbs[-1] + 1)
        script = tuple(phrases.PRESENT_OF.get(self.words[place], place) for place in span)
        yield Edit(span.start, span.stop, script)


def opens_with_condition(wording: Wording) -> bool:
    """ "Wenn er zahlt", or "Zahlt er"."""
    first, second = wording.at(0), wording.at(1)
    looks_finite = first.endswith("t") and first not in _NO_VERBS and second in _SUBJECTS
    return looks_finite or first in PRESENT_VERBS or first in _CONDITIONS


def main_verb(wording: Wording) -> int:
    """The place of the verb in second position, or 0 where that is not plain."""
    in_clause = opens_with_condition(wording) or wording.at(0) in SUBORDINATORS
    for place, word in enumerate(wording.words):
        if word in (";", ":"):
            break
        opens = wording.at(place - 1 - (wording.at(place - 1) in phrases.RESUMPTIVES)) == ","
        if place and word in FINITE and not wording.is_noun(place) and (opens or not in_clause):
            return place if word in PRESENT_VERBS and wording.at(place - 1) != "zu" else 0
        in_clause = in_clause or word == ","
    return 0


def new_noun(wording: Wording, article: int) -> int:
    """The place of the noun that an article introduces, if it is new and not unique; else 0."""
    before = wording.at(article - 1)
    if before == "," or (before in PREPOSITIONS and wording.at(article - 2) == ","):
        return 0  # a relative pronoun
    if (before, wording.words[article]) in _CONTRACTED or before.startswith("ein"):
        return 0  # "in dem Verfahren", not "im": it points somewhere
    for noun in range(article + 1, article + 2 + LONGEST_ADJECTIVE_RUN):
        word = wording.at(noun)
        if wording.is_noun(noun):
            stem = word[:-2] if len(word) > 6 else word
            named = any(stem in earlier for earlier in wording.words[:article])
            return 0 if named or wording.at(noun + 1) in DASHES else noun
        if not word.endswith(("e", "en")) or word in phrases.INDEFINITE or _UNIQUE.fullmatch(word):
            break
    return 0
