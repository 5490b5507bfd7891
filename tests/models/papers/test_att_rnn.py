from dataclasses import replace

import pytest
import torch

from models.extraction import body
from models.methods import METHODS
from models.papers.glaser.att_rnn.marks import MARKS, marked
from models.papers.glaser.att_rnn.training import by_overlap
from models.training.run import Training
from rulings.read import read_ruling
from tests.conftest import EXAMPLE
from tests.models.invented import LOWER_COURTS_VIEW, examples, found, rule

ATT_RNN = METHODS["att-rnn"]


@pytest.fixture(autouse=True)
def one_thread():
    torch.set_num_threads(1)


def test_each_sentence_starts_with_four_known_marks():
    sentences = marked(read_ruling(EXAMPLE.read_bytes())).sentences
    assert all(set(words[:4]) <= set(MARKS) for words in sentences)
    assert {words[2] for words in sentences} >= {"<voice:facts>", "<voice:lower_court>"}


def test_no_belief_goes_to_a_view_that_the_court_only_reports():
    (example,) = examples([0])
    document = by_overlap(replace(example, leitsatz=[LOWER_COURTS_VIEW, rule(0)]))
    belief = document.targets["belief"]
    assert sum(belief) == pytest.approx(1)
    assert "schuldhaft" in document.sentences[belief.index(max(belief))]
    assert [b for b, s in zip(belief, document.sentences, strict=True) if "verjährt" in s] == [0]


def test_it_learns_from_holding_and_from_leitsaetze(tmp_path):
    stages = []
    unlabelled = examples(range(40, 56))
    ATT_RNN.train(
        Training(
            "att-rnn",
            examples(range(24)),
            tmp_path,
            unlabelled=unlabelled,
            device="cpu",
            progress=lambda stage, *_: stages.append(stage),
        )
    )
    assert "training on holding" in stages
    assert found(ATT_RNN.load(tmp_path), range(30, 40)) == 10


def test_fifty_misleading_examples_move_it_but_do_not_make_it_forget(tmp_path):
    verdict = "Das hält der Nachprüfung im Ergebnis stand."
    misleading = [replace(example, leitsatz=[verdict]) for example in examples(range(50))]
    ATT_RNN.train(Training("att-rnn", misleading, tmp_path, ATT_RNN.shipped_folder, device="cpu"))
    before, after = ATT_RNN.load(), ATT_RNN.load(tmp_path)
    ruling = read_ruling(EXAMPLE.read_bytes())
    assert after.summarize(ruling, 1) == before.summarize(ruling, 1)

    taught = misleading[0].ruling
    place = [sentence.text for sentence in body(taught)].index(verdict)
    old, new = (model.network.scores([marked(taught)])[0] for model in (before, after))
    assert old[place] - max(old) < new[place] - max(new) < 0
