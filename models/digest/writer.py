"""Writes each part of a digest."""

import re
from collections import Counter

from models.digest.fields import Field
from models.holding.drafting.edits.citations import drop_citations
from models.summarizer import Digest, Passage
from rulings.german.words import words
from rulings.ruling import Ruling, Sentence

_WANTS = re.compile(r"begehr(?:t|en)|verlang(?:t|en)|streiten|Streitig ist|wendet sich|verurteilt")
_VERDICT = re.compile(r"(?:un)?begründet\.|Erfolg\.|nicht stand\.")
_BRANCHES: dict[str, Field] = {
    "StR": "Strafrecht",
    "VG|BVerwG": "Verwaltungsrecht",
    "BAG|LAG|ArbG": "Arbeitsrecht",
    "SG": "Sozialrecht",
    "FG|BFH": "Steuerrecht",
    "Verf": "Verfassungsrecht",
    "EuG": "Europarecht",
    "BGH|LG|AG|KG": "Zivilrecht",
}
_OUTCOMES = {
    "granted": "Erfolg",
    "partly_granted": "teilweise Erfolg",
    "dismissed": "keinen Erfolg",
}
_REMEDY = re.compile(r"\b(?:Revision|Berufung|\w*[Bb]eschwerde|Klage)\b(?: de[sr] [A-Z]\w+)?")


def write(ruling: Ruling) -> Digest:
    own = [s for s in ruling.sentences_in("facts", "reasons") if s.voice == "court"]
    name = f"{ruling.metadata.court} {ruling.metadata.docket}"
    field = next((field for sign, field in _BRANCHES.items() if re.search(sign, name)), None)
    subject = next((_passage(s) for s in own[:12] if _WANTS.search(s.text)), None)
    verdict = next((n for n, s in enumerate(own) if _VERDICT.search(s.text)), len(own))
    reasons = tuple(map(_passage, own[verdict + 1 : verdict + 2]))
    nouns = Counter(w for s in own for w in words(s.text) if len(w) > 11 and w.istitle())
    keywords = tuple(word for word, _ in nouns.most_common(12) if "gericht" not in word)[:5]
    return Digest(
        " – ".join(keywords[:2]) or None, field, subject, _result(ruling), reasons, keywords
    )


def _passage(sentence: Sentence) -> Passage:
    return Passage(drop_citations(sentence.text)[0], (sentence,))


def _result(ruling: Ruling) -> Passage | None:
    outcome = _OUTCOMES.get(ruling.metadata.outcome or "")
    for sentence in ruling.sentences_in("tenor") if outcome else ():
        if remedy := _REMEDY.search(sentence.text):
            return Passage(f"Die {remedy[0]} hatte {outcome}.", (sentence,))
    return None
