"""The federal portal rechtsinformationen.bund.de (NeuRIS): its Akoma Ntoso XML and its JSON."""

from collections.abc import Iterator
from typing import Any

from lxml import etree

from rulings.document import Block, Document, Role, line_of
from rulings.errors import RulingError
from rulings.formats.html import parse_html
from rulings.formats.juris_norms import spelt_out
from rulings.formats.markup import Element, local_name, pieces_of, text_of
from rulings.formats.outline_items import outline_items
from rulings.formats.text import read_plain_text
from rulings.german.characters import clean
from rulings.german.sentences import split_sentences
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
_ROLES = {term: role for term, _, role in _PARTS}
_ROLES_BY_TAG: dict[str, Role] = {
    "decision": "tenor",
    "background": "facts",
    "motivation": "reasons",
}
# The portal's first schema has the Leitsatz in `motivation`, and other parts in named blocks.
_FIRST_ROLES_BY_TAG: dict[str, Role] = {"background": "facts", "motivation": "official"}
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
    is_first_schema = root.find("judgment/meta//fileNumbers") is not None
    parts = list(_parts(body, _FIRST_ROLES_BY_TAG if is_first_schema else _ROLES_BY_TAG))
    blocks = [
        Block(piece.text, piece.margin_number, role)
        for role in dict.fromkeys(_ROLES.values())
        for part, its_role in parts
        if its_role == role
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
            if role == "official" and "\n" not in text and "</" not in text:  # as the API gives it
                text = "\n".join(outline_items(split_sentences(clean(text)), role))
            pieces = pieces_of(parse_html(text)) if "</" in text else read_plain_text(text).blocks
            yield from (Block(piece.text, piece.margin_number, role) for piece in pieces)


def _parts(body: Element, by_tag: dict[str, Role]) -> Iterator[tuple[Element, Role | None]]:
    for part in body:
        if term := _term(part):
            yield part, _ROLES.get(term)
        elif part.find("block/embeddedStructure") is not None:
            yield from ((block, _ROLES.get(block.get("name", ""))) for block in part)
        else:
            yield part, by_tag.get(str(part.tag))


def _term(part: Element) -> str | None:
    return next((str(v) for name, v in part.items() if str(name).endswith("domainTerm")), None)


def _xml_metadata(root: Element) -> Metadata:
    def field(path: str, attribute: str | None = None) -> str | None:
        element = root.find(f"judgment/meta//{path}")
        if element is None:
            return None
        return line_of(element.get(attribute) if attribute else text_of(element))

    return Metadata(
        court=_joined(field("meta/gericht/gerichtstyp"), field("meta/gericht/gerichtsort"))
        or _joined(field("meta/courtType"), field("meta/courtLocation")),
        panel=field("meta/gericht/spruchkoerper") or field("meta/judicialBody"),
        docket=field("meta/aktenzeichenListe/aktenzeichen")
        or field("meta/fileNumbers/fileNumber")
        or field("FRBRalias[@name='Aktenzeichen']", "value"),
        date=field("FRBRWork/FRBRdate", "date"),
        kind=field("meta/dokumenttyp") or field("meta/documentType"),
        ecli=field("FRBRalias[@name='ECLI']", "value") or field("FRBRalias[@name='ecli']", "value"),
        norms=spelt_out(_norms(root)),
    )


def _norms(root: Element) -> Iterator[str]:
    for statute in root.iterfind("judgment/meta//referenzNormen"):
        if name := line_of(statute.findtext("abkuerzung")):
            sections = (line_of(text_of(s)) for s in statute.iterfind("einzelnorm/bezeichnung"))
            yield from (f"{section} {name}" for section in sections if section)


def _joined(*words: str | None) -> str | None:
    return " ".join(filter(None, words)) or None
