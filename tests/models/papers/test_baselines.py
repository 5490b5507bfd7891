import tracemalloc

import numpy as np
import pytest

from models.evaluation.candidates import load_system
from models.extraction import within_budget
from models.papers.baselines.centrality import page_rank
from rulings.read import read_text
from rulings.ruling import Paragraph, Ruling, Sentence
from tests.models.invented import LOWER_COURTS_VIEW, text

QUOTING = [
    "lead",
    "random",
    "lexrank",
    "textrank",
    "tfidf",
    "casesummarizer",
    "argument",
    "att-rnn",
]


def ruling_of(*texts):
    return Ruling([Paragraph("reasons", [Sentence(i, text, 0) for i, text in enumerate(texts)])])


def quoted(name, ruling, limit=None):
    return [p.text for p in load_system(name).summarize(ruling, limit).principles]


@pytest.mark.parametrize("name", QUOTING)
def test_it_quotes_the_ruling_in_order_and_keeps_a_limit(name):
    ruling = read_text(text(0))
    principles = load_system(name).summarize(ruling).principles
    places = [principle.sources[0].index for principle in principles]
    assert places == sorted(set(places))
    assert [p.text for p in principles] == [ruling.sentences[place].text for place in places]
    (best,) = quoted(name, ruling, limit=1)
    assert best in quoted(name, ruling)


@pytest.mark.parametrize("name", QUOTING)
@pytest.mark.parametrize(
    "words", ["Der Käufer zahlte. " * 20, "(vgl. dazu oben) " * 20, "... " * 40]
)
def test_it_copes_with_one_odd_sentence(name, words):
    assert quoted(name, ruling_of(words)) == [words]


def test_lead_takes_from_facts_and_reasons():
    assert quoted("lead-1-1", read_text(text(0))) == [
        "Die Klägerin verlangte im Jahr 2000 Ersatz.",
        "Das Berufungsgericht hat ausgeführt:",
    ]


def test_a_quoted_view_that_is_not_the_courts_comes_with_a_warning():
    summary = load_system("lead-1-3").summarize(read_text(text(0)))
    assert summary.principles[2].text == LOWER_COURTS_VIEW
    assert {warning.code for warning in summary.warnings} == {"not_the_courts_view"}
    warned = {warning.message.split()[1]: warning.message for warning in summary.warnings}
    assert "facts" in warned["1"]
    assert "lower court" in warned["3"]
    assert "4" not in warned


@pytest.mark.parametrize("name", ["argument", "att-rnn"])
def test_a_trained_method_quotes_only_the_court(name):
    ruling = read_text(text(0))
    for sentence in ruling.sentences[:-1]:
        sentence.voice = "party"
    assert quoted(name, ruling) == [ruling.sentences[-1].text]


def test_random_depends_on_the_content_alone():
    picks = [
        tuple(p.sources[0].index for p in load_system("random").summarize(ruling).principles)
        for ruling in (read_text(text(number)) for number in (0, 0, 1, 2, 3))
    ]
    assert picks[0] == picks[1]
    assert len(set(picks)) > 2


@pytest.mark.parametrize("name", ["lexrank", "textrank"])
def test_the_sentence_that_links_the_others_is_most_central(name):
    hub = "Miete Pacht Leihe Kauf"
    spokes = [f"{word} {word}vertrag {word}sache {word}recht" for word in hub.split()]
    others = [f"{letter * 2} {letter * 3} {letter * 4}" for letter in "bcdefgh"]
    assert quoted(name, ruling_of(*spokes, hub, *others), limit=1) == [hub]


def test_page_rank_solves_its_equation():
    edges = np.random.default_rng(0).random((5, 5))
    transitions = edges / edges.sum(axis=1, keepdims=True)
    exact = np.linalg.solve(np.eye(5) - 0.85 * transitions.T, np.full(5, 0.15))
    assert page_rank(edges) == pytest.approx(exact, abs=1e-4)


def test_a_long_ruling_needs_no_matrix_of_all_its_sentences():
    ruling = ruling_of(*(f"Der Käufer zahlt Rate {number}." for number in range(6000)))
    lexrank = load_system("lexrank")
    tracemalloc.start()
    lexrank.summarize(ruling)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 6000 * 6000 * 8 / 4


def test_casesummarizer_prefers_dates_and_names_where_tf_idf_ties():
    opening = "Und so ist es denn auch."
    plain, dated = (
        "Der Käufer zahlt im Mai die Miete.",
        "Der Käufer zahlt am 3. Mai 2020 die Miete.",
    )
    assert quoted("tfidf", ruling_of(opening, plain, dated), limit=1) == [plain]
    assert quoted("casesummarizer", ruling_of(opening, plain, dated), limit=1) == [dated]


@pytest.mark.parametrize(("budget", "count"), [(1, 1), (14, 1), (16, 2), (99, 3)])
def test_sentences_are_taken_while_they_bring_the_length_closer(budget, count):
    assert len(within_budget(ruling_of(*["x" * 10] * 3).sentences, budget)) == count
