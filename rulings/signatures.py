"""The judges' names under a ruling."""

import re

from rulings.abbreviations import OPENERS
from rulings.words import word_set

_BETWEEN_NAMES = word_set("von van de der den zu am und h c hc gez")
_ABSENT = re.compile(
    r"[Uu]nterschr(?:ift|eiben)|unterzeichnen|(?:urlaubs|krankheits)bedingt|ortsabwesend"
    r"|Urkundsbeamt|Ruhestand getreten|(?:im|in) Urlaub|erkrankt"
)
_JUDGE = re.compile(r"Richter|\bV?Ri(?:'?in)?[A-Z ]|Präsident|Urkundsbeamt|gehindert|^\w+\.$")
_NARRATIVE = re.compile(r"§|\b(?:war|hatte|wurde|dass|daß|Kläger\w*|Angeklagte\w*|Urteil\w*)\b")
_WORD = re.compile(r"[^\W_]+")
_LONGEST = 300
_MOST_NAMES = 24


def is_signature(text: str) -> bool:
    """Whether the last line of a ruling names judges, or says why one could not sign."""
    if len(text) > _LONGEST or _NARRATIVE.search(text):
        return False
    if _ABSENT.search(text):
        return bool(_JUDGE.search(text)) or not text.endswith(".") or text[0].islower()
    names = [word for word in _WORD.findall(text) if word not in _BETWEEN_NAMES]
    if text.endswith(".") and not text.endswith("Dr."):
        return text in ("gehindert.", "verhindert.")
    return (
        len(names) <= _MOST_NAMES
        and all(name[0].isupper() and name not in OPENERS for name in names)
        and not text.endswith(":")
    )
