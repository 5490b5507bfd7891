"""The shipped rewriter, on invented sentences."""

import json
import shutil
from dataclasses import replace
from types import SimpleNamespace

import pytest
import torch

from models.abstractive.actions import to_actions
from models.abstractive.edits import Source
from models.abstractive.rewriter import Rewriter
from models.abstractive.summarizer import Abstractive
from models.checking.checker import Checker
from models.holding.storage import shipped_model
from models.methods import METHODS
from models.summarizer import Principle, Summarizer, Summary
from models.training.manifest import MANIFEST, read_manifest
from rulings.read import read_ruling
from rulings.ruling import Notice
from tests.conftest import EXAMPLE
from workers.model_store import ModelStore

REWRITES = {
    "Vor diesem Hintergrund ist eine Klausel über Schönheitsreparaturen nicht wirksam.": (
        "Eine Klausel über Schönheitsreparaturen ist nicht wirksam."
    ),
    "Es ist anerkannt, dass ein Notar nicht zur Auskunft verpflichtet ist.": (
        "Ein Notar ist nicht zur Auskunft verpflichtet."
    ),
    "Fehlt es an einer Mahnung, so kann ein Gläubiger gerade keine Zinsen verlangen.": (
        "Fehlt es an einer Mahnung, kann ein Gläubiger keine Zinsen verlangen."
    ),
    "Wird der Antrag auf Verlegung eines Termins spät gestellt, muss er begründet werden.": (
        "Wird ein Antrag auf Verlegung eines Termins spät gestellt, muss er begründet werden."
    ),
    "§ 9 BGB bestimmt, dass ein Notar für jeden Schaden haftet.": (
        "Nach § 9 BGB haftet ein Notar für jeden Schaden."
    ),
    "Die Kosten des Rechtsstreits trägt, wer unterliegt.": (
        "Die Kosten des Rechtsstreits trägt, wer unterliegt."
    ),
}


@pytest.fixture(scope="module")
def rewriter():
    return Rewriter.load(METHODS["abstractive"].shipped_folder, torch.device("cpu"))


@pytest.fixture(scope="module")
def ruling():
    return read_ruling(EXAMPLE.read_bytes())


class Selected(Summarizer):
    def __init__(self, summary):
        self.summary = summary

    def _summarize(self, ruling, limit):
        return self.summary


@pytest.mark.parametrize(("source", "rewrite"), REWRITES.items())
def test_it_rewrites_as_an_editor_would(rewriter, source, rewrite):
    assert rewriter.propose([Source(source)]) == [rewrite]


def test_every_tensor_is_made_on_the_device_of_the_network(rewriter):
    with torch.device("meta"):  # a tensor made without naming its device lands here, and fails
        assert rewriter.propose([Source(text) for text in REWRITES]) == list(REWRITES.values())


def test_a_script_scores_the_same_alone_and_in_a_batch(rewriter):
    sources = [Source(text) for text in REWRITES]
    scripts = [[source.copy, source.copy[1:]] for source in sources]
    together = rewriter.log_probabilities(sources, scripts)
    for source, own, scores in zip(sources, scripts, together, strict=True):
        (alone,) = rewriter.log_probabilities([source], [own])
        assert alone.tolist() == pytest.approx(scores.tolist(), abs=1e-3)


def test_a_sentence_that_permits_no_edit_never_reaches_the_network():
    text = "Ein Notar haftet für jeden Schaden."
    assert Rewriter(network=None, subwords=None).propose([Source(text)]) == [text]


def test_a_copy_takes_three_steps_however_long_it_is():
    assert len(to_actions(Source("Wort " * 100).copy)) == 3


@pytest.mark.parametrize("text", ["", "§", "Die Frist \ud800 läuft 契約.", "Die Frist, " * 2000])
def test_odd_or_endless_text_comes_back_as_it_is(rewriter, text):
    assert rewriter.propose([Source(text)]) == [text]


def test_a_principle_keeps_all_but_its_wording(rewriter, ruling):
    (source, rewrite), *_ = REWRITES.items()
    exception = " Anderes gilt jedoch, wenn der Mieter zustimmt."
    sources = tuple(ruling.sentences[-2:])
    principle = Principle(source + exception, sources, 0.6, ("obiter",), ("BGHZ 1, 1",))
    warnings = [Notice("invented", "From the selector.")]
    summary = Abstractive(Selected(Summary([principle], warnings)), rewriter).summarize(ruling)
    assert summary == Summary([replace(principle, text=rewrite + exception)], warnings)


def test_an_unfaithful_rewrite_falls_back_with_a_warning(ruling):
    class Careless:
        def propose(self, sources):
            return ["Der Makler haftet.", "Der Notar haftet."]

    principles = [
        Principle(text, ()) for text in ("Der Makler haftet daher.", "Der Notar haftet nicht.")
    ]
    summary = Abstractive(Selected(Summary(principles)), Careless()).summarize(ruling)
    assert summary.text == "Der Makler haftet.\nDer Notar haftet nicht."
    (warning,) = summary.warnings
    assert warning.code == "rewrite_rejected"
    assert "principle 2" in warning.message


def test_a_permitted_rewrite_falls_back_if_the_checker_finds_it_worse(ruling, monkeypatch):
    monkeypatch.setattr(Checker, "is_worse", lambda *_: True)
    rewriter = SimpleNamespace(propose=lambda sources: ["Der Makler haftet."])
    selected = Summary([Principle("Der Makler haftet daher.", ())])
    summary = Abstractive(Selected(selected), rewriter).summarize(ruling)
    assert summary.principles == selected.principles
    assert [warning.code for warning in summary.warnings] == ["rewrite_rejected"]


@pytest.mark.parametrize("limit", [None, 1])
def test_the_method_selects_what_holding_selects(ruling, limit):
    plain, rewritten = (
        METHODS[name].load(device="cpu").summarize(ruling, limit).principles
        for name in ("holding", "abstractive")
    )
    assert plain
    assert [replace(p, text="") for p in rewritten] == [replace(p, text="") for p in plain]


def test_it_builds_on_the_active_holding(tmp_path):
    store = ModelStore(tmp_path)
    with store.draft() as draft:
        shutil.copytree(METHODS["holding"].shipped_folder, draft, dirs_exist_ok=True)
        manifest = read_manifest(draft) | {"version": "holding-0123456789ab"}
        (draft / MANIFEST).write_text(json.dumps(manifest))
        trained = store.add(draft, {})

    def selecting_model():
        return store.load("abstractive", store.active("abstractive"), "cpu").selector.model

    assert selecting_model() is shipped_model()
    store.activate(trained)
    assert store.active("abstractive").endswith(f"+{trained}")
    assert selecting_model() is not shipped_model()


def test_the_weights_stay_within_12_mb():
    files = METHODS["abstractive"].shipped_folder.iterdir()
    assert sum(file.stat().st_size for file in files) <= 12_000_000
