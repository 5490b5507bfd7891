"""The second paper's preprocessing: spaCy's tokens, stop words and lemmas, and a test of tense.

spaCy's trained German pipelines are not on PyPI, so this needs only its tokenizer and tables.
"""

import re
from collections.abc import Sequence
from enum import IntEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

import spacy
from spacy.lang.de.stop_words import STOP_WORDS
from spacy.language import Language
from spacy.lookups import Table, load_lookups

from models.evaluation.rouge import without_parentheses
from models.papers.term_counts import Scores, term_counts, term_totals, tf_idf

LONGEST_WORD = 80  # spaCy's tokenizer takes quadratic time on a run of punctuation
# Most new words, and spaCy would only take off their marks, unless it lists the abbreviation.
_IN_MARKS = re.compile(r'[„“"]?([A-Za-zÄÖÜäöüß]+[a-zäöüß]{2})[“"]?[,.:;]?')

_PRESENT = frozenset(
    """ist sind hat wird kann können muss muß müssen darf dürfen soll sollen will wollen mag bedarf
    weiß lässt gehört""".split()  # noqa: SIM905
)
_PAST_OR_SUBJUNCTIVE = frozenset(
    """war waren wurde wurden hatte hatten konnte konnten musste mussten durfte durften sollte
    sollten wollte wollten sei seien habe werde könne müsse dürfe solle wäre wären hätte hätten
    würde würden könnte könnten müsste müssten""".split()  # noqa: SIM905
)


class Tense(IntEnum):  # a plain Enum is slow to hash
    PRESENT = auto()
    MAYBE_PRESENT = auto()  # also a participle or an infinitive: "verletzt", "haften"
    OTHER = auto()
    NONE = auto()


class Word(NamedTuple):
    lemmas: tuple[str, ...]  # in lower case, without stop words and numbers
    tense: Tense


def words(sentence: str) -> list[Word]:
    return [_word(word[:LONGEST_WORD]) for word in without_parentheses(sentence).split()]


def has_present_verb(sentence: Sequence[Word]) -> bool:
    tenses = {word.tense for word in sentence}
    return Tense.PRESENT in tenses or (Tense.MAYBE_PRESENT in tenses and Tense.OTHER not in tenses)


def tf_idf_ranks(sentences: Sequence[Sequence[Word]], pivot: int = 0) -> Scores:
    """For each sentence, the sum of its lemmas' tf·idf in the ruling, divided by their number.

    `pivot` is added to that number, which holds back sentences of one or two weighty words.
    """
    lemmas = [[lemma for word in s for lemma in word.lemmas] for s in sentences]
    counts, lengths = term_counts(lemmas), [max(len(each) + pivot, 1) for each in lemmas]
    ranks: Scores = tf_idf(counts) @ term_totals(counts) / lengths
    return ranks


@cache
def pipeline() -> tuple[Language, Table]:
    return spacy.blank("de"), load_lookups("de", ["lemma_lookup"]).get_table("lemma_lookup")


@lru_cache(maxsize=100_000)
def _word(word: str) -> Word:
    forms = [word] if word.isalpha() else _letter_tokens(word)
    lemmas = tuple(_lemma(form).lower() for form in forms if form.lower() not in STOP_WORDS)
    return Word(lemmas, _tense(forms[-1]) if forms else Tense.NONE)


def _letter_tokens(word: str) -> list[str]:
    if not any(map(str.isalpha, word)):
        return []
    nlp, _ = pipeline()
    plain = _IN_MARKS.fullmatch(word)
    if plain and word[plain.start(1) :] not in nlp.Defaults.tokenizer_exceptions:
        return [plain[1]]
    with nlp.memory_zone():  # or spaCy keeps every word that it ever saw
        return [token.text for token in nlp.tokenizer(word) if token.text[0].isalpha()]


def _lemma(form: str) -> str:
    _, table = pipeline()
    return str(table.get(form, form))


def _tense(form: str) -> Tense:
    lower = form.lower()
    if lower in _PRESENT:
        return Tense.PRESENT
    if lower in _PAST_OR_SUBJUNCTIVE:
        return Tense.OTHER
    if not form.islower():
        return Tense.NONE
    lemma = _lemma(form)
    is_verb = lemma.endswith(("en", "ern", "eln")) and _is_conjugated(lemma)
    if not is_verb or form.count("ge") > lemma.count("ge"):  # "geprüft", "ausgeführt"
        return Tense.NONE
    if form.endswith(("te", "ten")) and form != lemma and not lemma.endswith("ten"):
        return Tense.OTHER
    return Tense.MAYBE_PRESENT if form.endswith("t") or form == lemma else Tense.NONE


def _is_conjugated(lemma: str) -> bool:
    """Whether the table knows this lemma's present participle, as it does for verbs alone."""
    return _lemma(f"{lemma}d") == lemma
