"""What a suit is about, where no sentence says who wants it."""

from collections.abc import Sequence
from itertools import islice, pairwise

from models.digest.case import Case
from models.digest.common_words import LESSER_TERMS
from models.digest.concepts import Concept
from models.digest.nouns import Noun
from models.digest.phrases import Link, read_phrase, tokens_of, with_article
from models.digest.sentences import joined
from models.digest.shortening import cohering, trimmed
from models.digest.subject.claim import claimed_in, claiming
from models.digest.subject.statement import Subject
from models.digest.terms import is_person, is_role
from models.summarizer import Passage
from rulings.german.parentheses import without_parentheses
from rulings.german.words import word_set
from rulings.ruling import Sentence

# What one goes to court for, with the words that lead on to the thing.
_WANTED = {
    **dict.fromkeys(word_set("Einsicht Akteneinsicht Einsichtnahme"), ("in",)),
    **dict.fromkeys(word_set("Zugang Informationszugang"), ("zu", "zum", "zur")),
    **dict.fromkeys(word_set("Auskunft Auskünfte Auskunftserteilung Informationen"), ("über",)),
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
_MOST_TRIES = 3  # in a sentence
_HOW_FAR = 45  # sentences
TELLING = 0.3  # the least weight of a phrase that names the thing in dispute
_LONGEST = 100  # characters


def weight_of(case: Case, links: Sequence[Link]) -> float:
    """How much a phrase tells of this case after its first noun."""
    return sum(
        case.weights.get(link.word, 0.1 * (link.noun is not None and link.noun.worth > 4))
        for link in links[1:]
        if not link.noun or names_a_thing(link.noun)
    )


def names_a_thing(noun: Noun) -> bool:
    is_vague = noun.base in LESSER_TERMS or noun.base in _WANTED
    return not (is_vague or is_person(noun) or noun.base.endswith("gesetz"))


def wanted(case: Case) -> tuple[list[Link], Sentence] | None:
    """The most telling phrase of the kind "Einsicht in die Bauakte"."""
    best, most = None, TELLING
    for place, used in enumerate(case.words[:_HOW_FAR]):
        if _WANTED.keys().isdisjoint(used) or case.weight_at(place) < most:
            continue
        tokens = tokens_of(without_parentheses(case.sentences[place].text))
        starts = (n for n, (one, two) in enumerate(pairwise(tokens)) if two in _WANTED.get(one, ()))
        for start in islice(starts, _MOST_TRIES):
            links = trimmed(cohering(read_phrase(tokens, start)), _LONGEST)
            weight = min(weight_of(case, links), 1.3) * (1 - place / _HOW_FAR / 2)
            if weight > most and not (links[1].noun and is_role(links[1].noun.base)):
                best, most = (links, case.sentences[place]), weight
    return best


def topic(case: Case, concept: Concept | None, point: Sequence[Link]) -> Subject | None:
    thing = wanted(case)
    if concept and concept.is_general and thing:
        return _asked_for(case, *thing) or in_dispute(*thing)
    if concept and (subject := _of_concept(case, concept)):
        return subject
    if thing:
        return in_dispute(*thing)
    source = next((s for s in case.sentences if all(link.word in s.text for link in point)), None)
    subject = in_dispute(point, source) if point and source else None
    return subject and Subject(subject.passage)


def _of_concept(case: Case, concept: Concept) -> Subject | None:
    sources = (s for s in case.sentences if concept.is_named_in(s.text))
    if not concept.dispute or not (source := next(sources, None)):
        return None
    is_claim = concept.dispute.startswith(("Ansprüche", "Schadensersatz")) or concept.is_general
    if is_claim and (claimed := claimed_in(case)) and (text := claiming(case, concept.dispute)):
        return Subject(joined(Passage(text, (source, claimed))))
    who = "Parteien" if case.counts["Berufungsgericht"] + case.counts["Parteien"] else "Beteiligten"
    return Subject(Passage(f"Die {who} streiten über {concept.dispute}.", (source,)))


def _asked_for(case: Case, links: Sequence[Link], source: Sentence) -> Subject | None:
    claimed, head = claimed_in(case), with_article(links[0], accusative=True)
    text = claiming(case, " ".join([head, *(link.text for link in links[1:])])) if head else None
    return Subject(joined(Passage(text, (source, claimed))), links) if text and claimed else None


def in_dispute(links: Sequence[Link], source: Sentence) -> Subject | None:
    if not (head := with_article(links[0])):
        return None
    thing = " ".join([head, *(link.text for link in links[1:])])
    verb = "stehen" if links[0].is_plural else "steht"
    return Subject(Passage(f"Im Streit {verb} {thing}.", (source,)), links)
