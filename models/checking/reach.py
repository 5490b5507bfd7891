"""Changes by which the court's own words come to say more, or something else.

Only a reader can tell whether "gegenüber Verbrauchern" limits a rule, so each is a doubt.
"""

from collections.abc import Iterator, Sequence

from models.checking.statement import Clause, Statement, Token
from models.checking.verdict import Finding, listed
from rulings.german.verbs import verb


def changes_of_reach(
    claim: Statement, followed: Sequence[Clause], sources: Sequence[Statement]
) -> Iterator[Finding]:
    """`followed` are the sources' clauses that have their like in the claim."""
    main = [clause for clause in followed if clause in sources[0].clauses and not clause.aside]
    theirs = [token for clause in main for token in clause.tokens]
    if left_out := [token.word for token in theirs if not _is_kept(token, claim)]:
        yield Finding("omission", about=listed(left_out))
    if _alternatives(claim.clauses) > _alternatives(followed):
        yield Finding("condition")
    shared = claim.keys & {token.key for token in theirs if token.is_noun}
    ours, theirs = ([t for t in side if t.key in shared] for side in (claim.tokens, theirs))
    governed = {(t.key, t.preposition) for source in sources for t in source.tokens}
    for token in ours:
        if (token.key, token.preposition) not in governed:
            yield Finding("wording", about=f"{token.preposition} {token.word}".strip())
    if exchanged := _exchanged(ours, theirs, main):
        yield Finding("wording", about=exchanged.word)


def _is_kept(token: Token, claim: Statement) -> bool:
    """A noun may go into a compound, and a verb may part with its prefix."""
    if token.is_noun:
        return any(token.key in key for key in claim.keys)
    if verb(token.word) and token.key.startswith(tuple(claim.keys)):
        return True
    # "nicht wirksam" for "unwirksam" is left to the test of negations.
    return not claim.keys.isdisjoint((token.key, token.key.removeprefix("un")))


def _alternatives(clauses: Sequence[Clause]) -> int:
    return sum(joint == "oder" for clause in clauses for joint in clause.joints.values())


def _exchanged(ours: list[Token], theirs: list[Token], clauses: list[Clause]) -> Token | None:
    """A noun that is out of its order. One phrase may move to the front, as German allows."""
    if len(ours) != len(theirs):
        return None
    moved = [at for at in range(len(ours)) if ours[at].key != theirs[at].key]
    if not moved:
        return None
    keys, their_keys = ([token.key for token in side[: moved[-1] + 1]] for side in (ours, theirs))
    is_fronted = any(keys[at:] + keys[:at] == their_keys for at in range(len(keys)))
    return None if is_fronted and not _are_peers(ours[0], theirs[0], clauses) else ours[moved[0]]


def _are_peers(one: Token, other: Token, clauses: list[Clause]) -> bool:
    """Subject and object, which often only their order tells apart."""
    keys = {one.key, other.key}
    return not (one.preposition or other.preposition) and any(keys <= c.keys for c in clauses)
