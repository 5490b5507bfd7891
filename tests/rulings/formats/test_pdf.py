import pytest

from rulings.formats.pdf import file
from rulings.read import read_ruling
from tests.rulings.formats.invented import EXPECTED, HEAD, NUMBERED, read, refusal, texts
from tests.rulings.formats.typesetting import at, pdf, typeset

PARAGRAPHS = [(None, text) for text in HEAD] + NUMBERED
PAGES = typeset(PARAGRAPHS)
FULL = "Die Klägerin hat gegen die Beklagte einen Anspruch auf die Erstat-"


def lines(*texts, top=700):
    return b"".join(at(80, top - 14 * index, text) for index, text in enumerate(texts))


@pytest.mark.parametrize("lines_a_page", [5, 7, 9, 30])
@pytest.mark.parametrize(("number_x", "slip"), [(40, 0), (540, 0), (40, 9), (40, -5)])
def test_margin_numbers_on_either_side_go_with_their_paragraph(number_x, slip, lines_a_page):
    assert read(pdf(*typeset(PARAGRAPHS, number_x, lines_a_page, slip=slip))) == EXPECTED


def test_margin_numbers_on_lines_of_their_own():
    paragraphs = [(None, x) for n, text in PARAGRAPHS for x in (str(n or ""), text) if x]
    assert read(pdf(*typeset(paragraphs))) == EXPECTED


@pytest.mark.parametrize(
    "furniture",
    [
        lambda n: at(280, 790, f"- {n} -"),
        lambda n: at(290, 30, str(n)),
        lambda n: at(80, 30, str(n + 10)),
        lambda n: at(280, 20, f"{n}/3"),
        lambda n: at(50, 825, f"Druckansicht Seite {n} von 3") + at(50, 5, "http://a.example/b"),
        lambda n: at(150, 150, "A B S C H R I F T", size=40, matrix=".7 .7 -.7 .7"),
        lambda n: at(20, 200, "Elektronisch signiert am 15.03.2024", matrix="0 1 -1 0"),
    ],
)
def test_what_stands_around_the_text_is_left_out(furniture):
    assert read(pdf(*(page + furniture(n) for n, page in enumerate(PAGES, 1)))) == EXPECTED


def test_the_ecli_in_the_footer_is_kept_as_metadata():
    ecli = "ECLI:DE:OLGM:2024:0314.3U999.23.0"
    data = pdf(PAGES[0] + at(80, 36, ecli), *PAGES[1:])
    assert read(data) == EXPECTED
    assert read_ruling(data).metadata.ecli == ecli


@pytest.mark.parametrize(
    ("rotation", "matrix"), [(90, b"0 .7 -.7 0 595 0"), (180, b"-1 0 0 -1 595 842")]
)
def test_rotated_pages(rotation, matrix):
    pages = (matrix + b" cm\n" + page for page in PAGES)
    assert read(pdf(*pages, attributes=b"/Rotate %d" % rotation)) == EXPECTED


def test_each_sentence_keeps_the_page_where_it_starts():
    ruling = read_ruling(
        pdf(
            lines("Gründe", FULL, top=100),
            lines("tung der Miete. Er ist nicht verjährt und auch nicht verwirkt."),
        )
    )
    assert [(s.page, s.text[-25:]) for s in ruling.sentences] == [
        (1, "die Erstattung der Miete."),
        (2, " und auch nicht verwirkt."),
    ]


def test_footnotes_and_their_marks_are_left_out():
    page = at(80, 700, FULL) + at(80, 686, "tung der Miete.") + at(170, 690, "1", size=6)
    page += at(80, 83, "1", size=5) + at(86, 80, "So schon die Vorinstanz.", size=8)
    assert texts(pdf(page)) == [FULL[:-1] + "tung der Miete."]


def test_a_line_that_opens_with_a_number_keeps_it():
    page = lines("Die Klägerin hat gegen die Beklagte einen Anspruch auf Miete nach §")
    page += at(80, 686, "2") + at(99, 686, "Abs. 1 des Vertrags, der wirksam geschlossen wurde.")
    numbered = typeset(NUMBERED[:3])[0]
    assert "nach § 2 Abs. 1 des Vertrags" in texts(pdf(page + numbered))[0]


def test_a_name_that_was_blanked_out_does_not_end_the_paragraph():
    page = at(40, 700, "1") + lines("Die Ware stammte von der S", "B.V. und war unversteuert.")
    assert texts(pdf(page)) == ["Die Ware stammte von der S B.V. und war unversteuert."]


def test_a_leitsatz_sheet_with_its_own_spacing_at_the_end():
    sheet = [
        (760, "Nachschlagewerk: ja"),
        (730, "BGB § 536 Abs. 1"),
        (700, "Wer eine Halle vermietet, schuldet ein dichtes"),
        (682, "Dach auch ohne Abrede."),
        (650, "BGH, Urteil vom 14. März 2024 - XII ZR 999/23 - OLG Musterstadt"),
    ]
    body = typeset([(None, "Gründe:"), *NUMBERED])
    ruling = read_ruling(pdf(*body, b"".join(at(80, y, text) for y, text in sheet)))
    assert ruling.official_principles == [f"{sheet[2][1]} {sheet[3][1]}"]
    assert ruling.sentences[-1].text.endswith("ZPO.")


def test_a_note_in_brackets_ends_a_leitsatz():
    first = "1. Der Vermieter einer Halle schuldet ein dichtes Dach. (Rn. 12)"
    second = "2. Die Miete ist sonst gemindert. (redaktioneller Leitsatz)"
    assert texts(pdf(lines(first, second))) == [first, second]


def test_a_number_under_a_full_line_stands_alone():
    paragraph = "Die Klägerin meint, dass die Reise zum Termin erforderlich sei."
    assert texts(pdf(lines(paragraph, "7", paragraph))) == [paragraph, "7", paragraph]


def test_letter_spacing_is_closed_up():
    assert texts(pdf(at(80, 700, "2 StR 30/14", operators="4 Tc"))) == ["2 StR 30/14"]


def test_two_columns_are_read_one_after_the_other():
    words = [f"Zeile {name} der Spalte ist lang und" for name in "abcdefghij"]
    page = b"".join(at(50 + 260 * (n // 5), 700 - 14 * (n % 5), words[n]) for n in range(10))
    assert " ".join(texts(pdf(page))) == " ".join(words)


def test_labels_drawn_before_their_values_stand_beside_them():
    page = at(200, 780, "OLG Musterstadt, 3 U 999/23, im Volltext") + lines("Datum:", "Tenor:")
    page += at(200, 700, "14.03.2024") + at(200, 686, "Die Klage wird abgewiesen.")
    assert texts(pdf(page))[1:] == ["Datum:", "14.03.2024", "Tenor:", "Die Klage wird abgewiesen."]


def test_a_line_that_a_browser_printed_on_two_pages_is_read_once():
    assert texts(pdf(lines(FULL, top=20), lines(FULL, "tung."))) == [FULL[:-1] + "tung."]


@pytest.mark.parametrize("kept", [0.05, 0.5, 0.99])
def test_a_cut_off_file_is_refused(kept):
    data = pdf(*PAGES)
    assert refusal(data[: int(kept * len(data))]).code == "damaged_file"


def test_an_update_that_was_cut_off_is_refused():
    assert refusal(pdf(*PAGES) + b"20 0 obj\n<</Length 99>>stream\nBT").code == "damaged_file"


def test_too_many_pages():
    assert refusal(pdf(*[b""] * (file.MAX_PAGES + 1))).code == "too_many_pages"


def test_too_many_characters(monkeypatch):
    monkeypatch.setattr("rulings.checks.MAX_CHARACTERS", 500)
    assert refusal(pdf(*PAGES)).code == "too_long"


def test_a_number_at_the_middle_of_a_paragraph_is_that_paragraphs():
    opening = "Ob die Miete gemindert ist, richtet sich nach dem Mietvertrag,"
    rest = "wenn das Gesetz nichts anderes bestimmt, und nach der Art des"
    page = lines("Gründe", opening, rest, "Mangels, m.w.N.", f"Nässe {rest[5:]}", "Lagers.")
    ruling = read_ruling(pdf(page + at(540, 672, "1") + at(540, 630, "2")))
    assert [(p.margin_number, p.sentences[0].text[:5]) for p in ruling.paragraphs] == [
        (1, "Ob di"),
        (2, "Nässe"),
    ]
