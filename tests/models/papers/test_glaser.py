"""The first paper's preprocessing, word vectors, extractors and writers."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
import torch

from models.evaluation.candidates import load_system
from models.methods import METHODS
from models.papers.glaser.blocks import WIDTH, BothWays
from models.papers.glaser.documents import Document, Spool
from models.papers.glaser.extractors import training as search
from models.papers.glaser.extractors.network import SentenceScorer
from models.papers.glaser.generators import training as fitting
from models.papers.glaser.generators.summarizer import build
from models.papers.glaser.generators.writer import shifted
from models.papers.glaser.glove import count_neighbours, train_glove
from models.papers.glaser.words import SPECIALS, UNKNOWN, Vocabulary, padded, preprocess
from models.training.manifest import ModelError
from models.training.run import Training, TrainingError
from tests.models.invented import examples, found, rule

EXTRACTORS = [
    name for name, method in METHODS.items() if method.module == "models.papers.glaser.extractors"
]
WRITERS = [
    name for name, method in METHODS.items() if method.module == "models.papers.glaser.generators"
]

SHORT = Document([["a", "b"], [], ["c", "rare"]], [False] * 3, [["rare", "a"]], [2])
LONG = Document([["a"] * 7, *[["c", "b"]] * 4], [True, *[False] * 4], [["b"] * 4, ["c"]], [1, 0])
VOCABULARY = Vocabulary([*SPECIALS, "a", "b", "c"])


@pytest.fixture(autouse=True)
def one_thread():
    torch.set_num_threads(1)
    torch.manual_seed(0)


def vectors():
    return torch.randn(len(VOCABULARY), 100)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("a) Nach § 134 Abs. 1 InsO haftet er (vgl. § 1 BGB).", "nach <norm> haftet er"),
        ("Herr ... zahlte 1.200 € an die XXX GmbH.", "herr <anon> zahlte <num> an die <anon> gmbh"),
    ],
)
def test_preprocessing(sentence, expected):
    assert preprocess(sentence) == expected.split()


@pytest.mark.parametrize(("filler", "kept"), [(0, ["often", "twice"]), (240_000_000, ["often"])])
def test_the_vocabulary_cut_grows_with_the_corpus_to_the_papers(filler, kept):
    counts = Counter({"<num>": filler, "often": 100, "twice": 2, "once": 1})
    vocabulary = Vocabulary.cut_from(counts, most=10)
    assert [word for word in vocabulary.words if word.isalpha()] == kept
    assert vocabulary.ids(["once"]) == [UNKNOWN]


def test_neighbours_count_by_distance_and_within_a_passage():
    table = count_neighbours([["a", "unknown", "b"], ["c", "a"]], VOCABULARY).toarray()
    assert table[5:, 5:].tolist() == [[0, 0.5, 1], [0.5, 0, 0], [1, 0, 0]]
    assert table.sum() == 3


def test_words_with_the_same_neighbours_get_similar_vectors(tmp_path):
    vocabulary = Vocabulary([*SPECIALS, *"abcdwxyz"])
    passages = [list(passage) for passage in ("wax", "wbx", "ycz", "ydz")] * 100
    learnt = train_glove(passages, vocabulary, Training("x", [], tmp_path, device="cpu"), "")
    a, b, c = learnt[vocabulary.ids("abc")]
    assert torch.cosine_similarity(a, b, 0) > torch.cosine_similarity(a, c, 0) + 0.1


def test_the_spool_gives_each_document_back_once_an_epoch():
    spool = Spool()
    documents = [Document([["ä"]] * length, [False] * length) for length in range(1, 40)]
    for document in documents:
        spool.append(document)
    epoch = [document for batch in spool.batches(2, Random(0)) for document in batch]
    assert epoch != documents == sorted(epoch, key=lambda document: len(document.sentences))


def test_the_chosen_sentences_weigh_as_much_as_the_others():
    logits = torch.zeros(1, 6, requires_grad=True)
    labels, mask = torch.tensor([[1.0, 0, 0, 0, 0, 0]]), torch.arange(6)[None] < 5
    search.weighted_cross_entropy(logits, labels, mask).backward()
    assert logits.grad[0].tolist() == pytest.approx([-0.4, 0.1, 0.1, 0.1, 0.1, 0])


@pytest.mark.parametrize("name", EXTRACTORS)
def test_an_extractor_scores_alike_in_any_batch_and_keeps_to_its_device(name):
    network = SentenceScorer(name, VOCABULARY, vectors())
    alone = network.scores([SHORT])[0]
    with torch.device("meta"):  # a tensor made without naming its device lands here, and fails
        assert network.scores([LONG, SHORT])[1] == pytest.approx(alone, abs=1e-5)
    other_start = replace(SHORT, sentences=[["c"], *SHORT.sentences[1:]])
    heeds_neighbours = abs(network.scores([other_start])[0][2] - alone[2]) > 1e-6
    assert heeds_neighbours == (not name.endswith("-x"))
    network.settle()
    assert network.scores([SHORT])[0] == pytest.approx(alone, abs=1e-5)


@pytest.mark.parametrize("name", WRITERS)
def test_a_writer_steps_as_it_trains_in_any_batch_and_keeps_to_its_device(name):
    writer = build(name, VOCABULARY, vectors())
    wanted = padded([writer.wanted(LONG)], torch.device("cpu"))
    at_once = writer._advance(shifted(wanted), *writer.begin([LONG]))[0][0]
    at_once = at_once.log() if name == "pointer" else at_once.log_softmax(dim=-1)
    with torch.device("meta"):
        state, context = writer.begin([SHORT, LONG])
        for last, expected in zip(shifted(wanted)[0], at_once, strict=True):
            following, state = writer.step(last.repeat(2), state, context)
            assert torch.allclose(following[1], expected, atol=1e-4)
            assert following.exp().sum(dim=1).tolist() == pytest.approx([1, 1], abs=1e-4)
        assert writer.loss([SHORT, LONG]).item() > 0


def test_the_pointer_copies_a_word_that_it_does_not_know():
    writer = build("pointer", VOCABULARY)
    optimizer = torch.optim.Adam(writer.parameters(), 3e-3)
    for _ in range(30):
        optimizer.zero_grad()
        writer.loss([SHORT]).backward()
        optimizer.step()
    renamed = replace(SHORT, sentences=[["a", "b"], [], ["c", "novel"]])
    with torch.device("meta"):
        assert writer.write([SHORT, renamed]) == [[["rare", "a"]], [["novel", "a"]]]


def test_a_trained_extractor_is_served_and_can_be_built_on(tmp_path):
    method = METHODS["att-x"]
    training = Training(method.name, examples(range(24)), tmp_path, device="cpu")
    search.train(training, search.Effort(rates=2, epochs=5))
    assert found(method.load(tmp_path), range(30, 40)) == 10
    assert found(load_system("att-x:greedy", tmp_path), range(30, 40)) == 10
    with pytest.raises(ModelError, match="is for att-x"):
        METHODS["cnn-x"].load(tmp_path)
    (later := tmp_path / "later").mkdir()
    method.train(Training(method.name, examples(range(2)), later, base=tmp_path, device="cpu"))
    assert found(method.load(later), range(30, 40)) == 10


def test_a_trained_writer_is_served_with_a_warning(tmp_path, monkeypatch):
    monkeypatch.setattr(fitting, "MOST_ROUNDS", 20)
    method = METHODS["abs-template"]
    method.train(Training(method.name, examples([0] * 20), tmp_path, device="cpu"))
    summary = method.load(tmp_path).summarize(examples([0])[0].ruling)
    assert summary.text.startswith("ein mieter haftet")
    assert summary.principles[0].sources[0].text == rule(0)
    assert [warning.code for warning in summary.warnings] == ["unchecked_generation"]


def test_one_ruling_is_too_few(tmp_path):
    with pytest.raises(TrainingError, match="at least two"):
        METHODS["cnn-x"].train(Training("cnn-x", examples([0]), tmp_path))


def test_serving_steps_through_the_grus_as_training_does():
    layer, states = BothWays(), torch.randn(1, 30, WIDTH)
    mask = torch.arange(30)[None] < 25
    with torch.inference_mode():
        served = layer(states, mask)
    torch.testing.assert_close(served, layer(states, mask))
