"""Which part of the ruling each line lies in."""

import re
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from rulings.german.rules import Rule
from rulings.structure.advice import BARE_HEADING, HOW_TO_APPEAL, OPENS_ADVICE
from rulings.structure.austria import with_labels_as_headings
from rulings.structure.closing_tenor import assign_closing_layout
from rulings.structure.headings import BODY, Part
from rulings.structure.lines import Line, assign
from rulings.structure.official_leitsatz import SOURCE_LINE, closes_leitsatz, mark_leitsatz_in_head
from rulings.structure.side_orders import is_title_of_an_order, side_order_start
from rulings.structure.signatures import signature_length
from rulings.structure.unheaded import infer_parts_in_head, infer_reasons, opens_tenor

# "… hat der Senat für Recht erkannt:" stands where a court's own copy has no "Tenor".
_FORMULA = Rule(  # in lower case and without spaces
    r"(?:beschlossen|erkannt)(?:undverkündet)?:$|fürrecht(?:erkannt)?:?$|beschlossen$",
    r"(?:folgende[ns]?|erlässt.{0,60})\w{0,16}(?:urteil|beschluss):?$",
    matches=["hatdersenatfürrechterkannt:", "erlässtdasgerichtfolgendesendurteil"],
    rejects=["hatdasgerichtbeschlossen,denzeugenzuhören."],
)
_RUN_IN_FORMULA = Rule(
    r"(?:^|\bhat .{0,2500}?)(?:beschlossen|für Recht erkannt) ?: ",
    matches=[
        "hat der Senat beschlossen: Die Klage wird abgewiesen.",
        "für Recht erkannt: Er zahlt.",
    ],
    rejects=["Es wurde beschlossen: Das Bad wird gebaut."],
)
_AFTERWORD = Rule(
    r"^(?:Vorinstanz(?:en)? ?:|Hinweis: Das Verfahren|Berichtigungsbeschluss vom)",
    # A portal's notes
    r"^(?:Diese Entscheidung (?:wird zitiert|zitiert)|© ?\w|Zitiervorschlag)",
    r"^(?:ECLI ?:? ?ECLI|European Case Law Identifier)",
    r"^\W?(?:Hinweis|Anmerkung) der Dokumentationsstelle",
    matches=["Vorinstanzen: LG Ulm", "© 2020 Musterportal"],
    rejects=["Die Vorinstanzen haben die Klage abgewiesen."],
)
_LABELS_AFTER_TEXT = ("norm", "fundst", "schlagw", "stichw", "rechtskr", "diese ent", "weitere f")
_ADVICE_HEADING = re.compile("rechts|belehrung|hinweis")
_ONCE = ("official", "tenor")
_FEWEST_STACKED_LABELS = 5
_LAST_LINES = 6
_MOST_ORDERS = 5
_LONGEST_AFTERWORD = 3000  # characters; more where the ruling is long
_LONGEST_ADVICE = 12000


def assign_parts(lines: list[Line]) -> list[Line]:
    """Set each line's `part`. Returns the lines, split where a part starts inside one."""
    end = _appended_order(lines)
    _Walk(lines[end:], "appendix", set(BODY)).follow_headings()
    return _assign_own_parts(lines[:end]) + lines[end:]


def _appended_order(lines: list[Line]) -> int:
    """Where an order with a Tenor of its own follows the whole ruling, or else the end."""
    tenors = [at for at, line in enumerate(lines) if line.heading == "tenor"][-_MOST_ORDERS:]
    for start in filter(None, (side_order_start(lines, at) for at in tenors)):
        before, after = (sum(len(x.text) for x in half) for half in (lines[:start], lines[start:]))
        has_reasons = any("reasons" in (line.heading, line.role) for line in lines[:start])
        if after < _LONGEST_ADVICE and (has_reasons or before > 2 * after):
            return start
    return len(lines)


def _assign_own_parts(lines: list[Line]) -> list[Line]:
    if closing := assign_closing_layout(lines):
        _mark_signatures(closing)
        return closing
    lines = _split_at_formula(with_labels_as_headings(lines))
    _unmark_stacked_labels(lines)
    _Walk(lines).follow_headings()
    if any(line.part == "reasons" and not line.heading for line in lines):
        infer_parts_in_head(lines)
    else:
        infer_reasons(lines)
    if not any(line.part == "official" for line in lines):
        mark_leitsatz_in_head(lines)
    _mark_signatures(lines)
    return lines


def _split_at_formula(lines: list[Line]) -> list[Line]:
    for at, line in enumerate(lines):
        if line.heading in BODY or line.role in BODY or line.margin_number is not None:
            break
        if match := _RUN_IN_FORMULA.search(line.text):
            pieces = [line.piece(0, match.end()), line.piece(match.end())]
            return [*lines[:at], *pieces, *lines[at + 1 :]]
        before, heading, after = line.text.partition(" Tenor ")
        if heading and opens_tenor(after):
            cuts = (0, len(before), len(before + heading), len(line.text))
            return [*lines[:at], *(line.piece(*cut) for cut in pairwise(cuts)), *lines[at + 1 :]]
    return lines


def _unmark_stacked_labels(lines: list[Line]) -> None:
    """A table's column of labels, copied before its values, heads nothing."""
    for is_label, group in groupby(lines, lambda line: bool(line.heading) and line.text[-1] == ":"):
        if is_label and len(labels := list(group)) >= _FEWEST_STACKED_LABELS:
            for label in labels:
                label.heading = None


@dataclass
class _Walk:
    """Goes through the lines once, and knows how far the ruling has come."""

    lines: list[Line]
    part: Part = "head"
    filled: set[Part] = field(default_factory=set)  # the parts that have text so far
    at: int = 0
    characters_read: int = 0
    characters_of_reasons: int = 0
    head_sentences: int = 0

    def __post_init__(self) -> None:
        self.characters = sum(len(line.text) for line in self.lines)
        last_first = range(len(self.lines) - 1, -1, -1)
        self.last_reasons = next((i for i in last_first if self.lines[i].heading == "reasons"), -1)
        self.last_number = next((i for i in last_first if self.lines[i].margin_number), -1)

    def follow_headings(self) -> None:
        for at, line in enumerate(self.lines):
            self.at = at
            self.part = self._part_at(line)
            line.part = line.role if line.role and line.role not in BODY else self.part
            self.characters_read += len(line.text)
            if self.part == "reasons":
                self.characters_of_reasons += len(line.text)
            if not line.heading:
                self.filled.add(line.part)
                if line.part in ("head", "appendix") and self._announces_tenor(line):
                    self.part = "tenor"

    def _part_at(self, line: Line) -> Part:
        part = self.part
        # Markup that says "reasons" does not know a dissent or an appendix from them.
        if line.role in BODY and not (part in ("dissent", "appendix") and line.role in self.filled):
            self.part = part = line.role
        if line.heading == "tenor" and self._is_further_tenor():
            return "appendix"
        if line.heading:
            opened = self._opened_by(line.heading, line.text.lower())
            line.heading = opened and line.heading
            return opened or part
        if part not in self.filled:
            return part
        if part in ("official", "editorial") and closes_leitsatz(line.text):
            return "head"
        if part == "tenor" and self.at < self.last_reasons and OPENS_ADVICE.match(line.text):
            return "appendix"
        return "appendix" if self._in_reasons() and self._opens_appendix(line.text) else part

    def _in_reasons(self) -> bool:
        """Without a heading over them, the second half of the text is taken for the reasons."""
        if self.last_reasons >= 0 or self.part not in ("head", "tenor", "facts"):
            return self.part == "reasons"
        return self.characters_read > min(self.characters // 2, _LONGEST_ADVICE)

    def _opened_by(self, heading: Part, text: str) -> Part | None:
        """The part that a heading opens here, or None where it is only a word of the text."""
        if heading == "dissent":
            is_late = self._in_reasons() or self.part in ("dissent", "appendix")
            return heading if is_late else None
        if heading in ("facts", "reasons"):
            return self._section_opened_by(heading)
        if heading == "appendix" and self.filled.isdisjoint(BODY) and not self._in_reasons():
            return "head"
        if heading == "head" and self.part in BODY and not text.startswith(_LABELS_AFTER_TEXT):
            return None  # "Datum" or "Gericht" over a table
        if heading == "appendix" and self.part == "tenor" and self.at > self.last_reasons:
            return heading if self._in_reasons() or self.at > self.last_number else None
        if heading == "head" and self.part == "appendix":
            return self.part
        if self.part not in ("facts", "reasons", "dissent") or self.part not in self.filled:
            return heading
        if heading == "appendix" and _ADVICE_HEADING.search(text.replace(" ", "")):
            return heading if self._only_advice_follows() or self.part == "facts" else None
        if not self._only_notes_follow() or (heading in self.filled and heading in _ONCE):
            return None
        return "appendix" if heading == "head" else heading

    def _is_further_tenor(self) -> bool:
        """Some portals print a correction between the ruling's Tenor and its facts."""
        if "tenor" not in self.filled:
            return False
        if not self.filled.isdisjoint(("facts", "reasons")):
            return self.part == "appendix"
        return self.at < self.last_reasons and side_order_start(self.lines, self.at) is not None

    def _section_opened_by(self, heading: Part) -> Part | None:
        if "reasons" not in self.filled:
            return heading
        if self.part != "reasons":
            return self.part if self._only_advice_follows() or self.part == "dissent" else heading
        return heading if heading == "reasons" or self.at < self.last_reasons else None

    def _only_notes_follow(self) -> bool:
        left = self.characters - self.characters_read
        is_short = left < max(_LONGEST_AFTERWORD, self.characters_read // 3)
        return is_short and self.at > max(self.last_number, self.last_reasons)

    def _is_at_the_end(self) -> bool:
        """Early in the reasons, "Gegen dieses Urteil …" tells of the appeal at hand."""
        left = self.characters - self.characters_read
        return self.part == "reasons" and left < min(
            _LONGEST_ADVICE, 4 * self.characters_of_reasons
        )

    def _only_advice_follows(self) -> bool:
        return self.characters - self.characters_read < _LONGEST_ADVICE

    def _announces_tenor(self, line: Line) -> bool:
        if not self.filled.isdisjoint(BODY):
            return False
        self.head_sentences += len(line.text) > 40 and line.text[-1] == "."
        if self.at > self.last_reasons and (self.head_sentences > 1 or line.margin_number):
            return False  # unheaded reasons, which quote what another court decided
        ending = line.text[-160:].replace(" ", "").lower()
        if _FORMULA.search(ending) or (
            ending.endswith("entschieden:") and self.at < self.last_reasons
        ):
            return True
        following = self.lines[self.at + 1 : self.at + 2]
        is_caption = ending.rstrip(":").endswith(("urteil", "beschluss"))
        return is_caption and any(opens_tenor(after.text) for after in following)

    def _opens_appendix(self, text: str) -> bool:
        if _AFTERWORD.match(text) or (self._is_at_the_end() and OPENS_ADVICE.match(text)):
            return self._only_advice_follows()
        if len(text) < 30 and BARE_HEADING.match(text) and self._is_at_the_end():
            below = self.lines[self.at + 1 : self.at + _LAST_LINES]
            if self.at > self.last_number and any(HOW_TO_APPEAL.search(x.text) for x in below):
                return True
        if 0 <= self.last_number < self.at and _is_scrap(text, self.lines[self.at - 1].text):
            # Judges' names, or the site below a copied page.
            return self.characters - self.characters_read < _LONGEST_AFTERWORD
        is_near_end = len(self.lines) - self.at <= _LAST_LINES
        if is_near_end and text[-1:].isdigit() and SOURCE_LINE.match(text):  # its own citation
            return not self.lines[self.at - 1].text.endswith((",", ":"))
        if not is_title_of_an_order(text):
            return False
        order = " ".join(line.text for line in self.lines[self.at : self.at + 8]).lower()
        return ("wert" in order or "bericht" in order) and self._only_advice_follows()


def _is_scrap(text: str, previous: str) -> bool:
    return previous.endswith(".") and len(text) < 60 and text[-1].isalpha() and text[0].isupper()


def _mark_signatures(lines: list[Line]) -> None:
    """Judges sign at the end of the reasons, of each dissent, and sometimes of the Tenor."""
    for (part, is_heading), group in groupby(lines, lambda line: (line.part, bool(line.heading))):
        if part in ("tenor", "reasons", "dissent") and not is_heading:
            run = list(group)
            length = signature_length([line.text for line in run[1:]])
            assign(run[len(run) - length :], length, "appendix")
