"""The federal portal rechtsinformationen.bund.de (NeuRIS): its Akoma Ntoso XML and its JSON."""

from collections.abc import Iterator
from typing import Any

from lxml import etree

from rulings.errors import RulingError
from rulings.formats.document import Block, Document, Role, line_of
from rulings.formats.html import parse_html
from rulings.formats.markup import Element, local_name, pieces_of, text_of
from rulings.formats.text import read_plain_text
from rulings.ruling import Metadata

# In the order of reading. The XML names a part by `domainTerm`, the JSON by its key.
_PARTS: list[tuple[str, str, Role]] = [
    ("Leitsatz", "guidingPrinciple", "official"),
    ("Tenor", "tenor", "tenor"),
    ("Tatbestand", "caseFacts", "facts"),
    ("Entscheidungsgründe", "decisionGrounds", "reasons"),
    ("Gründe", "grounds", "reasons"),
    ("Abweichende Meinung", "dissentingOpinion", "dissent"),
]
_ROLES_BY_TAG: dict[str, Role] = {
    "decision": "tenor",
    "background": "facts",
    "motivation": "reasons",
}
_NOT_TEXT = ("authorialNote", "noteRef", "opinion")  # footnotes, and the dissenting judges' names


def read_akoma_ntoso(root: Element) -> Document:
    for element in root.iter(etree.Element):
        element.tag = local_name(element)
    body = root.find("judgment/judgmentBody")
    if body is None:
        raise RulingError("unsupported_format", "This XML holds no ruling. It may be a statute.")
    etree.strip_elements(body, *_NOT_TEXT, with_tail=False)
    for number in body.iterfind(".//hcontainer/num"):
        number.tag = "dt"  # as the old portal marks a Randnummer
    roles = {term: role for term, _, role in _PARTS}
    parts = [
        (part, roles.get(term) if (term := _term(part)) else _ROLES_BY_TAG.get(str(part.tag)))
        for part in body
    ]
    blocks = [
        Block(piece.text, piece.margin_number, role)
        for part, role in parts
        if role
        for piece in pieces_of(part)
    ]
    return Document(blocks, _xml_metadata(root))


def read_decision(fields: dict[str, Any]) -> Document:
    dockets = fields.get("fileNumbers")
    metadata = Metadata(
        court=_joined(line_of(fields.get("courtType")), line_of(fields.get("location"))),
        panel=line_of(fields.get("judicialBody")),
        docket=line_of(dockets[0] if isinstance(dockets, list) and dockets else dockets),
        date=line_of(fields.get("decisionDate")),
        kind=line_of(fields.get("documentType")),
        ecli=line_of(fields.get("ecli")),
    )
    return Document(list(_json_blocks(fields)), metadata)


def _json_blocks(fields: dict[str, Any]) -> Iterator[Block]:
    for _, key, role in _PARTS:
        if isinstance(text := fields.get(key), str) and text.strip():
            pieces = pieces_of(parse_html(text)) if "</" in text else read_plain_text(text).blocks
            yield from (Block(piece.text, piece.margin_number, role) for piece in pieces)


def _term(part: Element) -> str | None:
    return next((str(v) for name, v in part.items() if str(name).endswith("domainTerm")), None)


def _xml_metadata(root: Element) -> Metadata:
    def field(path: str, attribute: str | None = None) -> str | None:
        element = root.find(f"judgment/meta//{path}")
        if element is None:
            return None
        return line_of(element.get(attribute) if attribute else text_of(element))

    return Metadata(
        court=_joined(field("meta/gericht/gerichtstyp"), field("meta/gericht/gerichtsort")),
        panel=field("meta/gericht/spruchkoerper"),
        docket=field("meta/aktenzeichenListe/aktenzeichen")
        or field("FRBRalias[@name='Aktenzeichen']", "value"),
        date=field("FRBRWork/FRBRdate", "date"),
        kind=field("meta/dokumenttyp"),
        ecli=field("FRBRalias[@name='ECLI']", "value"),
    )


def _joined(*words: str | None) -> str | None:
    return " ".join(filter(None, words)) or None
