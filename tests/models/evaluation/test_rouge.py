import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.evaluation.oracles import greedy, matches, one_to_one
from models.evaluation.rouge import f1, ngrams, score, tokens


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Die Kündigung ist gemäß § 573 BGB wirksam.", "die kündigung ist gemäß <num> bgb wirksam"),
        ("Die Ku\u0308ndigung", "die kündigung"),
        ("Er haftet (vgl. BGH (GS), NJW 2010, 1) nicht.", "er haftet nicht"),
        ("1. a) Er haftet.\nII. Sie nicht.\n(2) aa) Es gilt.", "er haftet sie nicht es gilt"),
        ("am 19.11.2009 nach § 1836c", "am <num> nach <num>"),
        ("Kfz-Halter", "kfz halter"),
        ("Offen (bleibt es", "offen bleibt es"),
    ],
)
def test_tokens(text, expected):
    assert tokens(text) == expected.split()


def test_counts_are_clipped_and_the_subsequence_spans_the_text():
    result = score(
        "der senat weist die klage der partei ab", "der senat der instanz folgt der klage"
    )
    assert result == pytest.approx((53.33, 15.38, 40.0), abs=0.01)


@given(*[st.lists(st.sampled_from(["der", "Käufer", "§ 1", "(x)", "ist."])).map(" ".join)] * 2)
def test_the_fast_score_agrees_with_rouge_score(reference, candidate):
    fast = [100 * f1(ngrams(tokens(reference), n), ngrams(tokens(candidate), n)) for n in (1, 2)]
    assert fast == pytest.approx(score(reference, candidate)[:2])


SENTENCES = [text.split() for text in ("a b x y", "q r", "a b c d", "c d z z z z z z z z", "e")]


def test_the_greedy_oracle_keeps_each_gain_in_reading_order():
    assert greedy(SENTENCES, [["a", "b", "c", "d"]]) == [0, 2]


def test_the_one_to_one_oracle_falls_back_to_single_words():
    leitsatz = [["e", "f"], ["a", "b", "c"], ["nothing"]]
    assert matches(SENTENCES, leitsatz) == [4, 2, None]
    assert one_to_one(SENTENCES, leitsatz) == [2, 4]
