"""The earlier rulings in its own case that a ruling names, and what it does to each."""

from collections.abc import Iterator
from typing import NamedTuple

from rulings.german.rules import Rule, either, in_clause, opening_too, some_words, whole
from rulings.law.courts import find_courts
from rulings.law.dockets import docket_key
from rulings.record.dates import find_dates
from rulings.record.outcome import effect_of
from rulings.ruling import LowerRuling, Ruling
from workers.collections.shapes import Effect

_LONGEST_TENOR, _OPENING, _LONGEST_ACCOUNT = 40, 25, 400  # sentences
_MOST_EARLIER = 20
_REACH = 160

_REJECTS = Rule(
    whole("zurückgewiesen", "verworfen"),
    matches=["Die Berufung wird zurückgewiesen."],
    rejects=["Die Sache wird zurückverwiesen."],
)
# As a case is told. An authority is cited with "im Urteil vom" or with no preposition.
_A_RULING_OF = Rule(
    rf"\b{either(opening_too('mit', 'durch', 'gegen d(?:as|en|ie)'), 'Aufhebung de[sr]')} "
    rf"{some_words(2)}\w*(?:[Uu]rteil|[Bb]eschlu[sß]|Gerichtsbescheid|Entscheidung)"
    rf"{in_clause(90)} vom $",
    matches=["Mit Beschluss vom ", "gegen das Urteil des Gerichts vom "],
    rejects=["mit Bescheid vom ", "wie der Senat im Urteil vom "],
)
_AS_AN_AUTHORITY = Rule(
    whole("[Vv]gl", "Rechtsprechung", "Hinweis", "Verweis", "Bezugnahme", "Rn", "juris"),
    matches=["(vgl. Urteil vom 1. Mai 2010)", "unter Hinweis auf das Urteil"],
    rejects=["Der Senat hat das Verfahren ausgesetzt."],
)


class Earlier(NamedTuple):
    court: str | None
    date: str | None
    docket_key: str | None
    effect: Effect | None
    is_lower: bool  # named as an instance below it; else only told of, as a referral is


def history_of(ruling: Ruling) -> list[Earlier]:
    """The one appealed against comes first."""
    facts, history = ruling.metadata, list[Earlier]()
    for lower in facts.lower_rulings:
        effect = _further_down(ruling, lower) if history else effect_of(facts.tenor, facts.outcome)
        key = docket_key(lower.docket) if lower.docket else None
        history.append(Earlier(lower.court, lower.date, key, effect, True))
    known = {facts.date, *(lower.date for lower in facts.lower_rulings)}
    told = {date: court for date, court in _told_of(ruling) if date not in known}
    history += [Earlier(court, date, None, None, False) for date, court in told.items()]
    return history[:_MOST_EARLIER]


def _further_down(ruling: Ruling, lower: LowerRuling) -> Effect | None:
    """Only where the Tenor names it by its date: the words after that tell."""
    for order in ruling.sentences_in("tenor")[:_LONGEST_TENOR]:
        for _, end, date in find_dates(order.text):
            if date and date == lower.date:
                rest = f"Das Urteil{order.text[end:]}"
                outcome = "partly_granted" if ruling.metadata.outcome != "granted" else "granted"
                return effect_of(rest, outcome) or ("upheld" if _REJECTS.search(rest) else None)
    return None


def _told_of(ruling: Ruling) -> Iterator[tuple[str, str | None]]:
    """The dates of the rulings in its account of the case, each with its court if that is named."""
    account = ruling.sentences_in("facts")[:_LONGEST_ACCOUNT] or ruling.sentences[:_OPENING]
    for text in (s.text for s in account if " vom " in s.text and s.voice == "court"):
        for start, _, date in find_dates(text):
            before = text[max(start - _REACH, 0) : start]
            if date and _A_RULING_OF.search(before) and not _AS_AN_AUTHORITY.search(text):
                courts = find_courts(before)
                yield date, courts[-1][2].name if courts else None
