"""Small touches, so that a rule opens and ends as a Leitsatz does."""

from rulings.german.parentheses import masked
from rulings.german.rules import Rule, one_of
from rulings.law.norms import find_norms
from rulings.law.statutes import ABBREVIATION

_SHORTEST_RULE = 80  # characters: before a shorter one's "denn", the rule may be the reason

_REASON = Rule(
    r"[;,] denn (?!je\b)(?<!sei, denn )",
    matches=["Er haftet; denn er hat gebürgt."],
    rejects=["Er haftet, es sei denn er widerspricht."],
)
# Such a reason limits what went before it, or shows that it is no rule.
_TELLING = Rule(
    r"; |\b(?:aber|jedoch|allerdings|indes|es sei denn)\b",
    r"\b(?:hier|vorliegend|Streitfall|Kläger|Beklagte|Antragsteller|Angeklagte)",
    matches=["denn er bürgt; anders liegt es bei Zwang.", "denn die Klägerin bürgt."],
    rejects=["denn er bürgt."],
)
_ANNOUNCES = Rule(
    r"(?:heißt es|es heißt|gilt|folgt|laute[nt]|ausgeführt|\b[Ff]olgende[^,]{0,120})[:;]$",
    matches=["Es gilt Folgendes:", "Er haftet unter folgenden Bedingungen:"],
    rejects=["Er haftet:"],
)
_ITEM_OF_A_NORM = Rule(
    r" \((?:Satz|Nr\.|Var\.|Alt\.|Abs\.) \d\.?\)",
    matches=["Er haftet (Satz 1).", "Er haftet, wenn (Nr. 1.) er säumt."],
    rejects=["Er haftet (§ 1 Satz 1 BGB)."],
)
_THE_PROVISION = Rule(
    r"^Die (?:Vorschrift|Norm|Bestimmung|Regelung) des (?=§ |Art\. )(?!.*\b(?:sie|ihre?[mnrs]?)\b)",
    r"(?<=\b[Nn]ach )der (?:Vorschrift|Norm|Bestimmung|Regelung) des (?=§ |Art\. )",
    r"(?<=im Sinne )der (?:Vorschrift|Norm|Bestimmung|Regelung) (?=des (?:§|Art\.) )",
    matches=["Die Vorschrift des § 9 gilt.", "Nach der Regelung des § 9 haftet er."],
    rejects=["Der Zweck der Norm des § 9 ist klar.", "Die Norm des § 9 gilt, weil sie passt."],
)
_STATUTE_SPELT_OUT = Rule(
    r"(?:(?<=\d)|(?<=\d[a-z])) (?:de[sr] )?(?:Bürgerlichen )?(?!\w*[Vv]erordnung \(E)"
    r"[A-ZÄÖÜ]\w+(?:gesetz(?:es)?|ordnung|setzbuch(?:e?s)?) "
    rf"(?:\((?P<short>{ABBREVIATION})\)|[-–]+ ?(?P<dashed>{ABBREVIATION}) ?[-–]+)",
    matches=["§ 62 Abs. 4 der Finanzgerichtsordnung (FGO)", "§ 1 des Lastenradgesetzes - LRG -"],
    rejects=["§ 5 des Hessischen Lastenradgesetzes (LRG)", "Art. 7 der Verordnung (EG) Nr. 9/2031"],
)
_LINK_LEFT_OVER = Rule(  # of a portal that puts the statute before each norm that it links
    rf"§ {ABBREVIATION} (?=§ \d)", matches=["§ BGB § 556 BGB"], rejects=["§ 555 BGB, § 556 BGB"]
)
_SOUND = one_of("zulässig geboten erforderlich gerechtfertigt ausreichend sachgerecht angemessen")
_DEEMS = Rule(
    rf"^Der Senat hält es für (?=(?:un)?{_SOUND},)",
    matches=["Der Senat hält es für zulässig, dass er zahlt."],
    rejects=["Der Senat hält es für zweifelhaft, dass er zahlt."],
)


def finish(text: str) -> str:
    """Among others: the reason that follows it goes, and a norm at its end gets parentheses."""
    if text.endswith((":", ";")) and not _ANNOUNCES.search(text):
        text = f"{text[:-1]}."
    reason = _REASON.search(masked(text))
    if reason and reason.start() >= _SHORTEST_RULE and not _TELLING.search(text, reason.end()):
        text = f"{text[: reason.start()]}."
    text = _DEEMS.sub("Es ist ", text)
    if (named := _THE_PROVISION.search(text)) and ", die " not in text[: named.end() + 50]:
        text = text[: named.start()] + text[named.end() :]
    text = _STATUTE_SPELT_OUT.sub(lambda name: f" {name['short'] or name['dashed']}", text)
    text = _ITEM_OF_A_NORM.sub("", _LINK_LEFT_OVER.sub("", text))
    head, comma, last = text.rpartition(", §")
    if comma and head[-1:].islower() and head.rpartition(" ")[2].islower():
        norms = find_norms(f"§{last}")
        if len(norms) == 1 and norms[0].statute_end == len(last):
            return f"{head} (§{last[:-1]})."
    return text
