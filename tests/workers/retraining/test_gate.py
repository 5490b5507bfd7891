import pytest

from models.training.corpus import Corpus
from workers.retraining.gate import INVENTED, objections, stands_in


def test_each_built_in_holdingstands_in_the_courts_own_words_and_in_no_reported_view():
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
    ("mean", "found", "stray", "objection"),
    [
        (20, 8, 2, None),
        (21, 9, 1, None),
        (19.9, 9, 1, "scores 19.9 on the examples kept back, and the active version 20."),
        (30, 7, 0, "finds 7 holdings"),
        (30, 9, 3, "3 stray principles"),
    ],
)
def test_no_gain_makes_up_for_a_loss(mean, found, stray, objection):
    scores = {
        "held_out": {"new": {"mean": mean}, "active": {"mean": 20}},
        "built_in": {"new": {"found": found, "stray": stray}, "active": {"found": 8, "stray": 2}},
    }
    assert [objection in reason for reason in objections(scores)] == [True] * bool(objection)
