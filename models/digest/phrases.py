"""Noun phrases: read from a sentence link by link, shortened, and put in the nominative."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from models.digest.nouns import PLURAL, Noun, noun_of, table
from rulings.german.verb_lists import AUXILIARIES, MODALS
from rulings.german.words import DETERMINERS, FUSED, PREPOSITIONS, declined, word_set

_PREPOSITIONS = PREPOSITIONS | word_set("als betreffend seitens anlässlich")
_CONJUNCTIONS = word_set("und oder sowie")
_DETERMINERS = DETERMINERS | {"sein", "ihr"} | declined("diejenig")
_ADJECTIVE = re.compile(r"([a-zäöüß -]{3,}?)e[mnrs]?")
_NO_ADJECTIVES = (
    _PREPOSITIONS
    | _CONJUNCTIONS
    | _DETERMINERS
    | AUXILIARIES
    | MODALS
    | word_set("""
    aber weder deren dessen denen ihnen welche welcher welches welchen
    habe seien wäre könne müsse hingegen daher
    hier immer bisher insbesondere gerade wieder darüber indes ferner dagegen deswegen
    zulasten außer werde würde hätte konnte sollte
""")
)
_CAPITALISED_ADJECTIVE = re.compile(
    r"[A-ZÄÖÜ][\w-]+(?:isch|lich|ndig|nal)e[mnrs]?|(?:Deutsch|Erst|Zweit|Dritt|Frei|Vereinigt|Allgemein)e[mnrs]?"
    r"|Berliner|Bremer|Hamburger|Thüringer|Schweizer"
)
_CLOSES_ATTRIBUTE = re.compile(r"(?:\w{3,}(?:t|en|nd)|befindlich|verfügbar|erforderlich)e[mn]?")
_PRONOUNS = word_set("ihm ihn sie ihnen sich")
_OPENS_A_PREDICATE = AUXILIARIES | MODALS
_NOUN = re.compile(r"[A-ZÄÖÜ][\w-]*[^\W\d]")
_TOKEN = re.compile(r"\w+- (?:und|oder) \w+|\w[\w-]*|\S")
_STRONG_ENDINGS = {"m": "er", "f": "e", "n": "es", PLURAL: "e"}
_DEFINITE = {"m": "der", "f": "die", "n": "das", PLURAL: "die"}
_SO_CALLED = word_set("sog sogen")
_MOST_LINKS = 10
_LONGEST_LINK = 28  # tokens


class Link(NamedTuple):
    """One noun with what stands before it: "in | die | amtlichen | Akten"."""

    joiner: str  # a preposition, a conjunction, or nothing
    article: str
    adjectives: tuple[str, ...]
    word: str
    end: int  # the place of the token after it
    name: str = ""  # that follows the noun: "die Arbeitsgruppe | Nordlicht"

    @property
    def text(self) -> str:
        parts = (self.joiner, self.article, *self.adjectives, self.word, self.name)
        return " ".join(filter(None, parts))

    @property
    def noun(self) -> Noun | None:
        return _noun_in(self.word)

    @property
    def is_plural(self) -> bool:
        noun, word = self.noun, last_part(self.word)
        if not noun or noun.gender == "f":
            return bool(noun) and word != (noun and noun.base)
        if self.article in ("des", "dem", "das") or self.article.startswith("ein"):
            return False
        if word == noun.base:
            return noun.gender == PLURAL or self.article == "die"
        return self.joiner not in FUSED and not word.endswith("s")

    @property
    def is_genitive(self) -> bool:
        if self.article.endswith("es"):
            return True
        if (
            not self.article
            and self.adjectives
            and self.noun
            and self.word == f"{self.noun.base}es"
        ):
            return True  # "vorläufigen Rechtsschutzes"
        marker = self.article or "".join(self.adjectives[-1:])
        return marker.endswith("er") and (
            not self.noun or self.noun.gender != "m" or self.is_plural
        )


def tokens_of(text: str) -> list[str]:
    return _TOKEN.findall(text)


def last_part(word: str) -> str:
    return word.rpartition(" ")[2].rpartition("-")[2]


@lru_cache(16384)
def _noun_in(word: str) -> Noun | None:
    return noun_of(last_part(word))


def preposition_in(word: str) -> str | None:
    """Without the article that is fused with it."""
    return FUSED.get(word, word) if word in _PREPOSITIONS else None


@lru_cache(4096)
def adjective_stem(word: str) -> str | None:
    """If the word could be a declined adjective. Only its place makes it one."""
    found = None if word in _NO_ADJECTIVES else _ADJECTIVE.fullmatch(word)
    return found[1] if found else None


def read_phrase(tokens: Sequence[str], start: int = 0) -> list[Link]:
    """The noun phrase at `start`, with the genitives and prepositional phrases that follow it."""
    links: list[Link] = []
    while len(links) < _MOST_LINKS and (
        link := read_link(tokens, links[-1].end if links else start)
    ):
        if links and not (link.joiner or link.is_genitive):
            break
        name = tokens[link.end] if link.end < len(tokens) else ""
        if (
            link.article
            and len(name) > 3
            and name.isalpha()
            and name.istitle()
            and not noun_of(name)
        ):
            link = link._replace(name=name, end=link.end + 1)
        elif name.isdigit() and len(name) < 3 and "".join(tokens[link.end + 1 :][:1]) == "des":
            link = link._replace(name=name, end=link.end + 1)  # "Punkt 3 des Protokolls"
        links.append(link)
    return links


def read_link(tokens: Sequence[str], start: int) -> Link | None:
    place, last = start, min(len(tokens), start + _LONGEST_LINK)
    joiner = article = ""
    if place < last and (tokens[place] in _PREPOSITIONS or tokens[place] in _CONJUNCTIONS):
        joiner, place = tokens[place], place + 1
    if place < last and joiner not in FUSED and tokens[place] in _DETERMINERS:
        article, place = tokens[place], place + 1
    is_opened = bool(article or joiner) and joiner not in _CONJUNCTIONS
    adjectives: list[str] = []
    while place < last:
        token, following = tokens[place], tokens[place + 1] if place + 1 < last else ""
        if token in _PREPOSITIONS or token in _DETERMINERS:
            if (
                not is_opened
                or article == "ihr"
                or not (end := _end_of_attribute(tokens, place, last))
            ):
                return None
            adjectives, place = [], end
        elif is_opened and token in _SO_CALLED and following == ".":
            place += 2
        elif adjective_stem(token) or (
            (is_opened or token == "besonders") and _qualifies(token, following, adjectives)
        ):
            adjectives.append(token)
            place += 1
        else:
            is_noun = _NOUN.fullmatch(token.rpartition(" ")[2])
            link = Link(joiner, article, tuple(adjectives), token, place + 1)
            return link if is_noun and _agrees(link) else None
    return None


def _agrees(link: Link) -> bool:
    """Not so "den [in der Stadt] Feier", where the noun is part of a longer attribute."""
    noun = link.noun if link.article in ("den", "dem", "des", "das") else None
    return not (noun and noun.gender == "f" and link.word == noun.base and link.word[-1] != "n")


def _end_of_attribute(tokens: Sequence[str], start: int, last: int) -> int | None:
    """Of "die [im Amt geführten] Akten": after the first adjective that no article calls for."""
    is_called_for = False
    for place in range(start, last - 1):
        token = tokens[place]
        if token in ",;:–-" or token in _OPENS_A_PREDICATE:
            return None
        if token in _PREPOSITIONS or token in _DETERMINERS or token in _CONJUNCTIONS:
            is_called_for = True
        elif token in _PRONOUNS or not token.islower():
            is_called_for = is_called_for and _CAPITALISED_ADJECTIVE.fullmatch(token) is not None
        elif not is_called_for and _CLOSES_ATTRIBUTE.fullmatch(token):
            return place + 1
    return None


def _qualifies(token: str, following: str, adjectives: Sequence[str]) -> bool:
    """As in "nicht öffentliche Sitzung", "der Europäischen Kommission" and "von 13 Richtern"."""
    if token.islower() and following == "Fällen":  # their number
        return True
    if token.isdigit():
        noun = noun_of(following)
        return len(token) < 4 and noun is not None and noun.base != following
    if token.islower():
        return bool(adjective_stem(following) and (adjectives or token not in _CONJUNCTIONS))
    return following[:1].isupper() and _CAPITALISED_ADJECTIVE.fullmatch(token) is not None


def nominative(link: Link) -> str | None:
    """The link without joiner and article, as a heading has it. None where that is in doubt."""
    noun = link.noun
    if not noun:
        return None if link.adjectives else link.word
    word = link.word.removesuffix(last_part(link.word)) + noun.base
    if link.is_plural:
        if link.word in (f"{word}n", f"{word}en") and noun.gender == "f":
            word = link.word
        else:  # "Verträgen", "Kindern", but "Mandanten"
            is_dative = re.search(r"(?:[äöü][^aeiou]*en|e[lr]n)$", link.word) and word != link.word
            is_dative = is_dative or (link.word == f"{word}en" and _has_plural_in_e(noun))
            word = link.word[:-1] if is_dative else link.word
    gender = PLURAL if link.is_plural else noun.gender
    return " ".join([*(without_article(adjective, gender) for adjective in link.adjectives), word])


def _has_plural_in_e(noun: Noun) -> bool:
    """As "Werk" has and "Mandant" has not. A compound declines as its last part does."""
    parts = (noun.base[cut:].capitalize() for cut in range(len(noun.base) - 2))
    return any(f"{part}e" in table() and table()[f"{part}e"].base == part for part in parts)


def heading(links: Sequence[Link]) -> str | None:
    """The whole phrase as a heading or an index has it."""
    head = nominative(links[0]) if links else None
    rest = [link.text for link in links[1:]]
    if rest and links[1].joiner in _CONJUNCTIONS and (second := nominative(links[1])):
        rest[0] = f"{links[1].joiner} {second}"
    return head and " ".join([head, *rest])


def with_article(link: Link, accusative: bool = False) -> str | None:
    """With the definite article, in the nominative or the accusative."""
    if not link.noun or not (word := nominative(link._replace(adjectives=()))):
        return None
    gender = PLURAL if link.is_plural else link.noun.gender
    article = "den" if accusative and gender == "m" else _DEFINITE[gender]
    ending = "en" if gender == PLURAL or article == "den" else "e"
    adjectives = (f"{stem}{ending}" if (stem := adjective_stem(a)) else a for a in link.adjectives)
    return " ".join([article, *adjectives, word])


def without_article(adjective: str, gender: str) -> str:
    """In the nominative, as it is where no article stands. An adverb stays as it is."""
    stem = adjective_stem(adjective)
    return stem + _STRONG_ENDINGS[gender] if stem else adjective
