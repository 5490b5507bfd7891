from dataclasses import replace

import numpy as np
import pytest

from models.methods import METHODS
from models.papers.steffes.lemmas import _letter_tokens, has_present_verb, pipeline, words
from models.papers.steffes.ranker import Term, read_profiles
from models.papers.steffes.structure import assessment, candidates
from models.training.run import Training, TrainingError
from rulings.read import read_text
from tests.models.invented import examples, found, rule, text

ARGUMENT = METHODS["argument"]


@pytest.mark.parametrize(
    ("sentence", "present"),
    [
        ("Die Klausel ist unwirksam.", True),
        ("Der Bürge haftet.", True),
        ("Die Erben haften gemeinsam.", True),
        ("Das gilt auch, wenn er säumig war und es ist.", True),
        ("Der Käufer zahlte den Preis nicht.", False),
        ("Die Frist war versäumt.", False),
        ("Die Klausel sei unwirksam und habe ihn verletzt.", False),
        ("Anders insoweit die Literatur (es gilt § 1).", False),
    ],
)
def test_present_tense(sentence, present):
    assert has_present_verb(words(sentence)) == present


def test_lemmas_are_lower_case_and_lack_stop_words_and_numbers():
    lemmas = [lemma for word in words("Die „Verträge“ galten seit 2020.") for lemma in word.lemmas]
    assert lemmas == ["vertrag", "gelten"]


@pytest.mark.parametrize("word", ["Bürge,", "haftet.", "gemäß:", "bzw.", "Abs.", "GmbH.", "Jan."])
def test_a_mark_is_taken_off_as_spacy_does(word):
    tokens = pipeline()[0].tokenizer(word)
    assert _letter_tokens(word) == [token.text for token in tokens if not token.is_punct]


def test_a_sentence_knows_its_place_in_the_argument():
    found = candidates(read_text(text(1)))
    places = dict(zip((s.text for s in found.sentences), found.places.tolist(), strict=True))
    assert places["Das hält der Nachprüfung im Ergebnis stand."] == [1, 1, 1, 2]
    depth, _, paragraph, branch = places[rule(1)]
    assert (depth, paragraph, branch) == (3, 4, 1)
    assert found.maxima[[0, 2, 3]].tolist() == [3, 5, 3]


def test_the_history_that_opens_a_beschluss_is_no_assessment():
    history = "Der Schuldner ist seit Jahren krank und wohnt bei seiner Schwester auf dem Land."
    ruling = read_text(f"Gründe\nI.\n1\n{history}\nII.\n2\n{rule(0)} {rule(1)}")
    assert [sentence.text for sentence in assessment(ruling)] == [rule(0), rule(1)]


def test_the_distance_is_the_shortest_and_the_tail_has_its_own_line():
    term = Term(slope=1, intercept=0, tail_from=10, tail_slope=0, tail_intercept=3)
    assert term.distance(np.array([4.0, 2.0]), 4) == pytest.approx([0, 2**0.5])
    assert term.distance(np.array([4.0, 2.0]), 10) == pytest.approx([1, 1])


def test_training_learns_where_the_leitsatz_stands(tmp_path):
    ARGUMENT.train(Training("argument", examples(range(20)), tmp_path))
    depth = read_profiles(tmp_path)["extractive"][0]
    assert (depth.intercept, depth.weight < 0) == (3, True)
    unweighted = replace(ARGUMENT.load(tmp_path), profile=[replace(depth, weight=0)] * 4)
    assert found(ARGUMENT.load(tmp_path), range(20, 40)) >= found(unweighted, range(20, 40)) + 5


def test_fifty_examples_only_correct_the_shipped_model(tmp_path):
    (alone := tmp_path / "alone").mkdir()
    ARGUMENT.train(Training("argument", examples(range(50)), alone))
    ARGUMENT.train(Training("argument", examples(range(50)), tmp_path, ARGUMENT.shipped_folder))
    old, new, corrected = (
        read_profiles(folder)["extractive"][0].intercept
        for folder in (ARGUMENT.shipped_folder, alone, tmp_path)
    )
    assert 0 < (corrected - old) / (new - old) < 0.15


def test_topics_alone_teach_nothing(tmp_path):
    topics = [replace(example, leitsatz=["Zur Haftung."]) for example in examples(range(3))]
    with pytest.raises(TrainingError, match="state a rule"):
        ARGUMENT.train(Training("argument", topics, tmp_path))
