"""Where the parts of a ruling begin when no heading says so."""

import re
from itertools import dropwhile, takewhile

from rulings.german.rules import Rule, either, in_sentence, one_of, some_words, whole
from rulings.german.sentences import sentence_spans
from rulings.law.parties import DEFENDANT, IN_THE_APPEAL, PLAINTIFF
from rulings.law.remedies import REMEDY
from rulings.structure.headings import BODY, Part
from rulings.structure.lines import Line, assign
from rulings.structure.official_leitsatz import SOURCE_LINE
from rulings.structure.outline import is_enumerator, split_enumerators

_ORDERED = one_of("""
    zurückgewiesen verworfen aufgehoben abgewiesen abgelehnt zurückverwiesen abgeändert geändert
    verurteilt verpflichtet festgesetzt festgestellt zugelassen eingestellt ausgesetzt vorgelegt
    verbunden bewilligt gewährt auferlegt übertragen gefasst freigesprochen angeordnet erklärt
    berichtigt verwiesen beigeladen untersagt
""")
_ORDER = Rule(
    rf"\b(?:wird|werden)\b.{{0,700}}?\b{_ORDERED}\b(?! (?:werden|worden|hat|ist))",
    matches=["Die Berufung wird zurückgewiesen."],
    rejects=["Es wird gerügt, dass die Klage abgewiesen worden ist."],
)
_ORDER_OPENS = Rule(
    rf"^(?:Auf (?:die|den|das) {some_words(3)}|D(?:ie|er|as) {some_words(2)}){REMEDY}\b",
    rf"^D(?:ie|er|as) {some_words(1)}"
    + either(DEFENDANT, one_of("Angeklagte Urteil Beschlu Bescheid Verfahren")),
    r"^(?:Die Beiladung|Gegen die Versäumung|Dem \w+ wird|Es wird festgestellt)",
    r"^(?:Dem (?:Gerichtshof|Großen Senat)|Unter (?:Aufhebung|Abänderung))",
    matches=["Auf die sofortige Beschwerde wird", "Der angefochtene Bescheid wird"],
    rejects=["Die Miete wird gemindert."],
)
_SIDE_ORDER = Rule(
    r"Kosten\b.{0,200}?(?:tragen|trägt|erstatte[nt]|vorbehalten|zur Last)",
    r"(?:trägt|tragen) .{0,80}Kosten|Auslagen zu erstatten|^Gerichts(?:kosten|gebühren)",
    r"vorläufig vollstreckbar|Vollstreckung .{0,200}abwenden",
    r"^(?:Der )?(?:Gegenstandswert|Streitwert|Wert)\b",
    r"Von Rechts wegen|gegenstandslos",
    matches=["Der Kläger trägt die Kosten.", "Streitwert: 900 Euro"],
    rejects=["Der Kläger verlangt Kosten für ein Gutachten."],
)
_NARRATES = Rule(
    whole(
        r"streiten|[Ss]treitig|[Ii]m Streit|begehr(?:t|en)|verlang(?:t|en)|wende[tn] sich",
        r"nimmt .{0,150} in Anspruch",
        one_of("war waren wurde wurden hatte"),
    ),
    matches=["Die Parteien streiten um Miete."],
    rejects=["Die Berufung wird zurückgewiesen."],
)
_IS_FOUNDED = either(
    r"(?:ist|sind|erweis(?:t|en) sich) [^:]{0,120}?\b(?:un)?(?:begründet|zulässig|statthaft)",
    r"(?:hat|haben|bleib(?:t|en)|kann) [^:]{0,80}?\b(?:Erfolg|erfolglos)",
    r"führ(?:t|en) zur",
)
_VERDICT = Rule(
    rf"(?:D(?:ie|er|as)|Auf die|Über die) (?:[^:]{{0,260}}? )??{REMEDY}\b[^:]{{0,260}}?"
    rf"\b{_IS_FOUNDED}\b"
    r"(?! (?:geblieben|gehabt|worden|gewesen|zurück|abgewiesen|verworfen))",  # the court below's
    matches=["Die zulässige Berufung ist unbegründet."],
    rejects=["Die Berufung hat keinen Erfolg gehabt."],
)
_VERDICT_IN_PASSING = Rule(
    rf"\b(?:hat|haben) {in_sentence(160)}[Ee]rfolg(?:[.;]| \()",
    rf"\bh[äa]lt(?:en)? {in_sentence(80)}\bstand\b",
    matches=["Das hält der Nachprüfung nicht stand."],
    rejects=["Der Kläger hält daran fest."],
)
_PETITION = re.compile(r"\bbeantrag(?:t|en)\b")
_PARTY = re.compile(rf"\b[Kk]l[aä]ge|{PLAINTIFF}|Beteiligte|Parteien|{one_of(IN_THE_APPEAL)}")
_FIRST_PART = (["I."], ["I"], ["A."])
_SECOND_PART = (["II."], ["II"], ["B."])
_LAST_FIRST: tuple[Part, ...] = ("facts", "tenor", "official", "editorial")
_LONGEST_LEITSATZ = 12  # lines
_LONGEST_ORDER = 900
_LONGEST_HEAD_LINE = 160
_LATEST_TURN = 0.85


def infer_reasons(lines: list[Line]) -> None:
    """Without a heading over the reasons, they are the end of the last part that has one."""
    parts = {line.part for line in lines if not line.role}
    last = next((part for part in _LAST_FIRST if part in parts), "head")
    if any(line.heading == "reasons" or line.role == last != "head" for line in lines):
        return
    rest = [
        line
        for line in dropwhile(lambda line: line.part != last, lines)
        if line.part in (last, "head") and not (line.heading or line.role)
    ]
    if last in ("official", "editorial"):
        rest = rest[_leitsatz_length(rest) :]
    has_tenor = last == "tenor"
    if last not in BODY:
        head = _head_length(rest)
        below_a_note = head + 1 + _head_length(rest[head + 1 :])
        tenor = _tenor_start(rest[: below_a_note + 1])
        has_tenor = tenor is not None
        rest = assign(rest, head if tenor is None else tenor, "head")
    if has_tenor:
        rest = assign(rest, _tenor_length(rest) or 1, "tenor")
    facts = _facts_length(rest, expected=has_tenor or last == "facts")
    if facts is None:
        facts = _first_verdict(rest) if last == "facts" else 0
    rest = assign(rest, facts, "facts")
    assign(rest, len(rest), "reasons")


def infer_parts_in_head(lines: list[Line]) -> None:
    """Find a Tenor and facts that stand, without a heading, before the first one."""
    parts = {line.part for line in lines}
    if "tenor" in parts:
        if "facts" not in parts:
            _infer_facts_after(
                [x for x in lines if x.part == "tenor" and not (x.heading or x.role)]
            )
        return
    before = takewhile(lambda line: line.part not in BODY, lines)
    head = [line for line in before if line.part == "head" and not (line.role or line.heading)]
    start = _tenor_start(head)
    if start is None:
        rest = list(dropwhile(lambda line: line.margin_number is None, head))
    else:
        rest = assign(head[start:], _tenor_length(head[start:]), "tenor")
    assign(rest, len(rest), "tenor" if "facts" in parts and start is not None else "facts")


def _infer_facts_after(tenor: list[Line]) -> None:
    """Facts without a heading show by what the parties ask for, which no Tenor tells."""
    rest = tenor[_tenor_length(tenor) or len(tenor) :]
    if any(line.text.endswith(("beantragt,", "beantragen,")) for line in rest):
        assign(rest, len(rest), "facts")


def _first_verdict(lines: list[Line]) -> int:
    verdicts = (at for at, line in enumerate(lines) if _VERDICT_IN_PASSING.search(line.text))
    return next(verdicts, len(lines))


def _tenor_start(lines: list[Line]) -> int | None:
    unnumbered = takewhile(lambda line: line.margin_number is None, lines)
    return next((at for at, line in enumerate(unnumbered) if opens_tenor(line.text)), None)


def _leitsatz_length(lines: list[Line]) -> int:
    """How many lines are a Leitsatz that no heading closes."""
    for at, line in enumerate(lines[1:_LONGEST_LEITSATZ], 1):
        if line.part == "head" or line.margin_number is not None or opens_tenor(line.text):
            return at
    length = 1
    while length < len(lines) and lines[length].text.startswith(f"{length + 1}."):
        length += 1
    return length


def _head_length(lines: list[Line]) -> int:
    """How many lines are title, court and docket."""
    for at, line in enumerate(lines):
        text = line.text
        is_sentence = text.endswith((".", ".)", ".“", '."', "?", ":")) and text.count(" ") > 2
        if SOURCE_LINE.match(text) and len(text) < _LONGEST_HEAD_LINE:
            continue
        if is_sentence or len(text) > _LONGEST_HEAD_LINE or line.margin_number is not None:
            return _with_its_enumerators(lines, at)
    return 0


def _with_its_enumerators(lines: list[Line], at: int) -> int:
    """Where a line starts, counting the enumerators on the lines above it."""
    while at and is_enumerator(lines[at - 1].text):
        at -= 1
    return at


def opens_tenor(text: str) -> bool:
    text = text[split_enumerators(text)[1] :][:_LONGEST_ORDER]
    if not _ORDER_OPENS.match(text) or ", wenn " in text:  # "wenn" makes it a rule
        return False
    return bool(_ORDER.search(text, *sentence_spans(text)[0]))


def _tenor_length(lines: list[Line]) -> int:
    """How many lines, from the first, are the Tenor."""
    numbered = next((at for at, line in enumerate(lines) if line.margin_number == 1), 0)
    if numbered:
        return _with_its_enumerators(lines, numbered)
    length = 0
    for at, line in enumerate(lines):
        labels, start = split_enumerators(line.text)
        text = line.text[start : start + _LONGEST_ORDER]
        if length and line.margin_number is not None and lines[0].margin_number is None:
            return length
        if _ORDER.search(text) or _SIDE_ORDER.search(text):
            if length and not labels and _NARRATES.search(text) and not opens_tenor(text):
                return length
            length = at + 1
        elif length and lines[at - 1].text.endswith((":", ",")) and at == length:
            length = at + 1
        elif text and (_NARRATES.search(text) or _VERDICT.match(text) or at >= length + 3):
            return length
    return length


def _facts_length(lines: list[Line], expected: bool) -> int | None:
    """How many lines, from the first, are the facts. None if the text never turns to the law.

    Unless facts are `expected`, the text may be an excerpt of the reasons.
    """
    opening = " ".join(line.text[:400] for line in lines[:3])
    narrates = bool(_NARRATES.search(opening) and _PARTY.search(opening, 0, 150))
    if not (expected or narrates or opening.startswith("I ")):
        return None
    # "I." for the facts and "II." for the law is a convention of its own.
    first_label = split_enumerators(lines[0].text)[0][:1] if lines else []
    second_part_is_law = first_label == ["I"] or (narrates and first_label == ["I."])
    for at, line in enumerate(lines[: int(len(lines) * _LATEST_TURN) + 1]):
        labels, start = split_enumerators(line.text)
        if labels[:1] in _SECOND_PART:
            item = " ".join(following.text[:600] for following in lines[at : at + 2])
            if second_part_is_law or _VERDICT.match(item, split_enumerators(item)[1]):
                return at
        elif _VERDICT.match(line.text, start):
            if labels[:1] not in ([], ["1."], *_FIRST_PART) or "gehende" in line.text[:30]:
                return None
            return at - (at > 0 and [lines[at - 1].text] in _FIRST_PART)
        if _VERDICT_IN_PASSING.search(line.text):
            return None  # as in criminal cases, where facts and law then take turns
        second_part_is_law = second_part_is_law or bool(_PETITION.search(line.text, 0, 80))
    return None
