import textwrap

import pytest

from rulings.formats.detect import read_document
from rulings.read import read_ruling
from tests.rulings.formats.invented import EXPECTED, HEAD, NUMBERED, read, refusal, texts, zipped
from tests.rulings.formats.libreoffice import NAMESPACES, write_files

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
LEVELS = [
    ("upperRoman", "%1."),
    ("decimal", "%2."),
    ("lowerLetter", "%3)"),
    ("lowerLetter", "%4%4)"),
]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("libreoffice")
    write_files(folder)
    return lambda name: (folder / name).read_bytes()


def docx(body, levels=LEVELS, styles="", lists=""):
    rules = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{style}"/>'
        f'<w:lvlText w:val="{template}"/></w:lvl>'
        for depth, (style, template) in enumerate(levels)
    )
    numbering = (
        f'<w:abstractNum w:abstractNumId="0">{rules}</w:abstractNum>'
        f'<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>{lists}'
    )
    return zipped(
        {
            "[Content_Types].xml": "<Types/>",
            "word/document.xml": f"<w:document {WORD}><w:body>{body}</w:body></w:document>",
            "word/numbering.xml": f"<w:numbering {WORD}>{numbering}</w:numbering>",
            "word/styles.xml": f"<w:styles {WORD}>{styles}</w:styles>",
        }
    )


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def paragraph(text, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{run(text)}</w:p>"


def in_list(depth, list_id=1):
    return f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list_id}"/></w:numPr>'


def odt(body, styles=""):
    content = (
        f"<office:document-content {NAMESPACES}><office:styles>{styles}</office:styles>"
        f"<office:body><office:text>{body}</office:text></office:body></office:document-content>"
    )
    return zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


WORD_HEAD = "".join(map(paragraph, HEAD))


@pytest.mark.parametrize("suffix", ["docx", "odt", "rtf"])
@pytest.mark.parametrize("automatic", ["margin", "outline"])
def test_a_draft_with_notes_and_tracked_changes_reads_as_clean_text(saved, automatic, suffix):
    assert read(saved(f"{automatic}.{suffix}")) == EXPECTED


def embedding(name, part, before="", times=1):
    body = before + '<w:altChunk xmlns:r="urn:relationships" r:id="one"/>' * times
    relations = f'<Relationships><Relationship Id="one" Target="{name}"/></Relationships>'
    return zipped(
        {
            "[Content_Types].xml": "<Types/>",
            "word/document.xml": f"<w:document {WORD}><w:body>{body}</w:body></w:document>",
            "word/_rels/document.xml.rels": relations,
            name[1:] if name.startswith("/") else f"word/{name}": part,
        }
    )


def test_what_a_word_file_embeds_is_read_in_its_place(saved):
    assert read(embedding("/chunk.rtf", saved("margin.rtf"))) == EXPECTED
    reasons = "".join(f"<p>{number} {text}</p>" for number, text in NUMBERED)
    assert read(embedding("chunk.html", f"<html>{reasons}</html>", WORD_HEAD)) == EXPECTED


def test_what_is_embedded_and_cannot_be_read_is_not_left_out_in_silence(saved):
    nested = refusal(embedding("chunk.docx", saved("margin.docx"), WORD_HEAD))
    assert (nested.code, "Open it in Word" in str(nested)) == ("unsupported_format", True)
    assert refusal(embedding("chunk.txt", "Text", WORD_HEAD, times=201)).code == "too_large"


def test_the_draft_printed_as_pdf(saved):
    assert read(saved("printed.pdf")) == EXPECTED


@pytest.mark.parametrize(
    ("name", "code"),
    [("old.doc", "old_word_file"), ("locked.odt", "encrypted"), ("locked.pdf", "encrypted")],
)
def test_old_and_locked_files_are_refused(saved, name, code):
    assert refusal(saved(name)).code == code


@pytest.mark.parametrize("suffix", ["docx", "odt", "rtf"])
def test_cut_off_files_are_refused(saved, suffix):
    assert refusal(saved(f"margin.{suffix}")[:-300]).code == "damaged_file"


def test_word_counts_each_level_and_restarts_those_below():
    body = "".join(paragraph("X.", in_list(depth)) for depth in (0, 1, 2, 3, 3, 2, 3, 0, 1))
    labels = [text.split()[0] for text in texts(docx(body))]
    assert labels == ["I.", "1.", "a)", "aa)", "bb)", "b)", "aa)", "II.", "1."]


def test_word_lists_continue_each_other_unless_restarted():
    lists = (
        '<w:num w:numId="2"><w:abstractNumId w:val="0"/></w:num>'
        '<w:num w:numId="3"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0">'
        '<w:startOverride w:val="1"/></w:lvlOverride></w:num>'
    )
    body = "".join(paragraph("X.", in_list(0, list_id)) for list_id in (1, 2, 3, 3, 0))
    assert texts(docx(body, lists=lists)) == ["I. X.", "II. X.", "I. X.", "II. X.", "X."]


@pytest.mark.parametrize("template", ["%1", "[%1]", "Rn. %1", "%1."])
def test_word_randnummern_from_an_inherited_style(template):
    styles = (
        f'<w:style w:styleId="Base"><w:pPr>{in_list(0)}</w:pPr></w:style>'
        '<w:style w:styleId="Rn"><w:basedOn w:val="Base"/></w:style>'
    )
    body = "".join(paragraph(text, '<w:pStyle w:val="Rn"/>') for _, text in NUMBERED)
    assert read(docx(WORD_HEAD + body, [("decimal", template)], styles)) == EXPECTED


@pytest.mark.parametrize(
    "template",
    [
        paragraph("", in_list(0)) + paragraph("{1}"),
        "<w:p><w:r><w:instrText> AUTONUM </w:instrText></w:r>" + run("{1}") + "</w:p>",
        "<w:p><w:r><w:instrText> SEQ Rn </w:instrText></w:r>" + run("{0}\t{1}") + "</w:p>",
        f"<w:p>{run('{1}')}<w:r><w:txbxContent>{paragraph('{0}')}</w:txbxContent></w:r></w:p>",
        f"<w:tbl><w:tr><w:tc>{paragraph('{0}')}</w:tc><w:tc>{paragraph('{1}')}</w:tc></w:tr></w:tbl>",
    ],
    ids=["frame", "autonum", "sequence", "text box", "table"],
)
def test_other_ways_to_randnummern_in_word(template):
    body = "".join(template.format(*item) for item in NUMBERED)
    assert read(docx(WORD_HEAD + body, [("decimal", "%1")])) == EXPECTED


def test_a_deleted_paragraph_is_not_counted():
    deleted = (
        f"<w:p><w:pPr>{in_list(0)}<w:rPr><w:del/></w:rPr></w:pPr>"
        "<w:del><w:r><w:delText>Fort.</w:delText></w:r></w:del></w:p>"
    )
    inserted = f"<w:p><w:pPr>{in_list(0)}</w:pPr><w:ins>{run('Neu.')}</w:ins></w:p>"
    assert texts(docx(deleted + inserted)) == ["I. Neu."]


def test_lines_pasted_from_a_pdf_are_joined():
    lines = [line for n, text in NUMBERED for line in (str(n), *textwrap.wrap(text, 60))]
    assert read(docx(WORD_HEAD + "".join(map(paragraph, lines)))) == EXPECTED


def test_odt_headings_are_numbered_by_the_outline_style():
    styles = (
        '<text:outline-style style:name="Outline">'
        '<text:outline-level-style text:level="1" style:num-format="1" style:num-suffix="."/>'
        '<text:outline-level-style text:level="2" style:num-format="1" text:display-levels="2"/>'
        "</text:outline-style>"
    )
    body = "".join(f'<text:h text:outline-level="{n}">X.</text:h>' for n in (1, 2, 2, 1, 3))
    assert texts(odt(body, styles)) == ["1. X.", "1.1 X.", "1.2 X.", "2. X.", "X."]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"\ansi Gr\'fc\'dfe \u8364?5\uc0\u8364 .", ["Grüße €5€."]),
        (r"\ansi Gründe", ["Gründe"]),
        (r"\mac Gr\'9fnde", ["Gründe"]),
        (r"A{\*\unknown B}{\footnote C}{\v D}{\deleted E}{\pict\bin2 }}}F\{.", ["AF{."]),
        (r"{\field{\*\fldinst HYPERLINK x}{\fldrslt Eins}}.\par Zwei.", ["Eins.", "Zwei."]),
        (r"A.\par\trowd\intbl 1\cell 2019\cell 5\cell\row B.", ["A.", "1 2019 5", "B."]),
        (r"{\pntext a)\tab}Eins.\par{\listtext\'b7\tab}Zwei.", ["a) Eins.", "- Zwei."]),
    ],
)
def test_rtf(source, expected):
    assert texts(rf"{{\rtf1 {source}}}") == expected


def test_a_word_file_of_pictures_needs_ocr():
    parts = {"word/document.xml": "<document/>", "word/media/image1.png": b"\x89PNG"}
    assert refusal(zipped({"[Content_Types].xml": "<Types/>", **parts})).code == "scan_needs_ocr"


def test_entities_in_an_office_file_are_refused():
    content = '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'
    assert refusal(zipped({"mimetype": "", "content.xml": content})).code == "xml_entities"


def test_a_list_of_plain_numbers_in_the_tenor_is_not_taken_for_randnummern():
    items = [rf"{{\listtext {n}\tab}}\ls{series} X.\par" for series, n in ["11", "21", "22"]]
    blocks = read_document(rf"{{\rtf1 {''.join(items)}}}".encode()).blocks
    assert [block.margin_number for block in blocks] == [None, 1, 2]


def test_a_tracked_move_is_counted_only_where_it_went():
    moved = paragraph("", in_list(0) + "<w:rPr><w:moveFrom/></w:rPr>").replace(
        run(""), f"<w:moveFrom>{run('Zwei')}</w:moveFrom>"
    )
    body = moved + paragraph("Eins", in_list(0)) + paragraph("Zwei", in_list(0))
    blocks = read_document(docx(body, [("decimal", "%1")])).blocks
    assert [(block.margin_number, block.text) for block in blocks] == [(1, "Eins"), (2, "Zwei")]


def test_text_hidden_by_a_style():
    styles = (
        '<w:style w:styleId="Hidden"><w:rPr><w:vanish/></w:rPr></w:style>'
        '<w:style w:styleId="Note"><w:basedOn w:val="Hidden"/></w:style>'
    )
    note = '<w:r><w:rPr><w:rStyle w:val="Note"/>{}</w:rPr><w:t>{}</w:t></w:r>'
    runs = (
        run("Die Klage ist ") + note.format("", "un") + note.format('<w:vanish w:val="0"/>', "gut.")
    )
    body = paragraph("Noch prüfen!", '<w:pStyle w:val="Note"/>') + f"<w:p>{runs}</w:p>"
    assert texts(docx(body, styles=styles)) == ["Die Klage ist gut."]
    twice = f'<w:p><w:pPr><w:pStyle w:val="Note"/></w:pPr>{note.format("", "Zu sehen.")}</w:p>'
    assert texts(docx(twice, styles=styles)) == ["Zu sehen."]


def test_inserted_symbols_and_soft_hyphens_typed_as_dashes():
    symbol = '<w:r><w:sym w:font="{}" w:char="{}"/></w:r>'.format
    runs = [
        *(
            symbol("Arial", "00A7"),
            run(" 3 ist ") + "<w:r><w:softHyphen/></w:r>",
            run("\u00a0so oder so\u00a0\u00ad bei Wer\u00adten "),
        ),
        *(symbol("Symbol", "F0B3"), symbol("Wingdings", "F04A"), run(" 5 nicht verletzt.")),
    ]
    [sentence] = read_ruling(docx(f"<w:p>{''.join(runs)}</w:p>")).sentences
    assert sentence.text == "§ 3 ist - so oder so - bei Werten ≥ 5 nicht verletzt."
