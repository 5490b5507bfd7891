import pytest

from rulings.german.stems import folded_words, stem


@pytest.mark.parametrize(
    "forms",
    [
        "Geheimnis Geheimnisse Geheimnisses Geheimnissen",
        "Beschluss Beschluß Beschlüsse BESCHLUSSES",
        "Mangel Mängel Mängeln Mangels",
        "Konto Kontos Konten",
        "Kriterium Kriterien Kriteriums",
        "Haus Hauses Häuser Häusern",
        "Konkurs Konkurses",
        "Ärztin Ärztinnen Aerztin A\u0308rztin",
        "Kün\u00addigung Kündigungen",
        "personenbezogen personenbezogener personenbezogenes",
    ],
)
def test_all_forms_of_a_word_have_one_stem(forms):
    words = folded_words(forms)
    assert len(words) == len(forms.split())
    assert len(set(map(stem, words))) == 1


def test_other_words_keep_other_stems():
    words = folded_words("Miete Mitte Recht Rechnung Bau Baum Akte Aktie 536 536a")
    assert len(set(map(stem, words))) == len(words)
