"""A sentence's words, and the small closed classes of German."""

from rulings.german.parentheses import without_parentheses

_SEPARATORS = bytes(
    byte if chr(byte).isalnum() or chr(byte) == "§" else ord(" ") for byte in range(256)
)


def words(text: str) -> list[str]:
    """Runs of letters and digits, in their case. Several times faster than a regex."""
    return text.encode("latin-1", "replace").translate(_SEPARATORS).decode("latin-1").split()


def running_words(text: str) -> list[str]:
    """Those outside parentheses."""
    return words(without_parentheses(text, " "))


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the nouns their capitals."""
    return text[:1].upper() + text[1:]


def phrase_list(text: str) -> tuple[str, ...]:
    """Phrases with commas between them."""
    return tuple(" ".join(phrase.split()) for phrase in text.split(","))


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def declined(stems: str) -> frozenset[str]:
    """Adjectives or determiners, with each of their endings."""
    endings = ("e", "em", "en", "er", "es")
    return frozenset(stem + ending for stem in stems.split() for ending in endings)


DEFINITE_ARTICLES = word_set("der die das des dem den")
ARTICLES = DEFINITE_ARTICLES | {"ein"} | declined("ein")
DEFINITE_OF = {"eine": "die", "einer": "der", "eines": "des", "einem": "dem", "einen": "den"}
DETERMINERS = ARTICLES | {"kein"} | declined("kein dies jed sein ihr solch all")
PERSONAL_PRONOUNS = word_set("er sie es ihm ihn ihnen sich man")
PREPOSITIONS = word_set("""
    ab an am ans auf aus bei beim durch für gegen gegenüber gemäß hinter im in ins mit nach neben
    ohne seit über um unter von vom vor wegen zu zum zur zwischen aufgrund trotz während innerhalb
    außerhalb hinsichtlich bezüglich infolge anhand angesichts mangels zugunsten entgegen binnen
""")
# Those that have taken in an article.
FUSED = {"am": "an", "beim": "bei", "im": "in", "ins": "in", "vom": "von", "zum": "zu", "zur": "zu"}
