from itertools import permutations

import pytest

from rulings.read import read_text
from rulings.ruling import LowerRuling
from tests.workers.collections.invented import BEES, FERRY, Archive, numbered, text
from workers.collections.earlier_rulings import history_of

BELOW = LowerRuling("VG Potsdam", "2011-05-03", None)
MIDDLE = LowerRuling("OVG Berlin-Brandenburg", "2012-06-07", None)
QUASHING = "Das Urteil des Verwaltungsgerichts Potsdam vom 3. Mai 2011 wird aufgehoben."


def appeal(archive, tenor=QUASHING, lower=BELOW, **parts):
    head = "OVG Berlin-Brandenburg, Urteil vom 07.06.2012 - OVG 12 B 901.11"
    return archive.add(text(head=head, tenor=tenor, **parts), "OVG", lower_rulings=[lower])


def revision(archive):
    head = "BVerwG, Urteil vom 08.07.2014 - 7 C 901.13"
    tenor = "Das Urteil des Oberverwaltungsgerichts vom 7. Juni 2012 wird aufgehoben."
    return archive.add(text(head=head, tenor=tenor), "BVerwG", lower_rulings=[MIDDLE])


def fates(archive):
    return {
        hit.ref: (hit.standing, [(later.court, later.effect) for later in hit.later_rulings])
        for hit in archive.hits().items
    }


@pytest.mark.parametrize("order", list(permutations(range(4)))[::3])
def test_a_chain_is_linked_in_whichever_order_it_comes(tmp_path, order):
    archive = Archive(tmp_path)
    steps = [
        lambda: archive.add(text(), "VG"),
        lambda: archive.add(numbered(7, "Eine Gebühr ist zu zahlen.", facts=FERRY), "same day"),
        lambda: appeal(archive, "Die Berufung des Klägers wird zurückgewiesen."),
        lambda: revision(archive),
    ]
    for step in order:
        steps[step]()
    assert fates(archive) == {
        "VG": (None, [("OVG Berlin-Brandenburg", "upheld"), ("BVerwG", None)]),
        "same day": (None, []),
        "OVG": ("quashed", [("BVerwG", "quashed")]),
        "BVerwG": (None, []),
    }


@pytest.mark.parametrize(
    "tenor",
    [
        "Die Beschwerde gegen die Streitwertfestsetzung im Urteil vom 3. Mai 2011 wird verworfen.",
        "Auf die Beschwerde wird die Streitwertfestsetzung in dem Urteil vom 3. Mai 2011 geändert.",
    ],
)
def test_a_dispute_over_the_value_has_no_effect_on_the_ruling(archive, tenor):
    archive.add(text(), "VG")
    appeal(archive, tenor)
    assert fates(archive)["VG"] == (None, [("OVG Berlin-Brandenburg", None)])


def test_another_case_of_the_same_court_and_day_is_not_quashed(archive):
    other = archive.add(text("Eine Gebühr ist zu zahlen.", facts=FERRY))
    appeal(archive)
    assert archive.get(other).later_rulings == []


@pytest.mark.parametrize(
    ("account", "links"),
    [
        ("Das Verwaltungsgericht hat das Verfahren mit Beschluss vom 3. Mai 2011 ausgesetzt.", 1),
        ("Die Frage hat das Verwaltungsgericht im Urteil vom 3. Mai 2011 offengelassen.", 0),
        ("Eine frühere Klage hat das Gericht mit Urteil vom 3. Mai 2011 abgewiesen.", 0),
    ],
)
def test_a_ruling_that_is_told_of_is_linked_without_an_effect(archive, account, links):
    earlier = archive.add(text())
    head = "VG Potsdam, Urteil vom 07.06.2013 - 9 K 77/12"
    archive.add(text(head=head, facts=f"{BEES} {account}"), lower_rulings=[])
    assert [later.effect for later in archive.get(earlier).later_rulings] == [None] * links


def test_parallel_cases_are_told_apart_by_the_docket_or_not_at_all(archive):
    first, second = archive.add(numbered(1)), archive.add(numbered(2))
    later = appeal(archive, lower=LowerRuling("VG", "2011-05-03", "VG 9 K 2.10"))
    assert (archive.get(first).standing, archive.get(second).standing) == (None, "quashed")
    assert [earlier.id for earlier in archive.get(later).earlier_rulings] == [second]
    archive.erase(later)
    appeal(archive)
    assert archive.found(standing=["quashed"]) == []


@pytest.mark.parametrize("its_own_first", [True, False])
@pytest.mark.parametrize(("docket", "standing"), [("9 K 1/10", "upheld"), (None, None)])
def test_the_appeal_in_a_sibling_case_changes_nothing(archive, docket, standing, its_own_first):
    def its_own():
        head = "OVG Berlin-Brandenburg, Urteil vom 07.06.2012 - OVG 12 B 902.11"
        ruling = text(head=head, tenor="Die Berufung des Klägers wird zurückgewiesen.")
        return archive.add(ruling, lower_rulings=[LowerRuling("VG Potsdam", "2011-05-03", docket)])

    below = archive.add(numbered(1))
    own = its_own() if its_own_first else None
    appeal(archive)
    own = own or its_own()
    assert archive.get(below).standing == standing
    archive.erase(own)
    assert archive.get(below).standing == "quashed"


def test_of_two_like_cases_neither_is_linked_for_being_a_little_more_alike(archive):
    archive.add(numbered(1))
    archive.add(numbered(2, facts=f"{BEES.partition('. ')[0]}. {FERRY}"))
    appeal(archive)
    assert archive.found(standing=["quashed"]) == []


@pytest.mark.parametrize(("month", "standing"), [("Januar", "quashed"), ("Februar", None)])
def test_a_like_case_of_that_day_is_told_by_the_days_of_its_facts(archive, month, standing):
    story = f"{BEES} Auf den Antrag vom 4. {{0}} 2010 ergingen am 11. {{0}} 2010 der Bescheid und "
    story += "am 25. {0} 2010 der Widerspruchsbescheid."
    below = archive.add(text(facts=story.format(month)))
    appeal(archive, facts=story.format("Januar"))
    assert archive.get(below).standing == standing


def test_citations_are_counted_both_ways_and_go_with_the_ruling(archive):
    citing = "So schon VG Potsdam, Urteil vom 3. Mai 2011 - 9 K 1/10."
    early = archive.add(numbered(2, citing, citing))
    cited = archive.add(numbered(1))
    archive.add(numbered(3, citing.replace("3. Mai", "4. Mai")))
    late = archive.add(numbered(4, citing))
    assert archive.get(cited).cited_by == [early, late]
    assert archive.found(sort="citations")[0] == cited
    archive.erase(early)
    archive.erase(late)
    assert archive.get(cited).cited_by == []
    assert archive.found(sort="citations", reverse=True)[0] == cited


@pytest.mark.parametrize(
    ("tenor", "effects"),
    [
        ("Die Revision des Klägers wird zurückgewiesen.", ["upheld", None]),
        ("Das Urteil vom 7. Juni 2012 wird aufgehoben.", ["quashed", None]),
        ("Das Urteil wird geändert. Der Bescheid wird aufgehoben.", ["changed", None]),
        ("Das Urteil wird geändert und der Bescheid aufgehoben.", ["changed", None]),
        ("Unter Abänderung des Urteils wird der Bescheid aufgehoben.", ["changed", None]),
        ("Die Revision wird zugelassen.", [None, None]),
        ("Die Urteile vom 7. Juni 2012 und vom 3. Mai 2011 werden aufgehoben.", ["quashed"] * 2),
        (
            "Auf die Revision wird das Urteil vom 7. Juni 2012 aufgehoben. "
            "Die Berufung gegen das Urteil vom 3. Mai 2011 wird zurückgewiesen.",
            ["quashed", "upheld"],
        ),
    ],
)
def test_the_tenor_tells_what_became_of_each_lower_ruling(tenor, effects):
    ruling = read_text(text(head="BVerwG, Urteil vom 08.07.2014 - 7 C 901.13", tenor=tenor))
    ruling.metadata.lower_rulings = [MIDDLE, BELOW]
    assert [earlier.effect for earlier in history_of(ruling)] == effects
