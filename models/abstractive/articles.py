"""Where a sentence's first noun may take the indefinite article, as a general rule has it.

Later nouns keep theirs: they often belong to the first, as "der Schaden" does to "eine Tat".
"""

from collections.abc import Iterator

from models.abstractive.phrases import ADJECTIVE_ENDING, INDEFINITE
from models.abstractive.syntax import DASHES, FINITE, main_verb
from models.abstractive.wording import GLUE, Edit, Wording
from rulings.german.clauses import opens_with_condition
from rulings.german.logic import IF
from rulings.german.rules import Rule, one_of
from rulings.german.words import DEFINITE_ARTICLES, PREPOSITIONS, word_set

MOST_ADJECTIVES = 2

_UNIQUE = Rule(
    r"^\w+sten?$",  # a superlative
    rf"^{one_of('gleich selb ander beid letzt zweit dritt einzig alleinig jeweilig ein')}en?$",
    rf"^{one_of('gesamt ganz voll übrig weiter eigen folgend vorliegend betreffend')}en?$",
    r"(?:genannt|bezeichnet)en?$",
    matches=["letzte", "jüngsten", "vorgenannte"],
    rejects=["neue"],
)
_FEMININE = tuple(word_set("ung heit keit schaft ion tät frist tat pflicht schrift klausel"))
_ONE_OF_ITS_KIND = Rule(
    one_of("senat gerichtshof gericht kammer gesetz gesetzgeber rechtsprechung revision") + "s?$",
    one_of("ordnung vorschrift regelung norm bestimmung") + "$",
    one_of("begriff grundsatz umstand tatsache frage") + "s?$",
    matches=["landgerichts", "vorschrift"],
    rejects=["mieter"],
)


def indefinite_articles(wording: Wording) -> Iterator[Edit]:
    place = first_article(wording)
    word = wording.at(place)
    if (
        word not in DEFINITE_ARTICLES
        or not (noun := general_noun(wording, place))
        or not main_verb(wording)
    ):
        return
    # Outside a condition, the court may mean a particular one.
    if not (place or "wenn" in wording.words):
        return
    if word == "den" and wording.words[noun].endswith("n"):  # perhaps a plural
        return
    for article in INDEFINITE[word]:
        fits_case = wording.at(0) != "bei" or article == "einer"
        if fits_case and (article in ("eine", "einer")) == _is_feminine(wording, place, noun):
            ending = (GLUE + ADJECTIVE_ENDING[word],) if article == "ein" else ()
            adjectives = (item for n in range(place + 1, noun) for item in (n, *ending))
            yield Edit(place, noun + 1, (article, *adjectives, noun), always_better=False)


def first_article(wording: Wording) -> int:
    """Where the article of the first noun would stand. "Bei dem", unlike "beim", points back."""
    return int(
        opens_with_condition(wording.text) or (wording.at(0) == "bei" and wording.at(1) != "dem")
    )


def general_noun(wording: Wording, article: int) -> int:
    """The place of an article's noun, or 0 if there can be only one of its kind."""
    for noun in range(article + 1, article + 2 + MOST_ADJECTIVES):
        word = wording.at(noun)
        if wording.is_noun(noun):
            return 0 if _ONE_OF_ITS_KIND.search(word) or _is_pinned_down(wording, noun) else noun
        if not word.endswith(("e", "en")) or word in DEFINITE_ARTICLES or _UNIQUE.search(word):
            break
    return 0


def _is_pinned_down(wording: Wording, noun: int) -> bool:
    """Whether what follows leaves only one of its kind: "das Recht, ... zu", "der Zweck des"."""
    following = wording.at(noun + 1)
    if following != ",":
        return following in ("der", "des", "einer", "eines", *DASHES)
    opens = wording.at(noun + 2)
    if opens in PREPOSITIONS:
        return wording.at(noun + 3) not in DEFINITE_ARTICLES
    return opens not in DEFINITE_ARTICLES and opens not in IF and opens not in FINITE


def _is_feminine(wording: Wording, article: int, noun: int) -> bool | None:
    """None where neither the article, an adjective nor the noun's ending tells."""
    if wording.words[article] == "die":
        singular = noun > article + 1 and wording.words[noun - 1].endswith("e")  # "die neue"
        return True if singular or wording.words[noun].endswith(_FEMININE) else None
    if wording.words[article] == "der" and noun > article + 1:
        return wording.words[article + 1].endswith("n")  # "der neuen", "der neue"
    if wording.words[noun].endswith("e"):  # "der Klage", but "der Bürge"
        return None
    return wording.words[noun].endswith(_FEMININE)
