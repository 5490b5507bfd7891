"""The court's own Leitsatz, told apart from a publisher's."""

import re
from collections.abc import Iterable
from itertools import takewhile

from rulings.german.dates import DATE
from rulings.german.rules import Rule, either
from rulings.law.courts import COURT, without_capitals
from rulings.law.norms import norm_list_length
from rulings.law.panels import KIND
from rulings.structure.headings import heading_of
from rulings.structure.lines import Line
from rulings.structure.outline import split_enumerators

# "BGH, Urteil vom …" and "Urteil des 6. Senats vom …" close a Leitsatz.
SOURCE_LINE = re.compile(
    rf"(?:(?P<court>{COURT})(?: \(\w{{1,8}}\.? (?:Kammer|Sektion)\))?"
    rf",? ?(?:\d{{1,3}}[a-z]?\. \w{{5,20}}, )?)?"
    rf"(?P<kind>{KIND})(?: de[rs] [^,]{{1,60}}?)?,? "
    rf"(?i:vom|v\.) ?(?P<date>{DATE})"
)
_BGH_SOURCE = re.compile(
    rf"BGH[,.]? ?(?:[\w-]+ und )?{KIND}[^()]{{0,50}}? ?(?:vom|v\.)? ?{DATE} ?(?:[^\w\s(]|[A-Z\d]|$)"
)
_TITLE_PAGE = re.compile(rf"{COURT}|(?i:Im Namen des Volkes|Urteil|Beschlu(?:ss|ß))")
_RUBRUM = Rule(
    r"[Ii]n de[mr] \S*(?:sache|verfahren|streit)|(?i:Im Namen des Volkes)\b.",
    matches=["In dem Rechtsstreit", "IM NAMEN DES VOLKES Urteil"],
    rejects=["In dem Vertrag"],
)
_FLAGS = Rule(
    either(
        r"(?:Nachschlagewerk|BGHZ|BGHSt|BGHR|Veröffentlichung|JNEU) ?:? ?",
        r"(?:ja|nein)\b ?(?:\([^()]{0,60}\)|[-–] [^-–]{0,30} [-–]"  # and for which part it holds
        r"|(?:zu|nur|bis auf) [IVXA-D\d][IVX\d.,) ]{0,20})? ?",
        r"[_–—-]{3,} ?",
    )
    + "+",
    matches=["Nachschlagewerk: ja BGHSt: ja (zu II.)"],
    rejects=["StGB § 263"],
    ignore_case=True,
)
_FLAG_NAME = re.compile(r"(?:Nachschlagewerk|BGHZ|BGHSt|BGHR) ?(?::|ja\b|nein\b|$)")
_FIRST_SIGN = re.compile(r"§|\bArt\b|\bNr\.|\bAnl")
_PROSE_WORD = re.compile(
    r"\b(?:Zu[rm]?|Der|Die|Das|Dem|Eine?[mnrs]?|[Ii]st|sind|wird|werden|kann|hat|nicht|wenn"
    r"|ein|eine|dem|den|bei|auch|sich)\b"
)
_SMALL_WORD = re.compile(r" (?!und |bis |oder |vom |de[rs] )[a-zäöü]{3,} ")
_ENDS_AS_NORM = re.compile(r"(?: ff?|[an]\. ?F|Alt|Var|Halbs)\.\)?$")
_SENTENCE_START = re.compile(r"(?:(?:1\.|a\)) )?[A-ZÄÖÜ][a-zäöüß]+ \w")
_EDITORIAL = Rule(
    r"[(\[](?:red\.|redaktionelle?r?|nicht ?amtl\w*\.?) ?(?:Leits|LS)",
    r"[(\[](?:Orientierungss|Leits\w+ (?:de[rs] (?!Gerichts|Senats|Kammer)|nicht ?amtl))",
    matches=["(redaktioneller Leitsatz)", "(Leitsatz des Verfassers)"],
    rejects=["(Leitsatz des Gerichts)"],
    ignore_case=True,
)
_MARKS = Rule(
    r" ?\((?:amtl(?:\.|icher?) Leits\w+|Leits\w+ des Gerichts)\)",
    r" ?\((?:Rn|Rz)\.? ?\d[\d ,.–-]{0,40}(?:(?:und|bis|ff?\.|Rn\.)[\d ,.–-]{0,20}){0,4}\)",
    r"^NV ?: ?|^\d ?[a-z][.)] ",
    matches=["Das gilt. (amtlicher Leitsatz)", "Das gilt. (Rn. 14 und 16)", "NV: Das gilt."],
    rejects=["Das gilt (Anschluss an BGHZ 901, 1 Rn. 14)."],
    ignore_case=True,
)
# "Leitsatz / zum Beschluss des Ersten Senats vom 20. Juni 2017 / - 1 BvR 1/17 -"
_CAPTION = re.compile(
    rf"(?:zum (?:Urteil|Beschlu(?:ss|ß))(?: des \w+ Senats| des Plenums)? ?)?(?:vom {DATE} ?)?"
    r"(?:[-–,]? ?\d Bv[A-Z] \d+/\d+(?:, \d+/\d+){0,20}(?: u\. ?a\.)? ?[-–]? ?){0,20}"
)
_NONE_GIVEN = Rule(
    r"^(?:[\W_]*|(?:kein(?:e|er)?|nicht vorhanden|ohne)(?: \w+){0,2}\W*)$",
    matches=["Kein Leitsatz vorhanden.", "-"],
    rejects=["Ohne Mahnung tritt kein Verzug ein."],
    ignore_case=True,
)
_ENDS = tuple('.?!)“"”')
_LONGEST_SHEET = 60  # lines
_LONGEST_SOURCE = 160  # characters
_LONGEST_TITLE = 80
_SHORTEST_PRINCIPLE = 80  # characters, of one that is known only by its place


def mark_unheaded_leitsatz(lines: list[Line]) -> list[Line]:
    """Give roles to the BGH's Leitsatz sheet, which has no heading and no fixed place."""
    start = next((at for at, line in enumerate(lines) if _FLAG_NAME.match(line.text)), None)
    if start is None:
        return lines
    for end in range(start, min(len(lines), start + _LONGEST_SHEET)):
        line = lines[end]
        if source := _closing_source(line.text):
            sheet = [*lines[start:end], line.piece(0, source.start())]
            closing = line.piece(source.start())
            closing.role = "head"
            rest = lines[end + 1 :]
            if (
                rest
                and len(rest[0].text) < 60
                and re.match(r"\W{0,2}(?:O?LG|AG|KG) ", rest[0].text)
            ):
                rest[0].role = "head"
            return [*lines[:start], *_sheet(sheet), closing, *rest]
        if line.heading in ("tenor", "facts", "reasons") or line.text.startswith("BUNDESGERICHTSH"):
            return [*lines[:start], *_sheet(lines[start:end], closed=False), *lines[end:]]
    if len(lines) - start <= _LONGEST_SHEET and any(line.heading for line in lines[:start]):
        return [*lines[:start], *_sheet(lines[start:], closed=False)]
    return lines


def mark_leitsatz_in_head(lines: list[Line]) -> None:
    """Take the head's prose for the Leitsatz where that is its place.

    openJur prints it without a heading. NRW's PDFs, copied, give all labels before all values.
    """
    head = list(takewhile(lambda line: line.part == "head", lines))
    if any("openJur" in line.text or heading_of(line.text) == "official" for line in head):
        for line in head:
            long_enough = len(line.text) >= _SHORTEST_PRINCIPLE
            if long_enough and line.text.endswith(_ENDS) and _PROSE_WORD.search(line.text):
                line.part = "official"
    else:
        for line in _on_cover_sheet(head):
            line.part = "official"


def _on_cover_sheet(head: list[Line]) -> list[Line]:
    """The sentences that stand before the Rubrum, and above a title or the ruling's citation."""
    start = None
    for at, line in enumerate(head[:_LONGEST_SHEET]):
        text = line.text
        if _RUBRUM.match(text) or (start is not None and line.heading):
            break
        if start is not None and head[at - 1].text.endswith(_ENDS) and closes_leitsatz(text):
            return head[start:at]
        is_prose = len(text) >= _SHORTEST_PRINCIPLE and _PROSE_WORD.search(text)
        if start is None and is_prose and not line.role and not (at and head[at - 1].heading):
            above = [before.text for before in head[:at]]
            is_cited = any(map(SOURCE_LINE.match, above)) and text.endswith(_ENDS)
            is_under_norms = at > 0 and is_norm_line(above[-1]) and text.endswith(_ENDS)
            start = at if text.startswith(("1. ", "a) ")) or is_cited or is_under_norms else None
    return []


def closes_leitsatz(text: str) -> bool:
    """Whether this is the ruling's own citation, or the start of its title page."""
    if source := SOURCE_LINE.match(text):
        is_own_line = len(text) < _LONGEST_SOURCE or text.startswith(("Urteil d", "Beschluss d"))
        return is_own_line or "Kammer, " in source[0] or "Senat, " in source[0]
    return len(text) < _LONGEST_TITLE and bool(_TITLE_PAGE.fullmatch(without_capitals(text)))


def is_norm_line(text: str) -> bool:
    """Whether this is a list of norms such as "InsO § 17 Abs. 2", and not a sentence."""
    return bool(_FIRST_SIGN.search(text, 0, 120)) and not _PROSE_WORD.search(text)


def official_principles(lines: list[Line]) -> list[str]:
    official = (line for line in lines if line.part == "official" and not line.heading)
    principles = _items(line for line in official if not _only_lists_norms(line.text))
    if principles and "Leitsätze" in principles[-1][-40:] and _EDITORIAL.search(principles[-1]):
        return []  # one mark for all of them
    principles = [_MARKS.sub("", p).strip() for p in principles if not _EDITORIAL.search(p)]
    if len(principles) > 1 and _is_case_name(principles[0]):
        del principles[0]
    return list(dict.fromkeys(p for p in principles if not _NONE_GIVEN.fullmatch(p)))


def _only_lists_norms(text: str) -> bool:
    is_list = text.startswith(("§", "Art")) and not text.endswith((*_ENDS, ",", ":"))
    return is_list and is_norm_line(text) and not _SMALL_WORD.search(text)


def _items(lines: Iterable[Line]) -> list[str]:
    """The principles without their enumerators. A list inside a sentence stays in it."""
    items: list[list[str]] = []
    for line in lines:
        caption = None if items else _CAPTION.match(line.text)
        whole = line.text[caption.end() :] if caption else line.text
        labels, start = split_enumerators(whole)
        text = whole[start:]
        goes_on = text[:1].islower() or (not labels and text[:1] in ("(", "-", "–"))
        if items and (goes_on or _breaks_off(items[-1][-1], bool(labels))):
            items[-1].append(whole)
        elif text:
            items.append([text])
    return [" ".join(item) for item in items]


def _breaks_off(text: str, before_enumerator: bool) -> bool:
    if text.endswith((",", ":", ";")):
        return True
    return not (before_enumerator or text.endswith(_ENDS) or _is_case_name(text))


def _is_case_name(text: str) -> bool:
    is_short = len(text) < 70 and text.count(" ") < 6
    return is_short and not text.endswith(".") and not text.startswith(("Zur ", "Zum ", "Zu "))


def _closing_source(text: str) -> re.Match[str] | None:
    """The sheet's own citation, as opposed to one in brackets in the Leitsatz."""
    for match in _BGH_SOURCE.finditer(text, max(0, len(text) - 300)):
        before, after = text[: match.start()].rstrip(), text[match.end() :]
        if (not before or before.endswith(_ENDS)) and after.count(")") <= after.count("("):
            return match
    return None


def _sheet(lines: list[Line], closed: bool = True) -> list[Line]:
    """The lines of a sheet as flags and norms, which are head, and the Leitsatz."""
    marked: list[Line] = []
    in_sentence = False
    for line in lines:
        flags = None if in_sentence else _FLAGS.match(line.text)
        if flags:
            line = line.piece(flags.end())
        norms = 0 if in_sentence else norm_list_length(line.text)
        if norms and _SENTENCE_START.match(line.text, norms) and not is_norm_line(line.text):
            marked.append(line.piece(0, norms))
            marked[-1].role = "head"
            line, flags = line.piece(norms), None
        if not line.text:
            continue
        is_head = line.text.startswith("ECLI:") or (
            not in_sentence and (_is_label(line.text) or (flags and len(line.text) < 40))
        )
        line.role = "head" if is_head else "official"
        if not is_head:
            in_sentence = len(line.text) > 60 and not line.text.endswith(_ENDS)
        marked.append(line)
    if not closed:  # whatever follows the last full sentence belongs to the title page
        for line in reversed(marked):
            if line.role == "official" and len(line.text) > 30 and line.text.endswith(_ENDS):
                break
            line.role = None
    return marked


def _is_label(text: str) -> bool:
    """Whether a line of the sheet names a norm or the case."""
    if text.endswith((":", "?")) or text.startswith("- ") or split_enumerators(text)[0]:
        return False
    if text.endswith((".", ".)", ",")) and not _ENDS_AS_NORM.search(text[-12:]):
        return is_norm_line(text) and len(_SMALL_WORD.findall(text)) < 2
    return is_norm_line(text) or not (_PROSE_WORD.search(text) or _SMALL_WORD.search(text))
