"""Statutes, contracts and questions that the court quotes, with or without quotation marks."""

import re
from dataclasses import dataclass

from rulings.german.rules import Rule, either, one_of
from rulings.ruling import Paragraph

_OPENING_MARKS = ("„", '"', "»", "“", "«")
_CLOSING_MARKS = re.compile(r"[“\"«”»]")
_LONGEST_QUOTATION = 12  # sentences, in case its closing mark is missing
_LONGEST_ANNOUNCEMENT = 140  # characters before the colon

_TEXT = one_of("""
    Wortlaut Inhalt Fassung Regelung Regelungen Klausel Klauseln Bestimmung Bestimmungen Vorschrift
    Vorschriften Vereinbarung Abrede Passus Fragen Frage
""")
_A_TEXT = (
    either(
        r"§ ?\d+|\bArt(?:\.|ikel) ?\d+",
        r"(?:[Gg]esetz|[Oo]rdnung|[Vv]orschrift|[Ss]chreiben|[Ee]rlass|[Vv]ertrag)",
        one_of("""
        Gesetzesbegründung Entwurfsbegründung Gesetzentwurf Materialien Erläuterungen Richtlinie
        Satzung Klausel Dienstanweisung Merkblatt Erwägungsgrund Bedingungen
    """),
    )
    + r"\w{0,2}"
)
_SAYS = either(
    one_of("ausgeführt erläutert besagt besagen sagt festgehalten definiert statuiert"),
    r"(?:führt|führen) [^:,]{0,30}\baus(?=:)",
    r"(?:ordnet|ordnen) (?:\w+ )?an|legt [^:,]{0,30}\bfest|steht(?=:)",
)
# Words before a colon which say that the wording of a statute, a contract or the like follows.
_ANNOUNCES = Rule(
    either(
        r"\b(?:laute[tn]\w*|hei(?:ß|ss)t es|hie(?:ß|ss) es)\b[^:]{0,80}",
        r"\b(?:geregelt|vorgesehen|festgelegt|vereinbart|formuliert|normiert|niedergelegt)",
        r"(?<!end )\b(?:bestimm(?:t|en|te)|regel(?:t|n|te))\b(?! sich)[^:,]{0,60}",
        r"\b(?:sieht|sehen|sah|schreibt) [^:,]{0,80}\bvor",
        rf"\b(?:nach)?folgende[mnr]? (?:\w+ )?{_TEXT}\b[^:]{{0,50}}",
        r"\bWortlaut",
        r"\b(?:Nach|Gemäß|Gemäss|Laut) (?:§|Art\.|Artikel|Ziffer|Nr\.)[^:,]{1,80} gilt"
        r"(?: [Ff]olgendes)?",
        rf"{_A_TEXT}\b[^:,]{{0,80}}\b{_SAYS}\b[^:,]{{0,20}}",
        rf"\b(?:nachstehende[mnr]?|diese) {_TEXT}|\bdie Klausel",
        r"\bGesetzgeber hat [^:,]{0,40}\bwie folgt begründet\b[^:]{0,60}",
        r"\b(?:wie folgt (?:gefasst|abgefasst)|auszugsweise|wörtlich|Auszug aus)\b[^:,]{0,60}",
    )
    + ":$",
    r"\blaute[tn]\w* (?:\w+ ){0,3}(?:wie folgt|folgendermaßen)\.$",
    matches=[
        "In Ziffer 4 der Hausordnung ist geregelt:",
        "Dazu heißt es unter II. 5. der Satzung:",
        "Art. 4 der Verordnung sieht vor:",
        "Der Vertrag enthält folgende Klausel:",
        "In der Gesetzesbegründung wird dazu ausgeführt:",
    ],
    rejects=[
        "Die Höhe bestimmt sich wie folgt:",
        "Für diese Regelung spricht Folgendes:",
        "Der Antrag ist hinreichend bestimmt:",
    ],
)
_GOES_ON = Rule(
    r"^(?:\(\d+[a-z]?\) |\[?(?:…|\.\.\.)|[a-zäöü])",
    r"^(?:§|Art\.|Artikel) ?\d+[a-z]?(?: [^.]{0,60})?$",  # the next section's caption
    matches=["(2) Der Mieter haftet.", "die Kosten der Klage,", "§ 8 Haftung"],
    rejects=["Die Klausel ist unwirksam.", "§ 8 ist unwirksam."],
)


@dataclass(slots=True)
class Quotations:
    """Is shown each paragraph, and then each of its sentences."""

    announced: bool = False  # by the last sentence
    whole: bool = False  # the rest of this paragraph is quoted
    left: int = 0  # sentences that an open quotation mark may still cover
    margin_number: int | None = None
    outline: tuple[str, ...] = ()  # of the paragraph before
    subsection: int = 0  # the last "(2)" of the statute that is being quoted

    def enter(self, paragraph: Paragraph) -> None:
        first = paragraph.sentences[0].text
        is_new = paragraph.margin_number != self.margin_number
        if is_new:
            self.margin_number, self.left = paragraph.margin_number, 0
        # The outline has taken a statute's "(1)" and "(2)" for the court's own.
        label = paragraph.outline[-1:] if paragraph.outline != self.outline else ()
        following = self.subsection + 1
        counts_on = label in ((f"({following})",), (f"{following}.",))
        goes_on = self.whole and not is_new and (counts_on or _GOES_ON.match(first) is not None)
        marked = first.startswith(_OPENING_MARKS) and is_mostly_quoted(
            " ".join(sentence.text for sentence in paragraph.sentences)
        )
        self.whole = self.announced or goes_on or marked
        self.subsection = following if self.whole and counts_on else 0
        self.outline = paragraph.outline

    def covers(self, text: str) -> bool:
        inside = self.left > 0
        if inside:
            self.left = 0 if _CLOSING_MARKS.search(text) else self.left - 1
        elif self._opens(text):
            self.left = _LONGEST_QUOTATION
        if ":" not in text:
            self.announced = text.endswith(("folgt.", "folgendermaßen.")) and _announces(text)
            return inside or self.whole
        head, colon, quoted = text.partition(": ")
        if colon and _announces(f"{head}:"):
            is_marked = quoted.startswith(_OPENING_MARKS)
            self.whole = self.whole or not (is_marked or "," in head)
            inside = inside or is_marked
        self.announced = text.endswith(":") and _announces(text)
        return inside or self.whole

    def _opens(self, text: str) -> bool:
        """Whether it leaves a quotation open. Marks that may also close one must be announced."""
        if "„" in text:
            return not _CLOSING_MARKS.search(text, text.rindex("„"))
        return self.announced and text[0] in '"«»' and not _CLOSING_MARKS.search(text, 1)


def is_mostly_quoted(text: str) -> bool:
    """Whether a quotation opens `text`, and takes up most of it."""
    if not text.startswith(_OPENING_MARKS):
        return False
    closing = _CLOSING_MARKS.search(text, 1)
    return closing is None or closing.end() > len(text) * 0.6


def _announces(text: str) -> bool:
    return _ANNOUNCES.search(text[-_LONGEST_ANNOUNCEMENT:]) is not None
