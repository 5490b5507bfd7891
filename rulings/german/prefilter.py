"""A quick test, derived from a pattern, that rules out most texts it cannot match.

`re` tries each alternative at each place. A finite automaton reads the text once, but knows
neither lookarounds nor references to groups. So it gets a wider pattern without these, and `re`
only the texts that pass. The automaton is that of Rust's `regex`, which pydantic-core brings.
"""

import re
from collections.abc import Callable

from pydantic_core import SchemaValidator, core_schema

Test = Callable[[str], bool]

_PIECE = re.compile(
    r"""\(\?<?!\\w\) | \(\?P=\w+\) | \\.          # a word's bound, a reference, an escape
    | \(\?(?:P<\w+>|<?[=!]|[ims]?:|>)             # a group's opening
    | \[\^?\]?(?:\\.|[^\]])*\]                    # a class
    | (?:[*+?]|\{\d*,?\d*\})[?+]?                 # a repetition
    | [^\\\[(){*+?$]+ | .""",
    re.VERBOSE | re.DOTALL,
)
_IN_CLASS = re.compile(r"\\.|[\[&~]")
_CASELESS = re.compile(r"^\\(?:[wS]|[dsWD]$)")
_MOST_COUNTED = 4  # to count further would take the automaton too many states

# It tells only ASCII's letters quickly. Any other character may be a letter, and may not.
_ASCII = {"w": "0-9A-Za-z_", "d": "0-9", "s": r"\t-\r\x1c-\x20"}
_OTHERS = r"\x{80}-\x{10FFFF}"
_STARTS, _ENDS = r"(?-u:\b{start-half})", r"(?-u:\b{end-half})"
_NOTHING, _ANYTHING = "(?:)", "(?s:.*)"
_WIDER = {
    r"(?<!\w)": _STARTS,
    r"(?!\w)": _ENDS,
    r"\b": f"(?:{_STARTS}|{_ENDS})",
    r"\B": _NOTHING,
    r"\A": "^",
    r"\Z": "$",
    "$": "(?m:$)",
    **{rf"\{number}": _ANYTHING for number in range(1, 10)},
}


def prefilter(pattern: str) -> Test:
    """False only for texts in which `pattern` is not found. A text has no lone surrogates."""
    schema = core_schema.str_schema(pattern=_widened(pattern), regex_engine="rust-regex")
    return SchemaValidator(schema).isinstance_python


def _widened(pattern: str) -> str:
    pieces: list[str] = []
    groups: list[int | None] = []  # those that are open. Of a lookaround, where it starts
    for piece in _PIECE.findall(pattern):
        if piece in _WIDER or piece.startswith("(?P="):
            pieces.append(_WIDER.get(piece, _ANYTHING))
        elif piece[0] == "(":
            groups.append(len(pieces) if piece[-1] in "=!" else None)
            pieces.append(piece if piece[-1] == ":" else "(?:")
        elif piece == ")" and (start := groups.pop()) is not None:
            pieces[start:] = [_NOTHING]
        elif piece[0] in "[\\":
            pieces.append(_class(piece[1:-1] if piece[0] == "[" else piece))
        elif piece[0] == "{":
            pieces.append(_repetition(piece))
        else:
            pieces.append(piece[0] if piece[0] in "*+?" else piece)
    return "".join(pieces)


def _class(members: str) -> str:
    is_negated = members.startswith("^")

    def member(found: re.Match[str]) -> str:
        name = found[0][-1]
        if name in _ASCII:
            return _ASCII[name] + ("" if is_negated else _OTHERS)
        if name.lower() in _ASCII:
            return f"[^{_ASCII[name.lower()]}{_OTHERS if is_negated else ''}]"
        return found[0] if name.isascii() and name.isalpha() else rf"\x{{{ord(name):x}}}"

    widened = f"[{_IN_CLASS.sub(member, members)}]"
    # Such a class has no letters or all of them, and Rust takes milliseconds to fold their case.
    return f"(?-i:{widened})" if _CASELESS.search(members) else widened


def _repetition(piece: str) -> str:
    fewest, comma, most = piece.rstrip("?+")[1:-1].partition(",")
    most = most if comma else fewest
    is_counted = most and int(most) <= _MOST_COUNTED
    return f"{{{min(int(fewest or 0), _MOST_COUNTED)},{most if is_counted else ''}}}"
