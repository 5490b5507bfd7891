"""A quick test, derived from a pattern, that rules out most texts it cannot match.

The pattern is spelled out as far as it is finite, with a space for whatever ends a word. Of the
stretches that every match of an alternative must contain, those with the rarest words are kept.
Only the alternatives whose words a text holds are then searched for.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from os.path import commonprefix
from re import _compiler, _parser  # type: ignore[attr-defined]  # the only parser of `re` syntax
from typing import Any

from rulings.german.words import distinct_words, word_set

Node = tuple[Any, Any]
Test = Callable[[str], bool]
Row = tuple[Test, ...]  # what else an alternative asks of a text
Spellings = set[str]
Needles = set[str]  # a match holds one of them; " wort " is a whole word, "wort" a piece

_SEPARATORS = bytes(byte if chr(byte).isalnum() else ord(" ") for byte in range(256))
_MOST_SPELLINGS = 600
_MOST_PIECES = 60  # looking for more takes as long as the pattern does
_FEW, _SHORT = 6, len(" wort ")  # so many longer words are found sooner than the text is split
_WORTH_ASKING = 0.3  # commoner needles rule out too little
_MORE_CONDITIONS = 2
_MOST_AROUND = 3
_REFERS_TO_A_GROUP = re.compile(r"\\[1-9]|\(\?P=|\(\?\(")
# The share of sentences that hold one of these, very roughly. For other words, length tells it.
_SHARES = {
    **dict.fromkeys(word_set("der die das des den dem und in von zu ist nicht"), 0.5),
    **dict.fromkeys(word_set("ein eine einer eines einem einen nach auf für mit im dass"), 0.25),
    **dict.fromkeys(word_set("als an auch aus bei durch es hat oder sich sind werden wird"), 0.15),
    **dict.fromkeys(
        word_set("abs diese dieser kann satz urteil vom wenn wie wurde zum zur nur"), 0.08
    ),
    **dict.fromkeys(word_set("beschluss entscheidung rechtsprechung recht senat kläger"), 0.04),
    **dict.fromkeys(word_set("aber jedoch so hier liegt folgt geht gibt hält führt macht"), 0.03),
}
_WORD_CLASS = [(_parser.IN, [(_parser.CATEGORY, _parser.CATEGORY_WORD)])]
_REPEATS = (_parser.MAX_REPEAT, _parser.MIN_REPEAT, _parser.POSSESSIVE_REPEAT)


def prefilter(pattern: str) -> Test:
    """False only for texts in which `pattern` is not found."""
    parsed = _parser.parse(pattern)
    lowers = "(?i" in pattern or bool(parsed.state.flags & re.IGNORECASE)
    alternatives = _alternatives(list(parsed))
    # One alternative is searched for far sooner than all of them. But it lacks the rule's flags,
    # and the groups that it may refer to.
    alone = len(alternatives) > 1 and not (lowers or _REFERS_TO_A_GROUP.search(pattern))
    by_needle: dict[str, list[Row]] = defaultdict(list)
    for sequence in alternatives:
        conditions = [] if alone and _opens_the_text(sequence) else _conditions(sequence, "", "")
        if lowers:
            conditions = [{needle.lower() for needle in needles} for needles in conditions]
        best, *others = [n for n in conditions if len(_pieces(n)) <= _MOST_PIECES] or [{""}]
        tests = [_holds_one(n) for n in others[:_MORE_CONDITIONS] if _total(n) < _WORTH_ASKING]
        if alone:
            tests.append(_itself(_parser.SubPattern(parsed.state, sequence)))
        for needle in best:
            by_needle[needle].append(tuple(tests))
    if list(by_needle) == [""] and not any(map(_opens_the_text, alternatives)):
        return lambda _: True
    passes = _one_of(by_needle)
    return (lambda text: passes(text.lower())) if lowers else passes


def key_words(pattern: str) -> frozenset[str]:
    """Whole words, one of which each match holds."""
    needles = _needles(_parser.parse(pattern), "", "") or {pattern}
    if pieces := sorted(_pieces(needles)):
        raise ValueError(f"These must be bounded on both sides, as by \\b: {pieces}")
    return frozenset(needle.strip() for needle in needles)


def _one_of(by_needle: Mapping[str, list[Row]]) -> Test:
    """A text must hold a needle, and then pass one of its rows. Every text holds the needle ""."""
    whole = [needle for needle in by_needle if needle.startswith(" ")]
    splits = len(whole) > _FEW or any(len(needle) <= _SHORT for needle in whole)
    by_word = {needle.strip(): by_needle[needle] for needle in whole if splits}
    wanted = frozenset(by_word)
    pieces = [(n.strip(), rows) for n, rows in by_needle.items() if not (splits and n in whole)]

    def passes(text: str) -> bool:
        called: list[Row] = []
        for piece, rows in pieces:
            if piece in text:
                called += rows
        for word in wanted & distinct_words(text) if wanted else ():
            called += by_word[word]
        for row in dict.fromkeys(called) if called else ():
            for test in row:
                if not test(text):
                    break
            else:
                return True
        return False

    return passes


def _holds_one(needles: Needles) -> Test:
    return _one_of({needle: [()] for needle in needles})


def _itself(alternative: Any) -> Test:
    compiled = cache(lambda: _compiler.compile(alternative))
    return lambda text: compiled().search(text) is not None


def _opens_the_text(sequence: list[Node]) -> bool:
    """With given words, which are compared sooner than any needle is looked for."""
    anchored = sequence[:1] == [(_parser.AT, _parser.AT_BEGINNING)] and len(sequence) > 1
    return anchored and all(_spellings(sequence[1]) or {""})


def _pieces(needles: Needles) -> Needles:
    return {needle for needle in needles if needle[0] != " "}


def _alternatives(sequence: list[Node]) -> list[list[Node]]:
    """Those of a choice that has no more than a word's bounds around it, each with these."""
    for place, (kind, value) in enumerate(sequence if len(sequence) <= _MOST_AROUND else ()):
        if kind in (_parser.SUBPATTERN, _parser.BRANCH) and _spellings((kind, value)) is None:
            before, after = sequence[:place], sequence[place + 1 :]
            inner = value[1] if kind is _parser.BRANCH else [value[-1]]
            return [each for one in inner for each in _alternatives([*before, *one, *after])]
    return [sequence]


def _needles(sequence: Sequence[Node], before: str, after: str) -> Needles | None:
    return next(iter(_conditions(sequence, before, after)), None)


def _conditions(sequence: Sequence[Node], before: str, after: str) -> list[Needles]:
    """What a sequence between `before` and `after` cannot do without, the rarest first."""
    looked_for = [value[1] for kind, value in sequence if kind is _parser.ASSERT and value[0] > 0]
    stretches: list[Spellings] = [{before}]
    endless: dict[int, Node] = {}  # by the stretch before it
    for node in sequence:
        spellings = _spellings(node)
        if spellings is None:
            endless[len(stretches) - 1] = node
            stretches.append({" " if _ends_a_word(node, _shared_end(stretches[-1])) else ""})
        elif len(stretches[-1]) * len(spellings) <= max(_MOST_SPELLINGS, len(stretches[-1])):
            stretches[-1] = _joined(stretches[-1], spellings)
        else:
            shared_end = _shared_end(stretches[-1])
            stretches[-1] = _joined(stretches[-1], {_shared_start(spellings)})
            stretches.append(_joined({shared_end}, spellings))
    stretches[-1] = _joined(stretches[-1], {after})
    choices = [_of_stretch(stretch) for stretch in stretches]
    choices += [_needles(ahead, "", "") for ahead in looked_for]
    for at, node in endless.items():
        context = _shared_end(stretches[at]), _shared_start(stretches[at + 1])
        choices.append(_of_endless(node, *context))
    return sorted(filter(None, choices), key=_total)


def _ends_a_word(node: Node, before: str) -> bool:
    """Whether no word is under way after it, as after some words with their spaces."""
    kind, value = node
    if kind not in _REPEATS or not (value[0] or before.endswith(" ")):
        return False
    return all(spelling.endswith(" ") for spelling in _spellings(value[2][-1]) or {""})


def _of_stretch(stretch: Spellings) -> Needles | None:
    needles = set()
    for spelling in stretch:
        parts = spelling.split(" ")
        inner = [f" {word} " for word in parts[1:-1] if word]
        choices = inner + [piece for piece in (parts[0], parts[-1]) if len(piece) > 1]
        if not choices:
            return None
        needles.add(min(choices, key=_cost))
    pieces = _pieces(needles)
    return needles - {piece for piece in pieces if any(o != piece and o in piece for o in pieces)}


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


def _total(needles: Needles) -> float:
    return sum(map(_cost, needles))


@lru_cache(maxsize=4096)
def _cost(needle: str) -> float:
    """Roughly how often it is found in vain, and what it takes to look for it."""
    word = needle.strip()
    share = _SHARES.get(word.lower(), 0.4 ** min(len(word) + 2 * word[0].isupper(), 9))
    share /= 2 if word[0].isupper() and share >= 0.08 else 1  # it must open a sentence
    return share if word != needle else 4 * share + 0.01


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
