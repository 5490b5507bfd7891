"""One spelling for characters that files encode in several ways."""

import re
import unicodedata

_REPLACEMENTS = {
    **dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""),
    **dict.fromkeys("\u2010\u2011", "-"),
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
}
_ODD = re.compile(f"[{''.join(_REPLACEMENTS)}\x00-\x08\x0e-\x1b\x7f\ud800-\udfff]")


def clean(text: str) -> str:
    """The text on one line: composed, single-spaced, without ligatures or invisible marks."""
    if not text.isprintable() or "  " in text:
        text = " ".join(_ODD.sub(_replacement, text).split())
    elif "\u2010" in text or "\u2011" in text or not unicodedata.is_normalized("NFKC", text):
        text = _ODD.sub(_replacement, text)
    return unicodedata.normalize("NFC", text).strip()


def _replacement(match: re.Match[str]) -> str:
    return _REPLACEMENTS.get(match[0], "\ufffd" if match[0] > "\x7f" else "")
