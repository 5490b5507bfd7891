"""One spelling for all forms of a word, as search needs it."""

import re
import threading
import unicodedata

import Stemmer

_WORD = re.compile(r"[^\W_]+")
_ACCENT = re.compile("[\u00ad\u200b-\u200d\u0300-\u036f]")  # and what is invisible inside a word
# Snowball leaves these in one form and not in another: "Konto", "Kriterium", "Kurses", "Ärztinnen"
_LEFT_OVER = re.compile(r"(?<=[a-z]{3})(?:[ao]s?|(?<=i)um|s|(?<=in)n)$")

_stemmer = Stemmer.Stemmer("german", 0)
_lock = threading.Lock()  # a stemmer has state


def folded_words(text: str) -> list[str]:
    """The runs of letters and digits, in lower case, without accents, umlauts' dots or ß."""
    text = text.casefold()
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text)).lower()
    return _WORD.findall(text)


def stem(folded: str) -> str:
    with _lock:
        stemmed = _stemmer.stemWord(folded)
    return _LEFT_OVER.sub("", stemmed)
