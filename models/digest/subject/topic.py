"""What a suit is about, where no sentence says who wants it."""

from collections.abc import Sequence

from models.digest.case import Case
from models.digest.concepts import Concept
from models.digest.parties import name_of
from models.digest.passages import joined
from models.digest.phrases import Link, with_article
from models.digest.statement import Statement
from models.digest.subject.claim import claim, claimed_in, claiming
from models.digest.thing_in_dispute import TELLING, wanted, weight_of
from models.summarizer import Passage

_OF_A_THING, _OF_A_CONCEPT = 0.55, 0.46  # about the shares that the labels call right


def implied(case: Case, concept: Concept | None, is_claimed: bool = False) -> Statement | None:
    """From the claim that the reasons examine, or from the kind of suit."""
    if is_claimed:  # in the ruling's own words, which a claim of ours could only contradict
        return _of_concept(case, concept) if concept and not _is_a_claim(concept) else None
    if not (concept and concept.is_general):
        return claim(case) or (_of_concept(case, concept) if concept else None)
    if stated := _resisted(case, concept):
        return stated
    stated = claim(case)
    if stated and weight_of(case, stated.matter) >= TELLING:
        return stated
    return in_dispute(case) or stated or _of_concept(case, concept)


def topic(case: Case, point: Sequence[Link], is_doubtful: bool = False) -> Passage | None:
    naming = (s for s in case.sentences if all(link.word in s.text for link in point))
    head, source = point and with_article(point[0], accusative=True), next(naming, None)
    if not (head and source):
        return None
    # A point that the ruling names only once is often not what it is about.
    verb = "betrifft" if next(naming, None) and not is_doubtful else "behandelt unter anderem"
    thing = " ".join([head, *(link.text for link in point[1:])])
    return Passage(f"Die Entscheidung {verb} {thing}.", (source,))


def _resisted(case: Case, concept: Concept) -> Statement | None:
    """Who asks the court to suspend another's access wins if the files stay closed."""
    orders = case.ruling.sentences_in("tenor")
    suspends = next((order for order in orders if "aufschiebende" in order.text), None)
    plaintiff, dispute = name_of(case, "plaintiff"), concept.dispute or ""
    if not (suspends and plaintiff and case.counts["Beigeladenen"] and "Zugang zu" in dispute):
        return None
    access = dispute.replace("Zugang zu", "Zugang Dritter zu")
    verb = "wenden" if plaintiff.is_plural else "wendet"
    return Statement(Passage(f"{plaintiff.nominative} {verb} sich gegen {access}.", (suspends,)))


def _of_concept(case: Case, concept: Concept) -> Statement | None:
    sources = (s for s in case.sentences if concept.is_named_in(s.text))
    if not concept.dispute or not (source := next(sources, None)):
        return None
    needs_naming = concept.dispute.startswith("Ansprüche aus ") or not (
        concept.norms or concept.is_general
    )
    claimed = claimed_in(case, concept if needs_naming else None) if _is_a_claim(concept) else None
    if claimed and (text := claiming(case, concept.dispute)):
        passage = joined(Passage(text, (source, claimed)))
    else:
        passage = Passage(f"Die Entscheidung betrifft {concept.dispute}.", (source,))
    return Statement(passage, (), _OF_A_CONCEPT, concept=concept.name)


def _is_a_claim(concept: Concept) -> bool:
    return concept.is_general or (concept.dispute or "").startswith(("Ansprüche", "Schadensersatz"))


def in_dispute(case: Case) -> Statement | None:
    """The thing to which access is sought."""
    links, source = wanted(case) or ([], None)
    if not (source and (head := with_article(links[0]))):
        return None
    thing = " ".join([head, *(link.text for link in links[1:])])
    verb = "stehen" if links[0].is_plural else "steht"
    return Statement(Passage(f"Im Streit {verb} {thing}.", (source,)), links, _OF_A_THING)
