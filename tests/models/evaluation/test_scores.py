import json

import numpy as np
import pytest

from models.evaluation.candidates import load_system
from models.evaluation.leitsatz_kinds import is_topical, kind_of
from models.evaluation.scores import bootstrap, evaluate
from models.training.corpus import Corpus, CorpusError
from models.training.manifest import ModelError
from models.training.run import Example
from tests.models.invented import examples


@pytest.mark.parametrize(
    ("leitsatz", "topical"),
    [
        (["Zur Haftung des Bürgen."], True),
        (["1. Zur Frage, ob der Bürge frei wird.", "2. Zum Beginn der Frist (hier: Miete)."], True),
        (["Zu den Pflichten des Maklers, wenn die Halle verkauft ist."], True),
        (["Zur Haftung des Bürgen.", "Der Bürge haftet nicht."], False),
        (["Zur Wahrung der Frist genügt ein Telefax."], False),
        (["Zu den Kosten, die der Mieter trägt, gehört die Steuer."], False),
        (["Zustellungen wirken sofort."], False),
    ],
)
def test_a_topical_leitsatz_states_no_rule(leitsatz, topical):
    assert is_topical(leitsatz) == topical


def test_an_extractive_leitsatz_stands_in_the_ruling():
    (example,) = examples([0])
    assert kind_of(example) == "extractive"
    reworded = Example("r", example.ruling, ["Ohne Verschulden keine Haftung des Mieters."])
    assert kind_of(reworded) == "abstractive"


def test_a_report_scores_each_subset_and_compares_in_pairs():
    corpus = examples(range(4))
    corpus.append(Example("topic", corpus[0].ruling, ["Zum Wegerecht."]))
    corpus.append(Example("unlabelled", corpus[0].ruling, []))
    report = evaluate({name: load_system(name) for name in ("lead", "oracle-one-to-one")}, corpus)
    sizes = {subset: len(rows) for subset, rows in report.subsets.items()}
    assert sizes == {
        "all": 5,
        "propositional": 4,
        "extractive": 4,
        "topical": 1,
        "group g0": 2,
        "group g1": 2,
    }
    assert report.estimate("oracle-one-to-one", "extractive").rouge_l == (100, 100, 100)
    assert report.estimate("oracle-one-to-one").rouge2.mean == 80
    assert report.compare("oracle-one-to-one", "lead").rouge1.low > 0
    assert report.compare("lead", "lead").rouge1 == (0, 0, 0)
    assert "100.0 [100.0, 100.0]" in report.table(baseline="lead")
    stored = json.loads(json.dumps(report.as_json()))
    assert stored["subsets"]["all"]["methods"]["oracle-one-to-one"]["rouge2"]["mean"] == 80
    assert stored["rulings"][0]["methods"]["oracle-one-to-one"]["rouge1"] == 100


def test_the_interval_is_as_wide_as_theory_says():
    rows = np.random.default_rng(1).normal(30, 10, size=(400, 3))
    estimate = bootstrap(rows).rouge1
    assert estimate.high - estimate.low == pytest.approx(2 * 1.96 * 10 / 20, rel=0.15)
    assert estimate.low < estimate.mean < estimate.high


def test_an_empty_corpus_has_no_score():
    with pytest.raises(CorpusError, match="no ruling with a Leitsatz"):
        evaluate({"lead": load_system("lead")}, [])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("leed", "oracle-greedy"),
        ("lead:x", "no variants"),
        ("argument:x", "Choose extractive"),
        ("cnn-x", "leitsatz train"),
    ],
)
def test_an_unknown_system_is_refused_with_the_way_out(name, cause):
    with pytest.raises(ModelError, match=cause):
        load_system(name)


def test_the_shipped_models_of_the_papers_beat_their_baselines(shared):
    systems = {name: load_system(name) for name in ("lexrank", "att-rnn", "tfidf", "argument")}
    report = evaluate(systems, Corpus([shared / "corpus" / "test.jsonl.gz"]))
    assert 23 < report.estimate("lexrank").rouge1.mean < 26
    assert report.compare("att-rnn", "lexrank").rouge1.low > 0
    assert report.compare("argument", "tfidf").rouge1.mean > 1
