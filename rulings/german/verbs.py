"""Whether a word is a finite verb, and in which tense or mood. `clauses.py` adds its context."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from rulings.german import verb_lists as lists

# "subjunctive" is Konjunktiv I, the mood of reported speech, and "unreal" is Konjunktiv II.
Tense = Literal["present", "past", "subjunctive", "unreal"]


class Verb(NamedTuple):
    form: str  # as it stands in second place
    tense: Tense
    plural: bool
    sure: bool  # it cannot be an infinitive, a participle or an adjective
    particle: str = ""  # stays behind: "voraussetzt" is "setzt ... voraus"


def _plural(form: str) -> str:
    return form + ("n" if form.endswith("e") else "en")


def _conjugated(*parts: str, has_prefix: bool) -> Iterator[Verb]:
    infinitive, present, past, unreal, participle = parts
    alike = (participle, f"{participle}e", f"{participle}en") if has_prefix else ()
    stem = infinitive.removesuffix("n").removesuffix("e")
    if not unreal.endswith("-"):
        yield Verb(unreal, "unreal", False, True)
        yield Verb(_plural(unreal), "unreal", True, True)
    yield Verb(past, "past", False, past not in alike)
    yield Verb(_plural(past), "past", True, _plural(past) not in alike)
    yield Verb(f"{stem}e", "subjunctive", False, True)
    yield Verb(infinitive, "present", True, False)
    yield Verb(present, "present", False, present not in alike)


def _regular(infinitive: str) -> tuple[str, ...]:
    stem = infinitive.removesuffix("n").removesuffix("e")
    present = stem + ("et" if stem.endswith(("t", "d", "chn", "gn", "fn", "dn")) else "t")
    return infinitive, present, f"{present}e", "-", present


def _all_verbs() -> Iterator[Verb]:
    irregular = [row.split() for row in lists.IRREGULAR.split(";")]
    for prefix in lists.INSEPARABLE_PREFIXES:
        for parts in irregular:
            if prefix + parts[0] in lists.SEPARABLE_VERBS:
                roots = _conjugated(*parts, has_prefix=False)
                yield from (root._replace(particle=prefix) for root in roots)
            else:
                yield from _conjugated(*(prefix + part for part in parts), has_prefix=True)
    prefixed = [row.split() for row in lists.IRREGULAR_WITH_PREFIX.split(";")]
    for row in (*prefixed, *map(_regular, lists.REGULAR_WITH_PREFIX)):
        yield from _conjugated(*row, has_prefix=True)
    for row in (*irregular, *map(_regular, sorted(lists.REGULAR))):
        yield from _conjugated(*row, has_prefix=False)
    yield from (Verb("ist", "present", False, True), Verb("sind", "present", True, True))
    odd: dict[Tense, str] = {"past": "war", "subjunctive": "sei", "unreal": "wäre"}
    for tense, form in odd.items():
        yield from (Verb(form, tense, False, True), Verb(_plural(form), tense, True, True))
    yield Verb("handle", "subjunctive", False, True)


def _spellings(verb: Verb) -> set[str]:
    """Also as the Swiss write it, and as all did before 1996."""
    old = verb.form.replace("sst", "ßt").replace("muss", "muß")
    return {verb.form, verb.form.replace("ß", "ss"), old}


_VERBS = {
    verb.particle + spelling: verb if spelling == verb.form else verb._replace(form=spelling)
    for verb in _all_verbs()
    if verb.form not in lists.LOOKALIKES
    for spelling in (_spellings(verb) if "ß" in verb.form or "ss" in verb.form else (verb.form,))
}
_LONGEST_PREFIX = max(map(len, lists.SEPARABLE_PREFIXES))


def _forms(tense: Tense) -> frozenset[str]:
    return frozenset(form for form, verb in _VERBS.items() if verb.tense == tense and verb.sure)


# Without separable prefixes. "begründet" may also be a participle, and a plural an infinitive.
PRESENT_PLURAL = frozenset(f for f, v in _VERBS.items() if v.tense == "present" and v.plural)
PRESENT = frozenset(f for f, v in _VERBS.items() if v.tense == "present" and not v.plural) | {
    *("sind", "haben", "werden", "können", "müssen", "dürfen", "sollen")
}
PAST, UNREAL = _forms("past"), _forms("unreal")
# With the commoner separable ones, since one such word shows reported speech.
SUBJUNCTIVE = _forms("subjunctive") | {name[:-1] for name in lists.COMMON_SEPARABLE}


@lru_cache(maxsize=20_000)
def verb(word: str) -> Verb | None:
    """The finite verb that a word in lower case can be, if it is a known one."""
    if known := _VERBS.get(word):
        return known
    if not word[:1].islower() or word in lists.LOOKALIKES:
        return None
    for cut in range(min(_LONGEST_PREFIX, len(word) - 3), 1, -1):
        prefix, root = word[:cut], _VERBS.get(word[cut:])
        if root and prefix in lists.SEPARABLE_PREFIXES:
            return root._replace(particle=prefix)
        if root and prefix in lists.INSEPARABLE_PREFIXES and root.tense != "subjunctive":
            return root._replace(form=word, sure=False)
    return None
