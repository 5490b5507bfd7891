"""The XML of rechtsprechung-im-internet.de and of gesetze-bayern.de."""

import re

from rulings.document import Block, Document, Role
from rulings.errors import RulingError
from rulings.formats.juris_norms import spelt_out
from rulings.formats.markup import Element, local_name, parse_xml, pieces_of, text_of
from rulings.formats.neuris import read_akoma_ntoso
from rulings.ruling import Metadata

_ROOTS = ("dokument", "byrecht-rspr")
# Both dialects use these names, in different orders. This is the order of reading.
_ROLES: dict[str, Role] = {
    "titelzeile": "editorial",
    "leitsatz": "official",
    "sonstosatz": "editorial",
    "tenor": "tenor",
    "tatbestand": "facts",
    "entscheidungsgruende": "reasons",
    "gruende": "reasons",
    "abwmeinung": "dissent",
}
_NEXT_NORM = re.compile(r", (?=§|Art)")
_KINDS = {"Bes": "Beschluss", "Urt": "Urteil"}


def read_xml(text: str) -> Document:
    # The text is decoded already: the Bavarian portal declares ISO-8859-1 and sends UTF-8.
    root = parse_xml(text[text.index("<") :].encode(errors="replace"), encoding="utf-8")
    if local_name(root) == "akomaNtoso":
        return read_akoma_ntoso(root)
    if root.tag not in _ROOTS:
        raise RulingError(
            "unsupported_format",
            "This XML is not that of rechtsinformationen.bund.de, rechtsprechung-im-internet.de or "
            "gesetze-bayern.de. Send the ruling as PDF, DOCX, HTML or plain text.",
        )
    parts = root.find("textdaten") if root.find("textdaten") is not None else root
    assert parts is not None
    blocks = [
        Block(piece.text, piece.margin_number, role)
        for name, role in _ROLES.items()
        for part in parts.iterchildren(name)
        for piece in pieces_of(part)
    ]
    return Document(blocks, _metadata(root))


def _metadata(root: Element) -> Metadata:
    def field(name: str) -> str | None:
        element = root.find(name)
        if element is None:
            element = root.find(f"metadaten//{name}")
        return None if element is None else text_of(element) or None

    date, kind = field("entsch-datum"), field("doktyp")
    if date and date.isdecimal():
        date = f"{date[:4]}-{date[4:6]}-{date[6:]}"
    return Metadata(
        court=" ".join(filter(None, (field("gertyp"), field("gerort")))) or None,
        panel=field("spruchkoerper"),
        docket=field("aktenzeichen"),
        date=date,
        kind=_KINDS.get(kind or "", kind),
        ecli=field("ecli"),
        norms=spelt_out(_NEXT_NORM.split(field("norm") or "")),
    )
