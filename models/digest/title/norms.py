"""What a ruling's key norms are about, from the table in `norms.toml`."""

import tomllib
from functools import cache, lru_cache
from pathlib import Path

from models.digest.concepts import key_provisions, number_of

_CRIMINAL = ("StGB", "StPO", "BtMG", "JGG", "OWiG", "StVollzG", "IRG", "GVG", "GG")


@lru_cache(4096)
def heading_of(norm: str, criminal: bool = False) -> str | None:
    """In a criminal case, none for a statute that only fills in an offence."""
    for provision in key_provisions(norm):
        statute = provision.statute or ""
        if criminal and statute not in _CRIMINAL:
            return None
        rows = _table().get(statute) or _table().get(statute.partition(" ")[0], {})
        number = number_of(provision)
        spans = ((span.partition("-"), name) for span, name in rows.items() if "-" in span)
        within = (name for (a, _, b), name in spans if int(a) <= number <= int(b))
        return rows.get(provision.section) or rows.get(str(number)) or next(within, rows.get("all"))
    return None


@cache
def _table() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
