"""The panels of a court, and the kinds of ruling that they give."""

from rulings.german.rules import Rule

KIND = (
    r"(?i:(?:[a-zäöü-]{1,40}?)?(?:urteil|beschlu(?:ss|ß))\b|gerichtsbescheid|urt\.|beschl\."
    r"|EuGH-Vorlage)"
)
_PANEL = Rule(
    r"(?:(?P<number>\b(?:\d{1,3} ?[a-z]?|[IVX]{1,5}[a-z]?)\.) ?"
    r"|\b(?P<word>Erste|Zweite|Große)[rn] )"
    r"(?P<name>(?:(?:[Gg]roße|[Kk]leine) )?[A-Za-zä]{0,20}?(?:[Ss]enat|[Kk]ammer))s?\b"
    r"(?P<subject> für [A-Z]\w{1,30}sachen)?",
    matches=["2. Kammer für Handelssachen", "des IX. Zivilsenats", "des Ersten Senats"],
    rejects=["der Senat"],
)


def panel_in(text: str) -> str | None:
    match = _PANEL.search(text)
    if not match:
        return None
    return f"{match['number'] or match['word'] + 'r'} {match['name']}{match['subject'] or ''}"


def kind_name(kind: str) -> str:
    lower = kind.lower().replace("ß", "ss")
    short = {"urt.": "Urteil", "beschl.": "Beschluss", "eugh-vorlage": "EuGH-Vorlage"}
    return short.get(lower, kind if " " in kind else lower.title())
