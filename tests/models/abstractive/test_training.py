import json
import re
from functools import partial

import pytest
import torch

from models.abstractive import training as learning
from models.abstractive import written
from models.abstractive.edits import WRITABLE, Source
from models.abstractive.network import Network, Size
from models.abstractive.pairs import Material
from models.abstractive.rewriter import Rewriter
from models.abstractive.verifier import derive
from models.holding.training.labels import text_id
from models.methods import METHODS
from models.training.manifest import read_manifest
from models.training.run import Training, TrainingError
from tests.models.abstractive.invented import RULES, example
from tests.models.abstractive.test_rewriter import REWRITES

METHOD = METHODS["abstractive"]
CPU = torch.device("cpu")


@pytest.fixture(autouse=True)
def one_thread():
    """Tiny batches gain nothing from more, and stall on a loaded machine."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


def trained(folder, examples=(), **options):
    METHOD.train(Training(METHOD.name, examples, folder, device="cpu", **options))
    return Rewriter.load(folder, CPU)


def test_from_nothing_it_learns_to_undo_roughness(tmp_path, monkeypatch):
    tiny = partial(Size, embedding=16, encoder=32, layers=2, decoder=32, pointer=32)
    monkeypatch.setattr(learning, "Size", tiny)
    monkeypatch.setattr(learning, "SYNTAX_EPOCHS", 4)
    monkeypatch.setattr(learning, "STYLE_EPOCHS", 1)
    rewriter = trained(tmp_path, leitsaetze=[[rule] for rule in RULES])
    rough = Source("Ein Notar haftet somit, wenn er gemahnt hat.")
    script = derive(rough, rough.text.replace(" somit", ""))

    def log_probability(network):
        return Rewriter(network, rewriter.subwords).log_probabilities([rough], [[script]])[0].item()

    untrained = Network(rewriter.network.size).eval()
    assert log_probability(rewriter.network) > log_probability(untrained) + 5


def test_fifty_examples_correct_the_shipped_model_without_making_it_forget(tmp_path):
    examples = [example(f"Denn e{rule[1:]}", rule) for rule in RULES]
    corrected = trained(tmp_path, examples, base=METHOD.shipped_folder)
    shipped = Rewriter.load(METHOD.shipped_folder, CPU)
    before, after = shipped.network.state_dict(), corrected.network.state_dict()
    moved = {name.split(".")[0] for name in before if not torch.equal(before[name], after[name])}
    assert moved == {"point", "choose"}
    assert read_manifest(tmp_path)["version"] != read_manifest(METHOD.shipped_folder)["version"]
    assert corrected.propose([Source(text) for text in REWRITES]) == list(REWRITES.values())


def test_reasons_are_paired_only_with_a_leitsatz_that_resembles_them(tmp_path):
    examples = [example(f"Denn e{RULES[0][1:]}", RULES[0]), example(RULES[0], RULES[-1])]
    material = Material.of(Training(METHOD.name, examples, tmp_path))
    assert material.aligned == [(f"Denn e{RULES[0][1:]}", RULES[0])]


def test_written_pairs_teach_what_the_base_would_not_do(tmp_path, monkeypatch):
    reasons = [rule.replace(", wenn", ", und zwar nicht etwa nur, wenn") for rule in RULES]
    examples = [example(reason, rule) for reason, rule in zip(reasons, RULES, strict=True)]
    copies = {
        one.id: {f"{text_id(text)}:{text_id(text)}": f"0-{len(Source(text)) - 1}"}
        for one, text in zip(examples, reasons, strict=True)
    }
    monkeypatch.setattr(written, "_stored", lambda: copies)
    monkeypatch.setattr(learning, "FEWEST_WRITTEN", 20)
    monkeypatch.setattr(learning, "REHEARSED", 0)
    unseen = Source("Ein Pächter haftet voll, und zwar nicht etwa nur, wenn er gemahnt hat.")
    shipped = Rewriter.load(METHOD.shipped_folder, CPU)
    assert shipped.propose([unseen]) == [unseen.text.replace(" etwa", "")]
    taught = trained(tmp_path, examples, base=METHOD.shipped_folder)
    assert taught.propose([unseen]) == [unseen.text]


def test_the_written_pairs_hold_ids_places_and_function_words_alone():
    rows = [json.loads(line) for line in written.WRITTEN.read_bytes().splitlines()]
    scripts = [script for row in rows for script in row["scripts"].items()]
    assert len(scripts) > 1000
    for key, script in scripts:
        assert re.fullmatch("[0-9a-f]{8}:[0-9a-f]{8}", key)
        assert all(isinstance(item, int) or item in WRITABLE for item in written.parse(script))


def test_too_few_leitsaetze_are_refused(tmp_path):
    with pytest.raises(TrainingError, match="Add examples"):
        trained(tmp_path, leitsaetze=[RULES[:2]])
