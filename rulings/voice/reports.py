"""Whose voice each sentence is in: the court's own, or a view that it only reports.

A report starts where a sentence names its source or falls into the subjunctive. It lasts until
the court passes a verdict or the report's paragraph ends; an announced report ("hat ausgeführt:")
lasts to the end of its outline item. Later sentences can change earlier ones: the court may adopt
a view that it reported, or give up a rule that it stated.
"""

from dataclasses import dataclass, field

from rulings.german.rules import Rule, in_clause
from rulings.german.views import COURT_BELOW
from rulings.german.words import words
from rulings.ruling import Paragraph, Ruling, Sentence, Voice
from rulings.voice.attribution import Attribution, attribute, is_indicative
from rulings.voice.headings import headed_passages
from rulings.voice.opinions import adopted_view, is_verdict
from rulings.voice.precedents import mark_precedents
from rulings.voice.quotations import Quotations, is_mostly_quoted

_ANNOUNCES = Rule(
    r":$|ausgeführt[:,]|(?:wie folgt|[Ff]olgende\w*) [^,]*$",
    matches=["Das Landgericht hat ausgeführt:", "Es hat das wie folgt begründet."],
    rejects=["Das Landgericht meint, er hafte."],
)
_PROMISES_MORE = Rule(
    r"^[^,]*\b(?:wie folgt|Folgendes)\b[^,:]*[.:]$",
    matches=["Die Revision macht Folgendes geltend."],
    rejects=["Die Revision macht Folgendes geltend: Er hafte."],
)
# In Austria, the rest of such a paragraph gives that court's reasons, in any mood.
_DECIDED_BELOW = Rule(
    r"^Das (?:(?:Erst|Rekurs|Berufungs)gericht|Gericht (?:erster|zweiter) Instanz) "
    rf"(?:(?:wies|gab|hob|änderte) {in_clause(120)}\b(?:ab|zurück|statt|Folge|auf)\b|bestätigte)",
    matches=["Das Erstgericht wies das Klagebegehren ab.", "Das Rekursgericht bestätigte dies."],
    rejects=["Das Berufungsgericht hat die Klage abgewiesen."],
)
_GAVE_REASONS = Rule(
    r"^(?:Begründend|Rechtlich|In rechtlicher Hinsicht|In (?:d|sein|ihr)er (?:\w+ )?"
    r"(?:Begründung|Beurteilung)) "
    r"(?:führte|hielt|legte|stellte|verwies|ging|erwog|folgerte|vertrat|meinte) "
    rf"(?:es|sie|d(?:as|ie) (?:belangte Behörde|Bundes(?:verwaltungs|finanz)gericht|{COURT_BELOW}"
    r"|Landesverwaltungsgericht|BVwG|LVwG))\b",
    matches=["Begründend führte es aus, er hafte.", "Rechtlich folgerte das Erstgericht, dass"],
    rejects=["Begründend führte der Senat aus, dass er haftet."],
)
_REACHES_THIS_COURT = Rule(
    r"^(?:Dagegen|Gegen diese[ns]? \w+) (?:richte(?:t|n) sich|wendet sich|erhob)",
    matches=["Gegen dieses Erkenntnis richtet sich die Revision."],
    rejects=["Dagegen spricht der Zweck."],
)
_LONGEST_ACCOUNT = 10  # paragraphs
_APPEALS = Rule(
    r"^(?:Dagegen|Hiergegen|Gegen diese)",
    matches=["Dagegen richtet sich die Revision."],
    rejects=["Ein Verwahrer haftet."],
)


@dataclass(slots=True, eq=False)
class _Report:
    voice: Voice
    item: tuple[str, ...] | None  # the outline item that an announced report fills
    fills_paragraph: bool = False
    until: int = 0  # the paragraph before which it ends, where that is known
    sentences: list[Sentence] = field(default_factory=list)


@dataclass(slots=True)
class _Reader:
    """Follows the argument, a paragraph at a time."""

    running_words: list[list[str]]  # of each sentence
    paragraphs: list[Paragraph]
    report: _Report | None = None
    last_speaker: Voice = "other"
    views: list[_Report] = field(default_factory=list)  # of writers, not yet judged
    quotations: Quotations = field(default_factory=Quotations)
    previous: Voice = "court"
    outline: tuple[str, ...] = ()  # of the paragraph before

    def read(self, paragraph: Paragraph) -> None:
        if self.report and not _continues(self.report, paragraph):
            self.report = None
        self.quotations.enter(paragraph)
        for sentence in paragraph.sentences:
            quoted = self.quotations.covers(sentence.text)
            sentence.voice = "other" if quoted else self._voice(sentence, paragraph)
            self.previous = "court" if quoted else sentence.voice
        self.outline = paragraph.outline

    def _voice(self, sentence: Sentence, paragraph: Paragraph) -> Voice:
        text = sentence.text
        if _DECIDED_BELOW.match(text):
            self.report, self.last_speaker = _Report("lower_court", None, True), "lower_court"
            return "court"
        if _GAVE_REASONS.match(text):
            self.report = _Report("lower_court", None, True, self._appeal_after(sentence))
            self.last_speaker = "lower_court"
            return "lower_court"
        after_report = self.previous != "court"
        tokens = words(text) if "(" in text else self.running_words[sentence.index]
        said = attribute(text, tokens, after_report)
        goes_on = said.mood == "unclear" and after_report and self.last_speaker != "other"
        reported = said.mood == "subjunctive" or (goes_on and not is_verdict(text))
        if said.speaker and not (reported and after_report):
            self._open(said, sentence, paragraph)
        elif reported:
            self.report = self.report or _Report(self.last_speaker, None)
        elif (self.report or self.views) and is_verdict(text):
            self._judge(text)
        elif self.report and self._lapses(self.report, text, paragraph):
            self.report = None
        if not self.report:
            return "other" if is_mostly_quoted(text) else "court"
        self.report.sentences.append(sentence)
        return self.report.voice

    def _appeal_after(self, sentence: Sentence) -> int:
        """The paragraph that turns from the ruling below to the appeal against it, or 0."""
        start = sentence.paragraph + 1
        following = enumerate(self.paragraphs[start : start + _LONGEST_ACCOUNT], start)
        return next((n for n, p in following if _REACHES_THIS_COURT.match(p.sentences[0].text)), 0)

    def _open(self, said: Attribution, sentence: Sentence, paragraph: Paragraph) -> None:
        speaker = said.speaker or "other"
        if speaker != "other" and self.report and self.report.item is not None:
            return  # a summary of the judgment below names courts and parties too
        if self.report and self.report.fills_paragraph and speaker == self.report.voice:
            return
        opens = sentence is paragraph.sentences[0]
        if speaker == "other":
            fills_item = opens and paragraph.outline != self.outline
        else:
            fills_item = _ANNOUNCES.search(sentence.text) is not None and (
                opens or sentence is paragraph.sentences[-1]
            )
        self.report = _Report(speaker, paragraph.outline if fills_item else None)
        is_last = sentence is paragraph.sentences[-1]
        if speaker == "party" and not is_last and _PROMISES_MORE.search(sentence.text):
            self.report = _Report(speaker, None, fills_paragraph=True)
        self.last_speaker = speaker
        if said.names_writers:
            self.views.append(self.report)

    def _judge(self, text: str) -> None:
        if self.views and (adopted := adopted_view(text)) is not None:
            for sentence in self.views[adopted].sentences:
                if is_indicative(sentence.text):
                    sentence.voice = "court"
        self.views.clear()
        self.report = None

    def _lapses(self, report: _Report, text: str, paragraph: Paragraph) -> bool:
        """Whether a sentence in the plain indicative ends the report."""
        if report.fills_paragraph:
            return _APPEALS.match(text) is not None
        if report.voice == "other":
            return report not in self.views
        return not report.item or report.voice == "party" or paragraph.section == "facts"


def mark_voices(ruling: Ruling) -> None:
    reader = _Reader(ruling.words, ruling.paragraphs)
    section = None
    for paragraph in ruling.paragraphs:
        if paragraph.section != section:
            section, reader.report = paragraph.section, None
        if paragraph.in_dissent:
            for sentence in paragraph.sentences:
                sentence.voice = "dissent"
        elif section != "tenor":
            reader.read(paragraph)
    mark_precedents(ruling)
    for voice, paragraphs in headed_passages(ruling.paragraphs):
        for paragraph in paragraphs:
            for sentence in paragraph.sentences if paragraph.section != "tenor" else ():
                sentence.voice = voice


def _continues(report: _Report, paragraph: Paragraph) -> bool:
    if paragraph.sentences[0].paragraph < report.until:
        return True
    return report.item is not None and paragraph.outline[: len(report.item)] == report.item
