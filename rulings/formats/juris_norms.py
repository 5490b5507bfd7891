"""Norms as both federal portals list them, without stops: "§ 8 Abs 2 S 1 MarkenG"."""

import re
from collections.abc import Iterable

_BARE_ABBREVIATION = re.compile(r"\b(Art|Abs|Nr|Alt|Buchst|Halbs|S)(?= \w)")


def spelt_out(norms: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(_BARE_ABBREVIATION.sub(_in_full, norm) for norm in norms if norm))


def _in_full(short: re.Match[str]) -> str:
    return "Satz" if short[0] == "S" else f"{short[0]}."
