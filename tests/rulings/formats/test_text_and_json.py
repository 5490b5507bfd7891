"""Plain text and JSON, saved in many ways, and what is refused. All examples are invented."""

import json
import random
import textwrap
import unicodedata

import pytest

from rulings.checks import require_reasons
from rulings.errors import MAX_CHARACTERS, RulingError, TooLargeError
from rulings.formats.text import decode
from rulings.read import read_ruling, read_text
from rulings.ruling import Metadata
from tests.conftest import EXAMPLE

TEXT = EXAMPLE.read_text(encoding="utf-8")
RULING = read_text(TEXT)
VERDICT = {
    "id": "XII ZR 999/23",
    "date": "2024-03-14",
    "court": "BGH",
    "normchain": ["BGB § 536 Abs. 1"],
    "title": "Ein Titel",
    "tenor": ["I.", "Die Revision wird zurückgewiesen."],
    "facts": ["Die Klägerin mietete eine Halle."],
    "reasoning": ["II.", "Nach __norm1__ ist sie frei.", "1.", "Das gilt auch für __norm2__."],
    "guiding_principle": [["1.", "Es gilt __norm1__."], ["Das sagt der Verlag."]],
    "norms": {"__norm1__": "BGB § 536 Abs. 1"},
    "ref": "not part of the ruling",
}


def wrapped(width, between="\n"):
    lines = (textwrap.fill(line, width, break_on_hyphens=False) for line in TEXT.splitlines())
    return between.join(lines)


def printed(page_number):
    lines = wrapped(60).splitlines()
    pages = ["\n".join(lines[at : at + 9]) for at in range(0, len(lines), 9)]
    footer = "\n\nhttp://gericht.example/urteil.html\n"
    numbered = (f"{page_number.format(n)}{page}" for n, page in enumerate(pages[1:], 2))
    return f"{footer}\f".join([pages[0], *numbered]) + footer


def refusal(data):
    with pytest.raises(RulingError) as caught:
        require_reasons(read_ruling(data))
    return caught.value


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"]
)
def test_encodings(encoding):
    assert read_ruling(TEXT.encode(encoding)) == RULING


@pytest.mark.parametrize("encoding", ["latin-1", "cp1252", "cp850", "mac-roman"])
@pytest.mark.parametrize(
    "text", ["Die Kündigung ist gemäß § 5 BGB nicht möglich.", "Das ist übel."]
)
def test_encodings_of_a_short_excerpt(text, encoding):
    assert read_ruling(text.encode(encoding)).sentences[0].text == text


def test_the_encoding_of_a_page_that_opens_with_scripts():
    page = f"<html><script>{'var a = b; ' * 3000}</script><pre>{TEXT}</pre></html>"
    assert decode(page.encode("cp1252")) == page


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", " \n\n"),
        TEXT.replace("§ ", "§\u00a0"),
        TEXT.replace("Tatbestand", "TATBESTAND:"),
        "Meine Kopie\n\n" + TEXT,
        unicodedata.normalize("NFD", TEXT),
        json.dumps({"text": TEXT, "method": "lead"}),
        wrapped(60),
        wrapped(80, "\n\n"),
        wrapped(100).replace("\n", "\r\n"),
        printed("- {} -\n\n"),
        printed("Seite {} von 9\n"),
        printed("-{}"),
        json.dumps(TEXT),
        json.dumps({"text": TEXT.replace("\n", "\\r\\n")}),
        TEXT.replace("ä", "&auml;").replace("§ ", "&#167;&nbsp;"),
        textwrap.indent(wrapped(60), "> > "),
        TEXT.replace("\n", "<br>\n"),
        json.dumps({"text": "<p>" + TEXT.replace("\n", "</p><p>")}),
    ],
    ids=range(20),
)
def test_saved_another_way_it_is_the_same_ruling(text):
    assert read_ruling(text.encode()) == RULING


def test_verdict_json():
    ruling = read_ruling(json.dumps(VERDICT).encode())
    assert [(p.section, p.outline, p.sentences[0].text) for p in ruling.paragraphs] == [
        ("tenor", ("I.",), "Die Revision wird zurückgewiesen."),
        ("facts", (), "Die Klägerin mietete eine Halle."),
        ("reasons", ("II.",), "Nach § 536 Abs. 1 BGB ist sie frei."),
        ("reasons", ("II.", "1."), "Das gilt auch für […]."),
    ]
    assert ruling.official_principles == ["Es gilt § 536 Abs. 1 BGB."]
    found = ruling.metadata
    assert (found.court, found.docket, found.date) == ("BGH", "XII ZR 999/23", "2024-03-14")
    assert (found.outcome, found.norms) == ("dismissed", ["§ 536 Abs. 1 BGB"])


def test_verdict_json_needs_only_its_reasoning():
    require_reasons(read_ruling(b'{"reasoning": ["Die Frist ist nicht gewahrt."], "facts": null}'))


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty"),
        (b" \r\n\t", "empty"),
        (b'{"text": ""}', "empty"),
        (b"The court held that the tenant was not liable for the rent.", "not_german"),
        (b"De rechtbank oordeelt dat de huurder niet aansprakelijk is.", "not_german"),
        (b"12 34 56", "not_german"),
        (TEXT.replace("\n", "").encode(), "line_breaks_lost"),
        ((TEXT + TEXT.replace("XII ZR 999/23", "IX ZR 1/20")).encode(), "several_rulings"),
        (random.Random(1).randbytes(5000), "binary"),
        (bytes(500), "binary"),
        (b'{"text": "Die Frist', "malformed_json"),
        (b'{"Frist": 1e999}', "malformed_json"),
        (b'{"content": ' + b"[" * 100_000, "malformed_json"),
        (b'```json\n{"text": "Die Frist ist nicht gewahrt."}\n```', "malformed_json"),
        (b'[{"text": "Die Frist ist nicht gewahrt."}]', "malformed_json"),
        (b'{"txt": "Die Frist ist nicht gewahrt."}', "invalid_ruling"),
        (b'{"text": 5}', "invalid_ruling"),
        (b'{"reasoning": [5]}', "invalid_ruling"),
        (b'{"reasoning": ["Die Frist"], "norms": [1]}', "invalid_ruling"),
        (TEXT.encode().decode("latin-1").encode(), "broken_characters"),
        (TEXT.encode("ascii", "replace"), "broken_characters"),
        (TEXT.encode("cp1252").decode(errors="replace").encode(), "broken_characters"),
        (TEXT.partition("Entscheidungsgründe")[0].encode(), "no_reasons"),
        (b"Tenor\nDie Revision wird verworfen.", "no_reasons"),
        (b"Die Revision des Angeklagten wird auf seine Kosten verworfen.", "no_reasons"),
        (b"Leitsatz\nEine Frist ist nur mit der Zustellung gewahrt.", "no_reasons"),
        (b'{"tenor": ["Die Revision wird auf seine Kosten verworfen."]}', "no_reasons"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause_and_never_quote(data, code):
    error = refusal(data)
    assert error.code == code
    assert "Frist" not in error.detail


def test_an_order_that_corrects_the_ruling_is_no_second_ruling():
    order = "XII ZR 999/23\nTenor\nDas Urteil wird berichtigt.\nGründe\nEs ist ein Schreibfehler.\n"
    assert read_text(TEXT + order).metadata.docket == "XII ZR 999/23"


def test_one_broken_character_is_a_warning():
    ruling = read_text(TEXT.replace("ä", "\ufffd", 1))
    assert [warning.code for warning in ruling.warnings] == ["broken_characters"]
    assert RULING.warnings == []


def test_too_much_text_is_refused_even_if_placeholders_make_it():
    inflated = {"reasoning": ["__norm1__ " * 100], "norms": {"__norm1__": "x" * 100_000}}
    for data in (b"x" * (MAX_CHARACTERS + 1), json.dumps(inflated).encode()):
        assert isinstance(refusal(data), TooLargeError)


def test_an_ambiguous_date_is_left_out_with_a_warning():
    ruling = read_ruling(json.dumps({**VERDICT, "date": "01/02/2024"}).encode())
    assert ruling.metadata.date is None
    assert [warning.code for warning in ruling.warnings] == ["unreadable_date"]


def test_a_stated_date_is_not_dropped_silently_where_the_text_has_its_own():
    ruling = read_ruling(EXAMPLE.read_bytes(), Metadata(date="03/04/2020"))
    assert ruling.metadata.date == "2024-03-14"
    assert [warning.code for warning in ruling.warnings] == ["unreadable_date"]


@pytest.mark.parametrize(
    ("marks", "stay"),
    [
        (("–2–", "–3–", "– 4 –"), False),
        (("- 7 -", "- 8 -", "- 9 -"), False),
        (("- 2 -", "- 6 -", "- 7 -"), True),
    ],
)
def test_page_numbers_inside_a_line_go_if_they_count_up(marks, stay):
    page = "Der Bürge haftet auch dann, wenn der Schuldner die Leistung verweigert. " * 6
    text = "Gründe\n" + "".join(f"{page}Die Frist {mark} läuft weiter.\n" for mark in marks)
    cut = [s.text for s in read_text(text).sentences if s.text.startswith("Die Frist")]
    assert cut == [f"Die Frist {f'{mark} ' * stay}läuft weiter." for mark in marks]
