from dataclasses import replace
from itertools import islice
from statistics import correlation, mean

import pytest

from models.evaluation import rouge
from models.holding.choosing.critic import ALONE
from models.holding.training.targets import LabelledDrafts
from models.methods import METHODS
from models.training.corpus import Corpus
from models.training.manifest import read_manifest
from models.training.run import Training, TrainingError

HOLDING = METHODS["holding"]


@pytest.fixture(scope="module")
def examples(shared):
    """As a user's corpus: under other ids, so without our labels."""
    corpus = islice(Corpus([shared / "corpus/train.jsonl.gz"]), 160)
    return [replace(example, id=f"own-{example.id}") for example in corpus]


def trained(folder, examples, **options):
    folder.mkdir()
    HOLDING.train(Training("holding", examples, folder, **options))
    return HOLDING.load(folder)


def rouge2(summarizer, examples):
    return mean(
        rouge.score("\n".join(e.leitsatz), summarizer.summarize(e.ruling).text).rouge2
        for e in examples
    )


def test_training_needs_no_labels(examples, tmp_path):
    stages = set()
    model = trained(tmp_path / "a", examples[:100], progress=lambda stage, *_: stages.add(stage))
    assert rouge2(model, examples[100:]) > rouge2(METHODS["lead"].load(), examples[100:]) + 4
    assert "Training the ranker" in stages


def test_our_labels_teach_word_order_and_a_critic(shared, holding, tmp_path):
    labelled = list(islice(Corpus([shared / "corpus/train.jsonl.gz"]), 70))
    model = trained(tmp_path / "a", labelled[:50]).model
    assert model.review.critic.vectors.words != holding.model.review.critic.vectors.words
    order = model.background.word_order
    assert order.main_clause("ist", "der Bürge nicht frei.") == "Der Bürge ist nicht frei."
    unseen = [
        pair
        for example in labelled[50:]
        for pair in LabelledDrafts(order).of_ruling(example)
        if pair[1].is_exact
    ]
    alone = model.review.critic([text for text, _ in unseen])[:, ALONE]
    assert correlation(alone.tolist(), [label.alone for _, label in unseen]) > 0.3


def test_retraining_is_seeded_and_does_not_forget(examples, holding, tmp_path):
    model = trained(tmp_path / "a", examples[:12], base=HOLDING.shipped_folder, seed=1)
    trained(tmp_path / "b", examples[:12], base=HOLDING.shipped_folder, seed=1)
    versions = [
        read_manifest(f)["version"]
        for f in (tmp_path / "a", tmp_path / "b", HOLDING.shipped_folder)
    ]
    assert versions[0] == versions[1] != versions[2]
    assert rouge2(model, examples[100:]) > rouge2(holding, examples[100:]) - 2


def test_too_few_examples_are_refused(examples, tmp_path):
    with pytest.raises(TrainingError, match="at least 10"):
        trained(tmp_path / "a", examples[:3])
