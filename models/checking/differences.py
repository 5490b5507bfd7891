"""Compares a sentence with its sources, clause by clause: negations, limits, parties, words.

A difference is certain only where all else is the court's wording. In other words it is a doubt,
as "nicht ohne" may be "nur mit".
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from models.checking.pairs import Pair, pair_up
from models.checking.reach import changes_of_reach
from models.checking.statement import Clause, Statement, Token
from models.checking.verdict import Finding
from models.checking.word_classes import OPPOSED_ROLES, UNITS

_ALIKE = 0.8  # the share of terms that two clauses or sentences have in common
_FEWEST_TERMS = 4  # for a likeness to mean something
# A Leitsatz may be more careful than its source, and may put a condition as a noun.
_MAY_BE_ADDED = {"if", "usually", "can", "at any rate"}
_MAY_BE_DROPPED = {"if", "always", "at any rate"}
_REVERSALS = (
    ("if", "unless"),
    ("always", "usually"),
    ("always", "only"),
    ("at least", "at most"),
    ("at the latest", "at the earliest"),
    ("before", "after"),
)


def is_alike(claim: Statement, source: Statement) -> bool:
    shared = len(claim.keys & source.keys)
    return shared >= max(_FEWEST_TERMS, _ALIKE * len(claim.keys), 0.6 * len(source.keys))


def differences(claim: Statement, sources: Sequence[Statement]) -> list[Finding]:
    """The first source is the one that states the rule. The others may add to it."""
    main = sources[0]
    pairs, unpaired, left_out = pair_up(claim, sources)
    alike = is_alike(claim, main)
    entire = Pair(claim.clauses, main.clauses)
    stated = {clause.part for pair in pairs for clause in pair.theirs if clause in main.clauses}
    left_out = [clause for clause in left_out if clause.part in stated and not clause.aside]
    paired = [clause for pair in pairs for clause in pair.theirs]
    compared = Pair(claim.clauses, [*paired, *left_out])
    findings = []
    if not compared.negates_the_same and (
        any(pair.is_turned or (pair.more_negations and not pair.opposites) for pair in pairs)
        or any(pair.denies_something_else and not pair.opposites for pair in pairs)
        or any(clause.negations for clause in (*unpaired, *left_out))
    ):
        explained = entire.reworded or any(entire.limits)
        turned = entire.is_turned and compared.is_turned
        findings.append(Finding("negation", alike and turned and not explained))
    if any(_lifts_a_limit(clause, claim) for clause in left_out) or _moves_a_limit(compared, pairs):
        findings.append(Finding("condition", alike and _reverses_a_limit(entire)))
    findings += changes_of_reach(claim, paired, sources)
    roles = {token.role for source in sources for token in source.tokens}
    for pair in pairs:
        findings += _parties(pair, roles, alike)
        findings += _replacements(pair, compared, alike)
    return findings


def _lifts_a_limit(left_out: Clause, claim: Statement) -> bool:
    return left_out.restricts and 2 * len(left_out.keys & claim.keys) <= len(left_out.keys)


def _moves_a_limit(compared: Pair, pairs: list[Pair]) -> bool:
    added, dropped = compared.limits
    if added - _MAY_BE_ADDED or dropped - _MAY_BE_DROPPED:
        return True
    return any(pair.joins_otherwise for pair in pairs)


def _reverses_a_limit(entire: Pair) -> bool:
    added, dropped = entire.limits
    opposed = (pair for reversal in _REVERSALS for pair in (reversal, reversal[::-1]))
    return not entire.more_negations and any(a in added and d in dropped for a, d in opposed)


def _parties(pair: Pair, known: set[str], alike: bool) -> Iterator[Finding]:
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
    elif new - known:
        yield Finding("party", False, words[min(new - known)])
    shared = [role for role in ours if role in theirs]
    moved = [role for role in shared if ours[role] != theirs[role]]
    if len(moved) > 1 or (len(shared) > 1 and shared != [r for r in theirs if r in ours]):
        exchanged = len(moved) > 1 and Counter(map(ours.get, moved)) == Counter(
            map(theirs.get, moved)
        )
        yield Finding("party", same_words and exchanged, words[(moved or shared)[0]])


def _replacements(pair: Pair, compared: Pair, alike: bool) -> Iterator[Finding]:
    """A term between the neighbours that another one has in the source."""
    opposites = pair.opposites
    added = {token.key for token in pair.added} - opposites
    dropped = {token.key for token in pair.dropped} - opposites
    # A term that only went to another clause replaces nothing.
    moved = added - {t.key for t in compared.added}, dropped - {t.key for t in compared.dropped}
    if not (moved[0] and moved[1]):
        dropped -= moved[1]
        added -= {t.key for clause in compared.theirs for t in clause.tokens if not t.role}
    if not added or not dropped:
        return
    theirs = list(_places(pair.theirs, dropped))
    for before, token, after in _places(pair.ours, added):
        for their_before, their, their_after in theirs:
            beside = before == their_before or after == their_after
            akin = token.key in their.key or their.key in token.key
            both = before == their_before and after == their_after
            units = {token.word.lower(), their.word.lower()} <= UNITS and before.isdigit()
            if beside and (units or token.kind == their.kind == "number"):
                yield Finding("number", alike and (both or units), token.word)
            elif (
                token.is_noun == their.is_noun and (both if token.is_noun else beside) and not akin
            ):
                yield Finding("wording", False, token.word)


def _places(side: list[Clause], keys: set[str]) -> Iterator[tuple[str, Token, str]]:
    for clause in side:
        around = ["", *(token.key for token in clause.tokens), ""]
        for place, token in enumerate(clause.tokens):
            if token.key in keys:
                yield around[place], token, around[place + 2]
