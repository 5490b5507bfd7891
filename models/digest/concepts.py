"""The legal concept under which a ruling is filed, from the table in `concepts.toml`."""

import re
import tomllib
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import chain, repeat
from pathlib import Path

from models.digest.case import Case
from models.digest.field_names import Field
from rulings.law.norms import Provision, provisions_in

_FEWEST_USES = 3
_KEY_NORMS = 3
_OPENING = 14  # sentences
_CIVIL = ("Zivilrecht", "Insolvenzrecht")
_AFTER_THE_NUMBER = re.compile(r"\D.*")


@dataclass(frozen=True)
class Concept:
    name: str
    norms: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    unless: str = ""
    fields: tuple[str, ...] = _CIVIL
    dispute: str | None = None
    is_general: bool = False

    def covers(self, provision: Provision) -> bool:
        number = number_of(provision)
        for statute, *spans in map(str.split, self.norms):
            for first, _, last in (
                span.partition("-") for span in spans if statute == _name(provision)
            ):
                if first == provision.section or (last and int(first) <= number <= int(last)):
                    return True
        return False

    def is_named_in(self, text: str) -> bool:
        if self.words and any(word in text for word in self.words[-1].split()):
            return True
        return "§" in text and any(map(self.covers, provisions_in(text)))


def concept_of(case: Case, field_of_law: Field | None) -> Concept | None:
    by_words = _by_words(case, field_of_law)
    # A professional's liability has no norm of its own, and turns on the law of another case.
    if by_words and not by_words.norms:
        return by_words
    provisions = [
        p for norm in case.ruling.metadata.norms[:_KEY_NORMS] for p in key_provisions(norm)
    ]
    if field_of_law == "Strafrecht":  # where another code only fills in an offence
        provisions = [p for p in provisions if _name(p) in ("StGB", "StPO")]
    for n, provision in enumerate(provisions):
        concept = _covering(provision)
        # A norm of another statute than the first one mostly stands for a side issue.
        if concept and (concept.is_general or _name(provision) == _name(provisions[0])):
            goes_first = by_words and (n or by_words.is_general) and not concept.is_general
            return by_words if goes_first else concept
    return by_words


@lru_cache(4096)
def key_provisions(norm: str) -> tuple[Provision, ...]:
    return tuple(provisions_in(norm))


@lru_cache(4096)
def _covering(provision: Provision) -> Concept | None:
    return next((c for c in _table().get(_name(provision), ()) if c.covers(provision)), None)


def _by_words(case: Case, field_of_law: Field | None) -> Concept | None:
    def uses(listed: str) -> int:
        return sum(map(case.counts.get, listed.split(), repeat(0)))

    fitting = [
        ((not concept.norms, uses(concept.words[0])), concept)
        for concept in _table()[""]
        if field_of_law in concept.fields
        and all(uses(listed) >= _FEWEST_USES for listed in concept.words)
        and uses(concept.unless) < uses(concept.words[-1])
        and (concept.norms or concept.fields != _CIVIL or _opens_with(case, concept.words[-1]))
    ]
    return max(fitting, key=lambda pair: pair[0], default=(0, None))[1]


def _opens_with(case: Case, listed: str) -> bool:
    """A suit for damages says so early. Later, the words may be those of an aside."""
    return not set(listed.split()).isdisjoint(chain.from_iterable(case.words[:_OPENING]))


def number_of(provision: Provision) -> int:
    """651 of "§ 651a"."""
    return int(_AFTER_THE_NUMBER.sub("", provision.section) or 0)


def _name(provision: Provision) -> str:
    """Without the Land or the version: "IFG" of "IFG NRW"."""
    return (provision.statute or "").partition(" ")[0]


@cache
def _table() -> dict[str, list[Concept]]:
    """By statute, and under "" those that have words."""
    table: dict[str, list[Concept]] = {}
    rows = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    for concept in (Concept(name, **row) for name, row in rows.items()):
        for statute in [norm.split()[0] for norm in concept.norms] + [""] * bool(concept.words):
            table.setdefault(statute, []).append(concept)
    return table
