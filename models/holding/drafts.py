"""From a chosen sentence to the text of a principle: edited, with what must go along."""

import re
from dataclasses import dataclass

from models.holding.edits import FOLLOWING_STEPS, OPENING_STEPS, edit
from models.holding.edits.norms import name_act, name_provision
from models.holding.edits.references import points_back
from models.holding.edits.word_order import WordOrder
from rulings.ruling import Ruling, Sentence

_EXCEPTION = re.compile(
    r"(?:(?:Etwas )?[Aa]nderes|Abweichendes) (?:gilt|kann|ergibt|kommt|mag)"
    r"|Anders (?:verhält|liegt|ist|kann|sieht|stellt)"
    r"|(?:Eine )?Ausnahmen? (?:\w+ ){0,4}?(?:gilt|gelten|besteh\w+|ist|sind|komm\w+|k[aö]nn\w*)"
    r"|(?:Dies|Das) gilt (?:(?:jedoch|allerdings|aber|indes|indessen|freilich|dann) )*(?:nicht"
    r"|nur)\b"
    r"(?! nur)|(?:Allerdings|Jedoch) gilt (?:dies|das) (?:\w+ )?(?:nicht|nur)\b"
    r"|(?:Nur )?[Aa]usnahmsweise |Ausgenommen |Voraussetzung (?:\w+ )?ist (?:jedoch|allerdings"
    r"|aber)"
)
_NO_EXCEPTION = re.compile(
    r"(?:gilt|ergibt sich|kann|ist|verhält es sich|besteht|kommt) (?:\w+ ){0,3}?(?:auch )?nicht\b"
)
_LIMITS = re.compile(
    r"(?:Unter|In|Bei) (?:diese[mnr]|(?:eine[mr] )?solchen) (?:Umständen|Voraussetzung|F[aä]ll"
    r"|Sachlage)"
    r"|Dann "
)
_CONCLUDES = re.compile(
    r"\b(?:[Dd](?:aher|eshalb|emnach|anach|amit)|[Ss]omit|[Mm]ithin|[Ff]olglich|also)\b"
)
_ACCORDING_TO_THAT = re.compile(r"\b(?:[Dd]a|[Hh]ier)nach\b")
_ABSOLUTE = re.compile(r"\b(?:nur|stets)\b")
_NORM = re.compile(r"§|Art\. ")
_OPEN_END = re.compile(r"(?<!heißt es)(?<!gilt)(?<!olgendes)(?<!folgt)[:;]$")
_NORM_LOOKBACK = 3  # sentences


@dataclass(frozen=True, slots=True)
class Draft:
    anchor: Sentence  # the sentence that was chosen
    sentences: tuple[str, ...]
    sources: tuple[Sentence, ...]
    citations: tuple[str, ...]
    leans_back: bool  # it opens with the sentence before the anchor

    @property
    def stated(self) -> tuple[Sentence, ...]:
        """The sources of `sentences`. Any other source only names a norm."""
        return self.sources[-len(self.sentences) :]

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


def draft(ruling: Ruling, anchor: Sentence, word_order: WordOrder) -> Draft:
    opening, citations, sources = _opening(ruling, anchor, word_order)
    following = []
    before = _neighbour(ruling, anchor, -1)
    leans_back = before is not None and (
        points_back(opening)
        or is_exception(anchor.text)
        or _inherits_limit(anchor, opening, before)
    )
    if before and leans_back:
        opening, citations, sources = _opening(ruling, before, word_order)
        following.append(anchor)
    after = _neighbour(ruling, anchor, 1)
    if after and is_exception(after.text):
        following.append(after)
    texts = [opening]
    for sentence in following:
        text, cited = edit(sentence.text, FOLLOWING_STEPS, word_order)
        texts.append(text)
        citations += cited
    return Draft(
        anchor,
        tuple(_OPEN_END.sub(".", text) if text.endswith((":", ";")) else text for text in texts),
        (*sources, *following),
        tuple(dict.fromkeys(citations)),
        leans_back,
    )


def is_exception(text: str) -> bool:
    """ "Anderes gilt nur, wenn" is one. "Anderes folgt auch nicht aus" only confirms the rule."""
    if not _EXCEPTION.match(text):
        return False
    denied = _NO_EXCEPTION.search(text.partition(",")[0])
    return text.startswith(("Dies", "Das", "Allerdings", "Jedoch")) or not denied


def _inherits_limit(sentence: Sentence, edited: str, before: Sentence) -> bool:
    """Whether it holds only within what the sentence before it said, though it does not say so."""
    if _LIMITS.match(before.text) and _CONCLUDES.search(sentence.text):
        return True

    def lost(pattern: re.Pattern[str]) -> bool:
        return len(pattern.findall(sentence.text)) > len(pattern.findall(edited))

    if sentence.text.startswith("Damit ") and lost(_CONCLUDES):
        return True
    if _NORM.search(edited):
        return False
    under_a_norm = lost(_ACCORDING_TO_THAT) and _NORM.search(before.text)
    return bool(under_a_norm or (_ABSOLUTE.search(edited) and lost(_CONCLUDES)))


def _opening(
    ruling: Ruling, sentence: Sentence, word_order: WordOrder
) -> tuple[str, list[str], list[Sentence]]:
    text, citations = edit(sentence.text, OPENING_STEPS, word_order)
    before = ruling.sentences[: sentence.index]
    near = [s for s in before[-_NORM_LOOKBACK:] if s.voice == "court"]
    if named := name_provision(text, sentence.paragraph, near) or name_act(text, before):
        return named[0], citations, [named[1], sentence]
    return text, citations, [sentence]


def _neighbour(ruling: Ruling, sentence: Sentence, step: int) -> Sentence | None:
    """The sentence right before or after, if it is part of the court's own reasons."""
    index = sentence.index + step
    if not 0 <= index < len(ruling.sentences):
        return None
    neighbour = ruling.sentences[index]
    in_reasons = ruling.paragraphs[neighbour.paragraph].section == "reasons"
    return neighbour if in_reasons and neighbour.voice == "court" else None
