"""Which part of the ruling each line lies in."""

import re
from itertools import groupby

from rulings import unheaded
from rulings.courts import COURT
from rulings.headings import Part
from rulings.lines import Line
from rulings.official import SOURCE_LINE, mark_leitsatz_in_head
from rulings.signatures import signature_length

BODY: tuple[Part, ...] = ("tenor", "facts", "reasons", "dissent")

# "… hat der Senat für Recht erkannt:" stands where a court's own copy has no "Tenor".
_FORMULA = re.compile(
    r"(?:beschlossen|erkannt|entschieden)(?:undverkündet)?:$|fürrecht(?:erkannt)?:?$|beschlossen$"
    r"|(?:folgende[ns]?|erlässt.{0,60})\w{0,16}(?:urteil|beschluss):?$"
)
_RUN_IN_FORMULA = re.compile(r"(?:beschlossen|für Recht erkannt) ?: ")
_TITLE_PAGE = re.compile(rf"(?:{COURT}|(?i:Im Namen des Volkes|Urteil|Beschlu(?:ss|ß)))$")
_FURTHER_ORDER = re.compile(r"(?:streitwert|berichtigungs)?beschlu(?:ss|ß):?")
_AFTERWORD = re.compile(
    r"Vorinstanz(?:en)? ?:|Diese Entscheidung (?:wird zitiert|zitiert)|© ?\w|Zitiervorschlag"
    r"|Hinweis: Das Verfahren|ECLI ?:? ?ECLI"
    r"|\W?(?:Hinweis|Anmerkung) der Dokumentationsstelle|Berichtigungsbeschluss vom"
)
_FEWEST_STACKED_LABELS = 5
_LAST_LINES = 6


def assign_parts(lines: list[Line]) -> list[Line]:
    """Set each line's `part`. Returns the lines, split where a part starts inside one."""
    lines = _split_at_formula(lines)
    _unmark_stacked_labels(lines)
    _follow_headings(lines)
    if not any(line.part == "reasons" and not line.heading for line in lines):
        _infer_missing_parts(lines)
    elif not any(line.part == "tenor" for line in lines):
        _infer_tenor_in_head(lines)
    if not any(line.part == "official" for line in lines):
        mark_leitsatz_in_head(lines)
    _mark_signatures(lines)
    return lines


def _split_at_formula(lines: list[Line]) -> list[Line]:
    for at, line in enumerate(lines):
        if line.heading in BODY or line.role in BODY or line.margin_number is not None:
            break
        if " hat " in f" {line.text}" and (match := _RUN_IN_FORMULA.search(line.text)):
            pieces = [line.piece(0, match.end()), line.piece(match.end())]
            return [*lines[:at], *pieces, *lines[at + 1 :]]
    return lines


def _unmark_stacked_labels(lines: list[Line]) -> None:
    """A table's column of labels, copied before its values, heads nothing."""
    for is_label, group in groupby(lines, lambda line: bool(line.heading) and line.text[-1] == ":"):
        if is_label and len(labels := list(group)) >= _FEWEST_STACKED_LABELS:
            for label in labels:
                label.heading = None


def _follow_headings(lines: list[Line]) -> None:
    part: Part = "head"
    filled: set[Part] = set()  # the parts that have text so far
    last_reasons = max((at for at, ln in enumerate(lines) if ln.heading == "reasons"), default=-1)
    for at, line in enumerate(lines):
        if line.role in BODY:
            part = (
                line.role
                if part not in ("dissent", "appendix") or line.role not in filled
                else part
            )
        if line.heading:
            following = _after_heading(part, line, filled, at < last_reasons)
            if following is None:
                line.heading = None
            part = following or part
        elif part in ("official", "editorial") and _closes_leitsatz(line, part in filled):
            part = "head"
        elif part == "reasons" and part in filled and _opens_appendix(lines, at):
            part = "appendix"
        line.part = line.role if line.role and line.role not in BODY else part
        if not line.heading:
            filled.add(line.part)
            if line.part in ("head", "appendix") and _opens_tenor(
                line, filled, lines[at + 1 : at + 2]
            ):
                part = "tenor"


def _after_heading(part: Part, line: Line, filled: set[Part], reasons_follow: bool) -> Part | None:
    """The part that a heading opens here, or None where it is only a word of the text."""
    heading = line.heading
    if heading == "dissent":
        return heading if "reasons" in filled else None
    if part not in ("facts", "reasons", "dissent", "appendix") or part not in filled:
        if part in BODY and heading == "head" and not line.text.endswith(":"):
            return None
        return "head" if heading == "appendix" and not filled.intersection(BODY) else heading
    if heading in ("head", "editorial", "appendix"):
        # In the reasons, "Datum" or "Gericht" is the head of a table.
        ends = heading != "head" or (
            line.text.endswith(":") and line.text.startswith(("Norm", "Fund"))
        )
        return (
            "appendix"
            if part == "appendix"
            or (ends and not reasons_follow)
            or (heading == "appendix" and line.text.lower().startswith("rechts"))
            else None
        )
    if heading in ("official", "tenor"):
        return None if heading in filled else heading
    if "reasons" not in filled:
        return heading
    if part != "reasons":
        return part
    return heading if heading == "reasons" or reasons_follow else None


def _closes_leitsatz(line: Line, has_text: bool) -> bool:
    source = SOURCE_LINE.match(line.text)
    is_citation = source and (
        len(line.text) < 160 or line.text.startswith(("Urteil d", "Beschluss d"))
    )
    return has_text and bool(is_citation or _TITLE_PAGE.match(line.text))


def _opens_tenor(line: Line, filled: set[Part], following: list[Line]) -> bool:
    if filled.intersection(BODY):
        return False
    ending = line.text[-160:].replace(" ", "").lower()
    if _FORMULA.search(ending):
        return True
    is_caption = ending.endswith(("urteil", "beschluss", "urteil:", "beschluss:"))
    return is_caption and any(unheaded.opens_tenor(next_line.text) for next_line in following)


def _opens_appendix(lines: list[Line], at: int) -> bool:
    text = lines[at].text
    if _AFTERWORD.match(text):
        return True
    if len(lines) - at <= _LAST_LINES and text[-1:].isdigit() and SOURCE_LINE.match(text):
        return not lines[at - 1].text.endswith((",", ":"))  # the ruling's own citation
    if len(text) > 50 or not _FURTHER_ORDER.fullmatch(text.replace(" ", "").lower()):
        return False
    return any("wert" in line.text.lower() or "bericht" in line.text for line in lines[at : at + 8])


def _infer_missing_parts(lines: list[Line]) -> None:
    """Without a heading over the reasons, they are the end of the last part that has one."""
    parts = {line.part for line in lines if not line.role}
    last: Part = next(
        (p for p in ("facts", "tenor", "official", "editorial") if p in parts), "head"
    )
    if any(line.heading == "reasons" or line.role == last for line in lines):
        return
    first = next((at for at, line in enumerate(lines) if line.part == last), len(lines))
    rest = [ln for ln in lines[first:] if ln.part in (last, "head") and not (ln.heading or ln.role)]
    if last in ("official", "editorial"):
        rest = rest[_leitsatz_length(rest) :]
    has_tenor = last == "tenor"
    if last not in BODY:
        head = unheaded.head_length(rest)
        start = next(
            (at for at, ln in enumerate(rest[: head + 4]) if unheaded.opens_tenor(ln.text)), None
        )
        has_tenor = start is not None and rest[start].margin_number is None
        rest = _assign(rest, start if has_tenor and start is not None else head, "head")
    if has_tenor:
        rest = _assign(rest, unheaded.tenor_length(rest) or len(rest[:1]), "tenor")
    facts = unheaded.facts_length(rest, expected=has_tenor or last == "facts")
    if facts is None:
        facts = len(rest) if last == "facts" else 0
    for line in _assign(rest, facts, "facts"):
        line.part = "reasons"


def _leitsatz_length(lines: list[Line]) -> int:
    """A Leitsatz that no heading closes is one paragraph, or a numbered run of them."""
    length = 1
    while length < len(lines) and lines[length].text.startswith(
        (f"{length + 1}.", f"{'abcdefgh'[length % 8]})")
    ):
        length += 1
    closed = next(
        (
            at
            for at, line in enumerate(lines[:12])
            if line.part == "head"
            or unheaded.opens_tenor(line.text)
            or line.margin_number is not None
        ),
        0,
    )
    return closed or length


def _infer_tenor_in_head(lines: list[Line]) -> None:
    head = []
    for line in lines:
        if line.part in BODY:
            break
        if line.part == "head" and not line.role:
            head.append(line)
    start = next((at for at, line in enumerate(head) if unheaded.opens_tenor(line.text)), len(head))
    for line in head[start:]:
        line.part = "tenor"


def _assign(lines: list[Line], count: int, part: Part) -> list[Line]:
    """Put the first lines into a part, and return the others."""
    for line in lines[:count]:
        line.part = part
    return lines[count:]


def _mark_signatures(lines: list[Line]) -> None:
    """Judges sign at the end of the reasons, of each dissent, and sometimes of the Tenor."""
    for (part, is_heading), group in groupby(lines, lambda line: (line.part, bool(line.heading))):
        if part in ("tenor", "reasons", "dissent") and not is_heading:
            run = list(group)
            length = signature_length([line.text for line in run[1:]])
            _assign(run[len(run) - length :], length, "appendix")
