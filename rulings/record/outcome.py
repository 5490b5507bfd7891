"""What a Tenor comes to as a whole, and what it does to the ruling below."""

from typing import Literal

from rulings.german.rules import Rule
from rulings.ruling import Outcome, Remedy

Effect = Literal["upheld", "changed", "quashed"]

_REFERS = Rule(
    r"(?:zur|um|einer?|Wege der) Vorabentscheidung",
    r"(?:Gerichtshof|Großen Senat|Bundesverfassungsgericht).{0,400}(?:vorgelegt|eingeholt)",
    r"\blegt .{0,200}dem Großen Senat .{0,120}\bvor\b",
    matches=["Dem Gerichtshof wird folgende Frage zur Vorabentscheidung vorgelegt."],
    rejects=["Die Akten sind vorzulegen."],
)
TRANSFERS = Rule(
    r"(?:Die Sache|Der Rechtsstreit|Das Verfahren) wird an .{0,120} verwiesen\.",
    matches=["Der Rechtsstreit wird an das Amtsgericht Ulm verwiesen."],
    rejects=["Die Sache wird an das Amtsgericht Ulm zurückverwiesen."],
)
_REMANDS = Rule(
    r"(?:zurück ?(?:zu)?|neue[rn] Verhandlung.{0,250} )verw[ie]{2}sen(?! (?:worden|hat))",
    matches=[
        "Die Sache wird zurückverwiesen.",
        "Sie wird zur neuen Verhandlung an das Landgericht verwiesen.",
    ],
    rejects=["soweit die Sache zurückverwiesen worden ist"],
)
_QUASHES = Rule(
    r"aufgehoben(?<!gegeneinander aufgehoben)|Aufhebung des (?:\w+ )?(?:Urt|Beschl)",
    matches=["Das Urteil wird aufgehoben.", "unter Aufhebung des angefochtenen Urteils"],
    rejects=["Die Kosten werden gegeneinander aufgehoben."],
)
_PARTLY_QUASHED = Rule(
    r"aufgehoben,? (?:\w\) )?(?:soweit|als|im (?:\w+ )?\w*[Aa]usspruch)",
    r"(?:insoweit|teilweise|hinsichtlich|im (?:\w+ )?\w*[Aa]usspruch|im Kostenpunkt)"
    r".{0,300}aufgehoben",
    r"teilweiser Aufhebung des (?:\w+ )?(?:Urt|Beschl)",
    matches=[
        "Das Urteil wird im Strafausspruch aufgehoben.",
        "Die Klage wird unter teilweiser Aufhebung des Urteils abgewiesen.",
    ],
    rejects=["Das Urteil wird mit den Feststellungen aufgehoben."],
)
_CHANGES = Rule(
    r"(?:Urteil|Beschlu|Gerichtsbescheid)(?s:.){0,300}?geändert",
    r"[Ää]nderung des",
    matches=["Das Urteil wird\nim Zinsausspruch geändert.", "unter Abänderung des Urteils"],
    rejects=["Der Bescheid wird geändert."],
)


def outcome_of(tenor: str, remedies: list[Remedy]) -> Outcome | None:
    """None where the Tenor does not say, is in doubt, or decides appeals differently."""
    if _REFERS.search(tenor):
        return "referred"
    outcomes = {None if remedy.in_doubt else remedy.outcome for remedy in remedies}
    return outcomes.pop() if len(outcomes) == 1 else None


def is_remanded(tenor: str) -> bool | None:
    return bool(_REMANDS.search(tenor)) if tenor else None


def effect_of(tenor: str | None, outcome: Outcome | None) -> Effect | None:
    """What a ruling does to the one below. Leave to appeal does nothing to it yet."""
    if outcome == "dismissed":
        return "upheld"
    if not tenor or outcome == "referred":
        return None
    quashes, changes = _QUASHES.search(tenor), _CHANGES.search(tenor)
    is_whole = outcome == "granted" and not _PARTLY_QUASHED.search(tenor)
    if quashes and is_whole and not (changes and changes.end() < quashes.end()):
        return "quashed"
    return "changed" if quashes or changes else None
