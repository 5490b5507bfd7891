"""A ruling's head as text to search: its own lines, its citation, and its closing formula."""

import re
from collections.abc import Iterator
from functools import cached_property

from rulings.german.rules import Rule
from rulings.law.courts import COURT, without_capitals
from rulings.law.dockets import docket_in
from rulings.structure.lines import Line
from rulings.structure.official_leitsatz import SOURCE_LINE

_LONGEST_HEAD = 150  # lines
_LONGEST_LINE = 1500
_LONGEST_TITLE = 120
_LONGEST_FORMULA = 2500
_ABOVE_THE_TITLE = 2  # lines, where a file opens with "Vorinstanz:" and its value
_LAST_LINES = 8

_OTHER_INSTANCES = re.compile(
    r"(?i:Vorinstanz|vorgehend|nachgehend|Verfahrensgang|Nachinstanz|Rechtsmittelinstanz)"
)
_CHALLENGED = Rule(
    r"^(?:gegen |[a-z]\) |die Verfassungsbeschwerde )(?!.*\bhat d)",
    matches=["gegen den Beschluss des Amtsgerichts Ulm", "b) das Urteil des Landgerichts Ulm"],
    rejects=["gegen den Beschluss hat der Senat"],
)
_CORRECTION = Rule(
    r"(?:berichtig|ergänzt ).{0,50}?vom \d.{4,16}?\d{4}",
    matches=["Berichtigt durch Beschluss vom 2. Mai 2020"],
    rejects=["Beschluss vom 2. Mai 2020"],
    ignore_case=True,
)
_OTHER_LABEL = Rule(
    r"[A-ZÄÖÜ][\w/]{3,24} ?:|In de[mr] |hat d|Der .{0,30}[Ss]enat",
    matches=["Normen: § 5 BGB", "In dem Rechtsstreit", "Der 2. Senat hat"],
    rejects=["LG Ulm, Urteil vom 2. Mai 2020"],
)
_BENCH = r"(?:[Ss]enat|[Kk]ammer|[Gg]ericht)"
_OPENS_FORMULA = Rule(
    rf"\b(?:hat|erlä(?:ss|ß)t)\s(?:der|die|das)\s[^,:]{{0,60}}?{_BENCH}",
    rf"(?:^|\n)D(?:er|ie|as) [^\n]{{0,40}}?{_BENCH}[^\n]{{0,90}}? (?:hat|erkennt)\b",
    matches=["wegen Auskunft hat die 2. Kammer", "Der 1. Strafsenat des Bundesgerichtshofs hat"],
    rejects=["Der Kläger hat die Kosten zu tragen."],
)
_IN_CAPITALS = re.compile(r"\b[A-ZÄÖÜ][A-ZÄÖÜ()\s-]{10,120}")
_OPENS_RUBRUM = Rule(
    r"\b[Ii]n (?:de[mr] [\w -]{0,40}?(?:ache|erfahren|streit)|Sachen)\b",
    matches=["In dem Rechtsstreit", "in der Strafsache", "In Sachen"],
    rejects=["in der Sitzung"],
)
# juris puts the citation into the line of the title: "… VG Ulm 1. Kammer, Urteil vom …"
_PANEL_BEFORE_KIND = re.compile(r" \d{1,3}[a-z]?\. \w{0,12}(?:[Kk]ammer|[Ss]enat), ")
_COURT_AT_END = re.compile(rf"\b{COURT}$")
_COURT_ALONE = re.compile(COURT)
_SPACED = re.compile(r"(?<!\S)(?:[\w./]{1,2} ){5,}[\w./]{1,2}(?!\S)")
# OCR often reads "2 K 1/20" as "2K 1/20" or "2 K1/20".
_LOST_SPACE = re.compile(
    r"(?<=\d)(?=[A-Z]{1,3} ?\d{1,5}[/.]\d\d\b)|(?:(?<=\d[A-Z])|(?<=\d [A-Z]))(?=\d{1,5}[/.]\d\d\b)"
)
_CLOSED_DOCKET = re.compile(r"(\d\d?|[IVX]+a?)([A-Z][A-Za-z]{0,3})(\d{1,4}/\d\d)")
_WORD_BORDER = re.compile(
    r"(?<=[a-zäöü])(?=[A-Z\d])|(?<=\d\.)(?=[A-Z])|(?<=\w{5})(?=vom\d)"
    r"|(?:(?<=GERICHT)(?!SHOF|SBESCH)|(?<=GERICHTSHOF)|(?<=ISCHE[SR]))(?=\w{3})"
)


class Head:
    def __init__(self, lines: list[Line]) -> None:
        self.lines: list[str] = []
        self.on_other_rulings: list[str] = []  # "Vorinstanzen:", and the lines below it
        for text, is_own in _sorted_lines(lines):
            (self.lines if is_own else self.on_other_rulings).append(text)
            if len(self.lines) + len(self.on_other_rulings) == _LONGEST_HEAD:
                break
        self.text = "\n".join(self.lines)
        self.ending = "\n".join(line.text for line in lines[-_LAST_LINES:])

    @cached_property
    def readable(self) -> str:
        """The text on one line, and without words in capitals."""
        return without_capitals(" ".join(self.lines))

    @cached_property
    def rubrum_start(self) -> int:
        """Where in `text` the titles end and the parties begin, who have dates of their own."""
        opening = _OPENS_RUBRUM.search(self.text)
        return opening.end() - 1 if opening else len(self.text)

    @cached_property
    def formula(self) -> str:
        """ "hat der 2. Senat des … am … beschlossen:", or nothing."""
        opening = _OPENS_FORMULA.search(self.text)
        rest = self.text[opening.start() :][:_LONGEST_FORMULA] if opening else ""
        return rest.replace("\n", " ").strip()

    @cached_property
    def source(self) -> re.Match[str] | None:
        """The ruling's own citation: "BGH, Urteil vom …"."""
        offset = 0
        for line in self.lines:
            match = SOURCE_LINE.match(line)
            # Among the parties, "Urteil des … vom" is the one that is challenged.
            if match and (match["court"] or offset < self.rubrum_start):
                return match
            if (panel := _PANEL_BEFORE_KIND.search(line)) and (
                court := _COURT_AT_END.search(line, max(0, panel.start() - 70), panel.start())
            ):
                return SOURCE_LINE.match(line, court.start())
            offset += len(line) + 1
        return None

    def titles(self) -> Iterator[str]:
        """Each line with the next two, since a court's name is often set over several.

        Then those in capitals that have been run into another line.
        """
        for at, line in enumerate(self.lines):
            below = self.lines[at + 1 : at + 3]
            following = (after[:_LONGEST_TITLE] for after in below if not after.endswith(":"))
            if not line.startswith("Richter") and not self.lines[at - 1].endswith(" am"):
                yield without_capitals(" ".join([line[:_LONGEST_TITLE], *following]))
        for title in _IN_CAPITALS.finditer(self.text, 0, self.rubrum_start):
            yield without_capitals(title[0])


def _sorted_lines(lines: list[Line]) -> Iterator[tuple[str, bool]]:
    """Each line of the head, and whether it is about this ruling and not another in the case."""
    foreign = False
    for at, line in enumerate(lines):
        is_caption = line.part == "official" and line.text.startswith(("zum ", "- "))
        if line.part != "head" and not is_caption:
            foreign = False
            continue
        text = line.text
        if at and text.startswith("vom ") and _CORRECTION.search(f"{lines[at - 1].text} {text}"):
            continue
        if len(text) > _LONGEST_LINE:  # a whole Rubrum, whose formula is at its end
            text = f"{text[: _LONGEST_LINE // 2]} {text[-_LONGEST_LINE // 2 :]}"
        names_others = bool(_OTHER_INSTANCES.match(text))
        if line.heading and names_others:
            foreign = True
        elif foreign and (
            line.heading
            or _OTHER_LABEL.match(text)
            or _OPENS_FORMULA.search(text)
            or (at == _ABOVE_THE_TITLE and lines[0].heading and _COURT_ALONE.fullmatch(text))
        ):
            foreign = False
        is_own = text.startswith("ECLI") or not (foreign or names_others or _CHALLENGED.match(text))
        text = _SPACED.sub(_closed_up, _CORRECTION.sub("", text.removeprefix("zum ")))
        is_title = len(text) < _LONGEST_TITLE and "ECLI" not in text
        yield _LOST_SPACE.sub(" ", text) if is_title else text, is_own


def _closed_up(spaced: re.Match[str]) -> str:
    """A title or a docket as it reads without letter-spacing."""
    closed = spaced[0].replace(" ", "")
    if docket := _CLOSED_DOCKET.fullmatch(closed):
        return " ".join(docket.groups())
    is_spaced = len(closed) < 0.65 * len(spaced[0]) and not docket_in(spaced[0])
    return _WORD_BORDER.sub(" ", closed) if is_spaced else spaced[0]
