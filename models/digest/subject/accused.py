"""A subject that names one accused says if there are more, or all the rest would read as his."""

from models.digest.case import Case
from models.digest.edits import tidied
from models.digest.passages import joined
from models.digest.subject.prosecution import OPENING
from models.summarizer import Passage
from rulings.german.rules import Rule
from rulings.record.parties import NAMES, names_in

_SEVERAL = Rule(
    r"\b(?:[Dd]ie|beiden?|alle|zwei|drei) (?:[a-z]{2,}en )?Angeklagten\b|\bMitangeklagte",
    r"\bRevisionen der Angeklagten(?! (?:und|sowie) de)",
    matches=["Es hat die beiden Angeklagten verurteilt.", "Die Revisionen der Angeklagten"],
    rejects=[
        "Es hat die Angeklagte verurteilt.",
        "die den Angeklagten betreffende Strafe",
        "Die Revisionen der Angeklagten und des Nebenklägers",
    ],
)
_NAMED = Rule(
    rf"(?<=Angeklagte)n? {NAMES}",
    matches=["Es hat den Angeklagten B. verurteilt."],
    rejects=["Es hat den Angeklagten verurteilt."],
)
_VERDICTS = {"verurteilt", "verhängt", "freigesprochen"}
_LONGEST = 50  # words


def with_the_others(case: Case, subject: Passage) -> Passage:
    names = _surnames(subject.text)
    if len(names) > 1 or _SEVERAL.search(subject.text) or "ngeklagte" not in subject.text:
        return subject
    orders = case.ruling.sentences_in("tenor")
    changes = (order.text for order in orders if "aufgeh" in order.text or "geändert" in order.text)
    changed = _surnames(" ".join(changes))  # where that is only another, his verdict is told too
    for sentence in case.sentences[1:4] if names and not names & changed else ():
        is_short = sentence.text.count(" ") < _LONGEST and sentence not in subject.sources
        is_verdict = _VERDICTS.intersection(case.ruling.words[sentence.index])
        if is_short and is_verdict and changed & _surnames(sentence.text):
            return joined(subject, Passage(tidied(sentence.text), (sentence,)))
    for sentence in (*orders, *case.sentences[:OPENING]):
        names |= _surnames(sentence.text)
        if len(names) > 1 or _SEVERAL.search(sentence.text):
            return joined(subject, Passage("Es gab mehrere Angeklagte.", (sentence,)))
    return subject


def _surnames(text: str) -> set[str]:
    """A first name is given at one place and not at another."""
    names = (name for named in _NAMED.findall(text) for name in names_in(named))
    return {name.split()[-1].rstrip(".") for name in names}
