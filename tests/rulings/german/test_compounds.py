import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulings.german.compounds import completed, nouns, parts, split


@pytest.mark.parametrize(
    "pieces",
    [
        "akten einsichts recht",
        "miet vertrag",
        "glyphosat zulassung",
        "arbeit nehmer",
        "daten schutz rechtliche",
        "insolvenz verwalter",
        "verbraucher schutz",
        "steuer hinterziehung",
        "geschafts fuhrer",
        "vorentscheidung",
        "gesellschaft",
        "bearbeitung",
        "insbesondere",
    ],
)
def test_a_compound_falls_into_its_pieces(pieces):
    assert split(pieces.replace(" ", "")) == pieces.split()


def test_parts_include_the_shorter_compounds():
    assert {"akteneinsichts", "einsichtsrecht", "recht"} < set(parts("akteneinsichtsrecht"))


def test_what_a_hyphen_leaves_out_is_filled_in():
    [(_, words)] = completed("Es schützt Bau-, Betriebs- und Geschäftsgeheimnisse.")
    assert words == ["baugeheimnisse", "betriebsgeheimnisse"]


@given(st.lists(st.sampled_from([*nouns()[:300], "s", "en", "xq"]), min_size=1, max_size=5))
def test_pieces_make_up_the_word(pieces):
    assert "".join(split(word := "".join(pieces))) == word
