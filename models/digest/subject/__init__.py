"""Who wants what: as the ruling says it, or else from the conviction or the claim."""

from collections.abc import Sequence

from models.digest.case import Case
from models.digest.concepts import Concept
from models.digest.phrases import Link
from models.digest.sentences import joined
from models.digest.subject.appeal import appeal
from models.digest.subject.below import view_below
from models.digest.subject.claim import claim
from models.digest.subject.conviction import conviction
from models.digest.subject.statement import Subject, statement
from models.digest.subject.topic import in_dispute, topic
from models.digest.things import TELLING, names_a_thing, wanted, weight_of
from rulings.german.rules import Rule
from rulings.german.words import words

_ASKS_FOR_ACCESS = Rule(
    "[Zz]ugang|[Ee]insicht|Auskunft|Auskünfte|Information|Herausgabe|Erteilung|Gewährung",
    matches=["Er begehrt Akteneinsicht."],
    rejects=["Er wendet sich gegen eine Gebühr."],
)
_ASKS_FOR_A_COPY = Rule(
    "Kopie|Ablichtung|[Üü]bersend|[Üü]bermitt|[Üü]berlass|[Bb]ericht|Beantwortung|mitzuteilen",
    matches=["Er beantragte eine Kopie des Vertrags."],
    rejects=["Er beantragte, die Erlaubnis zu widerrufen."],
)
_OF_A_MOTION = ("Verpflichtung", "Verurteilung", "Erlass", "Informationsanspruch")
_SHORT = 26  # words


def subject_of(
    case: Case, criminal: bool, concept: Concept | None, point: Sequence[Link]
) -> Subject | None:
    if criminal and (subject := conviction(case)):
        return subject
    if subject := appeal(case):
        return subject
    if subject := statement(case, point):
        if concept and concept.is_general and _is_an_earlier_request(case, subject):
            return topic(case, concept, point) or subject
        return _with_the_thing(case, subject)
    subject = claim(case, concept)
    if subject and concept and concept.is_general and not _names_the_thing(case, subject):
        subject = topic(case, concept, point) if wanted(case) else subject
    subject = subject or topic(case, concept, point)
    if subject and (view := view_below(case)):
        return subject._replace(passage=joined(subject.passage, view))
    return subject


def _is_an_earlier_request(case: Case, subject: Subject) -> bool:
    """In a suit for access, a request for something else only tells how the quarrel began."""
    text = subject.passage.text
    is_access = _ASKS_FOR_ACCESS.search(text) or _ASKS_FOR_A_COPY.search(text)
    return not is_access and " beantragte " in text and wanted(case) is not None


def _names_the_thing(case: Case, subject: Subject) -> bool:
    named = set(words(subject.passage.text))
    terms = (term for term in case.terms if not named.isdisjoint(term.forms))
    return sum(term.weight for term in terms if names_a_thing(term.noun)) >= TELLING


def _with_the_thing(case: Case, subject: Subject) -> Subject:
    """ "Der Kläger begehrt Zugang zu Informationen" needs a sentence that says to which."""
    text = subject.passage.text
    if weight_of(case, subject.matter) >= TELLING or not _ASKS_FOR_ACCESS.search(text):
        return subject
    head = subject.matter[0].word if subject.matter else ""
    wants_more = head and head not in _OF_A_MOTION and not _ASKS_FOR_ACCESS.search(head)
    if wants_more or not (thing := wanted(case)):
        return subject
    is_told = _names_the_thing(case, subject) or text.count(" ") > _SHORT
    if is_told or not (more := in_dispute(*thing)):
        is_another = (
            subject.matter and _names_the_thing(case, subject) and thing[0][-1].word not in text
        )
        return subject if is_another else subject._replace(matter=thing[0])
    return Subject(joined(subject.passage, more.passage), thing[0])
