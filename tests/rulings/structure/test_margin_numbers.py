"""Randnummern in text that was copied from a PDF. All examples are invented."""

import textwrap

import pytest

from rulings.document import Block, Document
from rulings.errors import RulingError
from rulings.read import build_ruling, read_text
from tests.rulings.formats.invented import NUMBERED, REASONS, TENOR

RULE = "Eine Minderung setzt einen Mangel der Sache voraus."
ENDING = "Das gilt nach dem Sinn und dem Zweck der Vorschrift auch für gewerblich genutzte Räume."
PARAGRAPHS = [(number, textwrap.wrap(f"{text} {ENDING}", 66)) for number, text in NUMBERED]
HEAD = ["OLG Musterstadt", "3 U 999/23", "Der Senat hat beschlossen:", TENOR, "Gründe:"]
LAYOUTS = {
    "before": lambda n, lines: [f"{n}", *lines],
    "left": lambda n, lines: [f"{n}   {lines[0]}", *(f"    {line}" for line in lines[1:])],
    "run in": lambda n, lines: [f"{n} {lines[0]}", *lines[1:]],
    "right": lambda n, lines: [f"{lines[0]}    {n}", *lines[1:]],
    "right, one space": lambda n, lines: [f"{lines[0]} {n}", *lines[1:]],
    "after the first line": lambda n, lines: [lines[0], f"{n}", *lines[1:]],
    "after": lambda n, lines: [*lines, f"{n}"],
}


def copied(layout, paragraphs=PARAGRAPHS, head=HEAD):
    return "\n".join([*head, *(line for each in paragraphs for line in LAYOUTS[layout](*each))])


def cited(ruling):
    """The Randnummer of each of the invented paragraphs."""
    return [
        next(p.margin_number for p in ruling.paragraphs if text[:30] in p.sentences[0].text)
        for _, text in REASONS
    ]


def gave_up(ruling):
    return [warning.code for warning in ruling.warnings] == ["margin_numbers_unsure"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_wherever_the_copy_puts_the_numbers(layout):
    ruling = read_text(copied(layout))
    assert (cited(ruling), ruling.warnings) == (list(range(1, 10)), [])
    assert [s.text for s in ruling.sentences].count(ENDING) == 9


def test_a_lost_number_leaves_its_neighbour_without_one():
    ruling = read_text(copied("before").replace("\n5\n", "\n"))
    assert cited(ruling) == [1, 2, 3, None, None, 6, 7, 8, 9]
    assert gave_up(ruling)


def test_numbers_in_a_stack_at_the_top_of_each_page_are_given_up():
    lines = [line for _, paragraph in PARAGRAPHS for line in paragraph]
    pages = ["1", "2", "3", "4", *HEAD, *lines[:14], "5", "6", "7", "8", "9", *lines[14:]]
    ruling = read_text("\n".join(pages))
    assert cited(ruling) == [None] * 9
    assert gave_up(ruling)


@pytest.mark.parametrize("first", [1, 2])
def test_page_numbers_are_no_randnummern(first):
    page = textwrap.wrap(f"{ENDING} " * 20, 66)
    lines = [line for number in range(first, 6) for line in (*page, str(number))]
    ruling = read_text("\n".join([*HEAD, *lines, *page]))
    assert {paragraph.margin_number for paragraph in ruling.paragraphs} == {None}


@pytest.mark.parametrize(
    ("lines", "sentence"),
    [
        (
            ["Das ist geklärt (", "4 B 9/96", ", juris,", "Rn. 18", ")."],
            "(4 B 9/96, juris, Rn. 18).",
        ),
        (["So auch Muster, Mietrecht, Rn.", "55. Das überzeugt."], "Mietrecht, Rn. 55."),
        (["Nach", "§§ 3", ",", "4", ",", "5 BGB", "haftet er."], "Nach §§ 3, 4, 5 BGB haftet er."),
        (["Die Frage:", "„Haftet er?“", "ist geklärt."], "Die Frage: „Haftet er?“ ist geklärt."),
        (["Nach Art. 30", "Abs. 1 BV gilt das."], "Nach Art. 30 Abs. 1 BV gilt das."),
        (["Gemäss", "§ 5 VRG gilt das."], "Gemäss § 5 VRG gilt das."),
        (["Die Pflicht trifft den", "Eigentümer."], "Die Pflicht trifft den Eigentümer."),
    ],
)
def test_a_piece_on_its_own_line_stays_in_its_sentence(lines, sentence):
    ruling = build_ruling(Document([Block(text) for text in ("Gründe", f"II. {RULE}", *lines)]))
    assert ruling.sentences[1].text.endswith(sentence)
    assert {(p.margin_number, p.outline) for p in ruling.paragraphs} == {(None, ("II.",))}


def from_a_pdf(*numbered):
    blocks = [Block(text, number, "reasons", ((0, 1),)) for number, text in numbered]
    return [paragraph.margin_number for paragraph in build_ruling(Document(blocks)).paragraphs]


def test_a_pdf_that_sets_some_numbers_like_text():
    assert from_a_pdf((1, RULE), (2, RULE), (None, f"3 {RULE}"), (4, RULE)) == [1, 2, 3, 4]


def test_a_pdf_that_quotes_another_rulings_numbers():
    assert from_a_pdf(*((n, RULE) for n in (1, 2, 40, 41, 3, 4))) == [1, 2, 2, 2, 3, 4]


def test_a_second_ruling_is_refused_but_not_a_correction():
    lower = "\nVorinstanzen:\nLG Musterstadt, Entscheidung vom 01.02.2020 - 1 O 2/19 -\n"
    first = copied("before") + lower
    assert cited(read_text(first + "\n".join([*HEAD, RULE]))) == list(range(1, 10))
    with pytest.raises(RulingError, match="more than one ruling"):
        read_text(first + first.replace("3 U 999/23", "4 U 17/24"))


EU_CASE = f"In der Rechtssache {{}}\nZur Vorlagefrage\n{RULE}\n"
HEADLESS = ["Tenor", "Die Beschwerde wird verworfen.", "Gründe", RULE]
SHEET = f"Leitsatz\n{RULE}\nOLG Musterstadt, Beschluss vom 14. März 2024 - 3 U 999/23\n"


@pytest.mark.parametrize(
    "text",
    [
        "\n".join([*HEAD, RULE, SHEET, "4 U 17/24", *HEAD[2:], RULE]),
        "\n".join([*HEAD[2:], RULE, "Im Namen des Volkes", *HEAD[2:], RULE]),
        "\n".join([*HEAD, RULE, EU_CASE.format("C-901/19")]),
        EU_CASE.format("T-902/18") + EU_CASE.format("C-901/19"),
        "\n".join([EU_CASE.format("C-901/19"), *HEAD, RULE]),
        "\n".join([*HEAD, RULE, "URTEIL DES GERICHTSHOFS (Erste Kammer)", RULE]),
        "\n".join([*HEAD, RULE, *HEADLESS]),
        "\n".join([*HEAD, RULE, "Tatbestand", RULE, "Entscheidungsgründe", RULE]),
        "\n".join([*HEAD, RULE, "BESCHLUSS", "IX ZB 901/24", "3 U 999/23", *HEADLESS]),
    ],
    ids=[
        "after a sheet",
        "without dockets",
        "before the EuGH's",
        "both of the EU",
        "after the EuGH's",
        "by the EU's title",
        "from its Tenor on",
        "from its facts on",
        "with the appeal against it",
    ],
)
def test_two_rulings_in_one_text(text):
    with pytest.raises(RulingError, match="more than one ruling"):
        read_text(text)


@pytest.mark.parametrize(
    "rest",
    [
        ["Tenor", "Das Urteil wird dahin berichtigt, dass es Halle heißt.", "Gründe", RULE],
        ["Beschluss", "Sie hat beschlossen:", "Der Streitwert beträgt 900 €.", "Gründe", RULE],
        ["Das angefochtene Urteil lautet:", "1 O 2/19", "Im Namen des Volkes", *HEADLESS],
        ["1", RULE, "2", RULE, *HEADLESS, "3", RULE],
        ["Anlage", *HEADLESS],
        ["Beschluss", "Tenor", "1. Der Verfahrenswert beträgt 900 €.", "Gründe", RULE],
        ["Das Amtsgericht hat folgendes Urteil erlassen:", "1 C 2/19", *HEADLESS],
        ["Im Namen des Volkes"],
    ],
    ids=["corrected", "value", "quoted", "numbered", "annexed", "listed", "retold", "no text"],
)
def test_what_belongs_to_a_ruling_is_no_second_one(rest):
    assert read_text("\n".join([*HEAD, RULE, *rest])).metadata.docket == "3 U 999/23"


def test_joined_cases_of_the_eu_are_one_ruling():
    head = "In den verbundenen Rechtssachen C-901/19 und C-902/19\n"
    ruling = read_text(head + EU_CASE.format("C-901/19") + EU_CASE.format("C-902/19"))
    assert ruling.metadata.docket == "C-901/19"


def test_a_count_that_starts_beside_the_heading_is_not_of_pages():
    later = [(number + 1, lines) for number, lines in PARAGRAPHS]
    ruling = read_text(copied("after", later, [*HEAD[:-1], "Gründe: 1"]) + "\n11")
    assert all(found in (right, None) for right, found in enumerate(cited(ruling), 2))
    assert gave_up(ruling) or all(cited(ruling))


FULL = "Der Vermieter schuldet ein Dach, das auch bei Regen dicht bleibt."


def number_of(sentence, ruling):
    return next(
        p.margin_number for p in ruling.paragraphs for s in p.sentences if s.text == sentence
    )


def test_a_number_at_the_middle_of_its_paragraph_leaves_its_start_in_doubt():
    last = [FULL, *textwrap.wrap(ENDING, 66)]
    last.insert(2, f"{10:70}")
    assert number_of(FULL, read_text("\n".join([copied("after the first line"), *last]))) is None


def test_a_number_after_several_paragraphs_goes_to_the_last_alone():
    last = ["Das zeigt sich so:", "a) Die Halle war nass.", FULL, *textwrap.wrap(ENDING, 66), "10"]
    assert number_of(FULL, read_text("\n".join([copied("after"), *last]))) is None


@pytest.mark.parametrize("heading", ["Gründe", "Gründe\nI."])
def test_a_text_that_breaks_off_keeps_its_numbers(heading):
    text = "\n".join([heading, *(f"{n}\n{text}" for n, (_, text) in enumerate(REASONS, 1))])
    assert cited(read_text(text.removesuffix(" ZPO."))) == list(range(1, 10))


def test_text_after_the_last_number_that_follows_its_paragraph_has_none():
    ruling = read_text(copied("after").removesuffix("\n9"))
    assert cited(ruling) == [*range(1, 9), None]
    assert gave_up(ruling)
