import re

import pytest

from rulings.law.courts import (
    COURT,
    COURTS,
    HIGH_COURT,
    LOWER_COURT,
    TABLE,
    court_in,
    court_name,
    find_courts,
    same_court,
)


@pytest.mark.parametrize("name", COURTS)
def test_every_spelling_in_the_table_gives_the_one_name(name):
    court = COURTS[name]
    country = {"Österreich": "AT", "Schweiz": "CH"}.get(court.land)
    spellings = [name, court.full_name, court.full_name.upper()]
    for spelling in [*spellings, *TABLE["courts"][name].get("examples", ())]:
        assert court_in(spelling, country) == court, spelling


@pytest.mark.parametrize(
    ("text", "name", "land"),
    [
        ("des Landgerichts München I vom", "LG München I", "Bayern"),
        ("LArbG Nürnberg", "LAG Nürnberg", "Bayern"),
        ("VERWALTUNGSGERICHT KOLN", "VG Köln", "Nordrhein-Westfalen"),
        ("Pfälzisches Oberlandesgericht Zweibrücken", "OLG Zweibrücken", "Rheinland-Pfalz"),
        ("Amtsgericht Neustadt am Rübenberge", "AG Neustadt am Rübenberge", None),
        ("Richter am Oberlandesgericht Mustermann", "OLG", None),
        ("Bayerisches Verwaltungsgericht", "VG", "Bayern"),
    ],
)
def test_a_court_is_its_type_and_its_seat(text, name, land):
    court = court_in(text)
    assert (court.name, court.land) == (name, land)


def test_an_unknown_court_keeps_its_name():
    assert court_name("Schiedsgericht für Kleingärten") == "Schiedsgericht für Kleingärten"


def test_courts_in_a_sentence_and_their_likeness():
    text = "So der BGH, anders der Hessische VGH."
    assert [(text[a:b], court.name) for a, b, court in find_courts(text)] == [
        ("BGH", "BGH"),
        ("Hessische VGH", "VGH Hessen"),
    ]
    assert same_court("Verwaltungsgericht", "VG Berlin")
    assert not same_court("VG Köln", "VG Berlin")


def test_pattern_parts():
    assert re.fullmatch(HIGH_COURT, "Bundesgerichtshofes")
    assert re.fullmatch(LOWER_COURT, "OLG")
    assert not re.match(HIGH_COURT, "Landgericht")
    assert re.fullmatch(COURT, "Hessischen VGH")
    assert re.compile(COURT).groups == 0
