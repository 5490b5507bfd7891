"""An order that is printed with a ruling is no part of it. All examples are invented."""

import pytest

from rulings.read import read_text

TENOR = "Die Berufung des Beklagten wird zurückgewiesen."
REASONS = [
    "Die Berufung ist unbegründet, weil die Halle während der ganzen Mietzeit feucht war.",
    "Eine Minderung setzt einen Mangel der Sache voraus, aber keinen Schaden des Mieters.",
    "Das gilt nach dem Sinn und dem Zweck der Vorschrift auch für gewerblich genutzte Räume.",
    "Der Vermieter kann sich nicht darauf berufen, dass er von dem Mangel nichts gewusst hat.",
]
TITLE = ["OLG Musterstadt, Urteil vom 14. März 2024 - 3 U 999/23"]
CORRECTS = "Das Urteil wird dahin berichtigt, dass die Klage abgewiesen wird."
WHY = ["Gründe", "Es liegt ein offenbares Versehen vor."]
RULINGS = {
    "headed": [*TITLE, "Tenor", TENOR, "Gründe", *REASONS],
    "with advice": [*TITLE, "Tenor", TENOR, "Gründe", *REASONS, "Rechtsmittelbelehrung", "Keine."],
    "by its formula": [*TITLE, "Der Senat hat für Recht erkannt:", TENOR, "Gründe", *REASONS],
    "unheaded": [*TITLE, TENOR, *REASONS],
    "Tenor last": ["Erwägungen:", *REASONS, "Demnach erkennt das Bundesgericht:", TENOR],
}
ORDERS = {
    "correction": ["Berichtigungsbeschluss vom 2. Mai 2024", "Tenor:", CORRECTS, *WHY],
    "value": ["Streitwertbeschluss", "Tenor", "Es werden 900 Euro festgesetzt."],
    "plain title": [
        "B e s c h l u s s",
        "Tenor",
        "Der Streitwert wird auf 900 € festgesetzt.",
        *WHY,
    ],
}


def read(*lines):
    return read_text("\n".join(lines))


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("ruling", RULINGS)
def test_an_appended_order_changes_nothing(ruling, order):
    alone, both = read(*RULINGS[ruling]), read(*RULINGS[ruling], *ORDERS[order])
    assert both.metadata.tenor == TENOR
    assert (both.paragraphs, both.metadata) == (alone.paragraphs, alone.metadata)


def test_a_correction_without_a_title():
    assert read(*RULINGS["headed"], "Tenor", CORRECTS, *WHY) == read(*RULINGS["headed"])


def test_a_correction_between_the_tenor_and_the_reasons():
    ruling = read(*TITLE, "Tenor", TENOR, "Tenor", CORRECTS, "Gründe", *REASONS)
    assert ruling == read(*RULINGS["headed"])


@pytest.mark.parametrize(
    "lines", [["Beschluss", "Tenor", CORRECTS, *WHY], ["Gründe", *REASONS, "Tenor", CORRECTS]]
)
def test_a_ruling_that_is_itself_a_correction_keeps_its_tenor(lines):
    assert read(*TITLE, *lines).metadata.tenor == CORRECTS
