"""Stored models go on being fed what they were trained on."""

import json
import shutil

import numpy as np
import pytest
import torch

from models.abstractive import actions, network, rewriter
from models.holding.ranking import cues, ranker
from models.holding.ranking.features import tables
from models.holding.storage import load_model
from models.holding.summarizer import Holding
from models.methods import METHODS
from models.papers.glaser.att_rnn import marks
from models.papers.steffes import structure
from models.training.fingerprint import of_numbers, probe
from models.training.manifest import MANIFEST, ModelError, read_manifest

TODAY = {
    "holding": lambda: METHODS["holding"].load().model.fingerprint(),
    "abstractive": lambda: METHODS["abstractive"].load(device="cpu").rewriter.fingerprint(),
    "att-rnn": marks.fingerprint,
    "argument": structure.fingerprint,
}


@pytest.mark.parametrize("name", [n for n, m in METHODS.items() if m.trainable and m.shipped])
def test_no_feature_of_a_shipped_model_has_drifted(name):
    """If one has, users' models suffer too. Put it back, and add the new one under a new name."""
    stored, today = read_manifest(METHODS[name].shipped_folder)["features"], TODAY[name]()
    assert stored
    assert {feature: today.get(feature) for feature in stored} == pytest.approx(
        stored, abs=0.01, rel=0
    )


def test_a_fingerprint_shows_two_columns_that_swap():
    table = np.eye(5)
    assert abs(of_numbers(table) - of_numbers(table[:, [1, 0, 2, 3, 4]])) > 0.1


def test_new_cues_words_and_features_leave_a_stored_holding_as_it_is(monkeypatch):
    before = METHODS["holding"].load().summarize(probe())

    def more_features(arrays, *rest):
        return {"new": arrays.cue("new")} | tables.sentence_features(arrays, *rest)

    monkeypatch.setitem(cues.CUES, "present", ["frohlockt"])
    monkeypatch.setitem(cues.CUES, "new", ["Halle"])
    monkeypatch.setattr(ranker, "sentence_features", more_features)
    assert Holding(load_model(METHODS["holding"].shipped_folder)).summarize(probe()) == before


def test_a_rewriter_keeps_its_words_apart_and_never_writes_a_newer_one():
    newest, *writes = rewriter.WRITABLE
    writes.reverse()
    names = ("action.weight", "choose.weight", "choose.bias")
    stored = {name: torch.arange(len(writes) + 2.0) for name in names}
    bias = rewriter._for_todays_words(stored, writes)["choose.bias"].tolist()
    assert bias[actions.write(newest)] == network.IMPOSSIBLE
    assert [bias[actions.write(word)] for word in writes] == list(range(1, len(writes) + 1))
    assert (bias[0], bias[-1]) == (0, len(writes) + 1)


def test_a_model_of_a_later_release_is_told_from_a_broken_one(tmp_path):
    shutil.copytree(METHODS["argument"].shipped_folder, tmp_path, dirs_exist_ok=True)
    (tmp_path / MANIFEST).write_text(json.dumps(read_manifest(tmp_path) | {"format": 99}))
    with pytest.raises(ModelError, match="newer leitsatz"):
        METHODS["argument"].load(tmp_path)
