"""Whether a string is XML, HTML or plain text."""

import re

from rulings.formats.document import Document

SNIFFED = 4096
_XML_ROOT = re.compile(r"<(?:dokument|byrecht-rspr|(?:akn:)?akomaNtoso)[\s>]")
_HTML = re.compile(
    r"(?<!\w )<(?:!doctype\s+html|html|head|body)[\s>]"
    r"|\A\s*<(?:!--|(?:div|p|h[1-6]|dl|table|span|article|section|main|meta|title|pre)[\s>])",
    re.IGNORECASE,
)
_LINE_END_TAG = re.compile(r"(?<!\w )(?:<br ?/?>|</p>)", re.IGNORECASE)
_FEWEST_LINE_END_TAGS = 5


def read_markup_or_text(text: str) -> Document:
    """Also for the `text` of JSON, into which scrapers put a page's source."""
    start = start_of(text)
    is_html = "<" in start and (  # which spares plain text two slow searches
        _HTML.search(start) or len(_LINE_END_TAG.findall(start)) >= _FEWEST_LINE_END_TAGS
    )
    if _XML_ROOT.search(start) or (start.startswith("<?xml") and not is_html):
        from rulings.formats.xml import read_xml

        return read_xml(text)
    if is_html:
        from rulings.formats.html import read_html

        return read_html(text)
    from rulings.formats.text import read_plain_text

    return read_plain_text(text)


def start_of(text: str) -> str:
    return text[:SNIFFED].lstrip() or text.lstrip()[:SNIFFED]
