"""What a suit is about, where no sentence says who wants it."""

from collections.abc import Sequence

from models.digest.case import Case
from models.digest.concepts import Concept
from models.digest.parties import name_of
from models.digest.phrases import Link, with_article
from models.digest.sentences import joined
from models.digest.subject.claim import claimed_in, claiming
from models.digest.subject.statement import Subject
from models.digest.things import wanted
from models.summarizer import Passage
from rulings.ruling import Sentence


def topic(case: Case, concept: Concept | None, point: Sequence[Link]) -> Subject | None:
    if concept and concept.is_general and (subject := _resisted(case, concept)):
        return subject
    thing = wanted(case)
    if concept and concept.is_general and thing:
        return _asked_for(case, *thing) or in_dispute(*thing)
    if concept and (subject := _of_concept(case, concept)):
        return subject
    if thing:
        return in_dispute(*thing)
    return _of_point(case, point) if point else None


def _of_point(case: Case, point: Sequence[Link]) -> Subject | None:
    """A point that the ruling names only once is often not what it is about."""
    naming = (s for s in case.sentences if all(link.word in s.text for link in point))
    head, source = with_article(point[0], accusative=True), next(naming, None)
    if not (head and source):
        return None
    verb = "betrifft" if next(naming, None) else "behandelt unter anderem"
    thing = " ".join([head, *(link.text for link in point[1:])])
    return Subject(Passage(f"Die Entscheidung {verb} {thing}.", (source,)))


def _resisted(case: Case, concept: Concept) -> Subject | None:
    """Who asks the court to suspend another's access wins if the files stay closed."""
    orders = case.ruling.sentences_in("tenor")
    suspends = next((order for order in orders if "aufschiebende" in order.text), None)
    plaintiff, dispute = name_of(case, "plaintiff"), concept.dispute or ""
    if not (suspends and plaintiff and case.counts["Beigeladenen"] and "Zugang zu" in dispute):
        return None
    access = dispute.replace("Zugang zu", "Zugang Dritter zu")
    verb = "wenden" if plaintiff.is_plural else "wendet"
    return Subject(Passage(f"{plaintiff.nominative} {verb} sich gegen {access}.", (suspends,)))


def _of_concept(case: Case, concept: Concept) -> Subject | None:
    sources = (s for s in case.sentences if concept.is_named_in(s.text))
    if not concept.dispute or not (source := next(sources, None)):
        return None
    is_claim = concept.dispute.startswith(("Ansprüche", "Schadensersatz")) or concept.is_general
    may_be_a_defence = concept.dispute.startswith("Ansprüche aus ")
    claimed = claimed_in(case, concept if may_be_a_defence else None) if is_claim else None
    if claimed and (text := claiming(case, concept.dispute)):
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
