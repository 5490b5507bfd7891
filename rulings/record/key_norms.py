"""The norms that a ruling turns on: those that its head lists, or else those it cites most."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from rulings.law.norms import (
    NormCitation,
    Parts,
    Provision,
    find_norms,
    provisions_after_statute,
    provisions_in,
    provisions_of,
)
from rulings.law.statutes import is_routine, statute_key

_OPENS_WITH_SIGN = re.compile(r"\s*(?:§|Art)")
_MOST_STATED = 12
_LEADING_SECTIONS = 3
_ITEMS_OF_A_SECTION = 2


def stated_norms(lines: Iterable[str]) -> list[str]:
    """The norms that a head lists, either as "§ 17 InsO" or as "InsO § 17"."""
    provisions = [
        provision
        for line in lines
        for provision in (
            provisions_in if _OPENS_WITH_SIGN.match(line) else provisions_after_statute
        )(line)
    ]
    return list(dict.fromkeys(str(p) for p in provisions if p.statute))[:_MOST_STATED]


def leading_norms(reasons: str) -> list[str]:
    """The sections cited most, each down to the items that most of its citations name."""
    runs: defaultdict[tuple[str, str], list[NormCitation]] = defaultdict(list)
    for norm in find_norms(reasons):
        if norm.statute:
            runs[norm.text, norm.statute].append(norm)
    sections: defaultdict[tuple[str | None, str, str, str], list[Parts]] = defaultdict(list)
    fullest: dict[str, str] = {}  # an EU act is named in full only once
    for (_, statute), alike in runs.items():
        key = statute_key(statute) if "/" in statute else statute
        fullest[key] = max(fullest.get(key, ""), statute, key=len)
        for p in provisions_of(alike[0]):
            if not is_routine(statute, p.section):
                sections[p.article, p.sign, p.section, key] += [p.parts] * len(alike)
    ranked = sorted(sections.items(), key=lambda item: -len(item[1]))[:_LEADING_SECTIONS]
    return [
        str(Provision(sign, section, parts, fullest[key], article=article))
        for (article, sign, section, key), cited in ranked
        if len(cited) * 3 > len(ranked[0][1])
        for parts in _items_in_dispute(cited)
    ]


def with_cited_norms(norms: list[str], principles: Iterable[str]) -> list[str]:
    """The norms, and after them those that the principles cite and that they do not hold yet."""
    cited = [p for text in principles for p in provisions_in(text) if p.statute]
    if not cited:
        return norms
    held = provisions_in("; ".join(norms))
    added = []
    for provision in sorted(cited, key=lambda provision: -len(provision.parts)):
        if not any(map(provision.covers, held)):
            held.append(provision)
            added.append(provision)
    wider = {str(norm) for norm in held for p in added if norm.covers(p) and norm != p}
    added.sort(key=cited.index)
    return [n for n in norms if n not in wider] + [str(replace(p, onward=False)) for p in added]


def _items_in_dispute(cited: list[Parts], depth: int = 0) -> list[Parts]:
    """The parts that stand out among a section's citations, or the section as a whole."""
    counts = Counter(parts[depth] for parts in cited if len(parts) > depth)
    if counts.total() * (2 if depth else 3) <= len(cited):
        return [cited[0][:depth]]
    leading = counts.most_common(1 if depth else _ITEMS_OF_A_SECTION)
    if depth and leading[0][1] * 2 <= counts.total():
        return [cited[0][:depth]]
    items: list[Parts] = []
    for part, count in leading:
        if not items or (count > 2 and count * 2 > leading[0][1]):
            under_it = [parts for parts in cited if parts[depth : depth + 1] == (part,)]
            items += _items_in_dispute(under_it, depth + 1)
    return items
