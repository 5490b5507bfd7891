"""Marks that stand before a sentence's words and tell what the words alone cannot."""

from dataclasses import replace
from typing import get_args

import numpy as np

from models.extraction import body
from models.papers.glaser.documents import Document
from models.papers.term_counts import term_counts, term_totals, tf_idf
from models.training.fingerprint import Fingerprint, of_words, probe
from rulings.ruling import Ruling, Sentence, Voice

STEPS = 10  # of centrality and of length
WORDS_PER_STEP = 6
DEEPEST = 4

MARKS = [
    *(f"<{scale}:{step}>" for scale in ("central", "length") for step in range(STEPS)),
    *(f"<voice:{voice}>" for voice in (*get_args(Voice), "facts")),
    *(
        f"<place:{depth}{opens}{cites}>"
        for depth in range(DEEPEST + 1)
        for opens in ("", ",opens")
        for cites in ("", ",cites")
    ),
]


def marked(ruling: Ruling) -> Document:
    document = Document.of(ruling)
    parts = zip(document.sentences, body(ruling), _centrality(document), strict=True)
    sentences = [
        [
            f"<central:{central}>",
            f"<length:{min(len(words) // WORDS_PER_STEP, STEPS - 1)}>",
            *_standing(ruling, sentence),
            *words,
        ]
        for words, sentence, central in parts
    ]
    return replace(document, sentences=sentences)


def fingerprint() -> Fingerprint:
    return {"marked words": of_words(marked(probe()).sentences)}


def _standing(ruling: Ruling, sentence: Sentence) -> tuple[str, str]:
    paragraph = ruling.paragraphs[sentence.paragraph]
    opens = ",opens" if paragraph.sentences[0] is sentence else ""
    cites = ",cites" if "(" in sentence.text else ""
    return (
        f"<voice:{'facts' if paragraph.section == 'facts' else sentence.voice}>",
        f"<place:{min(len(paragraph.outline), DEEPEST)}{opens}{cites}>",
    )


def _centrality(document: Document) -> list[int]:
    """Each sentence's decile of likeness to the rest of the ruling."""
    vectors = tf_idf(term_counts(document.sentences))
    squares = vectors.power(2).sum(axis=1)
    likeness = (vectors @ term_totals(vectors) - squares) / np.sqrt(np.maximum(squares, 1e-12))
    ranks = likeness.argsort(kind="stable").argsort()
    deciles: list[int] = (ranks * STEPS // len(ranks)).tolist()
    return deciles
