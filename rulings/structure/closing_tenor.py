"""The layout of the European and the Swiss courts: head, facts, law, and the Tenor last."""

from rulings.german.rules import Rule, either
from rulings.structure.headings import BODY, Part
from rulings.structure.lines import Line, assign

_DECIDES = (
    r"(?:erkennt|beschliesst|verfügt|entscheidet|erklärt|wird (?:erkannt|beschlossen|verfügt))"
)
_BENCH = r"(?:der|die|das) (?:[\w.-]+ ){0,3}?\w*(?:gericht|kammer|richter|präsident|abteilung)\w*"
_SENTENCE_START = r"(?:^|(?<=[.,;] ))"
_OPENS_TENOR = Rule(
    # At the European courts. The formula may go on in the next line, or be the order itself.
    rf"{_SENTENCE_START}Aus diesen Gründen,?(?:$| hat$| (?:hat|\w+t) "
    r"(?:der Gerichtshof|das Gericht|der Präsident)\b"
    r"(?:.{0,250}?(?:erkannt|entschieden|beschlossen) ?:|[^.]{0,80}$"
    r"|(?<=hof)[^.:]{0,40}(?:einstimmig|mehrheit|Stimmen) ?:"
    r"|(?<=hof)[^.]{0,80} (?:für unzulässig|zu streichen)\.$))",
    # In Switzerland.
    rf"{_SENTENCE_START}(?:Demnach|Demgemäss|Demzufolge) {_DECIDES}(?: {_BENCH}[^.:]{{0,60}})? ?:",
    rf"(?:^|(?<=[,;] ))(?:und )?{_DECIDES} {_BENCH} ?:$",
    rf"^(?:{_BENCH} (?:erkennt|beschliesst|verfügt|entscheidet)|Es wird erkannt) ?:$",
    r"^(?:Urteils)?Dispositiv ?:?$",
    matches=[
        "Aus diesen Gründen hat der Gerichtshof (Dritte Kammer) für Recht erkannt:",
        "AUS DIESEN GRÜNDEN ENTSCHEIDET DER GERICHTSHOF EINSTIMMIG:",
        "Demnach erkennt das Bundesgericht:",
        "dass die Frist versäumt ist, erkennt der Präsident:",
    ],
    rejects=["Aus diesen Gründen hat das Gericht die Klage zu Recht abgewiesen."],
    ignore_case=True,
)
_DECIDES_AT_ONCE = Rule(
    r"^Aus diesen Gründen (?:erklärt|beschließt|entscheidet) der Gerichtshof\b.*\.$",
    matches=["Aus diesen Gründen erklärt der Gerichtshof die Beschwerde für unzulässig."],
    rejects=["Aus diesen Gründen erklärt der Gerichtshof einstimmig:"],
    ignore_case=True,
)
_ENDS_FORMULA = Rule(
    r"(?:erkannt|entschieden|beschlossen) ?:",
    matches=["für Recht erkannt und entschieden:"],
    rejects=["DAS GERICHT (Zweite Kammer)"],
)
_CLOSES_TENOR = Rule(
    r"^(?:Unterschriften|Verkündet in|Ausgefertigt|Geschehen|Abgefasst|Versand|Im Namen de[rs] )",
    r"^(?:Für die )?Rechtsmittel(?:belehrung|$)",
    r"^\W*(?:\d\W*)?Verfahrenssprache",
    r"^D(?:er|ie|as) (?:\w+ )?\w*(?:[Rr]ichter|Präsident|Kanzler|schreiber|Mitglied)"
    r"(?:in)?(?::| D|$)",
    r"^[A-Z][\w. ]{2,14}, (?:den )?\d\d?\. \w+ \d{4}\.?$",
    matches=["Unterschriften", "Lausanne, 3. März 2020", "Der Einzelrichter: Die Schreiberin:"],
    rejects=["Der Präsident trägt die Kosten."],
)
_ENDS_HEAD = Rule(
    r"\bfolgende[ns],?(?: (?:Urteil|Beschlu(?:ss|ß))\W{0,6}\d?\W?)?$",
    r"hat sich ergeben ?:$",
    matches=["aufgrund des schriftlichen Verfahrens folgendes"],
    rejects=["Es gilt folgendes Recht."],
)
_ENUMERATOR = r"(?:[A-Z\d]{1,4}(?:\.| ?[–-]) )?"
_TURNS_TO_LAW = Rule(
    rf"^{_ENUMERATOR}"
    + either(
        r"Zu[rm]? (?!Sachverhalt|Verfahren|Ausgangs|Vorgeschichte|Rechtsrahmen)[^.]{4,200}$",
        r"(?:Rechtliche )?Würdigung\b[^.]{0,40}$",
        r"(?:Vorbringen der|Begründetheit|Zulässigkeit|D\w\w Rechtsmittel)[^.]{0,40}$",
        r"(?:Rechtslage|Beantwortung der|Die Vorlagefrage|Die Vorabentscheidungsfrage)[^.]{0,40}$",
    ),
    matches=["Zur Vorlagefrage", "II – Rechtliche Würdigung"],
    rejects=["Ausgangsverfahren und Vorlagefrage", "Zum Sachverhalt"],
)
_CONSIDERS = Rule(
    r"^.{0,60}(?:stellt fest und erwägt|in Erwägung)[,:] dass ",
    matches=["Das Gericht stellt fest und erwägt, dass die Frist versäumt ist,"],
    rejects=["Das Gericht zog einen Vergleich in Erwägung."],
)
_LONGEST_FORMULA = 5  # lines
_LONGEST_TITLE = 30  # characters
_LONGEST_HEAD = 200  # lines
_LONGEST_ENDING = 300  # lines of Tenor, advice and dissent
_LINE_END = 400  # characters


def assign_closing_layout(lines: list[Line]) -> list[Line] | None:
    """The lines with their parts, or None unless a formula near the end announces the Tenor."""
    if next((line.heading for line in lines if line.heading in BODY), None) == "tenor":
        return None
    last_first = range(len(lines) - 1, max(len(lines) // 4, len(lines) - _LONGEST_ENDING), -1)
    start = next((at for at in last_first if _OPENS_TENOR.search(lines[at].text)), None)
    if start is None:
        return None
    before, formula, after = _around_formula(lines, start)
    if not after and _DECIDES_AT_ONCE.match(formula[0].text):
        formula, after = [], formula
    if not after or any(line.heading in ("facts", "reasons") for line in after):
        return None
    body = assign(before, _head_length(before), "head")
    _mark_official(before[: len(before) - len(body)])
    law = next((at for at, line in enumerate(body) if at and _opens_law(line)), 0)
    is_all_law = bool(body) and body[0].heading == "reasons" and not law
    assign(assign(body, 0 if is_all_law else law, "facts"), len(body), "reasons")
    for line in formula:
        line.part = line.heading = "tenor"
    _assign_ending(after)
    return [*before, *formula, *after]


def _around_formula(lines: list[Line], at: int) -> tuple[list[Line], list[Line], list[Line]]:
    line = lines[at]
    start, end = next(_OPENS_TENOR.finditer(line.text)).span()
    before = [*lines[:at], line.piece(0, start)] if start else lines[:at]
    if end < len(line.text):
        return before, [line.piece(start, end)], [line.piece(end), *lines[at + 1 :]]
    following = [] if line.text.endswith(":") else lines[at + 1 : at + _LONGEST_FORMULA]
    length = next((n for n, rest in enumerate(following, 1) if _ENDS_FORMULA.search(rest.text)), 0)
    return before, [line.piece(start), *following[:length]], lines[at + 1 + length :]


def _head_length(lines: list[Line]) -> int:
    top = lines[:_LONGEST_HEAD]
    for at, line in enumerate(top):
        if _ENDS_HEAD.search(line.text[-_LINE_END:]):
            titles = [after for after in lines[at + 1 : at + 2] if _is_title(after)]
            return at + 1 + len(titles)
    starts = (
        at
        for at, line in enumerate(top)
        if line.heading in ("facts", "reasons") or line.margin_number or _CONSIDERS.match(line.text)
    )
    return next(starts, 0)


def _is_title(line: Line) -> bool:
    return len(line.text) < _LONGEST_TITLE and line.text.lower().startswith(("urteil", "beschlu"))


def _opens_law(line: Line) -> bool:
    if line.heading or line.margin_number:
        return line.heading == "reasons"
    return bool(_TURNS_TO_LAW.match(line.text))


def _mark_official(head: list[Line]) -> None:
    """The Leitsätze that the official reports print before the ruling."""
    part: Part = "head"
    for line in head:
        if line.heading or line.text.startswith(("Parteien", "In de")):
            part = "official" if line.heading == "official" else "head"
        line.part = "official" if line.role == "official" else part


def _assign_ending(lines: list[Line]) -> None:
    part: Part = "tenor"
    for line in lines:
        if line.heading == "dissent":
            part = "dissent"
        elif part == "tenor" and (line.heading == "appendix" or _CLOSES_TENOR.match(line.text)):
            part = "appendix"
        line.part = part
        if part == "tenor":  # its items are numbered afresh
            line.margin_number = None
