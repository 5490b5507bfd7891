"""The headings that divide a ruling, however they are spelt or spaced."""

import re
from typing import Literal

from rulings.document import Role

# "trailer" is whatever follows the reasons: advice on appeal, lower courts, a portal's notes.
Part = Role | Literal["trailer"]

_NAMES: dict[Part, str] = {
    "official": "leitsatz leitsaetze amtlicherleitsatz amtlicheleitsaetze leitsatzamtlich",
    "tenor": "tenor urteilstenor beschlusstenor entscheidungsformel urteilsformel",
    "facts": "tatbestand sachverhalt",
    "reasons": "gruende entscheidungsgruende ausdengruenden",
}
_PARTS = {name: part for part, names in _NAMES.items() for name in names.split()}
_NOT_LETTERS = re.compile(r"[^a-z]+")


def heading_of(text: str) -> Part | None:
    if len(text) > 80:
        return None
    return _PARTS.get(_NOT_LETTERS.sub("", text.lower().replace("ü", "ue").replace("ä", "ae")))
