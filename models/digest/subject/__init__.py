"""Who wants what: the conviction, or the one or two statements that most likely say it."""

from collections.abc import Container, Iterator, Sequence

from models.digest.belief import belief_in, shipped
from models.digest.case import Case
from models.digest.gist import Focus, Gist
from models.digest.phrases import Link
from models.digest.reasons.sides import is_for_the_loser, result_for_sides
from models.digest.sentences import joined
from models.digest.subject.appeal import appeal
from models.digest.subject.conviction import conviction
from models.digest.subject.features import candidates
from models.digest.subject.statement import Statement, statement
from models.digest.subject.topic import implied, in_dispute, topic
from models.digest.things import TELLING, names_a_thing
from models.holding.drafting.vetoes.not_held import only_concedes
from models.summarizer import Passage
from rulings.german.rules import Rule
from rulings.german.words import words

SUBJECT = "subject"  # the name of its weights

_ASKS_FOR_ACCESS = Rule(
    "[Zz]ugang|[Ee]insicht|Auskunft|Auskünfte|Information|Herausgabe|Erteilung|Gewährung",
    "Kopie|Ablichtung|[Üü]bersend|[Üü]bermitt|[Üü]berlass|[Bb]ericht|Beantwortung|mitzuteilen",
    matches=["Er beantragte eine Kopie des Vertrags."],
    rejects=["Er beantragte, die Erlaubnis zu widerrufen."],
)
_SURE, _DOUBTFUL = 0.8, 0.45  # beliefs in the best statement
_LEAST, _LEAST_OF_SECOND = 0.05, 0.2
_MOST_TRIES, _LEADING_TERMS = 5, 4
_STEM = 8  # letters
_MOST_WORDS = 80  # of two statements
_SAME = 0.75  # the share of a statement's terms at which it only repeats another


def statements_of(case: Case, gist: Gist, reasons: Container[int] = ()) -> list[Statement]:
    """One that is sure, or else two, in the order in which they are read."""
    fixed = (conviction(case) if gist.field == "Strafrecht" else None) or appeal(case)
    if fixed and fixed.belief >= _SURE:
        return [fixed]
    told = _told(case, gist.focus, reasons)
    best = next(told, None)
    is_on_access = best and best.belief >= _DOUBTFUL and gist.concept and gist.concept.is_general
    if best and is_on_access and not _names_a_thing(case, best) and (more := in_dispute(case)):
        return [best, more]
    if best and best.belief >= _SURE and _names_the_point(gist, best):
        return [best]
    if composed := fixed or implied(case, gist.concept):
        if not best or not _adds(case, composed, best):
            return [max(composed, best or composed, key=lambda stated: stated.belief)]
        if best.belief >= _SURE:
            return [best, composed]
        return [composed, best] if best.belief >= _LEAST_OF_SECOND else [composed]
    if not best:
        return []
    others = (s for s in told if s.belief >= _LEAST_OF_SECOND and _adds(case, s, best))
    both = filter(None, (best, next(others, None)))
    return sorted(both, key=lambda stated: stated.passage.sources[-1].index)


def subject_of(
    case: Case, statements: Sequence[Statement], point: Sequence[Link]
) -> Passage | None:
    """Where no statement is likely to say it, the `point` of law goes before the best one."""
    best = max(statements, key=lambda stated: stated.belief, default=None)
    if point and not (best and best.belief >= _DOUBTFUL) and (named := topic(case, point)):
        return joined(named, best.passage) if best and best.belief >= _LEAST_OF_SECOND else named
    return joined(*(stated.passage for stated in statements)) if statements else None


def _told(case: Case, focus: Focus, reasons: Container[int]) -> Iterator[Statement]:
    """The ruling's own sentences, best first."""
    weights = shipped(SUBJECT)
    found = [(belief_in(c.features, weights), c) for c in candidates(case, focus)]
    for belief, (place, form, _) in sorted(found, key=lambda pair: -pair[0])[:_MOST_TRIES]:
        if belief < _LEAST:
            return
        stated = statement(case, place, form)
        if stated and (
            form or stated.passage.text.startswith("Streitig") or _can_stand(case, place, reasons)
        ):
            yield stated._replace(belief=belief)


def _can_stand(case: Case, place: int, reasons: Container[int]) -> bool:
    """Not so a finding of the court that is a reason already, or that goes against the result."""
    text = case.sentences[place].text
    if place < case.first_verdict and place not in case.own:
        return True
    return not (
        place in reasons or only_concedes(text) or is_for_the_loser(text, result_for_sides(case))
    )


def _adds(case: Case, stated: Statement, other: Statement) -> bool:
    """Whether it names more than the other one does, and both are short enough."""
    text, said = stated.passage.text, other.passage.text
    if text.count(" ") + said.count(" ") > _MOST_WORDS or text[-30:] in said or said[-30:] in text:
        return False
    if text[:40] == said[:40]:  # two views of the court below
        return False
    terms = case.weights.keys() & words(text)
    return not terms or sum(term in said for term in terms) < _SAME * len(terms)


def _names_the_point(gist: Gist, stated: Statement) -> bool:
    """Not so the claim of a suit in which this ruling only settles the costs."""
    text = stated.passage.text.lower()
    return any(term.noun.base[:_STEM].lower() in text for term in gist.key_terms[:_LEADING_TERMS])


def _names_a_thing(case: Case, stated: Statement) -> bool:
    """Not so "Der Kläger begehrt Zugang zu Informationen", nor a request that began the quarrel."""
    if " beantragte " in stated.passage.text and not _ASKS_FOR_ACCESS.search(stated.passage.text):
        return False
    named = set(words(stated.passage.text))
    terms = (term for term in case.terms if not named.isdisjoint(term.forms))
    return sum(term.weight for term in terms if names_a_thing(term.noun)) >= TELLING
