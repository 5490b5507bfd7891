"""Names the norm that "diese Vorschrift" or "die Verordnung" means, where only one can be."""

import re
from collections.abc import Sequence

from rulings.law.norms import find_norms
from rulings.ruling import Sentence

_THE_PROVISION = re.compile(
    r"\b(?:(?P<pointing>[Dd]ieser?)|[Dd](?:ie|er)) (?P<noun>Vorschrift|Norm|Bestimmung|Regelung)\b"
    r"(?!,| (?:de[sr]|über|in|im|von|zu[mr]?|eine[rs]|nach) | §)"
)
_PINPOINT = re.compile(r"Abs\.|Absatz|Satz \d|Nr\.")
_STATUTE = re.compile(r" [A-Z]\w*[A-Z]")
_OPENING = len("Nach ")
_THE_ACT = re.compile(
    r"\b[Dd](?:ie|er) (?P<kind>Verordnung|Richtlinie)"
    r"(?=[,.;]| (?!über|des|der|zu|vom?n?\b|[a-zäöüß]{3,}er [A-ZÄÖÜ])[a-zäöü])"
)
_OF_AN_ARTICLE = re.compile(r"Art\. \d[^§]{0,40}$")
_NUMBERED_ACT = re.compile(
    r"(?<!Aufhebung der )(?<!Änderung der )"  # another act, within the title of one
    r"(?P<kind>Verordnung|Richtlinie) (?:\(E[GUW]+\) (?:Nr\. )?\d+/\d+|\d+/\d+/E[GUW]+)"
)
_OTHER_ACT = re.compile(
    r"[\w-](?:verordnung|richtlinie)|-(?:Verordnung|Richtlinie)|Verordnung (?:Nr\. )?\d"
)
_SHORT_NAME = re.compile(r"(?:[Ff]olgenden?|fortan|künftig):? (?:die )?[„\"]?(\w+)[“\"]?\)")


def name_provision(
    text: str, paragraph: int, before: Sequence[Sentence]
) -> tuple[str, Sentence] | None:
    """`text` with the norm named, and the sentence that names it. Only if one norm is meant."""
    hinted = any(noun in text for noun in ("Vorschrift", "Norm", "Bestimmung", "Regelung"))
    provision = hinted and _THE_PROVISION.search(text)
    if not provision or "§" in text[: provision.start()] or "Art." in text[: provision.start()]:
        return None
    if _PINPOINT.search(text, 0, provision.start()):
        return None
    if provision["noun"] in ("Regelung", "Bestimmung") and not provision["pointing"]:
        return None
    for sentence in reversed(before):
        norms = {norm.text for norm in find_norms(sentence.text)}
        if not norms and _THE_PROVISION.search(sentence.text):
            continue
        if len(norms) != 1 or sentence.text.count("§") + sentence.text.count("Art.") != 1:
            return None
        (norm,) = norms
        if norm.startswith("§§") or norm not in sentence.text or not _STATUTE.search(norm):
            return None
        if sentence.paragraph != paragraph and provision.start() > _OPENING:
            return None  # a new paragraph may have returned to any earlier norm
        article = provision[0].split()[0].replace("ieser", "er").replace("iese", "ie")
        named = f"{article} {provision['noun']} des {norm}"
        return text[: provision.start()] + named + text[provision.end() :], sentence
    return None


def unnamed_act(text: str) -> re.Match[str] | None:
    act = _THE_ACT.search(text) if "Verordnung" in text or "Richtlinie" in text else None
    return act if act and act["kind"].lower() not in text[: act.start()].lower() else None


def name_act(text: str, before: Sequence[Sentence]) -> tuple[str, Sentence] | None:
    """Likewise for an act of the EU: the one that the ruling calls so, or else its only one."""
    act = unnamed_act(text)
    if not act:
        return None
    kind = act["kind"]
    named = [
        (found[0], sentence)
        for sentence in before
        if kind in sentence.text
        for found in _NUMBERED_ACT.finditer(sentence.text)
        if found["kind"] == kind
    ]
    meant = [(name, s) for name, s in named if kind in _SHORT_NAME.findall(s.text)]
    defined = bool(meant)
    if not defined and _OF_AN_ARTICLE.search(text, 0, act.start()):
        meant = named
    rivals = [s for _, s in meant] if defined else before
    if any(_OTHER_ACT.search(s.text) for s in rivals if kind[1:] in s.text):
        return None
    if len({name for name, _ in meant}) != 1:
        return None
    name = meant[0][0]
    source = next((s for other, s in named if other == name and s.voice == "court"), None)
    return (text[: act.start("kind")] + name + text[act.end() :], source) if source else None
