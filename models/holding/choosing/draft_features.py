"""The features of a ruling's drafts. As with a sentence's, none may change: add a new one."""

import re
from collections.abc import Sequence
from math import log

import numpy as np

from models.holding.choosing.blemishes import blemishes
from models.holding.choosing.critic import Critic
from models.holding.choosing.shortlist import Shortlist
from models.holding.drafting.drafts import Draft
from models.holding.networks.dense import Features
from models.holding.ranking.background import Background
from models.holding.ranking.features.sequences import Values
from models.holding.ranking.sentence_terms import Floats
from rulings.german.rules import Rule, either, one_of
from rulings.ruling import Ruling

_A_THING = either(
    one_of("""
        Vorschrift Norm Regelung Bestimmung Frist Verordnung Richtlinie Klausel Voraussetzung
        Pflicht Grundsatz Vereinbarung Gesetzgeber Wortlaut
    """),
    "(?:Anspruch|Antrag|Begriff|Merkmal)s?",
    r"(?:Tatbestand|Vertrag)\w*",
)
_ATTRIBUTE = "(?:de[sr]|eine[sr]|auf|aus|nach|über|zu[mr]?|von|gemäß)"
_UNNAMED = Rule(
    rf"[Dd](?:ie|er|as|en|em|es) (?:gesetzlichen? )?{_A_THING}(?:en)?"
    rf"(?: (?!{_ATTRIBUTE} |im S|[§(]|Art)|\.)",
    matches=["Die Frist beginnt später."],
    rejects=["Die Frist des § 5 beginnt später."],
)
_LEFTOVER = Rule(
    r" (?:daher|deshalb|jedoch|also|somit|mithin|allerdings|indes|hingegen|dagegen|vielmehr|danach"
    r"|demnach|zudem|dabei|insoweit|ebenso|zunächst|weiter|nämlich|nunmehr|zusätzlich|aber) ",
    matches=["Ein Bürge haftet daher nicht."],
    rejects=["Ein Bürge haftet nicht."],
)
_ELLIPTIC = Rule(
    r"(?:Erforderlich|Maßgeb\w+|Entscheidend|Ausreichend|Unerheblich|Voraussetzung|Notwendig"
    r"|Ausschlaggebend|Abzustellen|Gemeint) ist|Es (?:genügt|reicht|kommt|bedarf|geht|handelt)",
    matches=["Erforderlich ist eine Mahnung.", "Es genügt eine Mahnung."],
    rejects=["Für den Verzug genügt eine Mahnung."],
)
_DATE_OR_NAME = Rule(
    r"\d\. [A-Z]\w+ \d{4}|\d\.\d\d?\.\d{4}| [A-Z]\.? |€|Euro",
    matches=["Er zahlt am 4. Mai 2005.", "Er zahlt an B. aus."],
    rejects=["Er zahlt nach § 4."],
)
_PRONOUN = re.compile(r" (?:er|sie|ihn|ihm|ihnen|dessen|deren|diese[mnrs]?|dies)[ ,]")
_BARE_PINPOINT = Rule(
    r"^[^§]*(?:Satz|Abs\.|Absatz|Nr\.|Ziffer) \d",
    matches=["Nach Satz 2 haftet er."],
    rejects=["Nach § 5 Satz 2 haftet er."],
)
_BARE_NOUN = Rule(
    r"(?:^D|[a-z] d)(?:er|ie|as|em|en) (?:[a-zäöü]+en? )?([A-ZÄÖÜ]\w+)\b"
    rf"(?! (?:{_ATTRIBUTE}|im|§)\b|, d)",
    matches=["Die Frist ist zwingend."],
    rejects=["Die Frist des § 5 ist zwingend."],
)
_ROLES = ("er", "ers", "gericht", "anwalt", "ant", "anten", "ten", "Fall", "Regel")
_CONDITION_FIRST = Rule(
    r"^[^,]+, (?:so )?(?:ist|kann|hat|muss|sind|\w+t) ",
    matches=["Zahlt er, so haftet der Erbe."],
    rejects=["Er haftet, wenn er zahlt."],
)


def draft_features(
    listed: Shortlist, style: Floats, critic: Critic, background: Background
) -> Features:
    """`style` is each draft's sum in the reviewer's style."""
    ranking, drafts, encoded = listed.ranking, listed.drafts, listed.encoded
    # The sentence that a draft leans on may be the holding itself.
    together = [
        np.logaddexp.reduce([ranking.by_sentence[s.index] for s in d.stated]) for d in drafts
    ]
    shares = background.shares(encoded.stems)
    unusual = (shares[:, 0] - shares[:, 1])[encoded.term]  # in a Leitsatz
    like_a_leitsatz = encoded.sum_grams(background.leitsatz_style)
    return {
        "critic": critic([draft.sentences for draft in drafts]),
        "score": ranking.scores[listed.rows],
        "score of all its sentences": np.array(together),
        "rank": np.log1p(np.arange(len(drafts))),
        "like a Leitsatz": like_a_leitsatz,
        "like a holding": style,
        "like a Leitsatz for its length": like_a_leitsatz / np.sqrt(encoded.lengths),
        "most unusual word": np.maximum.reduceat(unusual, encoded.starts),
        "unusual words": np.add.reduceat(unusual, encoded.starts) / encoded.lengths,
        "form": form(ranking.arrays.ruling, drafts),
        "cues": background.encoder.cues(encoded)[:, : len(background.encoder.cue_column)],
        "what the ranker saw": ranking.table[listed.rows],
        "blemishes": np.array(list(map(blemishes, drafts))),
    }


def form(ruling: Ruling, drafts: Sequence[Draft]) -> Values:
    rows = []
    for draft in drafts:
        first = draft.stated[0].index
        before = " ".join(s.text for s in ruling.sentences[max(0, first - 2) : first])
        rows.append((*_form(draft, before), _spans_paragraphs(ruling, draft)))
    return np.array(rows, np.float32)


def _spans_paragraphs(ruling: Ruling, draft: Draft) -> bool:
    """A paragraph's first words mostly refer to more than the one sentence before them."""
    first, last = draft.stated[0].paragraph, draft.stated[-1].paragraph
    return first != last and len(ruling.paragraphs[first].sentences) > 1


def _presupposed(text: str, before: str) -> tuple[float, ...]:
    """Nouns with a definite article and no attribute: the reader is expected to know them."""
    bare = [found[1] for found in _BARE_NOUN.regex.finditer(text, 0, 200)]
    things = [noun for noun in bare if not noun.endswith(_ROLES)]
    introduced = [noun for noun in things if noun[:-1] in before]
    return min(len(things), 3), min(len(introduced), 2), bool(things) and things[0] in text[:45]


def _form(draft: Draft, before: str) -> tuple[float, ...]:
    text, opening = draft.text, draft.sentences[0]
    unnamed, norm = _UNNAMED.search(opening), opening.find("§")
    leftover, pronouns = _LEFTOVER.regex.search(opening), list(_PRONOUN.finditer(opening))
    return (
        log(len(text)),
        log(len(opening)),
        len(draft.sentences) > 1,
        draft.leans_back,
        opening[:12] != draft.stated[0].text[:12],
        opening.startswith("Es "),
        unnamed is not None,
        unnamed is not None and not 0 <= norm < unnamed.start(),
        0 <= norm < 80,
        leftover is not None,
        leftover is not None and "," not in opening[: leftover.start()],
        _ELLIPTIC.regex.match(opening) is not None,
        _DATE_OR_NAME.search(text) is not None,
        _CONDITION_FIRST.regex.match(opening) is not None,
        ";" in text or ", denn " in text,
        min(opening.count(","), 4),
        min(len(pronouns), 2),
        bool(pronouns) and pronouns[0].end() <= 110,
        _BARE_PINPOINT.regex.match(opening) is not None,
        len(draft.sentences) > 1 and _DATE_OR_NAME.search(draft.sentences[-1]) is not None,
        *_presupposed(opening, before),
    )
