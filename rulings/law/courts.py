"""The names of courts, their panels, the kinds of ruling, and docket numbers."""

import re

_FEDERAL = {
    "bundesgerichtshof": "BGH",
    "bundesverfassungsgericht": "BVerfG",
    "bundesverwaltungsgericht": "BVerwG",
    "bundesfinanzhof": "BFH",
    "bundesarbeitsgericht": "BAG",
    "bundessozialgericht": "BSG",
    "bundespatentgericht": "BPatG",
    "reichsgericht": "RG",
    "europäischer gerichtshof": "EuGH",
    "bayerisches oberstes landesgericht": "BayObLG",
    "kammergericht": "KG",
}
_LOCAL = {
    "oberlandesgericht": "OLG",
    "landgericht": "LG",
    "amtsgericht": "AG",
    "oberverwaltungsgericht": "OVG",
    "verwaltungsgerichtshof": "VGH",
    "verwaltungsgericht": "VG",
    "landesarbeitsgericht": "LAG",
    "arbeitsgericht": "ArbG",
    "landessozialgericht": "LSG",
    "sozialgericht": "SG",
    "finanzgericht": "FG",
    "verfassungsgerichtshof": "VerfGH",
    "staatsgerichtshof": "StGH",
    "anwaltsgerichtshof": "AGH",
}
_SHORT = {**_FEDERAL, **_LOCAL}
_PLACE_WORD = (
    r"(?!(?:Urt|URT|Beschl|BESCHL|Az\b|IM\b|Im Namen|Senat|Kammer|Datum|Spruch|Entsch|Akten))"
    r"[A-ZÄÖÜ][^\W\d]{1,30}+(?:[-/][^\W\d]{1,30}+){0,2}"
)
_PLACE = (
    rf"{_PLACE_WORD}(?: (?:am|an der|im|a\. ?d\.) {_PLACE_WORD}| a\. ?M\.| I{{1,2}}\b"
    rf"| \({_PLACE_WORD}\))?"
)
COURT = (
    rf"(?:(?P<federal>{'|'.join(_FEDERAL.values())}|EGMR|(?i:{'|'.join(_FEDERAL)}))(?:e?s)?\b"
    r"|(?:(?P<state>[A-Z][\w-]{2,30}?(?i:isch))(?i:e[srn]) )?"
    rf"(?P<local>{'|'.join(_LOCAL.values())}|LArbG|BayVGH|(?i:{'|'.join(_LOCAL)}))(?:e?s)?\b"
    rf"(?: (?:für das Land |de[sr] Landes |des )?(?P<place>(?:Bad |St\. )?{_PLACE}))?)"
)
KIND = (
    r"(?i:(?:[a-zäöü-]{1,40}?)?(?:urteil|beschlu(?:ss|ß))\b|gerichtsbescheid|urt\.|beschl\."
    r"|EuGH-Vorlage)"
)
DOCKET = (
    r"(?<![\w/.-])(?:"
    r"(?:(?:[BLS]|AN|Au|RN|RO|M|W|A|DL|PL) )?"  # the chamber's seat or branch
    r"(?:\d{1,3}(?: ?[a-z]|/\d\d?[a-z]?|-\d\d?)?|[IVX]{1,5} ?[a-z]?|I{1,3}-\d{1,2}) "
    r"[A-Z][A-Za-z]{0,6}(?:-[A-Z]{1,3})?(?: ?\([A-Za-z]{1,7}\.?\)| [A-Z][A-Za-z]{1,4})? "
    r"|(?:GSSt|GSZ|GrS|VGS|GmS-OGB|AnwZ|AnwSt|NotZ|NotSt|PatAnwZ|RiZ|RiSt|StB|AK|KZR|KZB|KVR|KVZ"
    r"|KRB|EnVR|EnVZ|EnZR|EnZB|LwZR|LwZB|BLw|StbSt|WpSt|ARAnw|Verg|Vf\.)(?: ?\([A-Za-z]{1,5}\))? "
    r"|[CT]-)"
    r"\d{1,6}(?:[/.]\d{2,5})(?![\d/]|\.\d)"
    r"(?:\.[A-Z][A-Za-z]{0,3}\b|(?: (?:R|B|C|ER|KL|NZB|e|PKH)\b){1,2}(?![ .]?\w))?"
    r"(?: \((?:AdV|PKH|[A-F])\))?"
)

_COURT = re.compile(rf"\b{COURT}")
_PANEL = re.compile(
    r"(?:(?P<number>\b(?:\d{1,3} ?[a-z]?|[IVX]{1,5}[a-z]?)\.) ?"
    r"|\b(?P<word>Erste|Zweite|Große)[rn] )"
    r"(?P<name>(?:(?:[Gg]roße|[Kk]leine) )?[A-Za-zä]{0,20}?(?:[Ss]enat|[Kk]ammer))s?\b"
    r"(?P<subject> für [A-Z]\w{1,30}sachen)?"
)


def court_name(match: re.Match[str]) -> str:
    """The usual short name of the court that a pattern with `COURT` matched."""
    name = match["federal"] or match["local"]
    short = _SHORT.get(name.lower(), name)
    if match["state"] and not match["place"]:
        return f"{match['state'].title()}{'er' if short.endswith('H') else 'es'} {short}"
    place = match["place"] or ""
    if place.isupper() and len(place) > 3:
        place = place.title().replace(" Ii", " II").replace(" Am ", " am ")
    return f"{short} {place}".rstrip()


def federal_court(code: str) -> str | None:
    """The court of an ECLI, where its code is its name."""
    return code if code in _FEDERAL.values() else None


def court_in(text: str) -> str | None:
    match = _COURT.search(text)
    return court_name(match) if match else None


def panel_in(text: str) -> str | None:
    match = _PANEL.search(text)
    if not match:
        return None
    return f"{match['number'] or match['word'] + 'r'} {match['name']}{match['subject'] or ''}"


def kind_name(kind: str) -> str:
    lower = kind.lower().replace("ß", "ss")
    short = {"urt.": "Urteil", "beschl.": "Beschluss", "eugh-vorlage": "EuGH-Vorlage"}
    return short.get(lower, kind if " " in kind else lower.capitalize())
