"""What tells the story, keeps house or speaks against the result. All is invented."""

import pytest

from models.digest.reasons.fitness import is_fit, is_seldom_fit
from models.digest.reasons.sides import is_for_the_loser, leans_to_the_loser
from models.digest.reasons.unintroduced import has_stranger
from rulings.ruling import Metadata
from tests.models.digest.digests import digest_of

QUASHED = (
    "Auf die Revision des Angeklagten wird das Urteil des Landgerichts Ulm vom 2. Mai 2023 "
    "aufgehoben.\nDie Sache wird zu neuer Verhandlung und Entscheidung zurückverwiesen."
)
OPENING = (
    "Das Landgericht hat den Angeklagten wegen Betruges zu einer Geldstrafe verurteilt. "
    "Die Revision des Angeklagten hat Erfolg."
)
FAULT = "Die Urteilsgründe belegen keinen Schaden, weil der Wert des Klaviers offen bleibt."


def reasons_after(text):
    return [reason.text for reason in digest_of("BGH", QUASHED, OPENING, text).reasons]


def test_the_findings_go_on_until_the_court_judges_them():
    text = (
        "I.\n1. Das Landgericht hat folgende Feststellungen getroffen:\n"
        "a) Der Angeklagte zahlte das Klavier nicht, weil er den Schaden des Händlers wollte.\n"
        f"b) Der Schuldspruch hält rechtlicher Nachprüfung nicht stand. {FAULT}"
    )
    found = " ".join(reasons_after(text))
    assert FAULT in found
    assert "zahlte" not in found


def test_what_follows_an_instruction_to_the_court_below_is_no_reason():
    advice = "Ein Schaden des Händlers entfällt nicht schon durch die Rückgabe des Klaviers."
    instruction = "Das Landgericht wird den Wert zu ermitteln haben."
    assert advice in reasons_after(f"{FAULT}\n{advice}")
    assert reasons_after(f"{FAULT}\n{instruction} {advice}") == [FAULT]


@pytest.mark.parametrize(
    "text",
    [
        "Der nicht vorbestrafte Angeklagte kaufte ein Klavier.",
        "Der Angeklagte kaufte nicht nur ein Klavier.",
        "Dass die Frist versäumt ist, ist unstreitig.",
        "Die Beschwerde ist nach § 1, § 2 FamFG statthaft und auch sonst zulässig.",
        "Der Senat unterstellt, dass die Frist gewahrt ist.",
        "Die Klage bleibt nicht aus anderen Gründen ohne Erfolg.",
        "Einer Aufhebung der Feststellungen bedarf es nicht.",
        "Die Feststellungen können bestehen bleiben.",
        "Eine Kostenentscheidung ergeht nicht.",
    ],
)
def test_story_common_ground_and_housekeeping_are_no_reasons(text):
    assert not is_fit(text, text)


def test_a_recited_statute_is_a_last_resort():
    assert is_seldom_fit("§ 535 BGB bestimmt, dass der Mieter die Miete zahlt.")
    assert not is_seldom_fit("§ 535 BGB gilt auch für den Erben des Mieters.")


def test_what_is_upheld_does_not_explain_a_success():
    success = Metadata(outcome="partly_granted", appellants=["accused"], remanded=True)
    assert leans_to_the_loser("Die Prüfung hat sonst keinen Rechtsfehler ergeben.", success)
    assert leans_to_the_loser("Die Einziehung hält der Nachprüfung stand.", success)
    assert not leans_to_the_loser("Die Einziehung hält nur zum Teil der Prüfung stand.", success)


def test_an_error_does_not_explain_a_failure():
    failure = Metadata(outcome="dismissed", appellants=["accused"])
    assert is_for_the_loser("Der Beschluss ist nicht frei von Rechtsfehlern.", failure)


@pytest.mark.parametrize(
    ("leaning", "whole"),
    [
        ("Das Grundrecht schützt auch Vereine.", "Das Grundrecht auf Eigentum schützt Vereine."),
        ("Die deshalb nötige Frist fehlt.", "Er haftet deshalb, weil er säumt."),
        ("Bei ihr entscheidet der Vorstand.", "Bei ihrer Gründung haftet eine GmbH nicht."),
    ],
)
def test_a_reason_that_leans_on_something_unsaid(leaning, whole):
    assert has_stranger(leaning)
    assert not has_stranger(whole)
