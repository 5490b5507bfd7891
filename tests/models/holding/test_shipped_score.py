"""Readers, edits and vetoes change under the shipped weights. If a figure moves, look at why."""

from itertools import islice
from statistics import mean

import pytest

from models.evaluation import rouge
from models.training.corpus import Corpus
from workers.retraining.version_scores import INVENTED, stands_in


def test_its_score_on_a_third_of_its_training_rulings(holding, shared):
    examples = islice(Corpus([shared / "corpus/train.jsonl.gz"]), 0, None, 3)
    pairs = [(example, holding.summarize(example.ruling)) for example in examples]
    scores = [rouge.score("\n".join(e.leitsatz), summary.text) for e, summary in pairs]
    assert {
        "ROUGE-1": mean(score.rouge1 for score in scores),
        "ROUGE-2": mean(score.rouge2 for score in scores),
        "with a principle": 100 * mean(bool(summary.principles) for _, summary in pairs),
    } == pytest.approx({"ROUGE-1": 30.0, "ROUGE-2": 13.3, "with a principle": 99.4}, abs=1)


def test_how_many_holdings_of_the_invented_rulings_it_states_and_offers(holding):
    stated, offered = [], []
    for example in Corpus([INVENTED]):
        summary = holding.summarize(example.ruling)
        every = " ".join(p.text for p in summary.principles + summary.alternatives)
        stated += [stands_in(rule, summary.text) for rule in example.leitsatz]
        offered += [stands_in(rule, every) for rule in example.leitsatz]
    assert (sum(stated), sum(offered), len(offered)) == (8, 9, 9)
