"""What stands in parentheses, brackets or quotation marks."""

import re

# With one level of others inside. Possessive, so that an unclosed one costs no backtracking.
PARENTHESIS = re.compile(r"\([^()]*+(?:\([^()]*+\)[^()]*+)*+\)")
BRACKETED = re.compile(rf"{PARENTHESIS.pattern}|\[[^\[\]]*+\]")
QUOTATION = re.compile(r'„[^„“”"]*+[“”"]|»[^»«]*+«|«[^»«]*+»|"(?<![^ (]")[^"]*+"')


def without_parentheses(text: str, instead: str = "") -> str:
    """The spaces around them stay."""
    return PARENTHESIS.sub(instead, text) if "(" in text else text


def masked(text: str) -> str:
    """As long as `text`, with "_" for all that is in parentheses or quotation marks."""
    if "(" in text or "[" in text:
        text = BRACKETED.sub(_blank, text)
    return QUOTATION.sub(_blank, text) if has_quotation_mark(text) else text


def has_quotation_mark(text: str) -> bool:
    return "„" in text or '"' in text or "»" in text


def _blank(enclosed: re.Match[str]) -> str:
    return "_" * len(enclosed[0])
