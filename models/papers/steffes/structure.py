"""The sentences of the court's legal assessment, each with its place in the argument."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from models.extraction import own_reasons
from models.papers.steffes.lemmas import has_present_verb, tf_idf_ranks, words
from models.papers.term_counts import Scores
from models.training.fingerprint import Fingerprint, of_numbers, probe
from rulings.ruling import Ruling, Sentence

PLACES = ("depth", "position", "paragraph", "branch")
PIVOT = 5  # lemmas; chosen by cross-validation


@dataclass(frozen=True, slots=True)
class Candidates:
    sentences: list[Sentence]
    tf_idf: Scores
    places: Scores  # one row a sentence, one column for each of PLACES
    maxima: Scores  # of each of PLACES, over the whole assessment


def candidates(ruling: Ruling) -> Candidates:
    """The sentences of the assessment that have a verb in the present tense, or else all."""
    sentences = assessment(ruling)
    analysed = [words(sentence.text) for sentence in sentences]
    places = np.array(list(_places(ruling, sentences)), dtype=np.float64)
    kept = [i for i, sentence in enumerate(analysed) if has_present_verb(sentence)]
    kept = kept or list(range(len(sentences)))
    tf_idf = tf_idf_ranks(analysed, PIVOT)
    return Candidates([sentences[i] for i in kept], tf_idf[kept], places[kept], places.max(axis=0))


def fingerprint() -> Fingerprint:
    found = candidates(probe())
    places = zip(PLACES, map(of_numbers, found.places.T), strict=True)
    return {"tf-idf": of_numbers(found.tf_idf), **dict(places)}


def assessment(ruling: Ruling) -> list[Sentence]:
    """The court's own reasons, less a part I. that only tells what went before."""
    sentences = own_reasons(ruling)
    if ruling.sentences_in("facts"):
        return sentences
    parts = [ruling.paragraphs[sentence.paragraph].outline[:1] for sentence in sentences]
    return sentences[parts.index(("II.",)) :] if ("II.",) in parts else sentences


def _places(ruling: Ruling, sentences: list[Sentence]) -> Iterator[tuple[int, int, int, int]]:
    branches = _branch_numbers(ruling)
    for sentence in sentences:
        paragraph = ruling.paragraphs[sentence.paragraph]
        yield (
            len(paragraph.outline),
            sentence.index - paragraph.sentences[0].index + 1,
            sentence.paragraph - sentences[0].paragraph + 1,
            branches[paragraph.outline],
        )


def _branch_numbers(ruling: Ruling) -> dict[tuple[str, ...], int]:
    """For each item of the reasons' outline, which child of its parent it is."""
    numbers: dict[tuple[str, ...], int] = {(): 1}
    children: dict[tuple[str, ...], int] = {}
    for outline in (p.outline for p in ruling.paragraphs if p.section == "reasons"):
        for depth in range(len(outline)):
            parent, item = outline[:depth], outline[: depth + 1]
            if item not in numbers:
                numbers[item] = children[parent] = children.get(parent, 0) + 1
    return numbers
