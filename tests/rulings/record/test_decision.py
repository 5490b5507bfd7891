"""What a Tenor decides, and about whom. All examples are invented."""

import pytest

from rulings.read import read_text
from rulings.record.outcome import is_remanded


def decided(tenor, head="", reasons="Das ergibt sich aus dem Gesetz."):
    return read_text(f"{head}\nTenor\n{tenor}\nGründe\n{reasons}")


QUASHED = "Auf die Revision des Angeklagten K. wird das Urteil aufgehoben. "


@pytest.mark.parametrize(
    ("tenor", "outcome"),
    [
        ("Die Revision wird als unbegründet verworfen.", "dismissed"),
        ("Die Rechtsbeschwerde wird als unzulässig verworfen.", "dismissed"),
        (
            "Die Revision wird mit der Maßgabe verworfen, dass die Strafe geändert wird.",
            "dismissed",
        ),
        ("Der Antrag auf Zulassung der Berufung wird abgelehnt.", "dismissed"),
        ("Die Klage wird abgewiesen. Die Kosten werden gegeneinander aufgehoben.", "dismissed"),
        ("Der Antrag auf Prozesskostenhilfe wird abgelehnt.", "dismissed"),
        (QUASHED, "granted"),
        (QUASHED + "Die Berufung wird zurückgewiesen. Die Klage wird abgewiesen.", "granted"),
        (QUASHED + "Die weiter gehende Revision wird verworfen.", "partly_granted"),
        ("Der Beklagte wird verurteilt. Im Übrigen wird die Klage abgewiesen.", "partly_granted"),
        (
            "Das Urteil wird unter Zurückweisung der Berufung im Übrigen geändert.",
            "partly_granted",
        ),
        (QUASHED + "Die Revision der Staatsanwaltschaft wird verworfen.", None),
        (QUASHED + "Die Revision des Angeklagten M. wird verworfen.", None),
        ("Dem Gerichtshof wird folgende Frage zur Vorabentscheidung vorgelegt.", "referred"),
        ("Der Streitwert wird auf 500 € festgesetzt.", None),
    ],
)
def test_outcome(tenor, outcome):
    assert decided(tenor).metadata.outcome == outcome


def test_remanded():
    assert is_remanded("Die Sache wird an das Landgericht zurückverwiesen.") is True
    assert is_remanded("Die Revision wird zurückgewiesen.") is False
    assert is_remanded("") is None
