"""A quick test, derived from a pattern, that rules out most texts it cannot match.

The pattern is spelled out as far as it is finite, with a space for whatever ends a word. Of the
stretches that every match must contain, the one with the rarest words is kept.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from os.path import commonprefix
from re import IGNORECASE, _parser  # type: ignore[attr-defined]  # the only parser of `re` syntax
from typing import Any

Node = tuple[Any, Any]
Spellings = set[str]
Needles = set[str]  # a match holds one of them; " wort " is a whole word, "wort" a piece

_SEPARATORS = bytes(byte if chr(byte).isalnum() else ord(" ") for byte in range(256))
_MOST_SPELLINGS = 600
_MOST_PIECES = 40  # looking for more takes as long as the pattern does
_FEW = 6  # so many are found sooner than the text is split into words
_COMMON = frozenset(["nicht", "werden", "einer", "eines", "einem", "einen", "durch", "dieser"])
_WORD_CLASS = [(_parser.IN, [(_parser.CATEGORY, _parser.CATEGORY_WORD)])]
_REPEATS = (_parser.MAX_REPEAT, _parser.MIN_REPEAT, _parser.POSSESSIVE_REPEAT)


def prefilter(pattern: str) -> Callable[[str], bool]:
    """False only for texts in which `pattern` is not found."""
    parsed = _parser.parse(pattern)
    needles = _needles(parsed, "", "")
    if not needles:
        return lambda _: True
    lowers = "(?i" in pattern or bool(parsed.state.flags & IGNORECASE)
    needles = {needle.lower() for needle in needles} if lowers else needles
    whole = {needle for needle in needles if needle[0] == " "}
    wanted = frozenset(needle.strip() for needle in whole if len(whole) > _FEW)
    rest = {needle.strip() for needle in needles if not (wanted and needle in whole)}
    pieces = [piece for piece in rest if not any(o != piece and o in piece for o in rest)]
    if len(pieces) > _MOST_PIECES:
        return lambda _: True

    def may_match(text: str) -> bool:
        if lowers:
            text = text.lower()
        for piece in pieces:
            if piece in text:
                return True
        return bool(wanted) and not wanted.isdisjoint(_words(text))

    return may_match


@lru_cache(maxsize=4)  # rule after rule is tried on one sentence
def _words(text: str) -> frozenset[str]:
    spaced = text.encode("latin-1", "replace").translate(_SEPARATORS)
    return frozenset(spaced.decode("latin-1").split())


def _needles(sequence: Iterable[Node], before: str, after: str) -> Needles | None:
    """The best needles for a sequence that stands between `before` and `after`."""
    stretches: list[Spellings] = [{before}]
    endless: dict[int, Node] = {}  # by the stretch before it
    for node in sequence:
        spellings = _spellings(node)
        if spellings is None:
            endless[len(stretches) - 1] = node
            stretches.append({""})
        elif len(stretches[-1]) * len(spellings) <= max(_MOST_SPELLINGS, len(stretches[-1])):
            stretches[-1] = _joined(stretches[-1], spellings)
        else:
            shared_end = _shared_end(stretches[-1])
            stretches[-1] = _joined(stretches[-1], {_shared_start(spellings)})
            stretches.append(_joined({shared_end}, spellings))
    stretches[-1] = _joined(stretches[-1], {after})
    choices = [_of_stretch(stretch) for stretch in stretches]
    for at, node in endless.items():
        context = _shared_end(stretches[at]), _shared_start(stretches[at + 1])
        choices.append(_of_endless(node, *context))
    return min(filter(None, choices), key=lambda needles: sum(map(_cost, needles)), default=None)


def _of_stretch(stretch: Spellings) -> Needles | None:
    needles = set()
    for spelling in stretch:
        parts = spelling.split(" ")
        inner = [f" {word} " for word in parts[1:-1] if word]
        choices = inner + [piece for piece in (parts[0], parts[-1]) if len(piece) > 1]
        if not choices:
            return None
        needles.add(min(choices, key=_cost))
    return needles


def _of_endless(node: Node, before: str, after: str) -> Needles | None:
    kind, value = node
    if kind is _parser.BRANCH:
        each = [_needles(branch, before, after) for branch in value[1]]
        return set().union(*filter(None, each)) if all(each) else None
    if kind is _parser.SUBPATTERN:
        return _needles(value[-1], before, after)
    if kind in _REPEATS and value[0] > 0:
        return _needles(value[2], before, "")
    return None


def _cost(needle: str) -> float:
    """Roughly how often it is found in vain, and what it takes to look for it."""
    word = needle.strip()
    length = 3 if word in _COMMON else min(len(word), 9) + word[0].isupper()
    return 0.5**length if word != needle else 2 * 0.5**length + 0.01


def _spellings(node: Node) -> Spellings | None:
    """All that a node can match, or None if that is too much to list."""
    kind, value = node
    if kind is _parser.LITERAL:
        return {chr(_SEPARATORS[value]) if value < len(_SEPARATORS) else " "}
    if kind is _parser.CATEGORY:
        return {" "} if value in (_parser.CATEGORY_SPACE, _parser.CATEGORY_NOT_WORD) else None
    if kind is _parser.AT:
        return {""} if value is _parser.AT_NON_BOUNDARY else {" "}
    if kind is _parser.ASSERT_NOT:
        return {" "} if list(value[1]) == _WORD_CLASS else {""}
    if kind is _parser.ASSERT:
        seen = _spelled(value[1]) or {""}
        edge = 0 if value[0] > 0 else -1
        return {" "} if all(text and text[edge] == " " for text in seen) else {""}
    if kind is _parser.IN:
        return _united(map(_spellings, value))
    if kind is _parser.BRANCH:
        return _united(map(_spelled, value[1]))
    if kind is _parser.SUBPATTERN:
        return _spelled(value[-1])
    if kind in _REPEATS and value[:2] == (0, 1):
        return _united([{""}, _spelled(value[2])])
    return None


def _spelled(sequence: Iterable[Node]) -> Spellings | None:
    so_far = {""}
    for node in sequence:
        spellings = _spellings(node)
        if spellings is None or len(so_far) * len(spellings) > _MOST_SPELLINGS:
            return None
        so_far = _joined(so_far, spellings)
    return so_far


def _united(each: Iterable[Spellings | None]) -> Spellings | None:
    united: Spellings = set()
    for spellings in each:
        if spellings is None:
            return None
        united |= spellings
    return united


def _joined(firsts: Spellings, seconds: Spellings) -> Spellings:
    return {first + second for first in firsts for second in seconds}


def _shared_start(spellings: Spellings) -> str:
    return commonprefix(list(spellings))  # noqa: RUF071 - by characters is what is meant


def _shared_end(spellings: Spellings) -> str:
    return _shared_start({spelling[::-1] for spelling in spellings})[::-1]
