"""One spelling for characters that files encode in several ways."""

import re
import unicodedata

from rulings.german.rules import Rule

SYMBOL_FONT = "\uf020-\uf0ff"  # Wingdings bullets and check boxes, as a pattern's range
LETTER_SPACED = r"(?:\ [a-zäöüß]){4,}(?![\w)])"  # such a word, after its first letter

_REPLACEMENTS = {
    **dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""),
    **dict.fromkeys("\u2010\u2011", "-"),
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
}
_ODD = re.compile(f"[{''.join(_REPLACEMENTS)}\x00-\x08\x0e-\x1b\x7f\ud800-\udfff{SYMBOL_FONT}]")
_SOFT_HYPHEN_AS_DASH = re.compile(r"(?<!\S)\u00ad(?![^\s,.;)])")  # as the BGH types it
_OLD_HYPHEN = re.compile(r"(?<=[^\W\d])¬ ?(?=[a-zäöüß])")  # Word's optional one, made visible
_LETTER_SPACED = Rule(
    rf"(?<!\S)[^\W\d]{LETTER_SPACED}", matches=["ist z u l ä s s i g"], rejects=["i S d § 5"]
)
_ORDINARY = bytes(range(0x20, 0x7F)) + "§äöüÄÖÜßé".encode("latin-1")
_ORDINARY_MARKS = "„“–€”‚‘’"


def clean(text: str) -> str:
    """The text on one line: composed, single-spaced, without ligatures or invisible marks."""
    if _is_ordinary(text):
        return text.strip()
    if "¬" in text:
        text = _OLD_HYPHEN.sub("", text)
    if not text.isprintable() or "  " in text:
        text = _SOFT_HYPHEN_AS_DASH.sub("-", text) if "\u00ad" in text else text
        text = " ".join(_ODD.sub(_replacement, text).split())
    elif "\u2010" in text or "\u2011" in text or not unicodedata.is_normalized("NFKC", text):
        text = _ODD.sub(_replacement, text)
    return unicodedata.normalize("NFC", text).strip()


def closed_up(text: str) -> str:
    """Older rulings stress a word by letter-spacing it: "z u l ä s s i g"."""
    return _LETTER_SPACED.sub(lambda spaced: spaced[0].replace(" ", ""), text)


def _is_ordinary(text: str) -> bool:
    """Most text is, and bytes tell so several times faster than Unicode's tables."""
    encoded = text.encode("latin-1", "ignore")
    if (others := len(text) - len(encoded)) and others != sum(map(text.count, _ORDINARY_MARKS)):
        return False
    return not encoded.translate(None, _ORDINARY) and "  " not in text


def _replacement(match: re.Match[str]) -> str:
    return _REPLACEMENTS.get(match[0], "\ufffd" if "\ud800" <= match[0] <= "\udfff" else "")
