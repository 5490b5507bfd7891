"""Matches a sentence's clauses with those of its sources, whatever their order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from models.checking.statement import Clause, Statement, Token


@dataclass(frozen=True, slots=True)
class Pair:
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
    def negates_the_same(self) -> bool:
        """As many negations, each beside the same term, however the clauses are cut."""
        negated = {key for clause in self.theirs for key in clause.negated}
        beside = all(clause.negated & negated for clause in self.ours if clause.negations)
        return beside and not self.more_negations and not self.opposites

    @property
    def denies_something_else(self) -> bool:
        """As "Keine Minderung" does beside "Die Minderung setzt nicht voraus"."""
        negated = {key for clause in self.theirs for key in clause.negated}
        return not self.negates_the_same and any(
            token.key in negated and not token.is_noun for token in self.dropped
        )

    @property
    def limits(self) -> tuple[set[str], set[str]]:
        """Those added, and those dropped."""
        ours, theirs = (
            sum((clause.limits for clause in side), Counter[str]())
            for side in (self.ours, self.theirs)
        )
        return set(ours - theirs), set(theirs - ours)

    @property
    def joins_otherwise(self) -> bool:
        """With "und" for "oder", or the other way round."""
        theirs = {joint for clause in self.theirs for joint in clause.joints.items()}
        before = {term for term, _ in theirs}
        ours = (joint for clause in self.ours for joint in clause.joints.items())
        return any(joint[0] in before and joint not in theirs for joint in ours)


def pair_up(
    claim: Statement, sources: Sequence[Statement]
) -> tuple[list[Pair], list[Clause], list[Clause]]:
    """The pairs, the claim's clauses that have no like, and the main source's that have none."""
    main = sources[0].clauses
    theirs = [clause for source in sources for clause in source.clauses]
    groups: dict[int, Pair] = {}
    unpaired = []
    for clause in claim.clauses:
        scores = [_likeness(clause, c) + 0.1 * (n < len(main)) for n, c in enumerate(theirs)]
        best = max(range(len(theirs)), key=scores.__getitem__, default=None)
        if best is None or scores[best] < 0.3:
            unpaired.append(clause)
        else:
            groups.setdefault(best, Pair([], [theirs[best]])).ours.append(clause)
    left_out = []
    for number, clause in enumerate(main):
        if number not in groups:  # the claim may have joined it to another
            joined = (p for p in groups.values() if _is_within(clause, p))
            if pair := next(joined, None):
                pair.theirs.append(clause)
            else:
                left_out.append(clause)
    return list(groups.values()), unpaired, left_out


def _is_within(clause: Clause, pair: Pair) -> bool:
    return bool(clause.keys) and 2 * len(clause.keys & {t.key for t in pair.added}) > len(
        clause.keys
    )


def _likeness(one: Clause, other: Clause) -> float:
    if not one.keys and not other.keys:
        return 0.5 + 0.2 * (one.limits == other.limits and one.negations == other.negations)
    return 2 * len(one.keys & other.keys) / (len(one.keys) + len(other.keys))


def _lacking(side: list[Clause], other: list[Clause]) -> list[Token]:
    """A term counts as often as it stands."""
    ours, theirs = ([token for clause in each for token in clause.tokens] for each in (side, other))
    more = Counter(token.key for token in ours) - Counter(token.key for token in theirs)
    return [token for token in ours if token.key in more]
