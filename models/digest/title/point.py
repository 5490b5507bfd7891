"""The point of law: the noun phrase on which the court's own reasons dwell most."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress, filterfalse, takewhile

from models.digest.case import Case
from models.digest.common_words import LEADING_ON, LESSER_TERMS
from models.digest.gist import Focus
from models.digest.nouns import RARE_WORTH, Noun, noun_of
from models.digest.phrases import Link, adjective_stem, preposition_in, read_phrase, tokens_of
from models.digest.shortening import cohering, trimmed
from models.digest.terms import is_person, is_role
from rulings.german.words import ARTICLES, word_set

# A point of law opens with an act, a state or a right, and seldom with a person or a thing.
_ABSTRACT = tuple(
    word_set("""
    ung keit heit anspruch pflicht recht frist nahme gabe schutz zugang einsicht beginn umfang höhe
    kenntnis widerruf verzicht ausschluss ersatz erwerb nachweis irrtum schaden vorsatz verlust
    gewähr brauch kraft befugnis verbot gebot abzug antrag verstoß einzug übergang wahl verfall
    ausgleich eintritt rücktritt zuschlag abschlag vorbehalt tion last geheimnis auskunft verkauf
    ablauf vergleich anerkenntnis widerspruch beschwer rückgewähr wegfall
    """)
)
_CONCRETE = ("wohnung", "versammlung", "versicherung", "zeitung", "information", "fraktion")
_OPENS_WELL = word_set("""
    Höhe Voraussetzung Auslegung Umfang Verletzung Beginn Bestimmung Erteilung Recht
""")
_JOINERS = word_set("des der eines einer von auf für in zu zum zur an über gegen aus durch")
_MOST_POINTS, _REASONS = 3, 3
_TELLING = 0.25  # the weight of a term that says something of this case
_NO_TERM = 0.1  # the focus of a noun that is none of the ruling's terms
_LONGEST = 85  # characters

Pair = tuple[Noun, Noun]


def points_of_law(case: Case, places: Sequence[int], focus: Focus) -> list[list[Link]]:
    """Best first, from the sentences at `places`. The first few of these count more."""
    reasons = places[:_REASONS]
    uses: Counter[Pair] = Counter()
    found: dict[Pair, tuple[int, str]] = {}
    for place, pair, opening in _pairs(case, places):
        uses[pair] += 2 if place in reasons else 1
        if pair not in found or place in reasons:
            found[pair] = place, opening
    weights = {t.noun: t.weight * (0.5 if t.text in LESSER_TERMS else 1) for t in case.terms}

    def score(pair: Pair) -> float:
        """The powers are fitted to how often both nouns stand in the court's own Leitsatz."""
        head, other = (focus.get(noun, _NO_TERM) for noun in pair)
        weight = math.prod(weights.get(noun, _NO_TERM / 3) for noun in pair)
        form = 1 if is_abstract(pair[0]) else 0.5
        if is_person(pair[1]) and weights.get(pair[0], 0) < _TELLING:  # "Anspruch des Schuldners"
            form *= 0.4
        return float(weight**0.25 * head**0.6 * other**0.4 * uses[pair] ** 0.8 * form)

    def is_doubtful(pair: Pair) -> bool:
        """After any but a plain act or state, "der" may open a dative or a subject."""
        is_once = uses[pair] <= 2 and found[pair][1].endswith(" der ")
        is_act = pair[0].base.endswith(("ung", "keit")) and pair[0].worth < RARE_WORTH
        return is_once and not is_act

    best = sorted(filterfalse(is_doubtful, uses), key=score, reverse=True)[:_MOST_POINTS]
    phrases = (_phrase(case, case.sentences[found[pair][0]].text, found[pair][1]) for pair in best)
    return list(filter(None, phrases))


@lru_cache(4096)
def is_abstract(noun: Noun) -> bool:
    return noun.base.lower().endswith(_ABSTRACT) and not noun.base.lower().endswith(_CONCRETE)


def _pairs(case: Case, places: Sequence[int]) -> Iterator[tuple[int, Pair, str]]:
    """Two nouns that a genitive or the first one's own preposition joins, and one is a term."""
    telling = case.weights.keys() - LESSER_TERMS
    for place in places:
        used = case.words[place]
        for n in compress(range(len(used) - 1), map(_JOINERS.__contains__, used)):
            if not n or not used[n - 1][0].isupper():
                continue
            second = next(filter(str.istitle, used[n + 1 : n + 4]), "")
            if used[n - 1] in telling or second in telling:
                head, other = noun_of(used[n - 1]), noun_of(second)
                if head and other and _belong_together(head, used[n : n + 2], other):
                    yield place, (head, other), f"{used[n - 1]} {used[n]} "


def _belong_together(head: Noun, between: list[str], other: Noun) -> bool:
    if (head.base in LEADING_ON and head.base not in _OPENS_WELL) or other.base in LEADING_ON:
        return False
    joiner, following = between
    is_genitive = joiner in ARTICLES or (joiner == "von" and following not in ARTICLES)
    is_joined = is_genitive or preposition_in(joiner) in head.governs
    # Not "Kasse des Ladens" or "Amt für Jagd": these need an act, a state or a right before them.
    if (is_genitive or joiner == "für") and not is_abstract(head):
        return False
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
    links = read_phrase(before + tokens_of(text[start : start + 130]))
    if links and sum(case.counts[adjective] for adjective in links[0].adjectives) < 2:
        links[0] = links[0]._replace(adjectives=())
    further = takewhile(
        lambda link: link.word in case.weights or not link.joiner, cohering(links)[2:4]
    )
    kept = trimmed([*links[:2], *further], _LONGEST)
    return kept if len(kept) > 1 else []
