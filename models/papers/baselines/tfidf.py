"""The sentences of the reasons with the highest tf·idf, up to the usual length of a Leitsatz."""

from models.extraction import Extractor, length_budget, ranked, reasons, within_budget
from models.papers.steffes.lemmas import pipeline, tf_idf_ranks, words
from models.papers.term_counts import Scores
from rulings.ruling import Ruling, Sentence


class TfIdf(Extractor):
    def __init__(self) -> None:
        pipeline()

    def select(self, ruling: Ruling) -> list[Sentence]:
        sentences = reasons(ruling)
        best_first = ranked(sentences, self.ranks(ruling, sentences))
        return within_budget(best_first, length_budget(ruling))

    def ranks(self, ruling: Ruling, sentences: list[Sentence]) -> Scores:
        return tf_idf_ranks([words(sentence.text) for sentence in sentences])


def create(method: str) -> TfIdf:
    return TfIdf()
