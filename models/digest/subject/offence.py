"""The offence that a list of charges names first, and the one that the ruling is about."""

import re
from itertools import takewhile

from models.digest.case import Case
from models.digest.common_words import LEADING_ON
from models.digest.phrases import Link, read_phrase, tokens_of
from models.digest.shortening import trimmed
from rulings.german.rules import Rule
from rulings.german.words import word_set

_NEXT_OFFENCE = Rule(
    r" wegen | Tateinheit mit | Fällen (?=de[sr] )|, (?=[A-Z])|(?<=Fällen) (?:und|sowie) (?!wegen)",
    matches=["Raubes und wegen Betrugs", "Raubes, Betrugs"],
    rejects=["Raubes mit Todesfolge"],
)
_NO_OFFENCE = word_set("""
    Tat Taten Einzeltaten Straftat Straftaten Fälle Fällen Verbrechen Vergehen Delikte Delikten
    Serie Tatserie Reihe Vielzahl
""")
_AFTER_AN_OFFENCE = re.compile(
    r"F[äa]ll|Tat(?:einheit|mehrheit|variante)|Einbez|Auflösung|Freispr|Angeklagte|\w*[Ss]trafen?$"
)
_TAKING_PART = ("Anstiftung", "Beihilfe", "Verabredung")
_LONGEST_OFFENCE = 90  # characters


def offence_in(text: str) -> list[Link]:
    """With its whole name, as a "Körperverletzung" is no "Körperverletzung mit Todesfolge"."""
    tokens = tokens_of(text)
    phrase = list(takewhile(_is_the_same_offence, read_phrase(tokens)))
    following = "".join(tokens[phrase[-1].end :][:1]) if phrase else ""
    if following.istitle() and following.endswith(("iger", "ener")):  # "Entziehung Minderjähriger"
        phrase.append(Link("", "", (), following, phrase[-1].end + 1))
    elif phrase[1:] and (following.istitle() or following == "nicht"):  # a link is only half read
        phrase.pop()
    if sum(len(link.text) + 1 for link in phrase) <= _LONGEST_OFFENCE:
        return phrase
    links = trimmed(phrase, _LONGEST_OFFENCE)
    return phrase[:2] if len(links) == 1 and links[0].word in _TAKING_PART else links


def only_counts_deeds(text: str) -> bool:
    """As "einer Serie von Straftaten" does."""
    links = offence_in(text)
    return bool(links) and all(link.word in _NO_OFFENCE for link in links)


def most_discussed(case: Case, charges: str) -> list[Link]:
    """Of several offences, the one that the ruling names clearly more than the first."""
    offences = list(filter(None, map(offence_in, _NEXT_OFFENCE.regex.split(charges))))

    def uses(offence: list[Link]) -> int:
        noun = offence[-1].noun
        is_first_again = offence is not offences[0] and offence[-1].word == offences[0][0].word
        if not noun or noun.base in LEADING_ON or not _is_offence(offence[0]) or is_first_again:
            return 0
        return sum(case.counts[form] for form in {noun.base, f"{noun.base}s", f"{noun.base}es"})

    best = max(offences, key=uses, default=[])
    if len(best) == 1 and best[0].word[:-2] in offences[0][0].text:
        return []
    return best if offences and uses(best) > max(1.5 * uses(offences[0]), 2) else []


def after_wegen(offence: list[Link]) -> str:
    """After "in Tateinheit mit" it stood in the dative."""
    head = offence[0]
    if head.noun and head.noun.gender in "mn" and head.word == head.noun.base:
        adjectives = tuple(re.sub("em$", "en", word) for word in head.adjectives)
        ending = "es" if head.word.endswith(("ß", "s", "ub", "ord")) else "s"
        head = head._replace(adjectives=adjectives, word=head.word + ending)
    return " ".join(link.text for link in (head._replace(article=""), *offence[1:]))


def _is_offence(link: Link) -> bool:
    return not link.joiner and not link.word.endswith(("strafe", "Angeklagten", "Angeklagte"))


def _is_the_same_offence(link: Link) -> bool:
    if link.joiner in ("und", "sowie"):
        return link.word.startswith("Veruntreuen")  # § 266a StGB has two names
    if link.joiner in ("zu", "zur") and link.word == "Fällen":  # "Beihilfe zu drei Fällen des"
        return True
    return not (link.joiner and _AFTER_AN_OFFENCE.match(link.word))
