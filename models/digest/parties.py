"""A party, in the gender and number in which the ruling mostly speaks of them."""

from collections import Counter
from typing import NamedTuple

from models.digest.case import Case
from rulings.law.parties import PERSONS
from rulings.ruling import Party


class Named(NamedTuple):
    nominative: str
    genitive: str
    is_plural: bool = False


def name_of(case: Case, party: Party) -> Named | None:
    """None if the ruling has no word for this party."""
    uses = {
        name: sum(case.counts[name + ending] for ending in ("", "n", "s", "in", "innen"))
        for name in sorted(PERSONS.get(party, ()))
        if party != "other" and name.endswith(("er", "e"))  # which can be declined here
    }
    name = max(uses, key=uses.__getitem__, default="")
    if not uses.get(name):
        return None
    return _as_adjective(case, name) if name.endswith("e") else _as_noun(case, name, uses[name])


def _as_noun(case: Case, name: str, uses: int) -> Named:
    counts = case.counts
    if counts[f"{name}innen"] * 2 > uses:
        return Named(f"Die {name}innen", f"der {name}innen", is_plural=True)
    if counts[f"{name}in"] * 2 > uses:
        return Named(f"Die {name}in", f"der {name}in")
    before = _words_before(case, name)
    if before["die"] + counts[f"{name}n"] > before["dem"] + before["den"] + counts[f"{name}s"]:
        return Named(f"Die {name}", f"der {name}", is_plural=True)
    return Named(f"Der {name}", f"des {name}s")


def _as_adjective(case: Case, name: str) -> Named:
    """Only the article tells "der Beklagte", "die Beklagte" and "die Beklagten" apart."""
    plain, declined = _words_before(case, name), _words_before(case, f"{name}n")
    if plain["der"] + declined["des"] + declined["dem"] > plain["die"] + declined["der"]:
        return Named(f"Der {name}", f"des {name}n")
    is_plural = declined["die"] > plain["die"]
    return Named(f"Die {name}{'n' * is_plural}", f"der {name}n", is_plural)


def _words_before(case: Case, word: str) -> Counter[str]:
    having = (used for used in case.words if word in used and used[0] != word)
    return Counter(used[used.index(word) - 1].lower() for used in having)
