"""The sections of rulings from Europe and abroad, and advice on appeal. All are invented."""

import pytest

from rulings.read import read_text

FACTS = "Der Kläger verlangt Zugang zu den Akten über sein Fahrrad."
LAW = "Der Zugang darf nur dann verweigert werden, wenn ein Geheimnis auf dem Spiel steht."
ORDER = "Die Klage wird abgewiesen."
ADVICE = "Der Antrag ist binnen eines Monats durch einen Rechtsanwalt zu stellen."


def sections(*lines):
    ruling = read_text("\n".join(lines))
    return {s.text: p.section for p in ruling.paragraphs for s in p.sentences}


@pytest.mark.parametrize(
    "lines",
    [
        [
            "URTEIL DES GERICHTS (Zweite Kammer)", "In der Rechtssache T-901/19", "folgendes",
            "Urteil", FACTS, "Rechtliche Würdigung", LAW,
            "Aus diesen Gründen hat", "DAS GERICHT (Zweite Kammer)",
            "für Recht erkannt und entschieden:", ORDER, "Unterschriften", ADVICE,
        ],
        [
            "Bundesgericht", "Sachverhalt:", FACTS, "Das Bundesgericht zieht in Erwägung:", LAW,
            "Demnach erkennt das Bundesgericht:", ORDER, "Lausanne, 3. März 2020", ADVICE,
        ],
        [
            "Europäischer Gerichtshof für Menschenrechte", "SACHVERHALT", FACTS,
            "RECHTLICHE WÜRDIGUNG", LAW,
            "AUS DIESEN GRÜNDEN ENTSCHEIDET DER GERICHTSHOF EINSTIMMIG:",
            ORDER, "Ausgefertigt in englischer Sprache.", ADVICE,
        ],
        ["OGH", "Spruch", ORDER, "Text", "Begründung:", FACTS, "Rechtliche Beurteilung", LAW],
        [
            "Gericht OGH Entscheidungsdatum 02.05.2020 Geschäftszahl 4Ob901/20x "
            f"Spruch {ORDER} Text {FACTS} Rechtliche Beurteilung {LAW}"
        ],
    ],
    ids=["EuG", "BGer", "EGMR", "OGH", "OGH on one line"],
)  # fmt: skip
def test_sections_abroad(lines):
    found = sections(*lines)
    assert [found.get(text) for text in (FACTS, LAW, ORDER, ADVICE)] == [
        "facts",
        "reasons",
        "tenor",
        None,
    ]


@pytest.mark.parametrize(
    "opening",
    [
        "Belehrung über das Rechtsmittel",
        "Rechtsmittelbelehrung und Erläuterungen zur Prozesskostenhilfe",
        "Hinweise zum Rechtsbehelf",
        "Gegen dieses Urteil steht den Beteiligten die Berufung zu.",
        "Die Nichtzulassung der Revision kann durch Beschwerde angefochten werden.",
    ],
)
def test_advice_on_appeal_is_left_out(opening):
    assert list(sections("Tenor", ORDER, "Gründe", FACTS, LAW, opening, ADVICE)) == [
        ORDER,
        FACTS,
        LAW,
    ]


def test_the_appeal_at_hand_is_no_advice():
    appeal = "Gegen dieses Urteil richtet sich die Berufung."
    assert sections("Tenor", ORDER, "Gründe", FACTS, appeal, LAW)[LAW] == "reasons"


def test_facts_without_a_heading_are_not_the_tenor():
    found = sections(
        "Tenor", ORDER, FACTS, "Er beantragt,", "zu zahlen.", "Entscheidungsgründe", LAW
    )
    assert [found[text] for text in (ORDER, FACTS, LAW)] == ["tenor", "facts", "reasons"]
