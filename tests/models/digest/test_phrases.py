import pytest

from models.digest.nouns import noun_of
from models.digest.phrases import heading, read_phrase, tokens_of, with_article
from models.digest.shortening import trimmed


@pytest.mark.parametrize(
    ("word", "base"),
    [
        ("Ansprüchen", "Anspruch"),
        ("Verträge", "Vertrag"),
        ("Mandanten", "Mandant"),
        ("Kosten", "Kosten"),
        ("Schadens", "Schaden"),
        ("Bienenzuchtgenehmigungen", "Bienenzuchtgenehmigung"),
        ("Zaunbauverträgen", "Zaunbauvertrag"),
    ],
)
def test_a_noun_has_its_base_form_even_as_an_unknown_compound(word, base):
    assert noun_of(word).base == base


@pytest.mark.parametrize("word", ["Danach", "BGB", "kosten", "X" * 500, ""])
def test_other_words_are_no_nouns(word):
    assert noun_of(word) is None


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("den freien Zugang zu dem Gutachten verlangen", "freier Zugang zum Gutachten"),
        ("eines vorläufigen Verwalters ist", "vorläufiger Verwalter"),
        ("den öffentlichen Verträgen, die", "öffentliche Verträge"),
        ("Einsicht in die von der Stadt im Hafen geführten Akten.", "Einsicht in die Akten"),
        ("die Vergütung des Klägers für seine Gutachten", "Vergütung für die Gutachten"),
        ("die Rückzahlung des Darlehens in Höhe von 5 €", "Rückzahlung des Darlehens"),
        ("der Schutz personenbezogener Daten steht", "Schutz personenbezogener Daten"),
        ("Zugang zu Akten der Europäischen Union", "Zugang zu Akten der Europäischen Union"),
        ("Auskunft über Steuern im Zusammenhang mit X.", "Auskunft über Steuern"),
        ("Kündigung wegen fehlender Eignung", "Kündigung wegen fehlender Eignung"),
        ("dem Gläubiger der Anspruch zusteht", "Gläubiger"),
    ],
)
def test_a_phrase_becomes_a_heading_in_the_nominative(text, title):
    assert heading(trimmed(read_phrase(tokens_of(text)), 100)) == title


def test_a_phrase_takes_the_definite_article():
    assert with_article(read_phrase(tokens_of("einen freien Zugang"))[0]) == "der freie Zugang"
