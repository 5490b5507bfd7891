"""The point of law: the noun phrase on which the court's own reasons dwell most."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from models.digest.case import Case
from models.digest.common_words import LEADING_ON
from models.digest.nouns import Noun, noun_of
from models.digest.phrases import Link, adjective_stem, preposition_in, read_phrase, tokens_of
from models.digest.shortening import trimmed
from models.digest.terms import is_role
from rulings.german.words import ARTICLES, word_set

# A point of law opens with an act, a state or a right, and seldom with a person or a thing.
_ABSTRACT = tuple(
    word_set("""
    ung keit heit anspruch pflicht recht frist nahme gabe schutz zugang einsicht beginn umfang höhe
    kenntnis widerruf verzicht ausschluss ersatz erwerb nachweis irrtum schaden vorsatz verlust
    gewähr brauch kraft befugnis verbot gebot abzug antrag verstoß einzug übergang wahl verfall
    ausgleich eintritt rücktritt zuschlag abschlag vorbehalt tion last geheimnis auskunft verkauf
    """)
)
_OPENS_WELL = word_set("Höhe Voraussetzung Auslegung Umfang Verletzung Beginn Bestimmung Erteilung")
_JOINERS = word_set("des der eines einer von auf für in zu zum zur an über gegen aus durch")
_MOST_TRIED = 5
_LONGEST = 85  # characters

Pair = tuple[Noun, Noun]


def points_of_law(case: Case, places: list[int], reasons: set[int]) -> Iterator[list[Link]]:
    """Best first, from the sentences at `places`. Those among the digest's `reasons` count more."""
    uses: Counter[Pair] = Counter()
    found: dict[Pair, tuple[int, str]] = {}
    for place, pair, opening in _pairs(case, places):
        uses[pair] += 3 if place in reasons else 1
        if pair not in found or place in reasons:
            found[pair] = place, opening
    weights = {term.noun: term.weight for term in case.terms}

    def score(pair: Pair) -> float:
        low, high = sorted(weights.get(noun, 0.05) for noun in pair)
        is_abstract = pair[0].base.lower().endswith(_ABSTRACT)
        return float((high + 2 * low) * uses[pair] ** 0.5 * (1 if is_abstract else 0.25))

    for pair in islice(sorted(uses, key=score, reverse=True), _MOST_TRIED):
        place, opening = found[pair]
        if phrase := _phrase(case, case.sentences[place].text, opening):
            yield phrase


def _pairs(case: Case, places: list[int]) -> Iterator[tuple[int, Pair, str]]:
    """Two nouns that a genitive or the first one's own preposition joins, and one is a term."""
    weights = case.weights
    for place in places:
        used = case.words[place]
        if weights.keys().isdisjoint(used):
            continue
        for n in [n for n, word in enumerate(used[1:-1], 1) if word in _JOINERS]:
            if not used[n - 1][0].isupper():
                continue
            second = next(filter(str.istitle, used[n + 1 : n + 4]), "")
            if used[n - 1] in weights or second in weights:
                head, other = noun_of(used[n - 1]), noun_of(second)
                if head and other and _belong_together(head, used[n], other):
                    yield place, (head, other), f"{used[n - 1]} {used[n]} "


def _belong_together(head: Noun, joiner: str, other: Noun) -> bool:
    if (head.base in LEADING_ON and head.base not in _OPENS_WELL) or other.base in LEADING_ON:
        return False
    is_joined = joiner in ARTICLES or joiner == "von" or preposition_in(joiner) in head.governs
    return is_joined and not (
        is_role(other.base) or (is_role(head.base) and head.base not in _OPENS_WELL)
    )


def _phrase(case: Case, text: str, opening: str) -> list[Link]:
    """As the sentence words it, with any further nouns that belong to it."""
    start = text.find(f" {opening}") + 1
    if not text.startswith(opening, start) or text.endswith(("- und ", "- oder "), 0, start):
        return []
    before = text[:start].lower().split()[-2:]
    if not (len(before) == 2 and before[0] in ARTICLES and adjective_stem(before[1])):
        before = [word for word in before[-1:] if word in ARTICLES]
    links = read_phrase(before + tokens_of(text[start : start + 160]))
    if links and sum(case.counts[adjective] for adjective in links[0].adjectives) < 2:
        links[0] = links[0]._replace(adjectives=())
    kept = links[:2]
    for link in links[2:4]:
        governed = {word for other in kept if other.noun for word in other.noun.governs}
        belongs = link.joiner in ("", "von") or preposition_in(link.joiner) in {*governed, "bei"}
        if not belongs or not (link.word in case.weights or not link.joiner):
            break
        kept.append(link)
    kept = trimmed(kept, _LONGEST)
    return kept if len(kept) > 1 else []
