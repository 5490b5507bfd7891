"""What a ruling did to each of the rulings below it, read from its Tenor."""

from rulings.german.rules import Rule, either, in_clause, whole
from rulings.record.dates import find_dates
from rulings.ruling import LowerRuling, Ruling
from workers.collections.shapes import Effect

_LONGEST_TENOR, _LONGEST_ORDER = 40, 2000
_RULING = either(
    r"\w*[Uu]rteil(?:e?s|e)?", r"\w*[Bb]eschl[uü](?:ss|ß)(?:es|e)?", "Gerichtsbescheid(?:e?s)?"
)

_A_RULING = Rule(
    whole(_RULING),
    matches=["Das Urteil wird geändert.", "unter Aufhebung des Beschlusses"],
    rejects=["Der Bescheid wird aufgehoben.", "Der Beklagte wird verurteilt."],
)
_BEFOREHAND = Rule(
    rf"(?:Abänderung|Änderung|Aufhebung) de[sr] {in_clause(30)}{_RULING}\b",
    matches=["Unter Abänderung des angefochtenen Urteils wird die Klage abgewiesen."],
    rejects=["Der Beklagte wird unter Aufhebung des Bescheids verpflichtet."],
)
_VERDICT = Rule(
    whole(
        "aufgehoben",
        "(?:ab)?geändert",
        "neu ?gefa(?:ss|ß)t",
        "zurückgewiesen",
        "verworfen",
        "abgelehnt",
    ),
    matches=["Das Urteil wird abgeändert.", "Die Berufung wird zurückgewiesen."],
    rejects=["Die Sache wird zurückverwiesen."],
)
_IN_PART = Rule(
    whole("teilweise[rn]?", "(?:in)?soweit", "hinsichtlich", "im Umfang", "zum Teil"),
    r"\b(?:im|in den) (?:\w+ )?\w*(?:[Aa]usspr[uü]ch|Kostenpunkt|F[aä]ll)",
    matches=["Das Urteil wird aufgehoben, soweit es …", "im Strafausspruch aufgehoben"],
    rejects=["Das Urteil wird mit den Feststellungen aufgehoben."],
)


def effects_of(ruling: Ruling) -> list[Effect | None]:
    orders = [s.text[:_LONGEST_ORDER] for s in ruling.sentences_in("tenor")[:_LONGEST_TENOR]]
    appealed, *further_down = ruling.metadata.lower_rulings or [None]
    if appealed is None:
        return []
    return [
        _on_the_appealed(ruling, appealed, orders),
        *(_first_effect(_naming(lower, orders)) for lower in further_down),
    ]


def _on_the_appealed(ruling: Ruling, lower: LowerRuling, orders: list[str]) -> Effect | None:
    outcome = ruling.metadata.outcome
    if outcome == "dismissed":
        return "upheld"
    passages = [(order, match.start()) for order in orders if (match := _A_RULING.search(order))]
    effects = set(map(_effect, _naming(lower, orders) or passages))
    if "quashed" in effects or (ruling.metadata.remanded and "changed" not in effects):
        return "changed" if outcome == "partly_granted" else "quashed"
    return "changed" if "changed" in effects else None


def _naming(lower: LowerRuling, orders: list[str]) -> list[tuple[str, int]]:
    dates = ((order, end, date) for order in orders for _, end, date in find_dates(order))
    return [(order, end) for order, end, date in dates if date and date == lower.date]


def _first_effect(passages: list[tuple[str, int]]) -> Effect | None:
    return next(filter(None, map(_effect, passages)), None)


def _effect(passage: tuple[str, int]) -> Effect | None:
    """The verdict next after the place where the order names the ruling."""
    order, place = passage
    verdict = _BEFOREHAND.search(order) or _VERDICT.search(order[place:])
    if not verdict:
        return None
    if verdict[0] in ("zurückgewiesen", "verworfen", "abgelehnt"):
        return "upheld"
    return (
        "quashed"
        if verdict[0].lower().startswith("auf") and not _IN_PART.search(order)
        else "changed"
    )
