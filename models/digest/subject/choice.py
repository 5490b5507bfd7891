"""Who wants what: the conviction, or the one or two statements that most likely say it."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice, takewhile

from models.digest.case import Case
from models.digest.gist import Gist
from models.digest.linear_model import belief_in, shipped
from models.digest.passages import joined
from models.digest.reasons.sides import is_for_the_loser, result_for_sides
from models.digest.statement import Statement
from models.digest.subject.appeal import appeal
from models.digest.subject.below import is_of_the_court_below
from models.digest.subject.claim import claim_in
from models.digest.subject.conviction import conviction
from models.digest.subject.features import Candidate, candidates
from models.digest.subject.forms import Form
from models.digest.subject.rewording import statement
from models.digest.subject.topic import implied, in_dispute, topic
from models.digest.thing_in_dispute import TELLING, names_a_thing
from models.digest.title.choice import Rated
from models.holding.drafting.vetoes.not_held import only_concedes
from models.summarizer import Passage
from rulings.german.logic import NOT
from rulings.german.rules import Rule, whole
from rulings.german.words import words

SUBJECT = "subject"  # the name of its weights

_ASKS_FOR_ACCESS = Rule(
    "[Zz]ugang|[Ee]insicht|Auskunft|Auskünfte|Information|Herausgabe|Erteilung|Gewährung",
    "Kopie|Ablichtung|[Üü]bersend|[Üü]bermitt|[Üü]berlass|[Bb]ericht|Beantwortung|mitzuteilen",
    matches=["Er beantragte eine Kopie des Vertrags."],
    rejects=["Er beantragte, die Erlaubnis zu widerrufen."],
)
# These fit any ruling, or name what is not decided.
_SAYS_NOTHING = Rule(
    r"^[^,]* die (?:Klage|Berufung|Beschwerde) (?:im Ergebnis )?zu (?:Unr|R)echt \w+\.$",
    r" die (?:Zulassung der Revision wegen|Aufhebung des angefochtenen Urteils und die Zur)[^,]*$",
    r"^[^,.]* (?:sein|ihr) \w*(?:[Bb]egehren|[Zz]iel) weiter\.$|Antrag, .*, zurückgenommen\.$",
    r"\b(?:könne (?:offen ?bleiben|dahinstehen)|hat offen ?gelassen), ob [^,]*$",
    matches=["Das FG hat die Klage zu Recht abgewiesen.", "Er verfolgt sein Klageziel weiter."],
    rejects=["Das FG hat die Klage auf Kindergeld zu Recht abgewiesen."],
)
_DENIES = re.compile(whole(NOT))
_QUESTIONS = ("Streitig", "Aufgeworfen")
_SURE, _DOUBTFUL = 0.8, 0.45  # beliefs in the best statement
_LIKELY, _APT = 0.5, 0.62  # beliefs in a heading that the subject names, and that it asserts
_LEAST, _LEAST_OF_THE_SAFE = 0.25, 0.12  # beliefs in any statement
_BESIDE, _BESIDE_A_SURE = 0.4, 0.6  # beliefs in a second statement
_MOST_TRIES, _LEADING_TERMS = 5, 4
_REASONS = 2  # sentences, that are kept for the reasons unless nothing else will do
_OF_A_REASON = 0.7  # of the belief in one of them
_STEM = 8  # letters
_BARE = 16  # words
_MOST_WORDS = 62  # of two statements
_SAME = 0.75  # the share of a statement's terms at which it only repeats another


def statements_of(case: Case, gist: Gist) -> list[Statement]:
    """One that is sure, or else two, in the order in which they are read."""
    fixed = (conviction(case) if gist.field == "Strafrecht" else None) or appeal(case)
    if fixed and fixed.belief >= _SURE:
        return [fixed]
    ranked = islice(_ranked(case, gist), _MOST_TRIES)
    if not (best := next(_told(case, ranked), None)):
        return [composed] if (composed := fixed or implied(case, gist.concept)) else []
    is_sure = best.belief >= _SURE
    is_on_access = best.belief >= _DOUBTFUL and gist.concept and gist.concept.is_general
    if is_on_access and _lacks_the_access(case, best) and (more := in_dispute(case)):
        return [best, more]
    is_telling = _names_the_point(gist, best) and _names_a_thing(case, best)
    if is_sure and is_telling:
        return [best]
    is_claimed = bool(best.matter) and best.belief >= _DOUBTFUL and not gist.side_issue
    if composed := fixed or implied(case, gist.concept, is_claimed):
        is_named = composed.concept and composed.concept in best.passage.text
        if is_named and (is_claimed or best.belief >= _BESIDE_A_SURE):
            return [best]
        is_spare = best.belief < _BESIDE and not (fixed or gist.side_issue)
        if _adds(case, composed, best) and not (is_spare and _is_a_finding(case, best)):
            return [best, composed] if is_sure else [composed, best]
        if composed.belief > best.belief:
            return [composed]
    is_full = best.passage.text.count(" ") >= _BARE and not (gist.side_issue or is_on_access)
    if (is_sure and is_full) or (is_telling and best.matter and best.belief >= _BESIDE_A_SURE):
        return [best]
    likely = takewhile(lambda pair: pair[0] >= (_BESIDE_A_SURE if is_sure else _BESIDE), ranked)
    spare = (pair for pair in likely if pair[1].place not in gist.central[:_REASONS])
    spare = (pair for pair in spare if _is_new(case, case.words[pair[1].place], best))
    second = next((stated for stated in _told(case, spare) if _adds(case, stated, best)), None)
    return sorted(filter(None, (best, second)), key=lambda stated: stated.passage.sources[-1].index)


def subject_of(
    case: Case, statements: Sequence[Statement], headings: Sequence[Rated]
) -> Passage | None:
    """Where no statement is likely to say it, the likeliest heading joins the best one."""
    named = {one.heading.text.lower() for one in headings if one.apt >= _APT}
    statements = [s for s in statements if not s.concept or s.concept.lower() in named]
    best = max(statements, key=lambda stated: stated.belief, default=None)
    if 1 - math.prod(1 - stated.belief for stated in statements) < _DOUBTFUL:
        likely = [h for h, apt, _ in headings if apt >= _APT]
        likely.sort(key=lambda one: (len(one.links) == 1, one.origins.keys() == {"norm"}))
        if best and likely and all(link.word in best.passage.text for link in likely[0].links):
            source = best.passage.sources[-1]
            is_a_view = source.voice == "lower_court" or _DENIES.search(source.text)
            if not (is_a_view or _is_a_finding(case, best)):  # which need the line before them
                return best.passage
        points = (topic(case, one.links) for one in likely)
        phrases = [h for h, apt, _ in headings if not best and (h.links[1:] or apt >= _LIKELY)]
        hints = (topic(case, one.links, is_doubtful=True) for one in phrases)
        if point := next(filter(None, chain(points, hints)), None):
            if not best:
                return point
            if "unter anderem" not in point.text:
                return joined(point, best.passage)
            is_said = point.sources[0] in best.passage.sources
            return best.passage if is_said else joined(best.passage, point)
    return joined(*(stated.passage for stated in statements)) if statements else None


def _told(case: Case, ranked: Iterator[tuple[float, Candidate]]) -> Iterator[Statement]:
    """The ruling's own sentences that can be used."""
    for belief, (place, form, _) in ranked:
        stated = _stated(case, place, form)
        if stated and not _SAYS_NOTHING.search(stated.passage.text):
            yield stated._replace(belief=belief)


def _stated(case: Case, place: int, form: Form | None) -> Statement | None:
    """Of a finding of the court rather the claim, and nothing that goes against the result."""
    sentence = case.sentences[place]
    if place not in case.own or (form and place <= case.first_verdict):
        return statement(case, place, form)
    claimed = claim_in(case, sentence)
    if claimed and len(claimed.matter) > 2:
        return claimed
    stated = statement(case, place, form)
    text = stated.passage.text if stated else ""
    is_question = text.startswith(_QUESTIONS)
    is_against = text and (only_concedes(text) or is_for_the_loser(text, result_for_sides(case)))
    return stated if is_question or not is_against else None


def _ranked(case: Case, gist: Gist) -> Iterator[tuple[float, Candidate]]:
    """Best first, but a first sentence that is sure spares us the others."""
    weights, found = shipped(SUBJECT), []
    for candidate in candidates(case, gist):
        belief = belief_in(candidate.features, weights)
        if belief >= _SURE and not candidate.place:
            yield belief, candidate
        elif candidate.place in gist.central[:_REASONS] and not candidate.form:
            found += [(belief * _OF_A_REASON, candidate)] * (belief >= _DOUBTFUL)
        elif belief >= _least_of(case, candidate):
            found.append((belief, candidate))
    yield from sorted(found, key=lambda pair: -pair[0])


def _least_of(case: Case, candidate: Candidate) -> float:
    """In doubt, most sentences are an earlier request or a side issue, and better left out."""
    names_the_dispute = candidate.form and candidate.form.name in ("quarrel", "at issue", "request")
    is_safe = names_the_dispute or is_of_the_court_below(case.sentences[candidate.place])
    return _LEAST_OF_THE_SAFE if is_safe else _LEAST


def _adds(case: Case, stated: Statement, other: Statement) -> bool:
    """Whether it names more than the other one does, and both are short enough."""
    text, said = stated.passage.text, other.passage.text
    if text.count(" ") + said.count(" ") > _MOST_WORDS or text[-30:] in said or said[-30:] in text:
        return False
    # Two views of the court below, or two questions.
    if text[:40] == said[:40] or (text.startswith(_QUESTIONS) and said.startswith(_QUESTIONS)):
        return False
    return bool(stated.concept) or stated.is_verdict or _is_new(case, words(text), other)


def _is_a_finding(case: Case, stated: Statement) -> bool:
    """What the court says after its verdict, unless that is a claim or a question."""
    source, later = stated.passage.sources[-1], case.sentences[case.first_verdict :]
    is_asked = stated.matter or stated.passage.text.startswith(_QUESTIONS)
    return source.voice == "court" and not is_asked and source in later


def _is_new(case: Case, used: list[str], other: Statement) -> bool:
    terms, said = case.weights.keys() & used, other.passage.text
    return sum(term in said for term in terms) < _SAME * len(terms)


def _names_the_point(gist: Gist, stated: Statement) -> bool:
    """Not so the claim of a suit in which this ruling only settles the costs."""
    text = stated.passage.text.lower()
    return any(term.noun.base[:_STEM].lower() in text for term in gist.key_terms[:_LEADING_TERMS])


def _lacks_the_access(case: Case, stated: Statement) -> bool:
    """As a bare request for it does, and a request for something else that began the quarrel."""
    text = stated.passage.text
    if not _ASKS_FOR_ACCESS.search(text):
        return " beantragte " in text
    is_bare = text.count(" ") < _BARE and "Kosten" not in text and "ebühr" not in text
    return is_bare and not _names_a_thing(case, stated)


def _names_a_thing(case: Case, stated: Statement) -> bool:
    """Not so "Der Kläger begehrt Zugang zu Informationen"."""
    named = set(words(stated.passage.text))
    terms = (term for term in case.terms if not named.isdisjoint(term.forms))
    return sum(term.weight for term in terms if names_a_thing(term.noun)) >= TELLING
