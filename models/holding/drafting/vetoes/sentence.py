"""Half a sentence, a heading, or a piece of a quotation."""

import re

from models.holding.drafting.drafts import LONGEST
from rulings.german.clauses import COORDINATORS, SUBORDINATORS
from rulings.german.rules import Rule, one_of
from rulings.german.words import ARTICLES, PREPOSITIONS
from rulings.ruling import Ruling, Sentence

_SENTENCE = re.compile(r'[A-ZÄÖÜ§„"][^?]*\.["“]?')
_NEEDS_MORE = ARTICLES | PREPOSITIONS | COORDINATORS | SUBORDINATORS | {"§", "§§", "nach", "gem."}
_OPENER = one_of("Ob Der Die Das Ein Eine Wenn Nach Bei Für")
_RUNS_ON = Rule(
    # A heading without a full stop, before the first sentence under it.
    rf" {_OPENER} (?<=[a-zäöüß] \w\w )(?<!das Ob )(?<!de[ms] Ob )",
    rf"[a-zäöüß] (?!Ob ){_OPENER} [a-zA-ZÄÖÜ]",
    r"\. [a-h]{1,2}\.$",  # the next item's enumerator
    matches=["Haftung des Bürgen Ob er zahlt, ist gleich.", "Haftung Die Frist läuft. c."],
    rejects=["Über das Ob der Kosten entscheidet das Gericht."],
)


def is_whole(text: str) -> bool:
    if len(text) > LONGEST or not _SENTENCE.fullmatch(text) or _RUNS_ON.search(text):
        return False
    has_half_a_citation = text.endswith(").") and "(" not in text
    return text.rfind("(") <= text.rfind(")") and not has_half_a_citation


def is_part_of_a_quotation(text: str) -> bool:
    return sum(map(text.count, '„“”"')) % 2 == 1


def is_a_second_half(ruling: Ruling, sentence: Sentence) -> bool:
    """What stands before it breaks off in mid-sentence, as where a norm has a line of its own."""
    if not sentence.index:
        return False
    before = ruling.sentences[sentence.index - 1].text
    return before.endswith(",") or before.rpartition(" ")[2] in _NEEDS_MORE
