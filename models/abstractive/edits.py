"""The edits that leave a sentence's meaning alone. The network chooses among them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from models.abstractive import arguments, phrases
from models.abstractive.articles import indefinite_articles
from models.abstractive.syntax import FINITE, FUNCTION_WORDS, is_relative, main_verb
from models.abstractive.wording import GLUE, Edit, Wording
from rulings.german.asides import inner_asides, opening_aside
from rulings.german.clauses import COORDINATORS, RESUMPTIVES, opens_with_condition
from rulings.german.connectives import conjunction_end, inner_connectives, opening_connective
from rulings.german.frames import frame_end, last_verbs
from rulings.german.logic import IF, NOT_AND_NO
from rulings.german.parentheses import masked
from rulings.german.rules import Rule
from rulings.german.verbs import verb
from rulings.german.words import word_set

LONGEST = 110  # words, punctuation included. A longer sentence stays as it is

_BEFORE_TRUE_EMPHASIS = COORDINATORS | word_set("erst wenn ob")  # "wenn gerade keiner"
_AFTER_IDLE_ETWA = FUNCTION_WORDS | word_set("deshalb dadurch daraus darauf schon nur erst")
_ASKS_FOR_A_CAUSE = word_set(
    "schon bereits allein deshalb deswegen zeitpunkt zeit augenblick moment jetzt"
)
_OF_ITS_TIME = Rule(
    r"\d|früher|bisher|bislang|damal|\balte",
    r"hier|vorliegend|streitf|kl[aä]g",  # or of its case
    matches=["Nach altem Recht war er frei.", "Der Kläger war frei."],
    rejects=["Er war frei, wenn er zahlte."],
    ignore_case=True,
)

WRITABLE = sorted(
    {article for articles in phrases.INDEFINITE.values() for article in articles}
    | {GLUE + ending for ending in phrases.ADJECTIVE_ENDING.values()}
    | {*phrases.PRESENT_OF.values(), *phrases.RELATIVE_OF.values(), "weil", "nach"}
)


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
        self.opening: Opening | None = None
        self.edits: list[Edit] = []
        if len(self) > LONGEST:
            return
        self.opening = self._adverb_opening() or self._frame_opening()
        found = [*self._drops(), *self._linking_words(), *self._present_tense()]
        found += indefinite_articles(self) if first else ()
        plain = masked(self.text)
        fixed = {self.place_of(n) for n, letter in enumerate(plain) if letter == "_"}
        self.edits = [edit for edit in found if fixed.isdisjoint(range(edit.start, edit.end))]
        # These may take a parenthesis or a quotation along, but never begin within one.
        whole = [*self._arguments(), *self._norm_in_front()]
        self.edits += [edit for edit in whole if edit.start not in fixed]

    def _adverb_opening(self) -> Opening | None:
        opening = opening_aside(self.text) or (opening_connective(self.text) if self.first else "")
        place = main_verb(self)
        before = "".join(self.spaced[:place]).lstrip()
        if not place or not (
            place == self.place_of(len(opening)) or arguments.is_opening_argument(f"{before} ")
        ):
            return None
        return Opening(place, range(place, place + 1 + (self.at(place + 1) == "sich")))

    def _frame_opening(self) -> Opening | None:
        end = frame_end(self.text) if self.first else 0
        place = self._last_verb(end + 1) if self.text[:end].endswith(("ss", "ß")) else 0
        return Opening(self.place_of(end), range(place, place + 1)) if place else None

    def _norm_in_front(self) -> Iterator[Edit]:
        """ "§ 9 BGB bestimmt, dass er haftet" becomes "Nach § 9 BGB haftet er"."""
        if not (frame := arguments.norm_frame(self.text)):
            return
        norm, rule = frame
        if verb := self._last_verb(rule):
            cited = range(self.place_of(norm.start), self.place_of(norm.end))
            yield Edit(0, verb + 1, ("nach", *cited, verb, *range(self.place_of(rule), verb)))

    def _last_verb(self, start: int) -> int:
        """The place of the verb that ends the dass-clause which begins at this character, or 0."""
        verbs = last_verbs(self.text[start:])
        # The decoder moves one whole word, so no second verb and none that leaves a particle.
        if len(verbs) != 1 or verbs[0].verb.particle or verbs[0].verb.tense != "present":
            return 0
        return self.place_of(start + verbs[0].start)

    def _arguments(self) -> Iterator[Edit]:
        for cut in arguments.inner_arguments(self.text):
            yield Edit(self.place_of(cut.start), self.place_of(cut.end), always_better=False)

    def _drops(self) -> Iterator[Edit]:
        if self.first and (end := conjunction_end(self.text)):
            yield Edit(0, self.place_of(end))
        connectives = inner_connectives(self.text) if self.first else ()
        for cut in (*connectives, *inner_asides(self.text)):
            yield Edit(self.place_of(cut.start), self.place_of(cut.end))
        yield from (Edit(n, n + 1) for n in range(1, len(self) - 1) if self._is_idle(n))

    def _is_idle(self, place: int) -> bool:
        before, word, following = self.words[place - 1 : place + 2]
        if word in RESUMPTIVES:
            resumes = before == "," and place + 1 == main_verb(self)
            return resumes and opens_with_condition(self.text)
        if word == phrases.EMPHASIS:
            return following in NOT_AND_NO and before not in _BEFORE_TRUE_EMPHASIS
        if word == "etwa":  # but not in "nicht etwa 50 Euro"
            return before == "nicht" and following in _AFTER_IDLE_ETWA
        if word in phrases.PARTY_ADJECTIVES and not self.is_noun(place):
            return self.is_noun(place + 1) and not following.startswith(("partei", "seite"))
        return False

    def _linking_words(self) -> Iterator[Edit]:
        for place, word in enumerate(self.words):
            opens_clause = self.at(place - 1) == "," and self.at(place + 1) not in FINITE
            if self.written[place] == "da" and opens_clause:
                # "nicht schon ..., weil" would deny the cause instead of giving it.
                if _ASKS_FOR_A_CAUSE.isdisjoint(self.words[:place]):
                    yield Edit(place, place + 1, ("weil",))
            elif word in phrases.RELATIVE_OF and is_relative(self, place):
                plural = word == "welchen" and self.at(place - 1) != ","  # may need "denen"
                if not plural and self.at(place + 1) != phrases.RELATIVE_OF[word]:
                    yield Edit(place, place + 1, (phrases.RELATIVE_OF[word],))

    def _present_tense(self) -> Iterator[Edit]:
        """A condition and its result, told wholly in the past but tied to no case or date."""
        verbs = [n for n, word in enumerate(self.written) if (known := verb(word)) and known.sure]
        if len(verbs) < 2 or not all(self.words[place] in phrases.PRESENT_OF for place in verbs):
            return
        if IF.isdisjoint(self.words) or _OF_ITS_TIME.search(self.text):
            return
        span = range(verbs[0], verbs[-1] + 1)
        script = tuple(phrases.PRESENT_OF.get(self.words[place], place) for place in span)
        yield Edit(span.start, span.stop, script, always_better=False)


def sources_of(sentences: Sequence[str]) -> list[Source]:
    """For the sentences of one principle."""
    return [Source(text, first=n == 0) for n, text in enumerate(sentences)]
