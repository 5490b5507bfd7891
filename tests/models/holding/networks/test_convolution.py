"""Every sentence here is invented."""

from dataclasses import astuple

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from models.holding.choosing.critic import ALONE
from models.holding.networks.word_vectors import TRAITS, tokens
from models.holding.training.convolution import forward, labelled_texts, padded
from models.holding.training.labels import Label, Labels, text_id
from models.holding.training.word_order import main_clause

TEXTS = [
    ("Ein Bürge haftet nach § 765 Abs. 1 Satz 2 BGB nicht, wenn der Gläubiger trödelt.",),
    ("Nein.",),
    ("Der Finder darf eine Sache behalten.", "Anderes gilt, wenn die Sache gestohlen ist."),
]


@pytest.fixture(scope="module")
def critic(holding):
    return holding.model.review.critic


def test_serving_computes_what_training_does(critic):
    vocabulary = critic.vectors
    rows, present = padded(labelled_texts(TEXTS, [()] * len(TEXTS), vocabulary))
    weights = [torch.tensor(tensor) for tensor in astuple(critic.network)]
    vectors = torch.tensor(vocabulary.table).float()
    scores, logits = forward(
        weights, vectors, rows, present, torch.ones(len(critic.network.layers) + 1)
    )
    served = critic.network(vocabulary.encode(TEXTS), vocabulary)
    assert served[0] == pytest.approx(scores[present].numpy(), abs=1e-3)
    assert served[1] == pytest.approx(logits.numpy(), abs=1e-3)


@given(st.lists(st.text(min_size=1, max_size=40).filter(tokens), min_size=1, max_size=4))
def test_a_text_is_judged_the_same_in_any_company(critic, sentences):
    together = critic([(sentence,) for sentence in sentences])
    apart = np.vstack([critic([(sentence,)]) for sentence in sentences])
    assert np.isfinite(together).all()
    assert together == pytest.approx(apart, abs=1e-3)


def test_a_norm_is_one_token():
    assert tokens("Nach § 765a Abs. 1 Satz 2 BGB, nie.") == [
        *("Nach", "§ 765a Abs. 1 Satz 2", "BGB", ",", "nie", "."),
    ]


def test_an_unknown_compound_counts_as_its_last_part(critic):
    words = critic.vectors.encode([("Zirkuszeltfrist Frist",)]).rows[:, 0]
    assert words[0] == words[1] > 0


def test_a_noun_is_marked_once_its_own_text_has_said_it(critic):
    encoded = critic.vectors.encode([("Eine Frist läuft.", "Die Frist endet."), ("Die Frist.",)])
    said_before = encoded.rows[:, 1 + list(TRAITS).index("said before")]
    assert np.flatnonzero(said_before > said_before.min()).tolist() == [5]


@pytest.mark.parametrize(
    ("clear", "dangling"),
    [
        (
            "Die Frist zur Begründung einer Berufung beginnt mit der Zustellung des Urteils.",
            "Die Frist beginnt erst mit der Zustellung.",
        ),
        (
            "Ein Bürge kann die Einrede der Vorausklage nicht erheben, wenn er Kaufmann ist.",
            "Der Beklagte konnte die Einrede am 3. Mai nicht erheben, weil er Kaufmann war.",
        ),
        (
            "Für die Kündigung eines Pachtvertrags ist eine Abmahnung nicht erforderlich.",
            "Erforderlich ist lediglich eine Abmahnung.",
        ),
    ],
)
def test_the_critic_tells_what_stands_alone(critic, clear, dangling):
    verdicts = critic([(clear,), (dangling,)])[:, ALONE]
    assert verdicts[0] > 0 > verdicts[1]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Der Lohn des Finders ist fällig.", ("ist Der Lohn des Finders fällig.", [4])),
        (
            "Ein Finder, der lügt, kann sich nicht wehren.",
            ("kann Ein Finder, der lügt, nicht wehren.", [4]),
        ),
        ("Wenn der Finder lügt, ist er zu strafen.", None),
        ("Daher ist der Lohn fällig.", None),
    ],
)
def test_a_main_clause_teaches_where_its_verb_stands(sentence, expected):
    assert main_clause(sentence) == expected


def test_a_label_knows_what_it_does_not_know():
    assert Label.parse("2dL 14 50") == Label(1, 0, 0, (1, 0, 0), (14, 50))
    unmarked = Label.parse("?c")
    assert np.isnan([unmarked.grade, *unmarked.roles]).all()
    assert (unmarked.bound, unmarked.faults) == (1, None)


def test_a_review_overrules_a_label_of_the_same_words_only():
    source, text = "Daher haftet er.", "Er haftet."
    key, own = text_id(source), text_id(text)
    labels = Labels({}, {key: f"{own} 0dL 2"}, {key: f"{own} 2SW"})
    assert labels.of_draft(source, text) == Label(1, 1, 0, (1, 0, 0), (), True, 1)
    reworded = Labels({}, {}, labels.reviews).of_draft(source, "Ein Bürge haftet.")
    assert (reworded.grade, reworded.is_exact) == (1, False)
    assert np.isnan(reworded.well_worded)
