"""A saved web page: the ruling on it, without the site around it."""

import email
import re
from collections.abc import Iterable
from itertools import pairwise

from lxml import etree

from rulings.document import Block, Document
from rulings.errors import RulingError
from rulings.formats.markup import (
    HEADING_TAGS,
    Element,
    Piece,
    check_markup_size,
    pieces_of,
    text_of,
)
from rulings.formats.text import decode, read_plain_text
from rulings.german.characters import clean
from rulings.german.rules import Rule, one_of
from rulings.german.words import word_set
from rulings.ruling import Metadata, Notice
from rulings.structure.headings import heading_of
from rulings.structure.outline import split_enumerators

_SITE_TAGS = word_set("""
    aside dialog footer head iframe label nav noscript object script select style svg template
    textarea title
""")
_SITE_ROLES = frozenset({"navigation", "search", "contentinfo", "complementary", "dialog"})
_SITE_CLASS = re.compile(r"breadcrumb|(?:^|[\s_-])(?:footer|footnotes?|fussnoten?)\b", re.I)
_HIDDEN_CLASS = re.compile(r"(?:^|\s)(?:hidden(?:data)?|sr-only|aural|visually-hidden)(?:$|\s)")
_HIDDEN_STYLE = re.compile(r"display:\s*none")
_SECTIONS = ("official", "tenor", "facts", "reasons")
_FORMULA = Rule(
    r"(?:für Recht erkannt|beschlossen)\s?:?$",
    matches=["hat der Senat für Recht erkannt:"],
    rejects=["Der Rat hat beschlossen, zu bauen."],
)
_COURT_WORDS = Rule(
    "§",
    one_of("Kläger Beklagt Angeklagt Antragsteller Revision Berufung Beschwerde"),
    r"(?:Senat|Kammer)\b",
    matches=["Die Klägerin trägt die Kosten."],
    rejects=["Diese Seite setzt keine Cookies."],
)
_FIELDS = {
    "gericht": "court",
    "spruchkörper": "panel",
    "senat": "panel",
    "aktenzeichen": "docket",
    "datum": "date",
    "entscheidungsdatum": "date",
    "art": "kind",
    "entscheidungsart": "kind",
    "dokumenttyp": "kind",
    "dokumententyp": "kind",
    "ecli": "ecli",
}
_SITE_NAME_SEPARATOR = re.compile(r" \| |(?<=[a-zß]) - ")
_PROSE = 100  # characters; menus and captions are shorter
_LONGEST_GAP = 2  # short pieces between two paragraphs of a ruling
_FEW_LINKS = 3
_MOST_PARTS = 10_000  # pictures, scripts and style sheets
_CUT_OFF = Notice(
    "cut_off", "The page breaks off, so the end of the ruling may be missing. Save it again."
)


def read_html(text: str) -> Document:
    root = parse_html(text)
    for preformatted in root.iter("pre"):
        content = "".join(map(str, preformatted.itertext()))
        if len(content) > len(text) / 2:
            return read_plain_text(content)
        break
    pieces = _text_pieces(root, hidden=False)
    landmarks = _landmarks(pieces)
    if not landmarks:  # the ruling may stand in a closed tab, or in a "with-footer"
        with_hidden = _text_pieces(root, hidden=True)
        if not (landmarks := _landmarks(with_hidden)):
            return _read_excerpt(root, pieces)
        pieces = with_hidden
    start = _extent(pieces, landmarks).start
    blocks = [Block(title, role="head") for title in _titles(root, pieces[:start])]
    end = _end(pieces, landmarks)
    blocks += _ruling_blocks(_without_repetition(pieces[start:end]))
    warnings = [_CUT_OFF] if end == len(pieces) and _is_cut_off(text) else []
    return Document(blocks, _metadata(root, pieces[: landmarks[0]]), warnings)


def read_mhtml(data: bytes) -> Document:
    """A page that a browser saved as a single file."""
    if data.count(b"\n--") > _MOST_PARTS:
        raise _no_ruling()
    try:
        parts = [
            p for p in email.message_from_bytes(data).walk() if p.get_content_subtype() == "html"
        ]
    except RecursionError:
        parts = []
    content = parts[0].get_payload(decode=True) if parts else None
    if not isinstance(content, bytes):
        raise _no_ruling()
    return read_html(decode(content))


def parse_html(text: str) -> Element:
    parser = etree.HTMLParser(
        encoding="utf-8", no_network=True, remove_comments=True, remove_pis=True, huge_tree=True
    )
    content = text.encode(errors="replace")
    check_markup_size(content)
    root = etree.fromstring(content, parser)
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise RulingError(
            "damaged_file",
            "The page's HTML is nested too deeply to be read whole. Save the ruling as PDF, or "
            "copy its text.",
        )
    if root is None:
        raise _no_ruling()
    return root


def _is_cut_off(text: str) -> bool:
    return bool(re.search("<body", text, re.I)) and not re.search("</(?:body|html)", text, re.I)


def _text_pieces(root: Element, hidden: bool) -> list[Piece]:
    def skip(element: Element) -> bool:
        return _is_site(element) or (not hidden and _seems_no_text(element))

    return [
        piece
        for piece in pieces_of(root, skip)
        if not piece.is_link or piece.margin_number or piece.element.tag in HEADING_TAGS
    ]


def _is_site(element: Element) -> bool:
    if element.tag == "button":  # an accordion's heading
        parent = element.getparent()
        return parent is None or parent.tag not in HEADING_TAGS
    return element.tag in _SITE_TAGS or element.get("role") in _SITE_ROLES


def _seems_no_text(element: Element) -> bool:
    if _SITE_CLASS.search(f"{element.get('class', '')} {element.get('id', '')}"):
        return element.tag not in ("html", "body")
    # A hidden heading still ends the part before it.
    return element.tag not in HEADING_TAGS and bool(
        element.get("hidden") is not None
        or _HIDDEN_CLASS.search(element.get("class", ""))
        or _HIDDEN_STYLE.search(element.get("style", ""))
    )


def _landmarks(pieces: list[Piece]) -> list[int]:
    """Where the pieces stand that only a ruling has: its headings, formula and Randnummern."""
    found = [
        index
        for index, piece in enumerate(pieces)
        if piece.margin_number is not None
        or heading_of(piece.text) in _SECTIONS
        or _FORMULA.search(piece.text[-30:])
    ]
    return found if found and any(_COURT_WORDS.search(p.text) for p in pieces[found[0] :]) else []


def _end(pieces: list[Piece], landmarks: list[int]) -> int:
    """Where the ruling ends: with the element that holds its last section."""
    headings = [i for i in landmarks if pieces[i].margin_number is None]
    last_section = headings[-1] if headings else landmarks[0]
    after = range(last_section + 1, len(pieces))
    first_prose = next((i for i in after if len(pieces[i].text) >= _PROSE), last_section)
    end = _extent(pieces, [last_section, first_prose, landmarks[-1]]).stop
    if pieces[landmarks[-1]].margin_number is not None:
        return end
    # Without Randnummern, nothing else shows that the reasons go on in the next element.
    for index in range(end, len(pieces)):
        text = pieces[index].text
        is_site_heading = (
            pieces[index].element.tag in HEADING_TAGS and not split_enumerators(text)[0]
        )
        if is_site_heading or index - end > _LONGEST_GAP:
            break
        if len(text) >= _PROSE and _COURT_WORDS.search(text):
            end = index + 1
    return end


def _extent(pieces: list[Piece], members: Iterable[int]) -> range:
    """All the pieces in the smallest element that holds these."""
    first, last = min(members), max(members)
    around_first = {pieces[first].element, *pieces[first].element.iterancestors()}
    around_last = (pieces[last].element, *pieces[last].element.iterancestors())
    container = next(element for element in around_last if element in around_first)
    if container.tag in ("p", *HEADING_TAGS) and (parent := container.getparent()) is not None:
        container = parent
    inside = set(container.iter())
    indices = [index for index, piece in enumerate(pieces) if piece.element in inside]
    return range(indices[0], indices[-1] + 1)


def _without_repetition(pieces: list[Piece]) -> list[Piece]:
    """Baden-Württemberg's portal prints the reasons twice, under two headings."""
    texts = [piece.text for piece in pieces]
    headings = [index for index, text in enumerate(texts) if heading_of(text) == "reasons"]
    if len(headings) == 2:
        first, second = headings
        end = 2 * second - first
        if texts[first + 1 : second] == texts[second + 1 : end]:
            return pieces[:second] + pieces[end:]
    return pieces


def _ruling_blocks(pieces: list[Piece]) -> list[Block]:
    """The pieces as blocks. Any headline ends a Leitsatz, and opens more of the head."""
    blocks = []
    part: str | None = None
    for piece in pieces:
        if (heading := heading_of(piece.text)) or piece.margin_number is not None:
            part = heading if heading == "official" else None
        elif part == "official" and piece.element.tag in HEADING_TAGS:
            part = "head"
        blocks.append(Block(piece.text, piece.margin_number, "head" if part == "head" else None))
        if _FORMULA.search(piece.text[-30:]):
            part = None
    return blocks


def _read_excerpt(root: Element, pieces: list[Piece]) -> Document:
    """Reasons without headings count only where no site stands around them."""
    is_site = len(root.findall(".//a[@href]")) > _FEW_LINKS or root.find(".//nav") is not None
    if is_site or not any(_COURT_WORDS.search(piece.text) for piece in pieces):
        raise _no_ruling()
    return Document([Block(piece.text) for piece in pieces])


def _titles(root: Element, before: list[Piece]) -> list[str]:
    """The page's headlines that may name the docket or the date."""
    titles = [piece.text for piece in before if piece.element.tag in HEADING_TAGS]
    for title in root.findall(".//title")[:1]:
        titles += _SITE_NAME_SEPARATOR.split(text_of(title))
    return [title for title in titles if len(title) < 2 * _PROSE and re.search(r"\d", title)]


def _metadata(root: Element, head: list[Piece]) -> Metadata:
    """The values that stand beside their labels above the ruling, and the page's ECLI."""
    metadata = Metadata()
    contents = (meta.get("content", "") for meta in root.iter("meta"))
    metadata.ecli = next((content for content in contents if content.startswith("ECLI:")), None)
    for label, value in pairwise(clean(piece.text) for piece in head):
        name = _FIELDS.get(label.rstrip(": ").lower())
        if name and getattr(metadata, name) is None and _is_value(name, value):
            setattr(metadata, name, value)
    return metadata


def _is_value(name: str, text: str) -> bool:
    """False for what follows an empty field, or a label in a search form."""
    if len(text) >= _PROSE or text.endswith(":") or text.lower() in _FIELDS:
        return False
    return name in ("court", "panel", "kind") or any(map(str.isdecimal, text))


def _no_ruling() -> RulingError:
    return RulingError(
        "no_ruling_on_page",
        "This web page holds no ruling: it has no Tenor, Gründe or Randnummern. It may be a "
        "search or press page, or load the ruling by script. Send the ruling's PDF, or copy its "
        "text.",
    )
