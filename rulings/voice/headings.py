"""Passages whose heading says whose view they give, as in the rulings of the European courts."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rulings.german.rules import Rule, either, one_of
from rulings.ruling import Paragraph, Voice

_LONGEST_HEADING = 120  # characters
_NUMBERED = r"^(?:(?:[IVX]{1,4}|[A-Z]|[a-z]{1,2}|\d{1,2})[.)]? )?(?:[–—-] )?"
_PLEADINGS = one_of("Vorbringen Argumente Ausführungen Erklärungen Stellungnahme Stellungnahmen")

_PARTIES = Rule(
    rf"{_NUMBERED}(?:Das |Die |Zusammenfassung des )?{_PLEADINGS}s? (?:de[rs]|von|vor dem) ",
    rf"{_NUMBERED}(?:Beim|Vor dem) Gerichtshof (?:eingereichte|abgegebene) Erklärungen",
    rf"{_NUMBERED}(?:Partei(?:en)?vorbringen|Standpunkte? der (?:Parteien|Beteiligten)$)",
    rf"{_NUMBERED}D(?:ie|er) (?:Regierung|Beschwerdeführer(?:in(?:nen)?)?|Drittbeteiligten?)$",
    matches=["Vorbringen der Parteien", "a) Das Vorbringen der Regierung", "b) Die Regierung"],
    rejects=["Zum Vorbringen der Klägerin", "Die Regierung von Schwaben"],
)
_COURT_BELOW = Rule(
    rf"{_NUMBERED}(?:Das |Der )?[Aa]ngefochtene[rs]? (?:Urteil|Beschluss)$",
    matches=["Angefochtenes Urteil", "III – Das angefochtene Urteil"],
    rejects=["Verfahren vor dem Gericht und angefochtenes Urteil"],
)
_THE_COURT = Rule(
    _NUMBERED
    + r"(?:Die |Rechtliche )?(?:Würdigung|Beurteilung|Antwort|Auffassung|Bewertung) "
    + either("durch d(?:as|en) Gericht", "des Gericht"),
    rf"{_NUMBERED}(?:Rechtliche )?Würdigung$",
    matches=["Würdigung durch das Gericht", "2. Antwort des Gerichtshofs"],
    rejects=["Würdigung der Beweise"],
)
_RUN_IN = Rule(
    r"(?<!as |em |um )Vorbringen der (?:Parteien|Verfahrensbeteiligten)(?=$| [A-Z\d])",
    r"(?<!ie |er )Würdigung durch d(?:as Gericht|en Gerichtshof)(?=$| [A-Z\d])",
    matches=["Zum ersten Teil Vorbringen der Parteien", "Würdigung durch das Gericht 45 Nach"],
    rejects=[
        "Nach dem Vorbringen der Parteien Anfang Mai",
        "Die Würdigung durch das Gericht ist frei.",
    ],
)


def headed_passages(paragraphs: Sequence[Paragraph]) -> Iterator[tuple[Voice, Sequence[Paragraph]]]:
    """Each runs to the court's own heading, if that follows, and else to the next of any kind."""
    headings = [(n, text) for n, p in enumerate(paragraphs) if (text := _heading(p))]
    opened = [(place, _voice(text)) for place, text in headings]
    own = None  # where the court's heading stands, while no party's lies before it
    for (start, voice), (end, _) in reversed(list(pairwise([*opened, (0, None)]))):
        if voice and voice != "court":
            yield voice, paragraphs[start + 1 : own or end]
        if voice:
            own = start if voice == "court" else None


def _heading(paragraph: Paragraph) -> str | None:
    text = paragraph.sentences[0].text
    is_bare = len(text) <= _LONGEST_HEADING and text[-1] not in '.,;:“"'
    if is_bare and len(paragraph.sentences) == 1 and (text[0].isupper() or _voice(text)):
        return text[found.start() :] if (found := _RUN_IN.search(text)) else text
    # It may have run into the heading above it, or into the sentence under it.
    found = _RUN_IN.search(text) if text.startswith(("Vorbringen ", "Würdigung ", "Zu")) else None
    return found[0] if found and found.start() < _LONGEST_HEADING else None


def _voice(heading: str) -> Voice | None:
    if _THE_COURT.match(heading):
        return "court"
    if _PARTIES.match(heading):
        return "party"
    return "lower_court" if _COURT_BELOW.match(heading) else None
