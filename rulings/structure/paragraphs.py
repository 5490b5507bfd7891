"""The lines of the Tenor, the facts and the reasons as paragraphs of sentences."""

import re
from dataclasses import dataclass, field

from rulings.german.characters import closed_up
from rulings.german.sentences import sentence_spans
from rulings.ruling import Paragraph, Section, Sentence
from rulings.structure.fragments import rejoined
from rulings.structure.lines import UNKNOWN_NUMBER, Line
from rulings.structure.outline import Outline, split_enumerators

_SECTIONS: dict[str, Section] = {
    "tenor": "tenor",
    "facts": "facts",
    "reasons": "reasons",
    "dissent": "reasons",
    "appendix": "reasons",
}
_NO_TEXT = re.compile(r"(?:[^\w§]|_)*+$|\W*Von Rechts wegen\W*$|ECLI:\S+$", re.IGNORECASE)
_DISSENT_CAPTION = re.compile(r"zum (?:Urteil|Beschlu)|vom \d|[-–] ?\d Bv")
_LONGEST_QUOTATION = 40  # lines


def paragraphs_of(lines: list[Line]) -> list[Paragraph]:
    builder = _Builder()
    for line in rejoined(lines):
        builder.add(line)
    return builder.paragraphs


def is_text(line: Line) -> bool:
    return not line.heading and not _NO_TEXT.match(line.text)


@dataclass(slots=True)
class _Builder:
    paragraphs: list[Paragraph] = field(default_factory=list)
    sentences: int = 0
    part: str = "head"
    outline: Outline = field(default_factory=Outline)
    margin_number: int | None = None
    quoted_lines: int = 0  # how many more lines an open quotation may last

    def add(self, line: Line) -> None:
        if line.part not in _SECTIONS:
            return
        if line.part != self.part or line.heading == "dissent":
            self.part, self.outline = line.part, Outline()
            self.margin_number, self.quoted_lines = None, 0
        if line.margin_number is not None:
            self.margin_number = (
                None if line.margin_number == UNKNOWN_NUMBER else line.margin_number
            )
        if line.part == "appendix" and not line.margin_number:
            return  # what bears a Randnummer can be cited, so it stays
        if line.part == "dissent" and _DISSENT_CAPTION.match(line.text):
            return
        if is_text(line):
            self._add_text(line)
            self._follow_quotation(line)

    def _add_text(self, line: Line) -> None:
        offset = self._enter(line.text)
        text = line.text[offset:]
        paragraph = None
        for start, end in sentence_spans(text):
            if start and (text[start + 1 : start + 2] in ".)I" or not text[start].isupper()):
                skipped = self._enter(text[start:end], within_line=True)
                start, paragraph = start + skipped, None if skipped else paragraph
            if start >= end:
                continue
            if paragraph is None:
                paragraph = self._open(line)
            page = line.page_at(offset + start)
            place = len(self.paragraphs) - 1
            sentence = Sentence(self.sentences, closed_up(text[start:end]), place, page)
            paragraph.sentences.append(sentence)
            self.sentences += 1

    def _open(self, line: Line) -> Paragraph:
        paragraph = Paragraph(_SECTIONS[line.part], [], self.margin_number, self.outline.path)
        paragraph.in_dissent = line.part == "dissent"
        paragraph.in_appendix = line.part == "appendix"
        self.paragraphs.append(paragraph)
        return paragraph

    def _enter(self, text: str, within_line: bool = False) -> int:
        """Follow the enumerators that open the text, and return their length."""
        labels, length = split_enumerators(text)
        if not labels or (within_line and labels[0][0] in "ABCDEFGH"):
            return 0
        if self.quoted_lines:  # a contract's or a statute's numbering is not the court's
            return length
        return (
            length
            if self.outline.enter(labels[0], within_line)
            and all(map(self.outline.enter, labels[1:]))
            else 0
        )

    def _follow_quotation(self, line: Line) -> None:
        text = line.text
        if not self.quoted_lines and text[0] not in '„"':
            return
        opened = text.count("„") - text.count("“") - text.count("”")
        straight = text.count('"') % 2
        if not self.quoted_lines:
            self.quoted_lines = _LONGEST_QUOTATION if opened + straight == 1 else 0
        elif opened < 0 or straight:
            self.quoted_lines = 0
        else:
            self.quoted_lines -= 1
