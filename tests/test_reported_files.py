"""Real files that were once read wrongly. Only dockets, dates and counts are kept here."""

import re

import pytest

from models.methods import METHODS
from rulings.law.citations import find_cases
from rulings.read import read_ruling

RECORDS = {
    "at-ogh-1": ("OGH", "1Ob628/82", "2026-01-30"),
    "ch-entscheidsuche-1": ("BVGer", "C-4762/2025", "2026-02-04"),
    "ch-entscheidsuche-2": ("BVGer", "F-801/2026", "2026-02-05"),
    "ch-entscheidsuche-3": ("VG Zürich", "VB.2025.00529", "2026-01-22"),
    "de-bremen-1": ("OVG Bremen", "1 LA 11/26", "2026-04-07"),
    "de-bremen-3": ("OLG Bremen", "1 Ws 9/26", "2026-03-20"),
    "de-bremen-5": ("VG Bremen", "3 V 672/26", "2026-04-09"),
    "de-openlegaldata-1": ("EuGH", "C-519/24", "2026-04-16"),
    "de-openlegaldata-3": ("EuGH", "C-549/23", "2026-04-16"),
    "de-sachsen-1": ("OVG Sachsen", "2 A 624/16", "2016-12-23"),
    "li-courts-1": ("StGH Liechtenstein", "StGH 1998/27", None),  # which the text does not state
    "li-stgh-1": ("VGH Liechtenstein", "VGH 2024/130", "2025-02-25"),
    "li-stgh-2": ("StGH Liechtenstein", "StGH 2024/106", "2025-09-01"),
    "li-stgh-3": ("StGH Liechtenstein", "StGH 2025/046", "2025-09-02"),
}


@pytest.fixture(scope="module")
def read(shared):
    """The rulings whose files have such names."""
    rulings = {}

    def matching(*patterns):
        paths = [path for name in patterns for path in (shared / "files-failing").glob(f"{name}.*")]
        assert paths
        for path in set(paths) - rulings.keys():
            rulings[path] = read_ruling(path.read_bytes())
        return [rulings[path] for path in paths]

    return matching


@pytest.mark.parametrize("name", RECORDS)
def test_court_docket_and_date(read, name):
    (found,) = (ruling.metadata for ruling in read(name))
    assert (found.court, found.docket, found.date) == RECORDS[name]


def test_a_closing_tenor_follows_the_reasons(read):
    for ruling in read("ch-entscheidsuche-*", "de-openlegaldata-*"):
        assert ruling.sentences_in("reasons")
        assert ruling.paragraphs[-1].section == "tenor"


def test_the_leitsatz_of_a_cover_sheet_is_official(read):
    assert all(ruling.official_principles for ruling in read("de-hamburgcourts-*", "li-courts-*"))


def test_the_bags_citations_are_found(read):
    for ruling in read("de-bag-*"):
        texts = [sentence.text for sentence in ruling.sentences_in("reasons")]
        cited = {docket for text in texts for docket in re.findall(r"\d+ A[BZ]R \d+/\d\d", text)}
        found = {(case.docket or "").split(" (")[0] for text in texts for case in find_cases(text)}
        assert cited
        assert cited <= found


def test_an_act_of_the_eu_has_its_name(read):
    assert "Verordnung" in read("de-openlegaldata-3")[0].metadata.norms[0]


def test_advice_on_appeal_is_left_out(read):
    assert not any("Bevollmächtigte" in s.text for s in read("de-sachsen-1")[0].sentences)


def test_a_principle_is_a_whole_sentence(read):
    holding = METHODS["holding"].load()
    for ruling in read("de-niedersachsen-*", "ch-entscheidsuche-3", "de-bverfg-1"):
        principles = holding.summarize(ruling, None).principles
        assert principles
        for source in (source for principle in principles for source in principle.sources):
            before = ruling.sentences[source.index - 1]
            assert not source.text[0].islower()
            assert not re.search(r"\b(?:de[mnrs]|nach|gemäß|von|des)$", before.text)


def test_quoted_rules_give_no_principle(read):
    (ruling,) = read("de-bverfg-1")
    principles = METHODS["holding"].load().summarize(ruling, None).principles
    cited = {ruling.paragraphs[s.paragraph].margin_number for p in principles for s in p.sources}
    assert cited
    assert 4 not in cited


def test_further_sources_are_read(read):
    for ruling in read("neuris-*", "invented-neuris", "invented-open-legal-data-hit"):
        assert ruling.metadata.docket
        assert ruling.sentences_in("reasons")
    assert "Kinder - abhängig" in read("bgh-dashes")[0].sentences[0].text.replace("–", "-")
    assert read("invented-tracked-move")[0].paragraphs[-1].margin_number == 14
    cited = " ".join(sentence.text for sentence in read("invented-verdict-norms")[0].sentences)
    assert "Art. 2 Abs. 1 GG i.V.m. Art. 1 Abs. 1 GG" in cited


def test_numbers_of_pages_are_no_randnummern(read):
    for ruling in read("ch-open-*", "de-bremen-*", "de-niedersachsen-5"):
        assert not any(paragraph.margin_number for paragraph in ruling.paragraphs)
