"""The one model of a ruling, whatever format it came in."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from rulings.german.words import running_words

Section = Literal["tenor", "facts", "reasons"]
Voice = Literal["court", "lower_court", "party", "dissent", "other"]
Outcome = Literal["granted", "partly_granted", "dismissed", "referred"]
Party = Literal["plaintiff", "defendant", "accused", "prosecution", "other"]


@dataclass(frozen=True, slots=True)
class Notice:
    """A warning that travels with a result."""

    code: str
    message: str


@dataclass(slots=True)
class Sentence:
    index: int  # its place in `Ruling.sentences`
    text: str  # without its enumerator
    paragraph: int  # its paragraph's place in `Ruling.paragraphs`
    page: int | None = None  # where it starts, counted from 1
    voice: Voice = "court"


@dataclass(slots=True)
class Paragraph:
    section: Section
    sentences: list[Sentence]  # never empty
    margin_number: int | None = None
    outline: tuple[str, ...] = ()  # the path through the outline: ("II.", "1.", "a)")
    in_dissent: bool = False  # part of a dissenting opinion appended to the reasons
    in_appendix: bool = False  # numbered, but after the reasons: advice on appeal and the like


@dataclass(frozen=True, slots=True)
class LowerRuling:
    court: str | None
    date: str | None
    docket: str | None


@dataclass(frozen=True, slots=True)
class Remedy:
    """An appeal that the Tenor decides or, where it decides none, the action or motion."""

    name: str  # "Revision", "Berufungen", "Antrag auf Zulassung der Berufung", "Klage"
    is_appeal: bool
    brought_by: str | None  # "des Klägers"
    parties: list[Party]
    outcome: Outcome
    inadmissible: bool  # only where the Tenor says so
    sentences: list[int]  # the orders that decide it, by `Sentence.index`
    in_doubt: bool = (
        False  # the verdict and the order on costs deny this reading, or lend it nothing
    )


@dataclass(slots=True)
class Metadata:
    """What the ruling says about itself. What it does not say is None."""

    court: str | None = None
    panel: str | None = None
    docket: str | None = None
    date: str | None = None  # ISO 8601
    kind: str | None = None
    ecli: str | None = None
    tenor: str | None = None
    outcome: Outcome | None = None
    remanded: bool | None = None
    norms: list[str] = field(default_factory=list)
    lower_rulings: list[LowerRuling] = field(default_factory=list)  # the one appealed against first
    appellants: list[Party] = field(default_factory=list)
    winner: Party | Literal["split"] | None = None  # who prevails in this ruling
    further_appeal_allowed: bool | None = None


@dataclass
class Ruling:
    paragraphs: list[Paragraph]
    metadata: Metadata = field(default_factory=Metadata)
    official_principles: list[str] = field(default_factory=list)  # never in `paragraphs`
    warnings: list[Notice] = field(default_factory=list)
    remedies: list[Remedy] = field(default_factory=list)

    @cached_property
    def sentences(self) -> list[Sentence]:
        return [sentence for paragraph in self.paragraphs for sentence in paragraph.sentences]

    @cached_property
    def words(self) -> list[list[str]]:
        """Each sentence's words outside parentheses, split once for all that read them."""
        return [running_words(sentence.text) for sentence in self.sentences]

    def sentences_in(self, *sections: Section) -> list[Sentence]:
        return [s for p in self.paragraphs if p.section in sections for s in p.sentences]
