"""What a draft takes from the sentences before it. Every sentence here is invented."""

import pytest

from models.holding.drafting.drafts import draft
from models.holding.drafting.edits.finish import finish
from rulings.read import read_text

OLD = "in der bis zum 4. April 2017 geltenden Fassung"
TERM = (
    "Es geht um § 9 LRG. Maßgeblich ist § 9 LRG. Ein Lastenfahrrad im Sinne des § 9 LRG ist groß."
)

RESOLVED = [
    (
        "Einschlägig ist § 9 Abs. 2 LRG. Danach haftet ein Radfahrer nur für Vorsatz.",
        "Nach § 9 Abs. 2 LRG haftet ein Radfahrer nur für Vorsatz.",
    ),
    (
        "Es gilt § 9 LRG. Nach der genannten Vorschrift haftet ein Radfahrer nicht.",
        "Nach § 9 LRG haftet ein Radfahrer nicht.",
    ),
    (
        "Zahlt ein Bürge, ist der Schuldner frei. In diesem Fall erlischt die Hypothek.",
        "Zahlt ein Bürge, erlischt die Hypothek.",
    ),
    (
        "Bei der Auslegung einer Bürgschaft ist Vorsicht geboten. Dabei zählt der Wortlaut.",
        "Bei der Auslegung einer Bürgschaft zählt der Wortlaut.",
    ),
    (
        "Ein Radfahrer hat die Rügefrist des § 9 LRG zu wahren. Diese Frist ist zwingend.",
        "Die Rügefrist des § 9 LRG ist zwingend.",
    ),
    (
        f"{TERM} Ein Lastenfahrrad liegt auch bei zwei Rädern vor.",
        "Ein Lastenfahrrad im Sinne des § 9 LRG liegt auch bei zwei Rädern vor.",
    ),
    (
        f"Anzuwenden ist § 9 LRG {OLD}. Das ist unstreitig. Nach § 9 Abs. 1 LRG haftet jeder.",
        f"Nach § 9 Abs. 1 LRG {OLD} haftet jeder.",
    ),
]
LEFT_ALONE = {
    "therefore": ("§ 9 LRG gilt nicht. Danach haftet ein Radfahrer stets.", "Nach § 9"),
    "two norms": ("§ 9 LRG verdrängt § 8 LRG. Danach haftet ein Radfahrer.", "Nach §"),
    "if he does": (
        "Säumt ein Mieter, kann der Vermieter kündigen. Dann endet die Miete.",
        "Mieter, endet",
    ),
    "a second condition": (
        "Zahlt ein Bürge, ist der Schuldner frei, wenn er zustimmt. Dann erlischt die Hypothek.",
        "Bürge, erlischt",
    ),
    "two things": (
        "Es gibt die Rügefrist und eine Klagefrist. Diese Frist ist zwingend.",
        "frist ist zwingend",
    ),
    "a thing that an adjective narrows": (
        "Es gibt eine kurze Rügefrist. Diese Frist ist zwingend.",
        "Die Rügefrist",
    ),
    "a duty that a clause states": (
        "Trotz der Antragspflicht sind Beiträge abzuführen. Wer diese Pflicht verletzt, haftet.",
        "Wer die Antragspflicht",
    ),
    "both versions": (
        f"Früher galt § 9 LRG {OLD}. Die Neufassung ist strenger. Nach § 9 LRG haftet jeder.",
        "Fassung haftet",
    ),
}


def last_draft(text, word_order):
    ruling = read_text(f"Gründe\n{text}")
    return draft(ruling, ruling.sentences[-1], word_order)


@pytest.mark.parametrize(("text", "expected"), RESOLVED)
def test_a_link_is_resolved_and_its_source_is_cited(text, expected, word_order):
    drafted = last_draft(text, word_order)
    assert drafted.text == expected
    assert len(drafted.sources) == 2
    assert drafted.stated == (drafted.anchor,)


@pytest.mark.parametrize(("text", "never"), LEFT_ALONE.values(), ids=LEFT_ALONE)
def test_a_link_in_doubt_is_not_resolved(text, never, word_order):
    assert never not in last_draft(text, word_order).text


def test_a_concession_is_plain_where_its_turn_follows(word_order):
    turn = "Dies gilt jedoch nicht für Erben."
    drafted = last_draft(f"Ein Bürge haftet zwar für die Kosten. {turn}", word_order)
    assert drafted.text == f"Ein Bürge haftet für die Kosten. {turn}"


RULE = (
    "Ein Bürge haftet auch für die Kosten einer Klage, die der Gläubiger gegen den Schuldner führt"
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{RULE}; denn er steht für alles ein.", f"{RULE}."),
        (f"{RULE}, § 767 Abs. 2 BGB.", f"{RULE} (§ 767 Abs. 2 BGB)."),
        ("Die Vorschrift des § 9 LRG gilt für Erben.", "§ 9 LRG gilt für Erben."),
        ("Die Vorschrift des § 9 LRG, die Erben schützt, gilt.", None),
        ("Der Senat hält es für zulässig, zu schätzen.", "Es ist zulässig, zu schätzen."),
        ("Es gilt § 62 der Finanzgerichtsordnung (FGO).", "Es gilt § 62 FGO."),
        (f"{RULE}, es sei denn er widerspricht.", None),
        (f"{RULE}, denn die Klägerin hat ihn gewarnt.", None),
        ("Die Klage hat Erfolg, denn ein Bürge haftet auch für die Kosten.", None),
    ],
)
def test_finish(text, expected):
    assert finish(text) == (expected or text)
