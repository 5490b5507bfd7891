"""A party's name as it follows that of a remedy."""

import re

from rulings.record.parties import WHICH


def in_genitive(words: str) -> str | None:
    """ "des Klägers" for "der Kläger", where the article or the ending shows the form."""
    article, _, name = words.partition(" ")
    noun = re.sub(rf"{WHICH}$", "", name)
    if article in ("des", "beider") or (
        article == "der" and noun.endswith(("in", "en", "aft", "ei"))
    ):
        return words
    if noun != name:
        declined = in_genitive(f"{article} {noun}")
        return declined and declined + name.removeprefix(noun)
    if article.lower() == "das":
        return {"Finanzamt": "des Finanzamts", "FA": "des FA", "HZA": "des HZA"}.get(name)
    if article.lower() == "die":
        return f"der {name}{'n' if name.endswith('e') else ''}"
    if article.lower() in ("der", "dem") and " " not in name:
        return f"des {name}{'n' if name.endswith('e') else 's' if name.endswith('er') else ''}"
    return None
