"""Scans and photographs of the invented ruling, read by the real engine."""

import io

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageFilter

from rulings.errors import RulingError
from rulings.formats.detect import read_document
from rulings.formats.ocr import scans
from rulings.formats.ocr.engine import rows_in
from rulings.formats.ocr.misreadings import mended
from rulings.read import read_ruling
from tests.rulings.formats.invented import EXPECTED, HEAD, NUMBERED, essence, read, refusal
from tests.rulings.formats.typesetting import BLANK_SCAN, SCAN, at, pdf, typeset

PARAGRAPHS = [(None, text) for text in HEAD] + NUMBERED
PAGES = typeset(PARAGRAPHS, lines_a_page=12)
SHEET = typeset(PARAGRAPHS, lines_a_page=28)[0]


def printed(page):
    page = pdfium.PdfDocument(pdf(page, font=b"Helvetica"))[0]
    return page.render(3, grayscale=True).to_pil().convert("L")


def saved(form, first, *others, **options):
    file = io.BytesIO()
    first.save(file, form, **options, **({"append_images": others} if others else {}))
    return file.getvalue()


def scanned(*pictures):
    return saved("PDF", *pictures, resolution=216)


def with_second_page(data):
    document = pdfium.PdfDocument(pdf(PAGES[0], *PAGES[2:], font=b"Helvetica"))
    document.import_pages(pdfium.PdfDocument(data), index=1)
    document.save(file := io.BytesIO())
    return file.getvalue()


def warning_of(data):
    ruling = read_ruling(data)
    assert str(essence(ruling)).replace("–", "-") == str(EXPECTED).replace("–", "-")
    [warning] = ruling.warnings
    assert warning.code == "ocr"
    return warning.message


@pytest.mark.parametrize("degrees", [2.5, 88])
def test_a_scan_however_it_lay_on_the_glass(degrees):
    picture = printed(SHEET).rotate(degrees, Image.Resampling.BICUBIC, True, fillcolor=255)
    assert "page 1." in warning_of(scanned(picture))


def test_one_scanned_page_among_typed_ones():
    assert "page 2." in warning_of(with_second_page(scanned(printed(PAGES[1]))))


def test_a_page_whose_font_names_the_wrong_letters():
    shifted = b"1 beginbfrange <20> <7e> <0120> endbfrange"
    data = pdf(SHEET, font=b"Helvetica", to_unicode=shifted)
    assert "page 1." in warning_of(data)


def test_a_photograph_in_poor_light():
    sheet = np.asarray(printed(SHEET).rotate(-3, Image.Resampling.BICUBIC, True, fillcolor=60))
    shaded = sheet * np.linspace(0.45, 0.9, sheet.shape[1])
    on_its_side = Image.fromarray(shaded.astype(np.uint8)).rotate(90, expand=True)
    exif = Image.Exif()
    exif[0x0112] = 6  # how the camera was held
    warning_of(saved("JPEG", on_its_side.convert("RGB"), exif=exif))


def test_a_tiff_of_several_pages():
    ruling = read_ruling(saved("TIFF", *map(printed, PAGES[:2])))
    assert [(s.page, s.text) for s in ruling.sentences_in("reasons")[1:5:3]] == [
        (page, EXPECTED[0][at][3][1]) for page, at in ((1, 1), (2, 3))
    ]


def test_an_illegible_page_is_refused_by_name():
    blurred = printed(SHEET).filter(ImageFilter.GaussianBlur(5))
    error = refusal(with_second_page(scanned(blurred)))
    assert error.code == "illegible_scan"
    assert "page 2 " in error.detail


def test_a_figure_gets_a_warning():
    drawing = b"".join(b"99 %d m 400 %d l S\n" % (y, y + 40) for y in range(200, 500, 30))
    data = pdf(*PAGES, b"", BLANK_SCAN + drawing + at(280, 790, "- 4 -"))
    assert read(data) == EXPECTED
    assert [warning.code for warning in read_ruling(data).warnings] == ["picture_pages"]


def test_a_scan_with_its_own_text_and_a_blank_sheet_needs_no_warning():
    ruling = read_ruling(pdf(SCAN + b"3 Tr\n" + SHEET, BLANK_SCAN))
    assert (essence(ruling), ruling.warnings) == (EXPECTED, [])


def test_a_scan_too_long_for_a_call_is_sent_to_the_jobs_before_a_page_is_read(monkeypatch):
    monkeypatch.delattr(scans, "cleaned")
    with pytest.raises(RulingError, match=r"50 scanned pages.*/jobs") as caught:
        read_document(pdf(*[SCAN] * 50), ocr_seconds=60)
    assert caught.value.code == "scan_too_long"


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (pdf(b""), "empty"),
        (pdf(BLANK_SCAN), "empty"),
        (pdf(*[SCAN] * (scans.MAX_SCANNED_PAGES + 1)), "too_many_pages"),
        (saved("PNG", Image.new("RGBA", (1, 900))), "empty"),
        (saved("PNG", Image.new("1", (9000, 9000))), "too_large"),
        (saved("PNG", Image.new("L", (99, 99)))[:50], "damaged_file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_pictures_that_are_no_ruling(data, code):
    assert refusal(data).code == code


def test_a_picture_that_the_engine_turns_down_has_no_text():
    assert rows_in(Image.new("L", (9, 33_000))) == []


def test_the_signs_of_legal_german_are_mended():
    line = "Il. Nach $$ 3, 4 und 8 114 Abs. I VwGO haften 8 Bürgen (8 K 12/20) mit 30 $ aus 8"
    assert mended(line) == (
        "II. Nach §§ 3, 4 und § 114 Abs. 1 VwGO haften 8 Bürgen (8 K 12/20) mit 30 $ aus §"
    )
