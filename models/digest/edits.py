"""Edits a sentence of the ruling for a digest, much as a principle is edited."""

from models.digest.common_words import PARTIES
from models.holding.drafting.edits.steps import OPENING_STEPS, edit
from models.holding.drafting.edits.word_order import WordOrder
from models.holding.storage import shipped_model
from rulings.german.dates import DATE
from rulings.german.rules import Rule, one_of

_IN_APPEAL = r"(?:(?:,| und) (?:Revisions|Berufungs|Beschwerde)\w+){1,3}"
_INTRODUCES_A_NAME = Rule(
    rf"{_IN_APPEAL}(?: \({one_of(PARTIES)}\w*\)|(?= \(das ))",
    r" \((?:im [Ff]olgenden|nachfolgend|fortan|künftig)[^()]*\)",
    r" \( ?(?:[A-Z][\w-]*[A-Z]\w{0,3}|Streitjahre?) ?\)(?!\w)",
    # And where the ruling below is published.
    r", (?:dessen|deren) (?:Urteil|Entscheidung|Beschluss) .{0,80}?"
    "(?:veröffentlicht|abgedruckt) ist,",
    matches=[
        "Der Kläger und Revisionsbeklagte (Kläger) ist Arzt.",
        "die Muster GmbH (fortan: Schuldnerin)",
        "das Innenministerium (BMI) lehnte ab",
    ],
    rejects=["Der Kläger und der Beklagte (Käufer) streiten.", "die Frist (§ 5 BGB) lief ab"],
)
SETS_ASIDE = Rule(
    r" unter (?:\w+ )?(?:Aufhebung|Abänderung|Änderung) .{0,260}?"
    r"(?= (?:zu )?(?:verpflichte[nt]|verurteile?[nt]),)",
    matches=["Sie wird unter Aufhebung des Bescheids verpflichtet, Auskunft zu geben."],
    rejects=["Sie wird verpflichtet, Auskunft zu geben."],
)
# The full title of an act, the references of the ruling below, and how the appeal was lodged.
_EU_TITLE = Rule(
    r"(?<=\d|[GU]) de[sr] (?:Europäischen Parlaments und des Rates|Rates|Kommission)"
    rf" vom (?:{DATE}) (?:über|zur?) .{{0,260}}? \(ABl\.[^()]*\)",
    r"(?<=des Gerichts)(?: erster Instanz)?(?: der Europäischen \w+)?"
    rf"(?: vom (?:{DATE}),?)? "
    r"(?:in der Rechtssache T-[\d/]+|[^(),]{0,50}/[^()]{0,40}) \([^()]*\)(?:,(?= auf))?",
    r" \((?:Rechtssache |[CT]-)[^()]*\)",
    r" mit Rechtsmittelschrift\w*, die .{0,120}? eingegangen \w+,"
    r"(?: gemäß .{0,60}?Gerichtshof\w*)?",
    matches=["die Richtlinie 2099/1/EG des Rates vom 2. Mai 2020 über Pfand (ABl. L 1, S. 1)"],
    rejects=["das Urteil des Landgerichts vom 2. Mai 2020 (1 O 1/20)"],
)


def word_order() -> WordOrder:
    return shipped_model().background.word_order


def edited(text: str) -> str:
    """Without citations, asides and its ties to the sentence before."""
    return tidied(edit(text, OPENING_STEPS, word_order())[0])


def tidied(text: str) -> str:
    """Without what only introduces the ruling's own short names."""
    text = _INTRODUCES_A_NAME.sub("", text)
    text = text[:-1] if text.endswith("..") and text[-3:-2].isalpha() else text
    return f"{text[:-1].rstrip()}." if text.endswith((";", " .")) else text


def without_eu_titles(text: str) -> str:
    """An act of the EU by its number alone, and the ruling below without its references."""
    return _EU_TITLE.sub("", text)
