"""Words that point to another place in the ruling, which the reader of a digest lacks."""

from rulings.german.rules import Rule, one_of, whole

_POINTS_ELSEWHERE = Rule(
    whole(one_of("oben unten sogleich nachfolgend vorstehend aaO Rn Randnr Randnrn vgl Vgl Bl")),
    r"\b(?:vorgenannt|vorstehend|obig|vorbezeichnet|nachstehend|folgend)e[mnrs]? [A-Z]",
    r"\bs\. ?[ou]\.|\bo\. ?g\.|^In de(?:ren|ssen) ",
    r"\b[Ww]ie .{0,50}?(?:dargestellt|ausgeführt|dargelegt)",
    r"\b(?:bereits|oben|eingangs) (?:erwähnt|dargelegt|genannt)e",
    r"\bRdn\b|\(dazu|, dazu \w+\)|im Tenor",
    r"\b(?:unter|zu) (?:[IVX]+\.|[a-z]{1,2}\))",
    r"\b(?:Vorstehenden|Gesagten|Folgendes?|alledem)\b",
    matches=["Aus den oben genannten Gründen haftet er.", "Das folgt aus dem Vorstehenden."],
    rejects=["Der Beklagte haftet für den Schaden."],
)


def points_elsewhere(text: str) -> bool:
    return _POINTS_ELSEWHERE.search(text) is not None
