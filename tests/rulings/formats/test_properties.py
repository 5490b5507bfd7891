"""What holds for any file: no exception but ours, and no text lost or reordered."""

import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from rulings.errors import RulingError
from rulings.read import read_ruling
from tests.rulings.formats.invented import refusal, texts
from tests.rulings.formats.test_markup import federal_xml, page
from tests.rulings.formats.test_ocr import saved
from tests.rulings.formats.test_office import WORD_HEAD, docx, in_list, odt, paragraph
from tests.rulings.formats.test_pdf import PAGES
from tests.rulings.formats.test_portals import AKOMA_NTOSO, CASE, DECISION, FIRST_SCHEMA
from tests.rulings.formats.typesetting import at, pdf, typeset

RTF = rb"{\rtf1\ansicpg1252{\fonttbl{\f0 A;}}{\listtext 1\tab}\ls1 Der Gr\'fcnde\u228?\cell\row}"
SAMPLES = {
    "html": page().encode(),
    "xml": federal_xml().encode(),
    "pdf": pdf(*PAGES),
    "docx": docx(WORD_HEAD + paragraph("Der Satz.", in_list(0))),
    "rtf": RTF,
    "neuris xml": AKOMA_NTOSO.encode(),
    "first neuris xml": FIRST_SCHEMA.encode(),
    "markdown": b"<!-- image -->\n\n# [Tenor]{.a}\n\n|1|Das *ist* [nicht](/a) so.[^1]|\n|-|-|",
    "neuris json": json.dumps(DECISION).encode(),
    "open legal data": json.dumps({"results": [CASE]}).encode(),
}
WRITERS = {
    "html": lambda parts: "<html><p>" + "<p>".join(parts),
    "xml": lambda parts: f"<dokument><gruende><p>{'</p><p>'.join(parts)}</p></gruende></dokument>",
    "markdown": lambda parts: "\n\n".join(f"**{part}**" for part in parts),
    "docx": lambda parts: docx("".join(map(paragraph, parts))),
    "odt": lambda parts: odt(f"<text:p>{'</text:p><text:p>'.join(parts)}</text:p>"),
    "rtf": lambda parts: (r"{\rtf1 " + r"\par ".join(parts) + "}").encode("cp1252"),
    "pdf": lambda parts: pdf(*typeset(enumerate(parts, 1), lines_a_page=25)),
}

edits = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), st.binary(max_size=4)), max_size=5)
words = st.sampled_from(
    [
        "der",
        "Senat",
        "hält",
        "Kündigung",
        "für",
        "unwirksam,",
        "§",
        "12",
        "Abs.",
        "3",
        "BGB.",
        "(vgl.",
        "I.",
    ]
)
sentences = st.lists(words, min_size=1, max_size=40).map(lambda w: f"Der Senat {' '.join(w)}.")
places = st.tuples(st.integers(-50, 700), st.integers(-50, 900), words, st.integers(0, 40))


@pytest.mark.parametrize("kind", SAMPLES)
@settings(max_examples=60)
@given(edits=edits)
def test_a_damaged_file_is_read_or_refused(kind, edits):
    data = bytearray(SAMPLES[kind])
    for share, length, replacement in edits:
        start = int(share * len(data))
        data[start : start + length] = replacement
    with contextlib.suppress(RulingError):
        assert all(paragraph.sentences for paragraph in read_ruling(bytes(data)).paragraphs)


@pytest.mark.parametrize("record", [DECISION, CASE], ids=["neuris", "open legal data"])
@given(data=st.data())
def test_a_portals_field_of_any_type_is_read_or_refused(record, data):
    odd = st.sampled_from([None, True, 1.5, "", "</", [], [None], [[]], {}, {"name": 5}])
    fields = data.draw(st.dictionaries(st.sampled_from(sorted(record)), odd, max_size=3))
    with contextlib.suppress(RulingError):
        stated = read_ruling(json.dumps(record | fields).encode()).metadata
        assert all(isinstance(x, str | None) for x in (stated.court, stated.docket, stated.date))


@pytest.mark.parametrize("form", ["PNG", "JPEG", "TIFF", "WEBP"])
@pytest.mark.filterwarnings("ignore:::PIL")
@settings(max_examples=25)
@given(place=st.floats(0.1, 0.99), byte=st.integers(0, 255))
def test_a_damaged_picture_without_text_is_refused(form, place, byte):
    data = bytearray(saved(form, Image.new("L", (8, 8), 255)))
    data[max(12, int(place * len(data)))] = byte  # without its signature it is no picture
    assert refusal(bytes(data)).code in ("empty", "damaged_file", "illegible_scan", "too_large")


@settings(max_examples=60)
@given(st.lists(st.lists(places, max_size=12), min_size=1, max_size=3))
def test_text_anywhere_on_a_page_is_read_or_refused(pages):
    data = pdf(*(b"".join(at(*place) for place in places) for places in pages))
    with contextlib.suppress(RulingError):
        assert all(texts(data))


@pytest.mark.parametrize("kind", WRITERS)
@settings(max_examples=30)
@given(parts=st.lists(sentences, min_size=1, max_size=8))
def test_no_word_is_lost_or_moved(kind, parts):
    assert " ".join(texts(WRITERS[kind](parts))).split() == " ".join(parts).split()


numbers = st.sampled_from(["1", "2", "3", "4", "[2]", "Rn. 3"])
printed_lines = st.one_of(
    numbers,
    st.sampled_from(["Gründe:", "Tatbestand", "I.", "a)", "(", ",", "", "Sondervotum"]),
    st.sampled_from(
        ["{} Der Senat hält die Kündigung für", "Der Senat hält die Kündigung für  {}"]
    ).flatmap(lambda form: numbers.map(form.format)),
    st.sampled_from(["Der Senat hält die Kündigung nicht für", "unwirksam."]),
)


@settings(max_examples=300)
@given(st.lists(printed_lines, max_size=16))
def test_numbers_anywhere_among_lines_cost_no_word(lines):
    text = "\n".join(lines)
    with contextlib.suppress(RulingError):
        read_ruling(text.encode())
        assert " ".join(texts(text)).count("Kündigung") == text.count("Kündigung")
