"""Whose voice each sentence is in: the court's own, or a view that it only reports.

A report starts where a sentence names its source or falls into the subjunctive. It lasts until
the court passes a verdict or the report's paragraph ends; an announced report ("hat ausgeführt:")
lasts to the end of its outline item. Later sentences can change earlier ones: the court may adopt
a view that it reported, or give up a rule that it stated.
"""

import re
from dataclasses import dataclass, field

from rulings.ruling import Paragraph, Ruling, Sentence, Voice
from rulings.voice.attribution import Attribution, attribute, is_verdict

_ANNOUNCES = re.compile(r"ausgeführt:|:$|(?:wie folgt|[Ff]olgende\w*) [^,]*$|ausgeführt, ")
_ADOPTS = re.compile(
    r"^(?!.*\b(?:nicht|kein\w*|nur|weder|teilweise|Ergebnis|vermittelnde\w*|Einschränkung)\b)"
    r"(?=.*(?:(?P<first>\b(?:[Ee]rst|zuerst )(?:genannte|ere)|\bersten? (?:Ansicht|Auff|Meinung))"
    r"|[Ll]etzt(?:genannte|ere)|zuletzt (?:genannte|dargestellte)|^De[mr] |\b[Dd]ieser? "
    r"(?:Ansicht|Auffassung|Meinung)))"
    r".*(?:trifft zu|zutreffend|richtig|schließt sich|zuzustimmen|Vorzug|vorzugswürdig|folgt der"
    r"|Senat folgt|teilt|zu folgen|beizutreten)",
    re.IGNORECASE,
)
_ABANDONS = re.compile(
    r"\bhält\b[^.]{0,110}?\bnicht (?:\w+ ){0,3}(?:fest|aufrecht)\b"
    r"|nicht (?:mehr |länger )?(?:festgehalten|festzuhalten|aufrechterhalten)"
    r"|(?:Rechtsprechung|Auffassung|Ansicht) [^.]{0,60}?\b(?:gibt"
    r"|wird) [^.]{0,50}?auf(?:gegeben)?\b[.,]"
    r"|Senat gibt [^.]{0,80}?\bauf[.,]|[Uu]nter Aufgabe (?:seiner|der|ihrer)"
    r"|(?:Änderung|Abkehr von) (?:seiner|der) (?:bisherigen )?(?:Senats)?[Rr]echtsprechung"
)
_EARLIER_LAW = re.compile(
    r"\b(?:[Bb]islang|[Bb]isher\w*|[Ff]rüher\w*|Rechtsprechung|entschieden)\b"
)
_NEW_RULE_CAME_FIRST = re.compile(
    r"^So(?:weit|fern|llte)|abweichend|gegenteilig|entgegen|ander|Aufgabe"
)
_CITES_EARLIER_LAW = re.compile(r"(?:bisherige[nr]|frühere[nr]) (?:\w+ )?\w*[Rr]echtsprechung")
_ACCORDING_TO_THAT = (
    "Danach ",
    "Hiernach ",
    "Demnach ",
    "Nach dieser ",
    "Auf der Grundlage dieser ",
)
_QUOTES = re.compile(r"(?:laute[tn]\w*|heißt es|Wortlaut|Regelung|Klausel|bestimmt)[^.]{0,60}:$")
_OPENING_MARKS = ("„", '"', "»", "“")
_CLOSING_MARKS = re.compile(r"[“\"«”]")
_LONGEST_ABANDONED_RULE = 8  # sentences
_LONGEST_QUOTATION = 12  # sentences, in case its closing mark is missing
_LONGEST_ADOPTION = 160  # characters


@dataclass(slots=True, eq=False)
class _Report:
    voice: Voice
    item: tuple[str, ...] | None  # the outline item that an announced report fills
    sentences: list[Sentence] = field(default_factory=list)


@dataclass(slots=True)
class _Reader:
    """Follows the argument, a paragraph at a time."""

    report: _Report | None = None
    last_speaker: Voice = "other"
    views: list[_Report] = field(default_factory=list)  # of writers, not yet judged
    quoting: bool = False  # the paragraph before announced a quotation
    quotation_left: int = 0
    margin_number: int | None = None
    previous: Voice = "court"
    outline: tuple[str, ...] = ()  # of the paragraph before

    def read(self, paragraph: Paragraph) -> None:
        if paragraph.margin_number != self.margin_number:
            self.margin_number, self.quotation_left = paragraph.margin_number, 0
        if self.report and not _continues(self.report, paragraph):
            self.report = None
        quoted = self.quoting or _is_quotation(paragraph)
        for sentence in paragraph.sentences:
            in_quotation = self._follow_quotation(sentence.text) or quoted
            sentence.voice = "other" if in_quotation else self._voice(sentence, paragraph)
            self.previous = "court" if in_quotation else sentence.voice
        self.outline = paragraph.outline
        self.quoting = _QUOTES.search(paragraph.sentences[-1].text[-90:]) is not None

    def _follow_quotation(self, text: str) -> bool:
        """Whether the sentence lies in a quotation that an earlier one left open."""
        inside = self.quotation_left > 0
        if inside:
            self.quotation_left = 0 if _CLOSING_MARKS.search(text) else self.quotation_left - 1
        elif "„" in text and not _CLOSING_MARKS.search(text, text.rindex("„")):
            self.quotation_left = _LONGEST_QUOTATION
        return inside

    def _voice(self, sentence: Sentence, paragraph: Paragraph) -> Voice:
        text = sentence.text
        after_report = self.previous != "court"
        said = attribute(text, after_report)
        goes_on = said.mood == "unclear" and after_report and self.last_speaker != "other"
        reported = said.mood == "subjunctive" or (goes_on and not is_verdict(text))
        if said.speaker and not (reported and after_report):
            self._open(said, sentence, paragraph)
        elif reported:
            self.report = self.report or _Report(self.last_speaker, None)
        elif (self.report or self.views) and is_verdict(text):
            self._judge(text)
        elif self.report and self._lapses(self.report, paragraph):
            self.report = None
        if not self.report:
            return "other" if text.startswith(_OPENING_MARKS) and _is_quoted(text) else "court"
        self.report.sentences.append(sentence)
        return self.report.voice

    def _open(self, said: Attribution, sentence: Sentence, paragraph: Paragraph) -> None:
        speaker = said.speaker or "other"
        if speaker != "other" and self.report and self.report.item is not None:
            return  # a summary of the judgment below names courts and parties too
        opens = sentence is paragraph.sentences[0]
        if speaker == "other":
            fills_item = opens and paragraph.outline != self.outline
        else:
            fills_item = _ANNOUNCES.search(sentence.text) is not None and (
                opens or sentence is paragraph.sentences[-1]
            )
        self.report = _Report(speaker, paragraph.outline if fills_item else None)
        self.last_speaker = speaker
        if said.names_writers:
            self.views.append(self.report)

    def _judge(self, text: str) -> None:
        adoption = self.views and len(text) < _LONGEST_ADOPTION and _ADOPTS.match(text)
        if adoption:
            for sentence in self.views[0 if adoption["first"] else -1].sentences:
                if attribute(sentence.text).mood == "indicative":
                    sentence.voice = "court"
        self.views.clear()
        self.report = None

    def _lapses(self, report: _Report, paragraph: Paragraph) -> bool:
        """Whether a sentence in the plain indicative ends the report."""
        if report.voice == "other":
            return report not in self.views
        return not report.item or report.voice == "party" or paragraph.section == "facts"


def mark_voices(ruling: Ruling) -> None:
    reader = _Reader()
    section = None
    for paragraph in ruling.paragraphs:
        if paragraph.section != section:
            section, reader.report = paragraph.section, None
        if paragraph.in_dissent:
            for sentence in paragraph.sentences:
                sentence.voice = "dissent"
        elif section != "tenor":
            reader.read(paragraph)
    reasons = ruling.sentences_in("reasons")
    abandoning = [s for s in reasons if s.voice == "court" and abandons_precedent(s.text)]
    for sentence in abandoning:
        if not _NEW_RULE_CAME_FIRST.search(sentence.text):
            _mark_abandoned_rule(ruling, sentence)
    for paragraph in ruling.paragraphs if abandoning else ():
        if paragraph.section == "reasons":
            _mark_earlier_law(paragraph)


def abandons_precedent(text: str) -> bool:
    hinted = (
        ("nicht" in text and ("hält" in text or "halten" in text))
        or "gibt" in text
        or ("prechung" in text or "ufgegeben" in text or "nter Aufgabe" in text)
    )
    return hinted and _ABANDONS.search(text) is not None


def _mark_abandoned_rule(ruling: Ruling, abandoning: Sentence) -> None:
    """Mark the sentences back to where the earlier case law was introduced."""
    before = ruling.sentences[max(0, abandoning.index - _LONGEST_ABANDONED_RULE) : abandoning.index]
    if not before:
        return
    near = [s for s in before if s.paragraph >= before[-1].paragraph - 1]
    start = next((s.index for s in near if _EARLIER_LAW.search(s.text)), None)
    for sentence in near:
        in_last_paragraph = sentence.paragraph == before[-1].paragraph
        stated = in_last_paragraph if start is None else sentence.index >= start
        if stated and sentence.voice == "court":
            sentence.voice = "other"


def _mark_earlier_law(paragraph: Paragraph) -> None:
    """In a ruling that gives up case law: what it says of that, and what it derives from it."""
    earlier = False
    for sentence in paragraph.sentences:
        derived = earlier and sentence.text.startswith(_ACCORDING_TO_THAT)
        cited = _CITES_EARLIER_LAW.search(sentence.text) is not None
        earlier = (cited or derived) and not abandons_precedent(sentence.text)
        if earlier:
            sentence.voice = "other"


def _continues(report: _Report, paragraph: Paragraph) -> bool:
    return report.item is not None and paragraph.outline[: len(report.item)] == report.item


def _is_quotation(paragraph: Paragraph) -> bool:
    if not paragraph.sentences[0].text.startswith(_OPENING_MARKS):
        return False
    return _is_quoted(" ".join(sentence.text for sentence in paragraph.sentences))


def _is_quoted(text: str) -> bool:
    """Whether the quotation that opens `text` takes up most of it."""
    closing = _CLOSING_MARKS.search(text, 1)
    return closing is None or closing.end() > len(text) * 0.6
