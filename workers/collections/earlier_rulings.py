"""The earlier rulings in its own case that a ruling names, and what it does to each."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rulings.german.dates import find_dates
from rulings.german.rules import Rule, either, in_clause, opening_too, some_words, whole
from rulings.law.courts import find_courts
from rulings.law.dockets import docket_key
from rulings.record.outcome import effect_of
from rulings.ruling import LowerRuling, Ruling, Sentence
from workers.collections.shapes import Effect

_LONGEST_TENOR, _OPENING, _LONGEST_ACCOUNT = 40, 25, 400  # sentences
_MOST_EARLIER = 20
_REACH = 160

_REJECTS = Rule(
    whole("zurückgewiesen", "verworfen"),
    matches=["Die Berufung wird zurückgewiesen."],
    rejects=["Die Sache wird zurückverwiesen."],
)
_ONLY_ON_THE_VALUE = Rule(
    r"^[^.]{0,120}?\b[Dd]ie Streitwertfestsetzung (?:in dem|im) ",
    matches=["Die Beschwerde gegen die Streitwertfestsetzung im Urteil wird verworfen."],
    rejects=["Das Urteil wird aufgehoben. Die Streitwertfestsetzung im Urteil wird geändert."],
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


# Named as an instance below it, or only told of in its account of the case.
Role = Literal["lower", "order", "judgment"]


class Earlier(NamedTuple):
    court: str | None
    date: str | None
    docket_key: str | None
    effect: Effect | None
    role: Role


def history_of(ruling: Ruling) -> list[Earlier]:
    """The one appealed against comes first."""
    facts, history = ruling.metadata, list[Earlier]()
    spares_the_holding = _ONLY_ON_THE_VALUE.search(facts.tenor or "")
    direct = None if spares_the_holding else effect_of(facts.tenor, facts.outcome)
    for lower in facts.lower_rulings:
        effect = _further_down(ruling, lower) if history else direct
        key = docket_key(lower.docket) if lower.docket else None
        history.append(Earlier(lower.court, lower.date, key, effect, "lower"))
    known = {facts.date, *(lower.date for lower in facts.lower_rulings)}
    history += {told.date: told for told in _told_of(ruling) if told.date not in known}.values()
    return history[:_MOST_EARLIER]


def _further_down(ruling: Ruling, lower: LowerRuling) -> Effect | None:
    """Only where the Tenor names it by its date: the words after that tell."""
    for order in ruling.sentences_in("tenor")[:_LONGEST_TENOR]:
        for _, end, date in find_dates(order.text):
            if date and date == lower.date:
                rest = f"Das Urteil{order.text[end:]}"
                whole_success = ruling.metadata.outcome == "granted"
                effect = effect_of(rest, "granted" if whole_success else None)
                return effect or ("upheld" if _REJECTS.search(rest) else None)
    return None


def days_told(ruling: Ruling) -> set[str]:
    """Those of its account of the case, such as of the application and its refusal."""
    texts = (s.text for s in _account(ruling) if not _AS_AN_AUTHORITY.search(s.text))
    return {day for text in texts for _, _, day in find_dates(text) if day}


def _account(ruling: Ruling) -> list[Sentence]:
    return ruling.sentences_in("facts")[:_LONGEST_ACCOUNT] or ruling.sentences[:_OPENING]


def _told_of(ruling: Ruling) -> Iterator[Earlier]:
    for text in (s.text for s in _account(ruling) if " vom " in s.text and s.voice == "court"):
        for start, _, date in find_dates(text):
            before = text[max(start - _REACH, 0) : start]
            if date and (told := _A_RULING_OF.search(before)) and not _AS_AN_AUTHORITY.search(text):
                court = next((court.name for _, _, court in reversed(find_courts(before))), None)
                yield Earlier(
                    court, date, None, None, "order" if "eschlu" in told[0] else "judgment"
                )
