"""CaseSummarizer (Polsley, Jhunjhunwala and Huang 2016): tf·idf, dates, names and openings."""

import re

import numpy as np

from models.evaluation.rouge import without_parentheses
from models.papers.baselines.tfidf import TfIdf
from models.papers.term_counts import Scores
from rulings.german.dates import DATE
from rulings.ruling import Ruling, Sentence

PER_DATE, PER_ENTITY, FOR_OPENING = 0.2, 0.3, 1.5  # in standard deviations of tf·idf

# Parties are anonymised, so what a ruling names are statutes and courts.
_ENTITY = re.compile(r"\b[A-ZÄÖÜ](?:[a-zäöü]{0,8}[A-Z]\w*|\w{3,30}(?:gerichts?|gerichtshofe?s?)\b)")


class CaseSummarizer(TfIdf):
    def ranks(self, ruling: Ruling, sentences: list[Sentence]) -> Scores:
        ranks = super().ranks(ruling, sentences)
        bonuses = np.array([_bonus(ruling, sentence) for sentence in sentences])
        raised: Scores = ranks + ranks.std() * bonuses
        return raised


def _bonus(ruling: Ruling, sentence: Sentence) -> float:
    text = without_parentheses(sentence.text)
    return (
        PER_DATE * len(re.findall(DATE, text))
        + PER_ENTITY * len(_ENTITY.findall(text))
        + FOR_OPENING * (ruling.paragraphs[sentence.paragraph].sentences[0] is sentence)
    )


def create(method: str) -> CaseSummarizer:
    return CaseSummarizer()
