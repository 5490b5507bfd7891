"""Takes citations out of a sentence. A bare norm in parentheses stays, as courts keep it too."""

import re

from rulings.german.faithfulness import meaning_words

_PARENTHESIS = re.compile(r" [(\[]([^()\[\]]*(?:[(\[][^()\[\]]*[)\]][^()\[\]]*)*)[)\]]")
_CITES = re.compile(
    r"(?<!\w)(?:[Vv]gl|[Ss]iehe|s\. |[Ss]o (?:auch|schon|bereits)|[Ee]benso (?!w)|a\.? ?A\b|aaO"
    r"|a\.a\.O"
    r"|m\.? ?w\.? ?N|Rspr|R[dn]\.? ?\d|R(?:d[Nn]r?|z)\b|Aufl\b|Drucks|Drs\b|BGBl|ABl|BStBl|GVBl"
    r"|BGH|BVer[fw]G|BFH|BAG|BSG|EuG[HZ]|EGMR|RG(?:Z|St)|OLG|OVG|VGH|LAG|Senat|EU:C"
    r"|\w*(?:[Uu]rteil|[Bb]eschluss)e? vom|Urt\.|Beschl\.|(?:19|20)\d\d, (?:S\. )?\d|UA |GA |Bl\. "
    r"|^(?:\d|[a-z]{1,2}|[IVX]+)\.?$|(?:dazu|hierzu|oben|unten|sogleich|nachfolgend)\b"
    r"|ständige Rechtsprechung)"
)
_CROSS_REFERENCE = re.compile(
    r"\b(?:oben|unten|sogleich|nachfolgend)\b|^(?:dazu|hierzu) .{0,14}$|^.{1,4}$"
)
_SIGNAL = re.compile(r"^(?:[Vv]gl\.?|[Ss]iehe|s\.) (?:(?:nur|auch|etwa|dazu|hierzu|z\. ?B\.) )*")


def drop_citations(text: str) -> tuple[str, list[str]]:
    """The text without its citations, and those citations."""
    citations: list[str] = []

    def take(parenthesis: re.Match[str]) -> str:
        inside = parenthesis[1]
        cites = _CITES.search(inside)
        # "(nicht bei Erben, vgl. ...)" is part of the rule.
        if not cites or meaning_words(inside[: cites.start()]):
            return parenthesis[0]
        parts = (_SIGNAL.sub("", part.strip()) for part in inside.split(";"))
        citations.extend(part for part in parts if part and not _CROSS_REFERENCE.search(part))
        return ""

    if "(" in text or "[" in text:
        text = _PARENTHESIS.sub(take, text)
    return re.sub(r" +([.,;])(?= |$)", r"\1", text) if citations else text, citations
