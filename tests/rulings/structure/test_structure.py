"""Sections, Randnummern and outline. All examples are invented."""

import pytest

from rulings.document import Block, Document
from rulings.read import build_ruling, read_text

ORDER = "Die Revision des Klägers wird zurückgewiesen."
FACT = "Die Parteien streiten über die Miete für eine Halle."
VERDICT = "Die Revision ist unbegründet."
RULE = "Eine Minderung setzt einen Mangel der Sache voraus."
PARTS = [("tenor", ORDER), ("facts", FACT), ("reasons", VERDICT), ("reasons", RULE)]


def read(*lines):
    return read_text("\n".join(lines))


def sections(ruling):
    return [(p.section, s.text) for p in ruling.paragraphs for s in p.sentences]


def numbers(ruling):
    return [paragraph.margin_number for paragraph in ruling.paragraphs]


@pytest.mark.parametrize(
    "headings",
    [
        ("Tenor\n", "Tatbestand\n", "Entscheidungsgründe\n"),
        ("TENOR:\n", "TATBESTAND:\n", "ENTSCHEIDUNGSGRUENDE:\n"),
        ("T e n o r\n", "T a t b e s t a n d :\n", "G r ü n d e\n"),
        ("## Tenor\n", "**Sachverhalt**\n", "Aus den Gründen:\n"),
        ("Tenor: ", "Tatbestand: ", "Gründe: "),
        ("Der Senat hat am 2. Mai 2020 für Recht erkannt:\n", "Tatbestand\n", "Gründe\n"),
        ("hat die Kammer beschlossen: ", "Tatbestand\n", "Gründe\n"),
        ("Tenor\n", "", ""),
        ("Tenor\n", "Tatbestand\n", ""),
        ("", "", "Entscheidungsgründe\n"),
        ("", "", ""),
    ],
)
def test_sections_however_they_are_headed(headings):
    tenor, facts, reasons = headings
    assert sections(read(tenor + ORDER, facts + FACT, reasons + VERDICT, RULE)) == PARTS


def test_a_ruling_on_one_line():
    text = f"Tenor {ORDER} Tatbestand {FACT} Entscheidungsgründe {VERDICT} {RULE}"
    assert sections(read(text)) == PARTS


def test_all_under_a_lone_heading_is_reasons():
    assert {p.section for p in read("Gründe", "I.", FACT, "II.", VERDICT).paragraphs} == {"reasons"}


def test_an_excerpt_is_reasons():
    assert sections(read(RULE, VERDICT)) == [("reasons", RULE), ("reasons", VERDICT)]


@pytest.mark.parametrize("word", ["Leitsatz:", "Tenor", "Verfahrensgang", "Datum", "Sachverhalt"])
def test_a_heading_word_inside_the_reasons_ends_nothing(word):
    ruling = read("Tenor", ORDER, "Gründe", "1", VERDICT, word, RULE, "2", FACT)
    assert sections(ruling)[-2:] == [("reasons", RULE), ("reasons", FACT)]
    assert ruling.official_principles == []


@pytest.mark.parametrize(
    "form", ["{}\n", "{} ", "{}\t", "{}", "[{}] ", "Randnummer{}\n", "Randnummer\n{}\n", "Rn. {}\n"]
)
def test_margin_numbers_in_any_form(form):
    ruling = read("Gründe", *(form.format(number) + RULE for number in (7, 8, 9)))
    assert numbers(ruling) == [7, 8, 9]
    assert [sentence.text for sentence in ruling.sentences] == [RULE] * 3


def test_table_cells_and_amounts_are_no_margin_numbers():
    lines = ["1", RULE, "2", FACT, "2019", "40", "12 Monate lang blieb die Halle leer.", "3", RULE]
    ruling = read("Gründe", *lines)
    assert numbers(ruling) == [1, 2, 2, 3]
    assert ruling.sentences[2].text.startswith("12 Monate")


def test_footnote_numbers_are_no_margin_numbers():
    body = [RULE] * 80
    notes = ["1", "Muster, Mietrecht, S. 3.", "2", "Beispiel, Pachtrecht, S. 9."]
    assert set(numbers(read("Gründe", *body, *notes, *body))) == {None}


def test_numbers_from_the_right_margin_follow_their_paragraphs():
    assert numbers(read("Gründe:", "1", FACT, "2", VERDICT, "3", RULE, "4")) == [2, 3, 4]


def test_a_last_paragraph_without_a_full_stop_does_not_shift_the_numbers():
    assert numbers(read("1", "Gründe:", "2", VERDICT, "3", RULE, "4", "Muster")) == [2, 3, 4]
    assert numbers(read("Gründe", "1", VERDICT, "2", RULE, "3", "Streitwert: 500 €")) == [1, 2, 3]


def test_a_number_after_the_first_line_of_its_paragraph():
    first, rest = "Eine Minderung der Miete setzt stets einen Man-", "gel der Sache voraus."
    blocks = [Block(text) for text in ("Gründe", "1", VERDICT, first, "2", rest)]
    ruling = build_ruling(Document(blocks))
    assert numbers(ruling) == [1, 2]
    assert ruling.sentences[1].text.endswith("einen Mangel der Sache voraus.")


def test_numbers_copied_at_the_end_of_the_page_count_only_if_they_add_up():
    pages = [FACT, VERDICT, "1", "2", RULE, RULE, RULE, "3", "4", RULE, RULE, "5", "6"]
    assert numbers(read("Gründe", *pages)) == [1, 2, None, None, None, 5, 6]


def test_outline():
    labels = ["A.", "I. 1.", "a)", "aa)", "(1)", "(a)", "(2)", "b)", "2.", "II.", "B."]
    ruling = read("Gründe", *(f"{label} {RULE}" for label in labels))
    assert ["".join(paragraph.outline) for paragraph in ruling.paragraphs] == [
        "A.", "A.I.1.", "A.I.1.a)", "A.I.1.a)aa)", "A.I.1.a)aa)(1)", "A.I.1.a)aa)(1)(a)",
        "A.I.1.a)aa)(2)", "A.I.1.b)", "A.I.2.", "A.II.", "B.",
    ]  # fmt: skip
    assert {sentence.text for sentence in ruling.sentences} == {RULE}


@pytest.mark.parametrize(
    "text", ["3. März 2020 war der Stichtag.", "A. hat die Halle gemietet.", "G. Meier war dort."]
)
def test_dates_and_initials_are_no_enumerators(text):
    last = read("Gründe", f"II. {RULE}", text).paragraphs[-1]
    assert (last.outline, last.sentences[0].text) == (("II.",), text)


def test_a_quoted_contract_does_not_move_the_outline():
    contract = ["„§ 9 Minderung", "1. Die Miete ist fest.", "(1) Sie wird nicht gemindert.“"]
    assert read("Gründe", f"2. {RULE}", *contract, RULE).paragraphs[-1].outline == ("2.",)


@pytest.mark.parametrize(
    "ending",
    [
        ["Muster Beispiel Dr. von Probe", "Erfunden Fiktiv"],
        ["Muster", "RiBGH Probe ist im", "Urlaub und kann nicht", "unterschreiben.", "Beispiel"],
        [
            "Muster Probe",
            "Vorinstanzen:",
            "LG Musterstadt, Entscheidung vom 01.02.2020 - 1 O 2/19 -",
        ],
        ["Rechtsmittelbelehrung:", "Gegen dieses Urteil ist die Berufung statthaft."],
        [
            "Beschluss",
            "Der Streitwert wird auf 5.000 € festgesetzt.",
            "Gründe:",
            "Es gilt § 52 GKG.",
        ],
    ],
)
def test_what_follows_the_reasons_is_left_out(ending):
    assert sections(read("Gründe", VERDICT, RULE, *ending)) == PARTS[2:]


def test_a_numbered_appendix_stays_and_is_marked():
    ruling = read("Gründe", "1", RULE, "2", "Rechtsmittelbelehrung", "3", "Die Frist ist kurz.")
    assert [(p.margin_number, p.in_appendix) for p in ruling.paragraphs] == [(1, False), (3, True)]


def test_a_dissent_is_marked_and_may_count_from_one():
    majority = ["Gründe", "1", FACT, "2", VERDICT, "Muster Probe"]
    dissent = ["Abweichende Meinung des Richters Probe", "zum Urteil vom 2. Mai 2020", "1", RULE]
    ruling = read(*majority, *dissent, "Probe")
    assert [(p.margin_number, p.in_dissent) for p in ruling.paragraphs] == [
        (1, False), (2, False), (1, True),
    ]  # fmt: skip


def test_sentences_keep_their_page_through_cleaning():
    first = f"1.   {VERDICT}\u00ad    "
    block = Block(first + RULE, margin_number=4, role="reasons", pages=((0, 2), (len(first), 3)))
    assert [sentence.page for sentence in build_ruling(Document([block])).sentences] == [2, 3]


@pytest.mark.parametrize("heading", ["Sondervotum", "Abweichende Meinung 1:"])
def test_a_dissent_after_reasons_that_have_no_heading(heading):
    ruling = read(ORDER, FACT, VERDICT, RULE, heading, RULE)
    assert [p.in_dissent for p in ruling.paragraphs] == [False] * 4 + [True]


def test_advice_on_appeal_after_reasons_that_have_no_heading():
    ruling = read(ORDER, FACT, VERDICT, RULE, "Rechtsmittelbelehrung", "Die Frist ist kurz.")
    assert sections(ruling) == PARTS


def test_the_site_below_a_copied_page_is_left_out():
    site = ["Seite drucken", "Diese Seite setzt keine Cookies."]
    assert sections(read("Gründe", "1", VERDICT, "2", RULE, *site)) == PARTS[2:]


@pytest.mark.parametrize(
    "excerpt",
    [
        ["Der Senat hat dazu entschieden:", RULE],
        [RULE, RULE, "Das Amtsgericht hat beschlossen:", ORDER],
        ["Der Antrag wird abgelehnt, wenn die Frist versäumt ist."],
        ["Das Landgericht hat die Klage abgewiesen. Die Revision hat Erfolg.", RULE, VERDICT],
    ],
)
def test_an_excerpt_is_not_mistaken_for_a_tenor_or_facts(excerpt):
    assert sections(read(*excerpt))[-1][0] == "reasons"
    assert " ".join(s.text for s in read(*excerpt).sentences_in("reasons")) == " ".join(excerpt)
