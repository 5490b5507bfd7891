"""Cuts a noun phrase down to what names the thing, for a title or a short sentence."""

from collections.abc import Sequence

from models.digest.common_words import LEADING_ON, NO_ATTRIBUTE, PARTIES
from models.digest.phrases import Link, adjective_stem, preposition_in, tokens_of
from rulings.german.rules import Rule
from rulings.german.words import ARTICLES, word_set

_FUSING = {("zu", "der"): "zur", ("zu", "dem"): "zum", ("in", "dem"): "im", ("von", "dem"): "vom"}
_DEFINITE = {"": "das", "e": "die", "em": "dem", "en": "den", "er": "der", "es": "des"}
_CIRCUMSTANCES = word_set(
    "Höhe Wege Tateinheit Fällen Gestalt Form Rahmen Grundlage Sinne Anspruch"
)
_ATTRIBUTIVE = ("", "und", "über", "betreffend", "bei")
_BEFORE_A_NAME = ("von Rechtsanwalt", "von Rechtsanwältin", "von Notar", "von Richter")
_LONGEST_NAME = 12  # letters
_LOOSE = word_set("als unter gemäß um durch mit gegenüber")  # unless the noun before governs them
# A phrase that the verb calls for, and that so belongs to no noun.
_OF_THE_VERB = Rule(
    r" vo[nm] [^,]{0,120} (?:frei(?:zu|ge)stell|zu (?:entbind|befrei)|abhängig (?:zu |ge)?mach)",
    r" über (?![^,]* über )[^,]{0,120} (?:unterrichtet|belehrt)\b| durch [^,]{0,60} worden\b",
    r" in [^,]{0,60} (?:über(?:zu|ge)leit|um(?:zu|ge)wand)| in das Ermessen| zu (?:Unr|R)echt\b",
    matches=["den Betriebsrat von den Kosten freizustellen", "die Kündigung zu Unrecht"],
    rejects=["die Freistellung von den Kosten zu verlangen"],
)


def tokens_apart(text: str) -> list[str]:
    """With a comma where a noun's phrase ends and one of the verb's begins."""
    return tokens_of(_OF_THE_VERB.sub(r",\g<0>", text))


def trimmed(phrase: Sequence[Link], longest: int) -> list[Link]:
    """Without the parties, and without what only has a meaning within the ruling."""
    links: list[Link] = []
    length, after_party = 0, False
    for link in phrase:
        is_party = link.word.startswith((*PARTIES, "Schuldnerin"))
        after_party = is_party or (after_party and link.joiner in ("", "und"))
        if after_party or (links and link.joiner == "nach" and link.word.endswith("gesetz")):
            continue
        link = _plain(link, is_first=not links)
        length += len(link.text) + 1
        if links and (length > longest or _leaves_the_thing(links[-1], link)):
            if len(links) > 2 and not link.joiner and links[-1].joiner:
                links.pop()  # "mit Vertretern [der Industrie]"
            break
        links.append(link)
    while len(links) > 1 and not _can_end(links[-1]):
        links.pop()
    return links


def cohering(phrase: Sequence[Link]) -> list[Link]:
    """The first two links and those that belong to them, and not to the sentence's verb."""
    links = list(phrase[:2])
    for link in phrase[2:]:
        governed = {word for other in links if other.noun for word in other.noun.governs}
        joiner = preposition_in(link.joiner) or link.joiner
        is_attribute = joiner in _ATTRIBUTIVE or (joiner == "von" and not link.article)
        if not is_attribute and joiner not in governed:
            break
        links.append(link)
    return links


def _plain(link: Link, is_first: bool) -> Link:
    if link.adjectives[:1] in (("dessen",), ("deren",)) and link.is_plural:
        link = link._replace(adjectives=link.adjectives[1:])
    elif link.adjectives[:1] in (("dessen",), ("deren",)) and link.adjectives[-1].endswith("er"):
        link = link._replace(article="der", adjectives=())
    has_joiner = link.joiner and not (link.is_genitive and link.is_plural)  # "wegen mehrerer Taten"
    shows_its_case = is_first or has_joiner or link.article  # not so "[Schutz] eigener Daten"
    stems = (adjective_stem(word) or "" for word in link.adjectives)
    if shows_its_case and not NO_ATTRIBUTE.isdisjoint(stems):
        link = link._replace(adjectives=())
    if link.article.startswith(("sein", "ihr")):
        link = link._replace(
            article=_DEFINITE[link.article.removeprefix("sein").removeprefix("ihr")]
        )
    fused = _FUSING.get((link.joiner, link.article))
    return link._replace(joiner=fused, article="") if fused else link


def _leaves_the_thing(before: Link, link: Link) -> bool:
    if link.article.startswith(("dies", "solch", "diejenig")):
        return True
    if link.joiner in ("und", "sowie", "oder"):
        return link.article in ARTICLES
    if link.joiner in _LOOSE:
        return not (before.noun and link.joiner in before.noun.governs)
    return bool(link.joiner) and (
        link.word in _CIRCUMSTANCES or link.word.endswith(("strafe", "strafen"))
    )


def _can_end(link: Link) -> bool:
    """A noun that we do not know is mostly a name, but may be a statute's."""
    if link.noun:
        return link.noun.base not in LEADING_ON and link.text not in _BEFORE_A_NAME
    is_no_name = link.article.startswith("ein") or len(link.word) > _LONGEST_NAME
    return is_no_name or (link.word.isupper() and len(link.word) > 2)
