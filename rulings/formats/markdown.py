"""Markdown as the plain text that it stands for."""

import html
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it.token import Token

# Each pattern runs only if its mark is there, which spares plain text the search.
_MARKS = {
    "#": re.compile(r"^#{1,6}[ \u00a0]+[^\s#]", re.MULTILINE),
    "*": re.compile(r"\*(?<![\w*]\*)\*{0,2}[\w§„][^*\n]{0,300}(?<! )\*{1,3}(?![\w*])"),
    "_": re.compile(r"_(?<!\S_)_?[^\W_][^_\n]{0,300}(?<! )__?(?!\w)"),
    "]": re.compile(r"\]\((?:http|[/#])|\[\^\w{1,9}\]|\]\{\."),
    "<": re.compile(r"^<!-- image -->", re.MULTILINE),
    "|": re.compile(r"^\| ?:?-+:? ?\|", re.MULTILINE),
    "\\": re.compile(r"^\w{1,4}\\[.)] ", re.MULTILINE),
}
_FOOTNOTE = re.compile(r"^\[\^\w{1,20}\]:.*(?:\n(?: {4}|\t).*)*|\[\^\w{1,20}\]", re.MULTILINE)
_BULLET = re.compile(r"^ {0,12}[*+](?= )", re.MULTILINE)
_FENCE = re.compile(r"^`{3,}\w*[ \r]*$", re.MULTILINE)  # a chat puts one around all that it wrote
# Pandoc's "[Gründe]{.underline}" and "# Gründe {#gründe}"
_ATTRIBUTES = re.compile(r"(?:\[([^\[\]]{0,300})\])?\{[#.][^\W\d][^{}\n]{0,200}\}")
_ENDS_A_LINE = re.compile(r"<br ?/?>|</(?:p|tr|li|div|h\d)>")
_TAG = re.compile(r"<[^<>]*>")
_ENDINGS = {"td_close": " ", "th_close": " ", "tr_close": "\n"}


def is_markdown(text: str) -> bool:
    return any(mark in text and pattern.search(text) for mark, pattern in _MARKS.items())


def without_marks(text: str) -> str:
    from markdown_it import MarkdownIt

    # A list's typed numbers are the outline, and an indented paragraph is no program.
    parser = MarkdownIt().enable("table").disable(["list", "code", "lheading"])
    text = text.replace("\u00a0", " ").replace("\x00", "")
    text = _ATTRIBUTES.sub(r"\1", _FENCE.sub("", text)).replace("\\§", "§")
    tokens = parser.parse(_BULLET.sub("-", _FOOTNOTE.sub("", text)))
    return "".join(piece for token in tokens for piece in _text_of(token))


def _text_of(token: "Token") -> Iterator[str]:
    if token.type == "inline":
        yield from (piece for child in token.children or [] for piece in _text_of(child))
    elif token.type in ("text", "code_inline", "fence"):
        yield token.content
    elif token.type in ("softbreak", "hardbreak") or token.content.startswith("<br"):
        yield "\n"
    elif token.type == "html_block":
        lines = _ENDS_A_LINE.sub("\n", token.content).replace("</td>", " ")
        yield html.unescape(_TAG.sub("", lines)) + "\n"
    elif token.block and token.nesting < 0:
        yield _ENDINGS.get(token.type, "\n\n")
