"""Law reports as Word files. python-docx makes the empty file, and the text is streamed into it."""

import io
import zipfile
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from itertools import chain
from typing import Any
from xml.sax.saxutils import escape

from app.exports import labels
from app.exports.law_report import Block, body_of
from app.exports.shown import Shown, writable

DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"

_BODY = "word/document.xml"
_LONGEST_PROPERTY = 255
_CHUNK = 64 * 1024
_INK, _GREY, _RED = "1C2333", "565E6E", "B3261E"
# Name: size, bold, colour, space before and after, all in points.
_STYLES = {
    "Normal": (10.5, False, _INK, 0, 5),
    "Title": (20, True, _INK, 0, 8),
    "Heading 1": (12, True, _INK, 28, 4),
    "Subtitle": (13, True, _INK, 2, 6),
    "Heading 2": (9.5, True, _GREY, 12, 4),
    "Leitsatz": (11, False, _INK, 4, 2),
    "Vermerk": (8.5, False, _GREY, 0, 6),
    "Angabe": (9.5, False, _GREY, 0, 2),
    "Warnung": (10.5, True, _RED, 2, 4),
    "toc 1": (9.5, False, _INK, 0, 4),
    "Footer": (8.5, False, _GREY, 0, 0),
}
_KEPT_WITH_NEXT = ("Subtitle", "Leitsatz", "Warnung")


def one_report(shown: Shown) -> bytes:
    heading = labels.heading_of(shown)
    return b"".join(_file(heading, map(_paragraph, [Block("Heading1", heading), *body_of(shown)])))


def many_reports(
    title: str, note: str, rulings: Callable[[], Iterable[tuple[int, Shown]]]
) -> Iterator[bytes]:
    """`rulings` gives each with its number, and is read twice: first for the table of contents."""
    head = [Block("Title", writable(title)), Block("Angabe", writable(note))]
    reports = (_report(number, shown) for number, shown in rulings())
    return _file(writable(title), chain(map(_paragraph, head), _contents(rulings()), reports))


def _report(number: int, shown: Shown) -> str:
    heading = (
        f'<w:bookmarkStart w:id="{number}" w:name="_Toc{number}"/>'
        f'{_run(f"{number}. {labels.heading_of(shown)}")}<w:bookmarkEnd w:id="{number}"/>'
    )
    return _styled("Heading1", heading) + "".join(map(_paragraph, body_of(shown)))


def _contents(rulings: Iterable[tuple[int, Shown]]) -> Iterator[str]:
    """A real table of contents, filled in. It has numbers, as only Word can know the pages."""
    yield _paragraph(Block("Heading2", "Inhalt"))
    opening = _field_start(r'TOC \o "1-1" \n \h')
    for number, shown in rulings:
        entry = _run(f"{number}. {labels.heading_of(shown)}", "<w:b/>")
        if labels.overturnings(shown) and shown.standing:
            entry += _run(f" [{labels.EFFECTS[shown.standing]}]", f'<w:color w:val="{_RED}"/>')
        if shown.digest and shown.digest.title:
            entry += _run(f"\n{shown.digest.title}")
        link = f'<w:hyperlink w:anchor="_Toc{number}">{entry}</w:hyperlink>'
        yield _styled("toc1", opening + link)
        opening = ""
    yield _styled("Normal", opening + _field_mark("end"))
    yield _styled("Normal", '<w:r><w:br w:type="page"/></w:r>')


def _field_start(instruction: str) -> str:
    run = f'<w:r><w:instrText xml:space="preserve"> {instruction} </w:instrText></w:r>'
    return _field_mark("begin") + run + _field_mark("separate")


def _field_mark(kind: str) -> str:
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


def _paragraph(block: Block) -> str:
    aside = _run(block.aside, f'<w:color w:val="{_GREY}"/>')
    return _styled(block.style, _run(block.label, "<w:b/>") + _run(block.text) + aside)


def _styled(style: str, runs: str) -> str:
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{runs}</w:p>'


def _run(text: str, look: str = "") -> str:
    lines = (f'<w:t xml:space="preserve">{escape(line)}</w:t>' for line in text.split("\n"))
    return text and f"<w:r><w:rPr>{look}</w:rPr>{'<w:br/>'.join(lines)}</w:r>"


class _Outlet(io.RawIOBase):
    """What a zip is written to, to be taken out piece by piece."""

    def __init__(self) -> None:
        self.held = bytearray()

    def write(self, data: Any) -> int:
        self.held += data
        return len(data)

    def take(self) -> bytes:
        taken, self.held = bytes(self.held), bytearray()
        return taken


def _file(title: str, paragraphs: Iterable[str]) -> Iterator[bytes]:
    outlet = _Outlet()
    with (
        zipfile.ZipFile(_blank_document(title)) as blank,
        zipfile.ZipFile(outlet, "w", zipfile.ZIP_DEFLATED) as file,
    ):
        for name in blank.namelist():
            if name != _BODY:
                file.writestr(name, blank.read(name))
        before, section, after = blank.read(_BODY).rpartition(b"<w:sectPr")
        with file.open(_BODY, "w") as body:
            for piece in chain([before], map(str.encode, paragraphs), [section, after]):
                body.write(piece)
                if len(outlet.held) > _CHUNK:
                    yield outlet.take()
    yield outlet.take()


def _blank_document(title: str) -> io.BytesIO:
    """A4 and German, where python-docx starts from an American letter."""
    import docx  # here, so that a gateway that exports nothing stays small
    from docx.enum.style import WD_STYLE_TYPE
    from docx.oxml import OxmlElement
    from docx.oxml.ns import qn
    from docx.shared import Mm, Pt, RGBColor

    document = docx.Document()
    for language in document.styles.element.iter(qn("w:lang")):
        language.set(qn("w:val"), "de-DE")
    for name, (size, bold, colour, before, after) in _STYLES.items():
        if name not in document.styles:
            document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style = document.styles[name]
        style.element.remove_all("w:rPr")  # the template's blue and its other typefaces
        style.font.size, style.font.bold = Pt(size), bold
        style.font.color.rgb = RGBColor.from_string(colour)
        layout = style.paragraph_format
        layout.space_before, layout.space_after = Pt(before), Pt(after)
        layout.keep_with_next = name in _KEPT_WITH_NEXT or name.startswith("Heading")

    section = document.sections[0]
    section.page_width, section.page_height = Mm(210), Mm(297)
    section.left_margin = section.right_margin = Mm(25)
    footer = section.footer.paragraphs[0]
    footer.text = f"{labels.PROVISO}  ·  Seite "
    footer._p.append(OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"}))

    properties = document.core_properties
    properties.title, properties.comments = title[:_LONGEST_PROPERTY], labels.PROVISO
    properties.author = properties.last_modified_by = "leitsatz"
    properties.language = "de-DE"
    properties.created = properties.modified = datetime.now(UTC)
    document.save(file := io.BytesIO())
    return file
