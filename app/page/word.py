"""An editor's Leitsätze as a Word file."""

import io
import re
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

from pydantic import BaseModel, BeforeValidator, Field

if TYPE_CHECKING:
    from docx.document import Document

DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
FOOTER = "Maschinell erstellte Leitsätze sind nicht amtlich und kein Zitat des Gerichts."

_SPACE_OR_NOT_XML = re.compile("[\x00-\x20\ud800-\udfff\ufffe\uffff]+")
_LONGEST_PROPERTY = 255
_INK, _GREY = "1C2333", "565E6E"
# Name: size, bold, colour, space before and after, all in points.
_STYLES = {
    "Title": (14, True, _INK, 0, 8),
    "Heading 1": (12, True, _INK, 20, 4),
    "Normal": (11, False, _INK, 8, 2),
    "Angabe": (9.5, False, _GREY, 0, 2),
    "Footer": (8.5, False, _GREY, 0, 0),
}


def _writable(text: object) -> object:
    return _SPACE_OR_NOT_XML.sub(" ", text) if isinstance(text, str) else text


Text = Annotated[str, BeforeValidator(_writable)]


class Entry(BaseModel):
    text: Text
    notes: list[Text] = Field(max_length=10)


class Part(BaseModel):
    heading: Text
    entries: list[Entry] = Field(max_length=1000)


class Sheet(BaseModel):
    """What the page copies as text, and sends here to get as a file."""

    title: Text
    details: list[Text] = Field(max_length=20)
    parts: list[Part] = Field(max_length=2)


def write_docx(sheet: Sheet) -> bytes:
    document = _blank_document()
    document.core_properties.title = sheet.title[:_LONGEST_PROPERTY]
    document.add_paragraph(sheet.title, "Title")
    for detail in sheet.details:
        document.add_paragraph(detail, "Angabe")
    for part in sheet.parts:
        document.add_paragraph(part.heading, "Heading 1")
        for entry in part.entries:
            document.add_paragraph(entry.text).paragraph_format.keep_with_next = bool(entry.notes)
            for note in entry.notes:
                document.add_paragraph(note, "Angabe")
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _blank_document() -> "Document":
    """A4 and German, where python-docx starts from an American letter."""
    import docx  # here, so that a gateway that exports nothing stays small
    from docx.enum.style import WD_STYLE_TYPE
    from docx.oxml.ns import qn
    from docx.shared import Mm, Pt, RGBColor

    document = docx.Document()
    for language in document.styles.element.iter(qn("w:lang")):
        language.set(qn("w:val"), "de-DE")
    document.styles.add_style("Angabe", WD_STYLE_TYPE.PARAGRAPH)
    for name, (size, bold, colour, before, after) in _STYLES.items():
        style = document.styles[name]
        style.font.size, style.font.bold = Pt(size), bold
        style.font.color.rgb = RGBColor.from_string(colour)
        style.paragraph_format.space_before = Pt(before)
        style.paragraph_format.space_after = Pt(after)

    section = document.sections[0]
    section.page_width, section.page_height = Mm(210), Mm(297)
    section.left_margin = section.right_margin = Mm(25)
    section.footer.paragraphs[0].text = FOOTER

    properties = document.core_properties
    properties.author, properties.comments, properties.language = "leitsatz", FOOTER, "de-DE"
    properties.created = properties.modified = datetime.now(UTC)
    return document
