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
        "Es gilt § 9 LRG. Ein Roller ist kein Fahrrad im Sinne dieser Vorschrift.",
        "Ein Roller ist kein Fahrrad im Sinne des § 9 LRG.",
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
    "a state's act": ("Es gilt § 9 LRG Berlin. Danach haftet ein Radfahrer.", "Nach §"),
    "a result rather than its condition": (
        "Ist ein Gutachter bestellt, ist zu prüfen, ob er Arzt ist. Dann gilt der höhere Satz.",
        "bestellt, gilt",
    ),
    "a conclusion from a rule": (
        "Gemäß § 9 LRG ist ein Verleih ein Gewerbe. Danach zahlt ein Verleiher Steuern.",
        "Nach § 9",
    ),
    "case law": (
        "Der Senat hat die Haftung aus § 9 LRG geklärt. Danach muss ein Verleiher warnen.",
        "Nach § 9",
    ),
    "a late danach": (
        "Dies folgt aus § 9 LRG. Eine Sperre ist danach nichtig.",
        "nach § 9",
    ),
    "an earlier version": (
        "Einschlägig ist die frühere Fassung des § 9 LRG. Danach haftet ein Radfahrer stets.",
        "Nach § 9",
    ),
    "a norm in a citation": (
        "Ausnahmen sind eng (vgl. BT-Drucks. 99/1, S. 9 zu § 9 LRG). Die Norm schützt Radfahrer.",
        "§ 9 LRG schützt",
    ),
    "a norm that the provision refers to": (
        "Nach dieser Vorschrift haften Halter im Sinne des § 2 LRG. Die Vorschrift ist zwingend.",
        "§ 2 LRG ist",
    ),
    "a norm that the sentence itself names": (
        "Gezählt werden die Tage nach § 2 LRG. Die Vorschrift knüpft an § 2 LRG an.",
        "§ 2 LRG knüpft",
    ),
    "half a name": (
        "Für die Boten gilt § 7 TV BZ Rad. Diese Norm erfasst auch den, der nicht fährt.",
        "§ 7 TV erfasst",
    ),
    "a story": (
        "Bei der Übergabe fehlte das Geld. Dabei werden Opfer meist angerufen.",
        "Übergabe werden",
    ),
    "the end of a longer term": (
        "Es geht um § 9 LRG. Maßgeblich ist § 9 LRG. Das ist eine Fahrt im Dienst der Gesellschaft "
        "im Sinne des § 9 LRG. Eine Gesellschaft hat zwei Mitglieder.",
        "§ 9 LRG hat",
    ),
    "a term that an adjective narrows": (
        f"{TERM} Ein ausländisches Lastenfahrrad ist frei.",
        "§ 9 LRG ist frei",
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


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Vielmehr hat der Verwahrer, sobald er den Schaden bemerkt, den Hinterleger zu warnen.",
            "Der Verwahrer hat, sobald er den Schaden bemerkt, den Hinterleger zu warnen.",
        ),
        (
            "Daher sind die Kosten, auch dann, wenn sie hoch sind, aus der Masse zu zahlen.",
            "Die Kosten sind, auch dann, wenn sie hoch sind, aus der Masse zu zahlen.",
        ),
        (
            "Daher haftet, falls er zahlt, der Verwahrer für Zufall.",
            "Falls er zahlt, haftet der Verwahrer für Zufall.",
        ),
        (
            "Hingegen besteht kein Anspruch, den Lagerraum zu betreten.",
            "Es besteht kein Anspruch, den Lagerraum zu betreten.",
        ),
        (
            "In Fällen wie dem vorliegenden, in denen ein Bürge zahlt, erlischt die Hypothek.",
            "In Fällen, in denen ein Bürge zahlt, erlischt die Hypothek.",
        ),
        (
            "Daher ist es ohne Bedeutung, ob ein Rad neu, teuer und versichert ist.",
            "Ohne Bedeutung ist, ob ein Rad neu, teuer und versichert ist.",
        ),
        (
            "Daher ist eine Gebühr für Räder mit Art. 3 Abs. 1 GG vereinbar, soweit sie nützt.",
            "Eine Gebühr für Räder ist mit Art. 3 Abs. 1 GG vereinbar, soweit sie nützt.",
        ),
        ("Daher bestimmen § 7, § 9 LRG, dass Gebühren dem Rad folgen, nicht aber der Last.", None),
        (
            "Daraus folgt, dass auf einen Erben, der eine Rente bezieht, die über dem Freibetrag "
            "liegt, die Vorschrift Anwendung findet.",
            None,
        ),
        ("Die Abgrenzung hat grundsätzlich danach zu erfolgen, wann ein Bürge zahlt.", None),
        ("Zunächst verkennt die Klägerin, dass es nicht nötig ist, die Frist zu nennen.", None),
        ("Ein Täter wird unter Freispruch im Übrigen wegen Betrugs verurteilt.", None),
        ("§ 9 LRG enthält gerade keine Frist.", "§ 9 LRG enthält keine Frist."),
        ("Ein Roller ist schon nicht Teil der Ladung.", "Ein Roller ist nicht Teil der Ladung."),
        ("Ist ein Verwahrer gerade nicht erreichbar, darf der Hinterleger warten.", None),
        ("Ein Bürge ist zu diesem Termin bereits nicht mehr gebunden.", None),
        ("Ein Bürge haftet nicht etwa für Zufall.", "Ein Bürge haftet nicht für Zufall."),
        ("Ein Anspruch ist nicht etwa ausgeschlossen, weil ein Bürge zahlt.", None),
        ("Die Mahnung genügt allein mithin nicht.", "Die Mahnung genügt allein nicht."),
        ("Die Rüge setzt weiter voraus, dass er mahnt.", "Die Rüge setzt voraus, dass er mahnt."),
        ("Aus alledem folgt, dass ein Bürge für Zufall haftet.", "Ein Bürge haftet für Zufall."),
        (
            "Daher ist die Übergabe eines fremden Rades als unentgeltliche Leistung anfechtbar.",
            "Die Übergabe eines fremden Rades ist als unentgeltliche Leistung anfechtbar.",
        ),
    ],
)
def test_a_sentence_is_put_as_an_editor_would(text, expected, word_order):
    assert last_draft(text, word_order).text == (expected or text)


@pytest.mark.parametrize(
    ("text", "leans_back"),
    [
        ("Eine Kostenentscheidung kommt dann nicht in Betracht.", True),
        ("Es obliegt dem Verwahrer, in solchen Fällen den Schaden zu beweisen.", True),
        ("Es ist geboten, diese Grundsätze auch auf Erben anzuwenden.", True),
        ("Zu den danach bestehenden Pflichten gehört es nicht, den Erben zu warnen.", True),
        ("Eine Frist läuft auch, wenn diese Frist dem Erben unbekannt ist.", False),
        ("Hat ein Pächter geerntet und hieraus Gewinn gezogen, schuldet er Pacht.", False),
        ("Der Schutz der Bürgen oder diesen gleichgestellter Personen ist zwingend.", False),
        ("Jedenfalls solche Kosten, die ein Bürge veranlasst, sind zu ersetzen.", False),
    ],
)
def test_only_a_sentence_that_needs_its_neighbour_brings_it_along(text, leans_back, word_order):
    assert last_draft(f"Ein Vertrag bindet. {text}", word_order).leans_back == leans_back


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
        ("Die Vorschrift des § 9 LRG gilt, soweit sie Erben schützt.", None),
        ("Ein Bürge haftet unter folgenden Bedingungen:", None),
        (f"{RULE}:", f"{RULE}."),
        ("Der Senat hält es für zulässig, zu schätzen.", "Es ist zulässig, zu schätzen."),
        ("Es gilt § 62 der Finanzgerichtsordnung (FGO).", "Es gilt § 62 FGO."),
        ("Es gilt § 62 Finanzgerichtsordnung (FGO).", "Es gilt § 62 FGO."),
        ("Er ist Erbe im Sinne der Vorschrift des § 9 LRG.", "Er ist Erbe im Sinne des § 9 LRG."),
        ("Ein Bürge haftet nach § BGB § 767 BGB.", "Ein Bürge haftet nach § 767 BGB."),
        (f"{RULE}, es sei denn er widerspricht.", None),
        (f"{RULE}, denn die Klägerin hat ihn gewarnt.", None),
        ("Die Klage hat Erfolg, denn ein Bürge haftet auch für die Kosten.", None),
    ],
)
def test_finish(text, expected):
    assert finish(text) == (expected or text)
