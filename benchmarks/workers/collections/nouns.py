"""Writes the list of simple nouns by which search splits compounds."""

import gzip
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from rulings.german.compounds import NOUNS, forms_of, split
from rulings.german.stems import folded_words
from rulings.german.words import word_set

# After a determiner, so that it is no name and does not merely open a sentence.
_NOUN = re.compile(
    r"\b(?:[Dd]e[mnrs]|[Dd]ie|[Dd]as|[EeKk]e?ine?[mnrs]?|im|zu[mr]|vom|beim|ohne)"
    r" (?:[a-zäöüß]+e[nr]? )?([A-ZÄÖÜ][a-zäöüß]{2,})\b(?!-)"
)
_FILES = ("train", "train-flat", "leitsaetze", "unlabelled")
_FEWEST_TEXTS = 2
_FEWEST_IF_SHORT = 6  # a short word stands inside many others by chance
_SHORT = 4
# A "Verwalter" holds no "Alter". Counts cannot tell his "verw" from the "schieds" of a compound.
_ONLY_LOOK_COMPOUND = word_set("""
    verwalter sachwalter verbrauch verbraucher missbrauch niessbrauch vergleich ausgleich
    sachverhalt beurteilung verurteilung aburteilung mitteilung anerkennung anerkenntnis erstellung
    voraussetzung allgemeinheit charakter kontrolle vorbringen eingreifen einschaltung abschaltung
    betrachtung beobachtung verpachtung begutachtung konkurrenten journalisten hinterziehung fuhrer
    kombination materialien alternative transport veranstalter beauftragung beantragung vollmacht
    gesellschafter korperschaft anwaltschaft vaterschaft vormundschaft bescheinigung bereicherung
""")


def write(corpus: Path) -> None:
    counts = Counter(dict.fromkeys(sorted(_ONLY_LOOK_COMPOUND), _FEWEST_TEXTS))
    for text in _texts(corpus):
        counts.update(set(folded_words(" ".join(_NOUN.findall(text)))))
    simple, forms = Counter[str](), dict[str, str]()
    for word in sorted(counts, key=lambda word: (len(word), word)):
        if counts[word] < (_FEWEST_IF_SHORT if len(word) <= _SHORT else _FEWEST_TEXTS):
            continue
        if word in forms and counts[word] <= simple[forms[word]]:
            continue
        if word in forms or word in _ONLY_LOOK_COMPOUND or len(split(word, forms)) == 1:
            simple[word] = counts[word]
            forms |= dict.fromkeys(forms_of(word), word)
    NOUNS.write_text("".join(f"{noun}\n" for noun, _ in simple.most_common()), "utf-8")


def _texts(corpus: Path) -> Iterator[str]:
    for name in _FILES:
        with gzip.open(corpus / f"{name}.jsonl.gz") as lines:
            for row in map(json.loads, lines):
                yield row.get("text") or " ".join(row["leitsatz"])
