"""Holds a text's norms, numbers and cited cases against its sources."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from models.checking.sources import Index
from models.checking.statement import Statement
from models.checking.verdict import Finding
from rulings.law.citations import find_cases
from rulings.law.dockets import docket_key
from rulings.law.norms import Provision, provisions_in
from rulings.ruling import Sentence

_NEAR = 20  # sentences: so far from its norm may a rule stand


def check_norms(
    text: str, sources: Sequence[Sentence], index: Index, *, alike: bool
) -> tuple[list[Finding], list[Sentence]]:
    """The findings, and the sentences that name a norm which the sources take for granted.

    `alike` says that the text is the first source almost word for word.
    """
    findings: list[Finding] = []
    naming: list[Sentence] = []
    stated, main = provisions_in(text), sources[0]
    in_main = provisions_in(main.text) if stated else []
    in_sources = [cited for s in sources for cited in provisions_in(s.text)] if stated else []
    displaced = [cited for cited in in_main if all(_differs(cited, norm) for norm in stated)]
    for norm in stated:
        if any(map(norm.covers, in_main)):
            continue
        is_cited = any(map(norm.covers, in_sources))
        citing = [] if is_cited else index.citing(norm)
        own = [s for s, cited in citing if s.voice == "court" and norm.covers(cited)]
        nearest = min(own, key=lambda s: _distance(s, main), default=None)
        if not is_cited and not nearest:
            # It may name more exactly what the court cites as a whole, or in two places.
            known = any(replace(norm, parts=()).covers(cited) for _, cited in citing)
            findings.append(Finding("norm", not known or (alike and bool(displaced)), str(norm)))
        elif (alike and displaced) or (nearest and _distance(nearest, main) > _NEAR):
            findings.append(Finding("norm", False, str(norm)))
        naming += filter(None, [nearest])
    return findings, naming


def check_numbers(claim: Statement, sources: Sequence[Sentence], index: Index) -> Iterator[Finding]:
    missing = index.missing(claim, sources)
    for token in claim.tokens:
        if token.kind == "number" and token.key in missing:
            # "zwei Gläubiger" may count what the court lists.
            invented = token.word[0].isdigit() and not index.knows(token.key)
            yield Finding("number", invented, token.word)


def check_cases(text: str, index: Index) -> Iterator[Finding]:
    dockets = [case.docket for case in find_cases(text) if case.docket]
    if dockets:
        cited = {c.docket for s in index.sentences for c in find_cases(s.text)}
        known = {docket_key(docket) for docket in (*cited, index.ruling.metadata.docket) if docket}
        yield from (Finding("number", False, d) for d in dockets if docket_key(d) not in known)


def _distance(sentence: Sentence, rule: Sentence) -> int:
    """A norm is mostly named before its rule, so what follows counts as further away."""
    return max(rule.index - sentence.index, 2 * (sentence.index - rule.index))


def _differs(cited: Provision, norm: Provision) -> bool:
    return not cited.covers(norm) and not norm.covers(cited)
