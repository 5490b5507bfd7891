"""Whether a ruling says that an appeal against it is open."""

from rulings.german.logic import IF_AT_ALL, NOT
from rulings.german.rules import Rule, in_sentence, whole
from rulings.law.remedies import NAMED_APPEAL
from rulings.record.dispositions import LEAVE_GIVEN

_THIS_RULING = r"(?:D(?:er|ie|as)|[Dd]iese[nrs]?) (?:Beschlu(?:ss|ß)|Entscheidung|Urteil)"
_CLAUSE = (
    r"(?:[^.\n]|\.(?= ?[\da-z§]| [A-Z][a-z]{0,3}\.| \w*G))"  # a stop in a norm does not end it
)

_LEAVE_REFUSED = Rule(
    rf"{NAMED_APPEAL}\b{in_sentence(120)}\bnicht (?:zugelassen|zulässig)\b"
    r"(?! (?:worden|hat|wurde))",
    matches=["Die Revision wird nicht zugelassen."],
    rejects=["Die Revision wird zugelassen."],
)
_ON_LEAVE = Rule(
    rf"{NAMED_APPEAL} (?:ist|war|wird|wurde|konnte) {_CLAUSE}{{0,160}}?(?:zuzulassen|zugelassen)",
    rf"(?:ist|war) die {NAMED_APPEAL} {_CLAUSE}{{0,120}}?zuzulassen",
    rf"Zulassung der {NAMED_APPEAL}|\w+szulassung\b|{NAMED_APPEAL}(?: \w+){{0,3}} zuzulassen",
    matches=["Die Revision ist nach § 132 Abs. 2 VwGO zuzulassen."],
    rejects=["Die Revision ist unbegründet."],
)
_DENIED = Rule(
    whole(NOT, "weder|fehl(?:t|en)"),
    matches=["Gründe für die Zulassung der Revision liegen nicht vor."],
    rejects=["Die Revision ist zuzulassen."],
    ignore_case=True,
)
_FINAL = Rule(
    rf"{_THIS_RULING} (?:ist|kann) (?!hinsichtlich|insoweit|bezüglich){_CLAUSE}{{0,120}}?"
    r"(?:unanfechtbar|endgültig|nicht (?:\w+ ){0,8}(?:anfechtbar|angefochten))",
    rf"Gegen {_THIS_RULING} (?:ist|findet) {in_sentence(40)}\b{NOT}",
    matches=[
        "Dieser Beschluss ist unanfechtbar.",
        "Gegen dieses Urteil ist kein Rechtsmittel gegeben.",
    ],
    rejects=["Der Beschluss ist hinsichtlich des Streitwerts unanfechtbar."],
)
_NEEDS_LEAVE = Rule(
    r"Zulassung der (?:Berufung|Revision)|Nichtzulassung|[Zz]ulassungsantrag",
    rf"{IF_AT_ALL} (?:sie|diese) {_CLAUSE}{{0,160}}?(?:zugelassen|zulässt)",
    matches=["Den Beteiligten steht die Berufung zu, wenn sie zugelassen wird."],
    rejects=["Gegen dieses Urteil kann Revision eingelegt werden."],
)
_LIES = Rule(
    rf"(?:steht|kann|ist|können) {_CLAUSE}{{0,160}}?{NAMED_APPEAL}\b",
    matches=["Gegen dieses Urteil kann Revision eingelegt werden."],
    rejects=["Die Urschrift ist unterschrieben."],
)
_LAST_SENTENCES = 8
_OPENING_OF_ADVICE = 500  # characters


def is_further_appeal_allowed(tenor: list[str], reasons: list[str], advice: str) -> bool | None:
    """By the Tenor, else by the last words of the reasons, else by the advice on appeal."""
    if any(map(LEAVE_GIVEN.search, tenor)):
        return True
    if any(_LEAVE_REFUSED.search(order) or _FINAL.search(order) for order in tenor):
        return False
    last = reasons[-_LAST_SENTENCES:]
    advice = advice[:_OPENING_OF_ADVICE]
    if any(map(_FINAL.search, [*last, advice])) or _NEEDS_LEAVE.search(advice):
        return False
    if (lies := _LIES.search(advice)) and "wert" not in advice[: lies.end()]:  # not on the value
        return True
    on_leave = next(filter(_ON_LEAVE.search, last), None)
    # Leave is given in the Tenor. Reasons that only speak of it may mean the court below.
    return False if on_leave and _DENIED.search(on_leave) else None
