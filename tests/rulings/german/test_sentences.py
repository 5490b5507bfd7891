"""All examples are invented."""

import json

import pytest

from benchmarks.rulings.parsing import boundary_f1, rows
from rulings.german.hyphens import join_lines
from rulings.german.sentences import split_sentences
from rulings.read import read_text
from tests.conftest import ROOT

TYPED = (ROOT / "tests/cases/typed-text.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    "case", [json.loads(line) for line in TYPED], ids=lambda case: case["kind"]
)
def test_typed_text(case):
    assert split_sentences(case["text"]) == case["sentences"]


@pytest.mark.parametrize(
    "marked",
    [
        "Das gilt nach Art. 3 Abs. 1 GG.|Anders liegt es i.S.d. § 5 StGB.",
        "So entschied der IX. Zivilsenat.|Der II. Senat folgt ihm.",
        "Sie sprach mit dem Zeugen K.|Dieser schwieg.",
        "Er zahlte am 1. 3. 2011.|Zinsen fielen nicht an.",
        "Er führte die MS. GmbH, die der Medi. AG gehörte.|Das genügt.",
        "Er muss dafür haften.|GmbH und Gesellschafter sind zweierlei.",
        "Es gilt § 7 SGB II.|Leistungen sind zu gewähren.",
        "Das steht fest (vgl. Muster, 2. Aufl. Die Gegenansicht irrt).|Es bleibt dabei.",
        "Er schrieb: „Ich zahle nicht. Die Ware ist kaputt.“|Das genügt.",
        "Das hält nicht stand.|2. a) Die Frist lief.",
        "Die sog. Dritte Säule ist erfasst, z. B. Renten.",
    ],
)
def test_boundaries(marked):
    assert split_sentences(marked.replace("|", " ")) == marked.split("|")


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Nur ein z u l ä s s i g e r Antrag hemmt.", "Nur ein zulässiger Antrag hemmt."),
        ("F o l g l i c h hemmt der Antrag.", "Folglich hemmt der Antrag."),
        ("Es gilt \uf0b7 das Gesetz.", "Es gilt das Gesetz."),
        (
            "Es gelten die Buchstaben a b c d e) nicht.",
            "Es gelten die Buchstaben a b c d e) nicht.",
        ),
    ],
)
def test_letter_spacing_and_symbol_fonts_leave_no_trace(typed, read):
    assert read_text(f"Gründe\n{typed}").sentences[0].text == read


def test_a_long_quotation_has_sentences_of_its_own():
    assert (
        len(split_sentences("„" + "Die Rüge greift nicht durch. " * 20 + "Das war alles.“")) == 21
    )


@pytest.mark.parametrize(
    ("lines", "joined"),
    [
        (["Kündi\u00ad", "gung"], "Kündigung"),
        (["Kündi\ufffe", "gung"], "Kündigung"),
        (["Ein-", "oder Ausfuhr"], "Ein- oder Ausfuhr"),
        (["EU-", "weit"], "EU-weit"),
        (["10-", "jährig"], "10-jährig"),
        (["öffentlich-", "rechtliche"], "öffentlich-rechtliche"),
        (["vier-", "bis fünfstellig"], "vier- bis fünfstellig"),
        (["wie hier -", "nicht"], "wie hier - nicht"),
        (["Zahlungsfähigkeit oder -", "bereitschaft"], "Zahlungsfähigkeit oder -bereitschaft"),
    ],
)
def test_line_ends(lines, joined):
    assert join_lines(lines) == joined


def test_boundaries_of_real_rulings(shared):
    assert boundary_f1(rows(shared / "corpus/sentences.jsonl.gz")) >= 0.985


def test_a_counted_number_at_the_end_is_no_enumerator():
    text = "Die Haftung regelt § 5 Nr. 3. Die Klausel ist wirksam."
    assert split_sentences(text) == ["Die Haftung regelt § 5 Nr. 3.", "Die Klausel ist wirksam."]
