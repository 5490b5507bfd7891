"""The lines by which a ruling's head and sections show, also in the middle of another's text."""

from itertools import takewhile

from rulings.german.rules import Rule, in_sentence
from rulings.law.panels import KIND
from rulings.structure.lines import Line

Signs = dict[int, str]  # by line

_SIGN = Rule(
    r"(?P<name>I ?[mM] (?i:N ?a ?m ?e ?n d ?e ?s V ?o ?l ?k ?e ?s)!?$"
    r"|(?:URTEIL|BESCHLUSS) DES GERICHTS(?:HOFE?S)?(?: \(|$))",
    r"(?P<eu_case>In de[rn] (?:verbundenen )?Rechtssachen? [CTF][-–] ?\d)",
    r"(?P<title>[UBG](?i: ?r ?t ?e ?i ?l| ?e ?s ?c ?h ?l ?u ?(?:s ?s|ß)|erichtsbescheid):?$)",
    r"(?P<parties>[Ii]n de[mr] (?:\w+ )?\w*(?:ache|erfahren|streit)(?:$| (?:de[rs]|gegen|hat)\b))",
    matches=[
        "IM NAMEN DES VOLKES",
        "In der Rechtssache C-901/19",
        "B e s c h l u s s",
        "In dem Rechtsstreit",
    ],
    rejects=["Das Urteil ist rechtskräftig."],
)
OPENING_MARKS = '„"“»«'
_DECIDES = ("erkannt:", "beschlossen:")
SECTIONS = ("facts", "reasons")
ENDS_THE_HEAD = ("tenor", "decides", "eu_case", *SECTIONS)
_WEIGHTS = {"name": 3, "tenor": 2}  # any other sign has 1
WEIGHT_OF_A_HEAD = 3

_ANNOUNCES = Rule(
    r" (?:lautet\w*|folgt|Wortlaut|Inhalt|ausgeführt|heißt es|wiedergegeben)[^.:]{0,60}:$",
    rf" (?:hat(?:te)?|erging|erließ|verkündete) {in_sentence(80)}(?:folgende|nachstehende)[nrs]? "
    rf"{KIND}[^.:]{{0,30}}:$",
    r" (?:(?:wie folgt|folgendermaßen)(?: \w+)?|folgende[nm] (?:Wortlaut|Inhalt)(?: \w+)?)\.$",
    r" (?:nachstehend|nachfolgend|im Folgenden|anschließend) [^.:]{0,80}"
    r"(?:wiedergegeben|abgedruckt|eingerückt|zitiert|wieder\b)[^:]{0,120}[.:]$",
    matches=[
        "Das Urteil des Amtsgerichts lautet auszugsweise:",
        "Das Amtsgericht hat folgendes Versäumnisurteil erlassen:",
        "Der Beschluss hat folgenden Wortlaut.",
        "Der Senat verweist auf den nachstehend abgedruckten Beschluss vom 2. Mai 2020.",
    ],
    rejects=["Rechtsmittelbelehrung:", "Die Kammer erlässt folgenden Beschluss:"],
)
_STOPS = tuple('.:"“”')
_LINES_ABOVE, HEAD_LINES = 10, 40  # from a head's first sign
_SENTENCE = 40  # characters
_LONGEST_ANNOUNCEMENT = 300
MOST_SIGNS = 100


def signs_in(lines: list[Line]) -> Signs:
    return {at: sign for at, line in enumerate(lines) if (sign := _sign(line))}


def _sign(line: Line) -> str | None:
    if line.heading:
        return line.heading if line.heading in ENDS_THE_HEAD else None
    if match := _SIGN.regex.match(line.text.lstrip(OPENING_MARKS)):
        return match.lastgroup
    is_formula = line.text.endswith(":") and line.text[-30:].replace(" ", "").endswith(_DECIDES)
    return "decides" if is_formula else None


def head_end(lines: list[Line], signs: Signs, at: int) -> int:
    """Of the head that has a sign here: below its first section's heading, if that is near."""
    below = range(at, min(at + HEAD_LINES, len(lines)))
    return next((i + 1 for i in below if signs.get(i) in SECTIONS), below.stop)


def head_top(lines: list[Line], at: int, highest: int) -> int:
    above = reversed(lines[max(highest, at - _LINES_ABOVE) : at])
    return at - len(list(takewhile(lambda line: not _is_sentence(line), above)))


def weight_of(signs: Signs, start: int, end: int) -> int:
    found = {signs[at] for at in range(start, end) if at in signs}
    return sum(_WEIGHTS.get(sign, 1) for sign in found)


def announces_a_quotation(line: Line) -> bool:
    return bool(_ANNOUNCES.search(line.text[-_LONGEST_ANNOUNCEMENT:]))


def has_text(lines: list[Line]) -> bool:
    return any(len(line.text) > _SENTENCE for line in lines)


def _is_sentence(line: Line) -> bool:
    return (has_text([line]) and line.text.endswith(_STOPS)) or announces_a_quotation(line)
