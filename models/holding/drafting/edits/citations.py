"""Takes citations out of a sentence. A bare norm in parentheses stays, as courts keep it too."""

import re

from rulings.german.faithfulness import meaning_words
from rulings.german.parentheses import BRACKETED, masked
from rulings.german.rules import Rule, either, one_of, opening_too
from rulings.german.verbs import verb
from rulings.german.words import words
from rulings.law.courts import COURT_ABBREVIATIONS

_SEE = either(r"[Vv]gl\b\.?", opening_too("siehe"), r"s\.(?= )")
_COURT = one_of(COURT_ABBREVIATIONS - {"AG", "KG", "SG"})  # also a company, or a statute
# What shows a parenthesis to be a reference.
_CITES = Rule(
    r"(?<!\w)"
    + either(
        _SEE,
        r"[Ss]o (?:auch|schon|bereits)|[Ee]benso (?!w)|a\.? ?A\b",  # who agrees or differs
        r"aaO|a\. ?a\. ?O|m\.? ?w\.? ?N|Rspr|ständige Rechtsprechung",
        r"R[dn]\.? ?\d|R(?:d[Nn]r?|andnr|z)\b|Aufl\b|(?:19|20)\d\d, (?:S\. )?\d",  # a page
        r"(?:B[TR])?(?:Drucks|Drs\b)|BGBl|ABl|BStBl|GVBl|BBl",
        rf"{_COURT}(?:Z|St|E)?\b|BGHR|BVerfGK|BGE \d|RIS-Justiz|RS\d|Senat|EU:C|Slg\.",
        r"\w*(?:[Uu]rteil|[Bb]eschluss)e? vom|Urt\.|Beschl\.",
        r"UA |GA |Bl\. |(?:dazu|hierzu|oben|unten|sogleich|nachfolgend)\b",  # this file or ruling
    ),
    r"^(?:\d|(?!zu|so|un)[a-z]{1,2}|[IVX]+)\.?$",  # an item of the outline
    matches=["vgl. Muster, Leihe", "BGHZ 1, 2", "NJW 2005, 1", "dazu oben", "RIS-Justiz RS0000001"],
    rejects=["§ 599 BGB a.F.", "verdecktes", "die Muster AG"],
)
_CROSS_REFERENCE = Rule(
    r"\b(?:oben|unten|sogleich|nachfolgend)\b",
    r"^(?:(?:dazu|hierzu) .{0,14}|.{1,4})$",
    matches=["dazu oben II 1", "aa"],
    rejects=["BGHZ 1, 2"],
)
_SIGNAL = Rule(
    rf"^{_SEE} (?:(?:nur|auch|etwa|dazu|hierzu|z\. ?B\.) )*",
    matches=["vgl. nur BGHZ 1, 2"],
    rejects=["BGHZ 1, 2"],
)
_APPENDED = Rule(
    rf"[,;] (?P<cited>vgl\. (?:\w+ )?(?:{_COURT}\b|Urt|Beschl).*)(?=\.$)",
    matches=["Er haftet, vgl. BGH, Urteil vom 4. Mai 2005 - XII ZR 1/04."],
    rejects=["Er haftet (so auch BGH, NJW 2005, 1)."],
)
_IN_FORCE = Rule(  # the rule may hold for this version alone
    r"^(?:hier )?in der [^;]{0,80}(?:geltenden|gültigen) Fassung",
    matches=["in der bis 2004 geltenden Fassung, BGBl. I 1"],
    rejects=["vgl. BGHZ 1, 2 zu der bis 2004 geltenden Fassung"],
)
_SPACE_BEFORE_MARK = re.compile(r" +(?=[.,;](?: |$))")


def drop_citations(text: str) -> tuple[str, list[str]]:
    """The text without its citations, and those citations."""
    cited: list[str] = []
    kept, end = [], 0
    for found in BRACKETED.finditer(text) if "(" in text or "[" in text else ():
        if text[found.start() - 1] == " " and _is_citation(found[0][1:-1]):
            kept.append(text[end : found.start() - 1])
            cited += found[0][1:-1].split(";")
            end = found.end()
    text = "".join([*kept, text[end:]])
    last = _APPENDED.search(masked(text))
    # With a verb after the citation, the sentence goes on.
    if last and not any((v := verb(word)) and v.sure for word in words(last[0])):
        cited += text[last.start("cited") : last.end()].split(";")
        text = f"{text[: last.start()]}."
    parts = (_SIGNAL.regex.sub("", part.strip()) for part in cited)
    citations = [part for part in parts if part and not _CROSS_REFERENCE.regex.search(part)]
    return _SPACE_BEFORE_MARK.sub("", text) if cited else text, citations


def _is_citation(inside: str) -> bool:
    """ "nicht bei Erben, vgl. ..." is part of the rule."""
    cites = _CITES.regex.search(inside)  # mostly found at once
    return bool(
        cites and not meaning_words(inside[: cites.start()]) and not _IN_FORCE.match(inside)
    )
