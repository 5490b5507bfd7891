from dataclasses import replace
from itertools import islice

import pytest

from models.methods import METHODS
from models.training.corpus import Corpus
from models.training.run import Training
from tests.models.invented import examples
from workers.retraining.promotion import objections
from workers.retraining.version_scores import INVENTED, score_both, stands_in


def test_each_built_in_holding_stands_in_the_courts_own_words_and_in_no_reported_view():
    examples = list(Corpus([INVENTED]))
    assert len(examples) == len(list(INVENTED.iterdir()))
    for example in examples:
        leitsatz = "\n".join(example.leitsatz)
        sources = [s for s in example.ruling.sentences if stands_in(s.text, leitsatz)]
        assert {sentence.voice for sentence in sources} == {"court"}
        assert len(sources) <= 2
        text = " ".join(sentence.text for sentence in sources)
        assert all(stands_in(holding, text) for holding in example.leitsatz)


@pytest.mark.parametrize(
    ("change", "objection"),
    [
        ({}, None),
        ({"mean": 21, "found": 9, "stray": 1}, None),
        (
            {"mean": 19.9, "found": 9},
            "scores 19.9 on the examples kept back, and the active version 20.",
        ),
        ({"mean": 30, "found": 7}, "finds 7 holdings"),
        ({"mean": 30, "clear": 5}, "is sure of 5 holdings"),
        ({"mean": 30, "stray": 3}, "3 stray principles"),
    ],
)
def test_no_gain_makes_up_for_a_loss(change, objection):
    active = {"mean": 20, "found": 8, "clear": 6, "stray": 2}
    both = {"rulings": 8, "new": active | change, "active": active}
    scores = {"taught": {"rulings": 20, "like_a_leitsatz": 17}, "held_out": both, "built_in": both}
    assert [objection in reason for reason in objections(scores)] == [True] * bool(objection)


@pytest.mark.parametrize("left", [0, 1, 2, 3])
def test_a_version_is_not_judged_on_what_little_is_left_of_the_examples_kept_back(left):
    holding = METHODS["holding"].load()
    scores = score_both(holding, holding, examples(range(9)), examples(range(left)), print)
    assert [f"Only {left} of" in reason for reason in objections(scores)] == [True] * (left < 3)


def test_a_model_taught_that_the_last_long_sentences_are_the_leitsatz_is_turned_down(
    shared, tmp_path
):
    def mislabelled(example):
        long = [s.text for s in example.ruling.sentences if len(s.text) > 120]
        return replace(example, id=f"own-{example.id}", leitsatz=long[-2:])

    real = list(islice(Corpus([shared / "corpus/train.jsonl.gz"]), 24))
    wrong, method = list(map(mislabelled, real)), METHODS["holding"]
    method.train(Training("holding", wrong[:18], tmp_path, base=method.shipped_folder))
    scores = score_both(method.load(tmp_path), method.load(), wrong[:18], wrong[18:], print)
    assert "Check the examples" in objections(scores)[0]
    assert not objections(score_both(method.load(), method.load(), real[:18], real[18:], print))
