"""The edits that leave a sentence's meaning alone. The network chooses among them."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from models.abstractive import phrases
from models.abstractive.articles import indefinite_articles
from models.abstractive.syntax import (
    CLAUSE_ENDS,
    CONDITIONS,
    COORDINATORS,
    DASHES,
    FINITE,
    FUNCTION_WORDS,
    PRESENT_VERBS,
    SUBORDINATORS,
    is_relative,
    main_verb,
    opens_with_condition,
)
from models.abstractive.wording import GLUE, Edit, Phrases, Wording
from rulings.german.words import SUBJUNCTIVE, word_set

LONGEST = 110  # words, punctuation included. A longer sentence stays as it is

_ANY_MOOD = FINITE | SUBJUNCTIVE
_BEFORE_TRUE_EMPHASIS = COORDINATORS | word_set("erst wenn ob")  # "oder gar nicht"
_AFTER_IDLE_ETWA = FUNCTION_WORDS | word_set("deshalb dadurch daraus darauf schon nur erst")
_NO_CAUSE = word_set("schon bereits allein deshalb zeitpunkt zeit augenblick moment jetzt")
_STRESSES = word_set("schon bereits allein gerade nur nicht auch jedenfalls")  # "schon deshalb"
_SHARES_FRAME = re.compile(r";|, (?:und|oder|sondern|aber|sowie|bzw) |\bda(?:ss|ß) ")
_OF_ITS_TIME = re.compile(r"\d|früher|bisher|bislang|damal|\balte|hier|vorliegend|streitf|kl[aä]g")
_LEANS_ON_CONNECTIVE = word_set("zwar weil da einerseits um")
_ENCLOSED = re.compile(r"\([^()]*\)|[\"„“»«][^\"„“”»«]*[\"“”»«]")

WRITABLE = sorted(
    {article for articles in phrases.INDEFINITE.values() for article in articles}
    | {GLUE + ending for ending in phrases.ADJECTIVE_ENDING.values()}
    | {*phrases.PRESENT_OF.values(), *phrases.RELATIVE_OF.values(), "weil"}
)


class Opening(NamedTuple):
    """The first `dropped` words may go, if the finite verb then moves to second place."""

    dropped: int
    verb: range  # with the "sich" that follows it


class Source(Wording):
    """A sentence with what may be done to it.

    A sentence that is not `first` in its principle keeps its contrasts and definite articles,
    since there they refer to something that the reader has.
    """

    def __init__(self, text: str, first: bool = True) -> None:
        super().__init__(text)
        self.first = first
        self.opening: Opening | None = None
        self.edits: list[Edit] = []
        if len(self) > LONGEST:
            return
        self.opening = self._adverb_opening() or self._frame_opening()
        found = [*self._drops(), *self._linking_words(), *self._present_tense()]
        found += indefinite_articles(self) if first else ()
        fixed = self._enclosed()
        self.edits = [edit for edit in found if fixed.isdisjoint(range(edit.start, edit.end))]

    def _enclosed(self) -> set[int]:
        """The places in quotation marks or parentheses."""
        places: set[int] = set()
        for enclosed in _ENCLOSED.finditer(self.text):
            start = len(Wording(self.text[: enclosed.start()]))
            places.update(range(start, start + len(Wording(enclosed[0]))))
        return places

    def _connectives(self) -> list[Phrases]:
        if not _LEANS_ON_CONNECTIVE.isdisjoint(self.words):
            return []
        return [phrases.CONNECTIVES if self.first else phrases.INFERENCES]

    def _adverb_opening(self) -> Opening | None:
        kinds = [phrases.ATTRIBUTIONS, *self._connectives()]
        if self.first and self._connectives():
            kinds.append(phrases.OPENERS)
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
        shared = _SHARES_FRAME.search(" ".join(clause[verb:]))
        if verb < 1 or clause[verb] not in PRESENT_VERBS or shared:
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
        if word in phrases.EMPHASIS:
            return following in phrases.NEGATIONS and before not in _BEFORE_TRUE_EMPHASIS
        if word == "etwa":  # but not in "nicht etwa 50 Euro"
            return before == "nicht" and following in _AFTER_IDLE_ETWA
        if word in phrases.PARTY_ADJECTIVES and not self.is_noun(place):
            return self.is_noun(place + 1) and not following.startswith(("partei", "seite"))
        return False

    def _adverb_end(self, place: int) -> int:
        if end := phrases.ATTRIBUTIONS.end_at(self, place):
            goes_on = self.at(end) in ("des", "der", "zu", "zum", "zur", ",")
        elif phrases.CONNECTIVES.end_at(self, place):
            end = max((kind.end_at(self, place) for kind in self._connectives()), default=0)
            goes_on = self.at(end - 1) == "ergebnis" and self.at(end) in ("des", "der", "eines")
        if not end or goes_on or self.at(end) in ("(", *COORDINATORS):
            return 0
        return end if self._in_main_clause(place) and self.at(place - 1) not in _STRESSES else 0

    def _in_main_clause(self, place: int) -> bool:
        """Whether `place` follows the main verb, with no clause or conjunction in between."""
        if any(word == "," and after in FINITE for word, after in pairwise(self.words[place:])):
            return False  # then this may be a second condition, and the main clause is to come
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

    def _linking_words(self) -> Iterator[Edit]:
        for place, word in enumerate(self.words):
            if word == "da" and self.at(place - 1) == "," and self.at(place + 1) not in FINITE:
                # "nicht schon ..., weil" would deny the cause instead of giving it.
                if _NO_CAUSE.isdisjoint(self.words[:place]):
                    yield Edit(place, place + 1, ("weil",))
            elif word in phrases.RELATIVE_OF and is_relative(self, place):
                plural = word == "welchen" and self.at(place - 1) != ","  # may need "denen"
                if not plural and self.at(place + 1) != phrases.RELATIVE_OF[word]:
                    yield Edit(place, place + 1, (phrases.RELATIVE_OF[word],))

    def _present_tense(self) -> Iterator[Edit]:
        """A condition and its result, told wholly in the past but tied to no case or date."""
        verbs = [place for place, word in enumerate(self.words) if word in _ANY_MOOD]
        if len(verbs) < 2 or not all(self.words[place] in phrases.PRESENT_OF for place in verbs):
            return
        if CONDITIONS.isdisjoint(self.words) or _OF_ITS_TIME.search(self.text.lower()):
            return
        span = range(verbs[0], verbs[-1] + 1)
        script = tuple(phrases.PRESENT_OF.get(self.words[place], place) for place in span)
        yield Edit(span.start, span.stop, script, always_better=False)
