"""One word for each who has many names, so that the rules over reasons need only that one."""

import re
from functools import lru_cache

from rulings.german.rules import Rule, either
from rulings.german.views import COURT_BELOW
from rulings.law.parties import DEFENDANT, PLAINTIFF
from rulings.law.remedies import APPEAL

_NAMES = {
    "Vorinstanz": COURT_BELOW,
    "Revision": rf"{APPEAL}(?:en|n|s)?",
    "Kläger": rf"{PLAINTIFF}(?:in|innen|[ns])?",
    "Beklagte": rf"{DEFENDANT}(?:in|innen|[mnrs])?",
}
_NAME = Rule(
    rf"\b{either(*(f'(?P<{role}>{names})' for role, names in _NAMES.items()))}\b",
    matches=["des Verwaltungsgerichtshofs", "die Nichtzulassungsbeschwerde", "der Antragsgegnerin"],
    rejects=["des Bundesarbeitsgerichts", "die Berufungsfrist"],
)
_NOUN = re.compile(r"[A-Z]\w+")


@lru_cache(16)  # several rules ask for the same sentence
def by_role(text: str) -> str:
    """ "Das Vorinstanz gab der Kläger Recht" for "Das LAG gab der Antragstellerin Recht"."""
    return _NOUN.sub(lambda noun: _role_of(noun[0]), text)


@lru_cache(8192)
def _role_of(noun: str) -> str:
    name = _NAME.regex.fullmatch(noun)
    return (name and name.lastgroup) or noun
