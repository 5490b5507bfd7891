"""The plaintiff, in the gender and number in which the ruling mostly speaks of them."""

from collections import Counter
from typing import NamedTuple

from models.digest.case import Case


class Plaintiff(NamedTuple):
    nominative: str
    genitive: str
    is_plural: bool = False


def plaintiff_of(case: Case) -> Plaintiff | None:
    counts = case.counts
    uses = {
        name: counts[name] + counts[f"{name}s"] + counts[f"{name}in"] + counts[f"{name}innen"]
        for name in ("Kläger", "Antragsteller")
    }
    name = max(uses, key=uses.__getitem__)
    if not uses[name]:
        return None
    if counts[f"{name}innen"] * 2 > uses[name]:
        return Plaintiff(f"Die {name}innen", f"der {name}innen", is_plural=True)
    if counts[f"{name}in"] * 2 > uses[name]:
        return Plaintiff(f"Die {name}in", f"der {name}in")
    before = Counter(used[used.index(name) - 1].lower() for used in case.words if name in used[1:])
    if before["die"] + counts[f"{name}n"] > before["dem"] + before["den"] + counts[f"{name}s"]:
        return Plaintiff(f"Die {name}", f"der {name}", is_plural=True)
    return Plaintiff(f"Der {name}", f"des {name}s")
