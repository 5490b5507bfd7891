"""The record knows a party or a remedy by each name in `rulings/law`. All examples are invented."""

import re

import pytest

from rulings.law.parties import AUTHORITIES, IN_THE_APPEAL, PERSONS
from rulings.law.remedies import APPEAL, KINDS_OF_APPEAL, REMEDY, Rank
from rulings.record.parties import parties_in
from rulings.record.remedy_names import remedies_named
from tests.rulings.record.test_decision import decided


def test_each_name_has_its_side():
    for side, names in (*PERSONS.items(), *AUTHORITIES.items()):
        assert {name: parties_in(name) for name in names} == dict.fromkeys(names, (side,))


def test_a_part_in_the_appeal_tells_no_side():
    assert not any(map(parties_in, IN_THE_APPEAL))


@pytest.mark.parametrize(
    "name", [*KINDS_OF_APPEAL.split("|"), "Anschlussberufung", "Revisionsrekurs", "Rechtsmittel"]
)
def test_each_appeal_ranks_above_the_action(name):
    [(rank, *_)] = remedies_named(name)
    assert re.fullmatch(APPEAL, name)
    assert rank > Rank.ACTION


def test_a_word_that_only_ends_like_a_remedy_is_none():
    ruling = decided("Der Beklagte wird verurteilt, Zinsen auf die Bezüge des Klägers zu zahlen.")
    assert [(remedy.is_appeal, remedy.outcome) for remedy in ruling.remedies] == [
        (False, "granted")
    ]


def test_a_ruling_that_is_changed_upon_an_objection_was_not_appealed():
    [remedy] = decided("Auf die Gegenvorstellung des Klägers wird der Beschluss geändert.").remedies
    assert (remedy.name, remedy.is_appeal) == ("Gegenvorstellung", False)


@pytest.mark.parametrize(
    "name", ["Widerklagen", "Hilfsanträge", "Anhörungsrüge", "Strafmaßberufung", "Kostenrekurs"]
)
def test_a_compound_is_known_in_prose_as_in_an_order(name):
    assert re.fullmatch(REMEDY, name)
    assert [found for _, found, *_ in remedies_named(name)] == [name]


@pytest.mark.parametrize("word", ["Einberufung", "Abberufung", "Anlage"])
def test_what_only_ends_like_a_remedy_is_none_in_either(word):
    assert not re.fullmatch(REMEDY, word)
    assert remedies_named(word) == []
