"""The thing in dispute, as a phrase of the ruling names it."""

from collections.abc import Sequence
from itertools import islice, pairwise

from models.digest.case import Case
from models.digest.common_words import LESSER_TERMS, PARTIES
from models.digest.nouns import Noun
from models.digest.phrases import Link, read_link, read_phrase
from models.digest.shortening import cohering, tokens_apart, trimmed
from models.digest.terms import is_person, is_role
from rulings.german.parentheses import without_parentheses
from rulings.german.rules import Rule
from rulings.german.words import word_set
from rulings.ruling import Sentence

# What one goes to court for, with the words that lead on to the thing.
_WANTED = {
    **dict.fromkeys(word_set("Einsicht Akteneinsicht Einsichtnahme"), ("in",)),
    **dict.fromkeys(word_set("Zugang Informationszugang"), ("zu", "zum", "zur")),
    **dict.fromkeys(
        word_set("Auskunft Auskünfte Auskunftserteilung Informationen"),
        ("über", "zu", "zum", "zur"),
    ),
    **dict.fromkeys(
        word_set("""
        Herausgabe Übermittlung Übersendung Überlassung Offenlegung Veröffentlichung Rückzahlung
        Rückgewähr Erstattung Rückerstattung Auskehr Auskehrung Räumung Unterlassung Duldung
        Löschung
        """),
        ("von", "der", "des", "einer", "eines"),
    ),
    "Schadensersatz": ("wegen",),
}
# These say what is meant as a relative clause, and a heading says it with a preposition.
_CONCERNING = Rule(
    r", die (?P<thing>d(?:ie|as|en) [^,]{5,150}) betreffen",
    r", die (?P<tie>im Zusammenhang mit [^,]{5,150})",
    matches=["Akten, die den Hafen betreffen", "Akten, die im Zusammenhang mit dem Hafen stehen"],
    rejects=["Akten, die fehlen"],
)
_NO_PART_OF_IT = Rule(
    r"^.{0,200}? zu (?:verpflichten|verurteilen),",
    r' (?:u\. ?a\.|unter anderem|insbesondere)(?= )|[„“”"]',
    matches=["die Stadt zu verpflichten, Auskunft zu geben", "von ihr unter anderem Auskunft"],
    rejects=["von der Stadt Auskunft"],
)
_ON_WHAT_GROUND = Rule(
    r" (?:nach|gemäß|aus) (?:§[^,;]{1,40}?[A-Z]\w*G(?: NRW| Bln)?|dem (?:\w+ )?\w+(?:gesetz|G))"
    r"(?= (?:über|in|zu[mr]?|auf) )",
    matches=["Auskunft nach § 1 IFG über den Hafen"],
    rejects=["Er hat Anspruch nach § 1 IFG."],
)
_ON_A_GROUND = ("nach", "gemäß", "aus", "die")  # which `with_attributes` may resolve
_MOST_TRIES = 3  # in a sentence
_ORDERS, _HOW_FAR = 3, 45  # sentences
TELLING = 0.3  # the least weight of a phrase that names the thing in dispute
_MOST_WEIGHT = 1.3
_RARE = 0.35  # the least weight of a rare compound
_COMPOUND = 11  # letters
_LONGEST = 100  # characters


def weight_of(case: Case, links: Sequence[Link]) -> float:
    """How much a phrase tells of this case after its first noun."""
    return sum(
        max(case.weights.get(link.word, 0), _RARE * _is_rare(link))
        for link in links[1:]
        if not link.noun or names_a_thing(link.noun)
    )


def _is_rare(link: Link) -> bool:
    """A long and rare noun names a thing, though the ruling may use it only once."""
    return link.noun is not None and link.noun.worth > 4 and len(link.word) > _COMPOUND


def names_a_thing(noun: Noun) -> bool:
    is_vague = noun.base in LESSER_TERMS or noun.base in _WANTED or noun.base.endswith("formation")
    return not (is_vague or is_person(noun) or noun.base.endswith("gesetz"))


def wanted(case: Case) -> tuple[list[Link], Sentence] | None:
    """The most telling phrase of the kind "Einsicht in die Bauakte"."""
    best, most = None, 0.0
    tenor = [(0, order) for order in case.ruling.sentences_in("tenor")[:_ORDERS]]
    told = enumerate(case.sentences[:_HOW_FAR])
    for place, sentence in (*tenor, *told):
        if most >= _MOST_WEIGHT / (1 + 2 * place / _HOW_FAR):  # no later phrase can do better
            break
        used = case.ruling.words[sentence.index]
        if _WANTED.keys().isdisjoint(used) or not _leads_on(used):
            continue
        tokens = tokens_apart(with_attributes(without_parentheses(sentence.text)))
        starts = (n for n, (one, two) in enumerate(pairwise(tokens)) if two in _WANTED.get(one, ()))
        for start in islice(starts, _MOST_TRIES):
            links = trimmed(cohering(read_phrase(tokens, start)), _LONGEST)
            weight = min(weight_of(case, links), _MOST_WEIGHT)
            score = weight / (1 + 2 * place / _HOW_FAR)  # later, it is mostly a party's argument
            is_telling = weight > TELLING * (1 + place / _HOW_FAR)
            if is_telling and score > most and not (links[1].noun and is_role(links[1].noun.base)):
                best, most = (links, sentence), score
    return best


def _leads_on(used: list[str]) -> bool:
    return any(
        two in _WANTED[one] or two in _ON_A_GROUND for one, two in pairwise(used) if one in _WANTED
    )


def with_attributes(text: str) -> str:
    """ "Akten über den Hafen" for "Akten nach § 1 IFG, die den Hafen betreffen"."""
    text = _ON_WHAT_GROUND.sub("", text)
    return _CONCERNING.sub(lambda found: f" {found['tie'] or 'über ' + found['thing']}", text)


def matter_in(text: str, joiners: tuple[str, ...]) -> list[Link]:
    """The first noun phrase that one of `joiners` opens, and that names no party."""
    text = with_attributes(_NO_PART_OF_IT.regex.sub("", without_parentheses(text)))
    tokens, place, after_noun = tokens_apart(text), 0, False
    while place < len(tokens) and tokens[place] not in ("ob", "dass", "daß", ";", ":", "weil"):
        link = read_link(tokens, place)
        is_object = link and link.joiner in joiners and link.article not in ("dem", "einem")
        is_thing = (
            link and link.noun and not (link.word.startswith(PARTIES) or is_person(link.noun))
        )
        # "dem Ministerium für Umwelt, Naturschutz und ...", "der Stadt der Stiftung"
        goes_on = link and (
            link.is_genitive if after_noun else tokens[place - 3 : place : 2] == ["für", ","]
        )
        is_aside = place > 0 and tokens[place - 1] in "–-"
        if is_object and is_thing and not (goes_on or is_aside):
            return _what_is_asked_for(read_phrase(tokens, place))
        place, after_noun = (link.end, True) if link else (place + 1, False)
    return []


def _what_is_asked_for(links: list[Link]) -> list[Link]:
    """Of "eines Antrags des Vereins auf Zugang", only "Zugang"."""
    if links[0].word.startswith(("Antrag", "Anträg", "Klage")):
        return next((links[n:] for n in (1, 2) if links[n:] and links[n].joiner == "auf"), links)
    return links
