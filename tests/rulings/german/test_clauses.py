"""Every sentence here is invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulings.german.clauses import main_verb, opens_with_condition
from rulings.german.faithfulness import meaning_words
from rulings.german.parentheses import masked, without_parentheses
from rulings.german.verbs import verb


@pytest.mark.parametrize(
    ("word", "form", "tense", "particle"),
    [
        ("voraussetzt", "setzt", "present", "voraus"),
        ("unterlag", "unterlag", "past", ""),
        ("zustehe", "stehe", "subjunctive", "zu"),
        ("entstünde", "entstünde", "unreal", ""),
        ("ausschliesst", "schliesst", "present", "aus"),
        ("läßt", "läßt", "present", ""),
        ("übergeht", "geht", "present", "über"),
        ("durchführt", "führt", "present", "durch"),
        ("untersucht", "untersucht", "present", ""),
        ("umfasst", "umfasst", "present", ""),
    ],
)
def test_a_verb_is_known_in_every_form_and_spelling(word, form, tense, particle):
    found = verb(word)
    assert (found.form, found.tense, found.particle) == (form, tense, particle)


@pytest.mark.parametrize("word", ["nicht", "Frist", "gezahlt", "andere", "bekannte", "zumindest"])
def test_other_words_are_no_verbs(word):
    assert verb(word) is None


@pytest.mark.parametrize(
    "marked",
    [
        "Der Bürge *haftet nicht.",
        "Ein Bürge, der gezahlt hat, *kann aufrechnen.",
        "Zahlt der Bürge, *ist er frei.",
        "Ist er gemahnt, zahlt er aber nicht, so *haftet er.",
        "Wer bürgt, *haftet.",
        "Um frei zu werden, *muss er zahlen.",
        "Erfasst *ist auch der Erbe.",
        "Die genau bestimmte Frist (sie ist kurz) *läuft ab.",
        "Nach §§ 1, 2 des Vertrags *verbürgte sich der Onkel.",
        "Der Bürge, der Erbe und der Pächter *haften gemeinsam.",
        "Das beklagte Land *haftet.",
        "Bei hier tätigen Bürgen und Erben *wird das vermutet.",
        "Gründe der Entscheidung",
    ],
)
def test_main_verb(marked):
    found = main_verb(marked.replace("*", ""))
    assert (found.start if found else -1) == marked.find("*")


def test_a_condition_opens_with_its_conjunction_or_its_verb():
    assert opens_with_condition("Trödelt der Bürge, haftet er.")
    assert opens_with_condition("Soweit er zahlt, ist er frei.")
    assert not opens_with_condition("Erfasst ist ein Bürge, der zahlt.")


def test_parentheses_nest():
    assert without_parentheses("Er haftet (so (a) und (b)).") == "Er haftet ."
    assert masked("Er sagt „nein, nie“ (a, b).") == "Er sagt ___________ ______."


def test_meaning_words():
    text = "Ein Nichtraucher haftet in der Regel keinem, es sei denn, er raucht."
    assert meaning_words(text) == ["in der regel", "keinem", "es sei denn"]


@given(st.text(" ,;:.()„“aistzu§1", max_size=40))
def test_any_text_has_a_verb_or_none(text):
    found = main_verb(text)
    assert found is None or text[found.start : found.end].lower() == found.verb.form
