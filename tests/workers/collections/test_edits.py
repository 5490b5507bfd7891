import pytest

from rulings.read import read_ruling, read_text
from tests.conftest import EXAMPLE
from tests.workers.collections.invented import numbered, text
from workers.collections.examples import as_text, review
from workers.problems import Problem

OBITER = "Ein Zeugnis ist jedem Nachbarn offenzulegen."
REPORTED = "Das Verwaltungsgericht hat ausgeführt, die Qualle sei kein Haustier."


@pytest.fixture
def row(archive):
    return archive.add(text(OBITER, REPORTED), flags=("obiter",))


def sentence_of(item, wording):
    return next(s.index for p in item.paragraphs for s in p.sentences if s.text == wording)


def test_an_edit_is_marked_and_found_and_keeps_its_flags(archive, row):
    before = archive.get(row)
    source = sentence_of(before, OBITER)
    item = archive.edit(row, principles=[{"text": "Honigwaben sind offen.", "sources": [source]}])
    [principle] = item.principles
    assert (item.summary, item.edited, item.revision) == ("Honigwaben sind offen.", True, 2)
    assert (principle.edited, principle.confidence, principle.flags) == (True, None, ["obiter"])
    assert principle.sources == before.principles[0].sources
    assert item.machine.principles[0].text == OBITER
    assert archive.found("Honigwabe") == archive.found(edited=True) == [row]


def test_the_digests_parts_are_edited_one_by_one(archive, row):
    archive.edit(row, digest={"title": "Streit um Schwärme", "field": "Bienenrecht"})
    item = archive.edit(row, digest={"keywords": ["Drohne"]})
    assert item.edited_parts == ["title", "field", "keywords"]
    assert archive.found("Schwarm Drohnen", field=["Bienenrecht"]) == [row]


def test_the_machines_text_is_no_edit_and_can_be_restored(archive, row):
    [own] = archive.get(row).principles
    archive.edit(row, principles=[], digest={"title": "Schwärme"}, checked=True)
    unchanged = {"text": own.text, "sources": [vars(source) for source in own.sources]}
    assert archive.edit(row, principles=[unchanged]).edited_parts == ["title"]
    with archive.kept.open(archive.id) as collection:
        item = collection.restore(row, ["title"], None)
    assert (item.edited, item.checked, item.principles) == (False, False, [own])
    assert archive.found("Schwarm") == []


def test_a_corrected_citation_is_found_linked_and_outlasts_the_same_file(archive):
    misread = text(head="VG Potsdam, Urteil vom 08.05.2011 - 9 K 907/10")
    row = archive.add(misread)
    citing = archive.add(numbered(2, "So VG Cottbus, Urteil vom 3. Mai 2011 - 9 K 901/10."))
    typed = {"court": "Verwaltungsgericht Cottbus", "date": "3.5.2011", "docket": "9 K 901/10"}
    item = archive.edit(row, ruling=typed | {"kind": "urteil"}, checked=True)
    assert (item.edited_parts, item.cited_by, item.checked) == (list(typed), [citing], True)
    assert (item.ruling.court, item.machine.ruling.court) == ("VG Cottbus", "VG Potsdam")
    assert archive.found("9 K 901/10", court=["VG Cottbus"], to="2011-05-03") == [row]

    archive.edit(row, checked=False)
    assert archive.add(misread, method="other") == row
    assert archive.get(row).ruling == item.ruling
    with archive.kept.open(archive.id) as collection:
        item = collection.restore(row, item.edited_parts, None)
    assert (item.ruling.docket, item.cited_by, item.edited) == ("9 K 907/10", [], False)
    assert archive.found(court=["VG Cottbus"]) == []


def test_the_citation_as_it_was_read_is_no_edit(archive):
    joined = ", ".join(f"9 K {number}/10" for number in range(900, 990))
    row = archive.add(text(), docket=joined, court="Kammer für Bienensachen")
    assert not archive.edit(
        row, ruling={"docket": joined, "court": "Kammer für Bienensachen"}
    ).edited


def test_a_day_that_cannot_be_is_refused(archive, row):
    with pytest.raises(ValueError, match="must be a past day"):
        archive.edit(row, ruling={"date": "31.02.2011"})


def test_a_second_editor_is_told(archive, row):
    archive.edit(row, revision=1, principles=[{"text": "Erste Fassung."}])
    with pytest.raises(Problem) as refusal:
        archive.edit(row, revision=1, principles=[{"text": "Zweite Fassung."}])
    assert (refusal.value.status, archive.get(row).summary) == (409, "Erste Fassung.")
    # Sent again because the answer was lost, it is no conflict.
    assert archive.edit(row, revision=1, principles=[{"text": "Erste Fassung."}]).revision == 2


@pytest.mark.parametrize("index", [-1, 999])
def test_a_source_must_be_a_sentence_of_the_ruling(archive, row, index):
    with pytest.raises(Problem, match="A source must"):
        archive.edit(row, principles=[{"text": "Neu.", "sources": [index]}])


def test_summarizing_again_spares_what_was_edited_or_checked(archive, row):
    again = text(OBITER, REPORTED)
    archive.edit(row, principles=[{"text": "Meine Fassung."}])
    assert archive.add(again, method="other", principle=1) == row
    item = archive.edit(row, checked=True)
    assert (item.summary, item.machine.principles[0].text) == ("Meine Fassung.", REPORTED)
    archive.add(again, method="third")
    assert archive.get(row) == item


@pytest.mark.parametrize("with_source", [True, False])
def test_a_reported_view_is_named_until_an_editor_vouches(archive, row, with_source):
    sources = [sentence_of(archive.get(row), REPORTED)] * with_source
    for vouched in (False, True):
        principle = {"text": "die Qualle sei kein Haustier", "sources": sources, "vouched": vouched}
        item = archive.edit(row, principles=[principle], checked=True)
        with archive.kept.open(archive.id) as collection:
            ids, doubts = review(collection)
        assert (ids, bool(doubts), item.principles[0].caution) == ([row], not vouched, not vouched)


def test_an_example_is_read_back_into_the_same_ruling():
    ruling = read_ruling(EXAMPLE.read_bytes())
    assert read_text(as_text(ruling)).paragraphs == ruling.paragraphs
