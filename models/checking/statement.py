"""A sentence as the checker compares it: clauses of terms, with their negations and limits."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from models.checking import word_classes
from models.holding.drafting.edits.citations import drop_citations
from rulings.german.asides import inner_asides, opening_aside
from rulings.german.clauses import clauses, finite_at, opens_relative_clause
from rulings.german.connectives import opening_connective
from rulings.german.cuts import without
from rulings.german.logic import NEGATIONS
from rulings.german.parentheses import PARENTHESIS, without_parentheses
from rulings.german.rules import one_of, whole
from rulings.german.verb_lists import SEPARABLE_PREFIXES
from rulings.german.verbs import verb
from rulings.german.words import DEFINITE_OF, PREPOSITIONS, words
from rulings.law.norms import provisions_in

Kind = Literal["empty", "frame", "negation", "limit", "number", "role", "term"]

_PLAIN = str.maketrans({"ä": "a", "ö": "o", "ü": "u", "ß": "ss"})
_ENDING = re.compile(r"(?<=\w{4})(?:innen|erin|(?:e?t)?(?:e[mnrs]?|e?s|n)?e?n?)$")
_PARTICIPLE = re.compile(
    r"^((?:un)?(?:ab|an|auf|aus|bei|ein|fest|mit|nach|vor|zu)?)(?:ge|zu)(?=\w{5})"
)
_ROLE = re.compile(rf"({one_of(word_classes.ROLES)})(?:in|innen|e?[nrs]?)$")
_PHRASE = re.compile(whole(one_of(word_classes.PHRASES)), re.IGNORECASE)
_GROUPED_DIGITS = re.compile(r"(?<=\d)[. ](?=\d{3}\b)")
_RESTRICTING = frozenset({"if", "unless", "before", "after"})
_CASES = DEFINITE_OF | {"ein": "der", "vom": "dem", "zum": "dem", "beim": "dem"}


class Token(NamedTuple):
    kind: Kind
    key: str  # the same for the forms of a word
    word: str
    role: str = ""  # "mieter" for "Untermieters"
    preposition: str = ""  # the one that governs it

    @property
    def is_noun(self) -> bool:
        return self.word[0].isupper()


@dataclass(slots=True, eq=False)
class Clause:
    tokens: list[Token] = field(default_factory=list)  # those that carry content, in their order
    negations: int = 0
    limits: Counter[str] = field(default_factory=Counter)
    articles: dict[str, str] = field(default_factory=dict)  # the word before each role
    restricts: bool = False  # a condition or a relative clause: without it the rule is wider
    aside: bool = False  # gives a reason, or stands in parentheses
    part: int = 0  # the semicolons before it
    keys: frozenset[str] = frozenset()
    negated: set[str] = field(default_factory=set)  # the terms beside a negation
    joints: dict[str, str] = field(default_factory=dict)  # "und" or "oder", by the term before it


@dataclass(frozen=True, slots=True)
class Statement:
    clauses: list[Clause]
    keys: frozenset[str]

    @property
    def tokens(self) -> list[Token]:
        return [token for clause in self.clauses for token in clause.tokens]


def statement(text: str) -> Statement:
    """Without its citations and norms, which `figures` compares."""
    text = drop_citations(text)[0]
    text = text.removeprefix(opening_aside(text) or opening_connective(text))
    text = _without_norms(without(text, inner_asides(text)))
    text = _GROUPED_DIGITS.sub("", text)
    text = _PHRASE.sub(lambda phrase: word_classes.PHRASES.get(phrase[0].lower(), phrase[0]), text)
    running = without_parentheses(text)
    parts = [part for part in clauses(running) if words(running[part.start : part.end])]
    found: list[Clause] = []
    for place, part in enumerate(parts):
        used = words(running[part.start : part.end])
        found.append(clause := _clause(used, place, len(parts)))
        clause.aside = used[0] in word_classes.ASIDES
        clause.part = running.count(";", 0, part.start)
    for used in filter(None, map(words, PARENTHESIS.findall(text))):
        found.append(clause := _clause(used, 1, 1))
        clause.aside = not clause.negations and not clause.limits
    return Statement(found, frozenset().union(*(clause.keys for clause in found)))


def keys_of(text: str) -> set[str]:
    """A quick look at a text's terms, for the search."""
    return set(map(_key, words(text))) - {""}


def _without_norms(text: str) -> str:
    for start, end in sorted({(p.start, p.end) for p in provisions_in(text)}, reverse=True):
        text = text[:start] + "§".center(end - start) + text[end:]
    return " ".join(text.split())


def _clause(used: list[str], place: int, count: int) -> Clause:
    clause, negating = Clause(), False
    # A capital at the start of the sentence does not make a noun.
    if place == 0 and finite_at(used, 0):
        used = [used[0].lower(), *used[1:]]
        clause.limits["if"] = int(count > 1)
    for before, word, found in zip(["", *used], used, _governed(used), strict=False):
        last = clause.tokens[-1].key if clause.tokens else ""
        if word in ("und", "oder"):
            clause.joints[last] = word
        elif found.kind == "negation":
            clause.negations += 1
            clause.negated.add(last)
            negating = True
        elif found.kind == "limit":
            clause.limits[found.key] += 1
        elif found.kind not in ("empty", "frame"):
            clause.tokens.append(found)
            if negating:
                clause.negated.add(found.key)
            negating = False
            if found.role:
                clause.articles.setdefault(found.role, _CASES.get(before.lower(), before.lower()))
    clause.limits = +clause.limits
    clause.negated.discard("")
    if clause.tokens and clause.tokens[-1].word == used[-1] and used[-1] in SEPARABLE_PREFIXES:
        clause.tokens.pop()  # "liegt … vor"
    clause.keys = frozenset(found.key for found in clause.tokens)
    relative = place > 0 and opens_relative_clause(used) and verb(used[-1]) is not None
    clause.restricts = relative or not _RESTRICTING.isdisjoint(clause.limits)
    return clause


def _governed(used: list[str]) -> Iterator[Token]:
    """A preposition governs up to the next noun or norm."""
    preposition = ""
    for found in map(token, used):
        if (lower := found.word.lower()) in PREPOSITIONS:
            preposition = word_classes.PLAIN_PREPOSITIONS.get(lower, lower)
        yield found._replace(preposition=preposition)
        if found.word == "§" or (found.is_noun and found.kind in ("term", "role", "frame")):
            preposition = ""


@lru_cache(maxsize=50_000)
def _key(word: str) -> str:
    found = token(word)
    return found.key if found.kind in ("number", "role", "term") else ""


@lru_cache(maxsize=50_000)
def token(word: str) -> Token:
    lower = word.lower()
    if lower in NEGATIONS:
        return Token("negation", lower, word)
    if lower in word_classes.LIMITS:
        return Token("limit", word_classes.LIMITS[lower], word)
    if word[0].isdigit() or lower in word_classes.NUMBERS:
        return Token("number", word_classes.NUMBERS.get(lower, lower), word)
    if lower in word_classes.EMPTY or word in word_classes.LIGHT_VERBS or len(word) == 1:
        return Token("empty", lower, word)
    if lower in word_classes.FRAME:
        return Token("frame", lower, word)
    if word[0].isupper() and (role := _ROLE.search(lower[-40:])):
        return Token("role", lower[-40:][: role.end(1)], word, role[1])
    if known := verb(word):  # "voraussetzt" is also "setzt … voraus"
        lower = known.form
    lower = _PARTICIPLE.sub(r"\1", lower)
    return Token("term", _ENDING.sub("", lower[:60].translate(_PLAIN), 1), word)
