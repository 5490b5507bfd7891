"""Compares a sentence with its sources, clause by clause: negations, limits, parties, words.

A difference is certain only where all else is the court's wording. In other words it is a doubt,
as "nicht ohne" may be "nur mit".
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from models.checking.lexicon import OPPOSED_ROLES
from models.checking.statement import Clause, Statement, Token
from models.checking.verdict import Finding

_ALIKE = 0.8  # the share of terms that two clauses or sentences have in common
_FEWEST_TERMS = 4  # for a likeness to mean something
_WIDENS = {"only", "usually", "exceptionally", "tentative", "whether"}  # when it is dropped


@dataclass(frozen=True, slots=True)
class _Pair:
    """A clause or run of clauses of the claim, and its like in the sources."""

    ours: list[Clause]
    theirs: list[Clause]

    @property
    def added(self) -> list[Token]:
        return _lacking(self.ours, self.theirs)

    @property
    def dropped(self) -> list[Token]:
        return _lacking(self.theirs, self.ours)

    @property
    def reworded(self) -> bool:
        """Whether a verb or an adjective differs, which may do a negation's work."""
        opposed = self.opposites
        return any(not t.is_noun and t.key not in opposed for t in (*self.added, *self.dropped))

    @property
    def opposites(self) -> set[str]:
        """Such as "wirksam" and "unwirksam", where each side has one."""
        added, dropped = ({t.key for t in tokens} for tokens in (self.added, self.dropped))
        plain = {key for key in added if f"un{key}" in dropped}
        plain |= {key for key in dropped if f"un{key}" in added}
        return plain | {f"un{key}" for key in plain}

    @property
    def more_negations(self) -> int:
        return sum(c.negations for c in self.ours) - sum(c.negations for c in self.theirs)

    @property
    def is_turned(self) -> bool:
        return (self.more_negations + len(self.opposites) // 2) % 2 == 1

    @property
    def limits(self) -> tuple[set[str], set[str]]:
        """Those added, and those dropped."""
        ours, theirs = (
            {limit for clause in side for limit in clause.limits}
            for side in (self.ours, self.theirs)
        )
        return ours - theirs, theirs - ours


def is_alike(claim: Statement, source: Statement) -> bool:
    shared = len(claim.keys & source.keys)
    return shared >= max(_FEWEST_TERMS, _ALIKE * len(claim.keys), 0.6 * len(source.keys))


def differences(claim: Statement, sources: Sequence[Statement]) -> list[Finding]:
    """The first source is the one that states the rule. The others may add to it."""
    main = sources[0]
    pairs, unpaired, left_out = _pairs(claim, sources)
    alike = is_alike(claim, main)
    entire = _Pair(claim.clauses, main.clauses)
    findings = [*_negations(pairs, entire, alike), *_limits(pairs, entire, alike)]
    for pair in pairs:
        findings += _parties(pair, alike)
        findings += _replacements(pair, alike)
    for clause in (*unpaired, *left_out):
        if clause.negations:
            findings.append(Finding("negation"))
        if clause.restricts or not _WIDENS.isdisjoint(clause.limits):
            findings.append(Finding("condition"))
    return findings


def _pairs(
    claim: Statement, sources: Sequence[Statement]
) -> tuple[list[_Pair], list[Clause], list[Clause]]:
    """The pairs, the claim's clauses that have no like, and the main source's that have none."""
    main = sources[0].clauses
    theirs = [clause for source in sources for clause in source.clauses]
    groups: dict[int, _Pair] = {}
    unpaired = []
    for clause in claim.clauses:
        scores = [_likeness(clause, c) + 0.1 * (n < len(main)) for n, c in enumerate(theirs)]
        best = max(range(len(theirs)), key=scores.__getitem__, default=None)
        if best is None or scores[best] < 0.3:
            unpaired.append(clause)
        else:
            groups.setdefault(best, _Pair([], [theirs[best]])).ours.append(clause)
    left_out = []
    for number, clause in enumerate(main):
        if number not in groups:  # the claim may have joined it to another
            joined = (p for p in groups.values() if _is_within(clause, p))
            if pair := next(joined, None):
                pair.theirs.append(clause)
            else:
                left_out.append(clause)
    return list(groups.values()), unpaired, left_out


def _is_within(clause: Clause, pair: _Pair) -> bool:
    return bool(clause.keys) and 2 * len(clause.keys & {t.key for t in pair.added}) > len(
        clause.keys
    )


def _likeness(one: Clause, other: Clause) -> float:
    if not one.keys and not other.keys:
        return 0.5 + 0.2 * (one.limits == other.limits and one.negations == other.negations)
    return 2 * len(one.keys & other.keys) / (len(one.keys) + len(other.keys))


def _negations(pairs: list[_Pair], entire: _Pair, alike: bool) -> Iterator[Finding]:
    for pair in pairs:
        if pair.is_turned or (pair.more_negations and not pair.opposites):
            explained = entire.reworded or any(entire.limits)
            yield Finding(
                "negation", alike and pair.is_turned and entire.is_turned and not explained
            )


def _limits(pairs: list[_Pair], entire: _Pair, alike: bool) -> Iterator[Finding]:
    if any(any(pair.limits) for pair in pairs):
        added, dropped = entire.limits
        reversed_ = any(
            one in added and other in dropped
            for opposed in (("if", "unless"), ("always", "usually"), ("always", "only"))
            for one, other in (opposed, opposed[::-1])
        )
        yield Finding("condition", alike and reversed_ and not entire.more_negations)


def _parties(pair: _Pair, alike: bool) -> Iterator[Finding]:
    ours, theirs = (
        {role: article for clause in side for role, article in clause.articles.items()}
        for side in (pair.ours, pair.theirs)
    )
    words = {t.role: t.word for clause in pair.ours for t in clause.tokens if t.role}
    same_words = alike and not pair.reworded
    new, gone = ours.keys() - theirs.keys(), theirs.keys() - ours.keys()
    if new and gone:
        # The ruling's "Kläger" may well be the Leitsatz's "Mieter". Its "Vermieter" is not.
        opposed = any({one, other} in OPPOSED_ROLES for one in new for other in gone)
        yield Finding("party", same_words and opposed, words[min(new)])
    elif new:
        yield Finding("party", False, words[min(new)])
    shared = [role for role in ours if role in theirs]
    moved = [role for role in shared if ours[role] != theirs[role]]
    if len(moved) > 1 or (len(shared) > 1 and shared != [r for r in theirs if r in ours]):
        exchanged = len(moved) > 1 and Counter(map(ours.get, moved)) == Counter(
            map(theirs.get, moved)
        )
        yield Finding("party", same_words and exchanged, words[(moved or shared)[0]])


def _replacements(pair: _Pair, alike: bool) -> Iterator[Finding]:
    """A term between the neighbours that another one has in the source."""
    opposites = pair.opposites
    added = {token.key for token in pair.added} - opposites
    dropped = {token.key for token in pair.dropped} - opposites
    if not added or not dropped:
        return
    theirs = list(_places(pair.theirs, dropped))
    for before, token, after in _places(pair.ours, added):
        for their_before, their, their_after in theirs:
            beside = before == their_before or after == their_after
            akin = token.key in their.key or their.key in token.key
            if beside and token.kind == their.kind == "number":
                both = before == their_before and after == their_after
                yield Finding("number", alike and both, token.word)
            elif token.is_noun == their.is_noun and (beside or not token.is_noun) and not akin:
                yield Finding("wording", False, token.word)


def _places(side: list[Clause], keys: set[str]) -> Iterator[tuple[str, Token, str]]:
    for clause in side:
        around = ["", *(token.key for token in clause.tokens), ""]
        for place, token in enumerate(clause.tokens):
            if token.key in keys:
                yield around[place], token, around[place + 2]


def _lacking(side: list[Clause], other: list[Clause]) -> list[Token]:
    known = frozenset().union(*(clause.keys for clause in other))
    return [token for clause in side for token in clause.tokens if token.key not in known]
