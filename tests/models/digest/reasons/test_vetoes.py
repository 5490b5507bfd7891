"""Sentences that are no reasons. All are invented."""

import pytest

from models.digest.reasons.fitness import is_fit
from models.digest.reasons.sides import is_for_the_loser, only_restates
from rulings.ruling import Metadata
from tests.models.digest.digests import GROUND, digest_of


@pytest.mark.parametrize(
    "text",
    [
        "Der Angeklagte betrieb seit 1990 einen Laden.",
        "Die Klägerin, eine Stadt, begehrt die Aufhebung des Bescheides.",
        "Dem Kläger ist darin zuzustimmen, dass die Frist kurz ist.",
        "Die Rechtsbeschwerde ist gemäß § 574 ZPO statthaft.",
        "Die Revision ist teilweise begründet.",
        "Das Landgericht hat einen minder schweren Fall abgelehnt.",
        "Das FG ist zu dem Ergebnis gekommen, es habe kein Druck vorgelegen.",
        "Dem Kläger sind die Kosten der Kommission aufzuerlegen.",
    ],
)
def test_story_requests_concessions_and_formulas_are_no_reasons(text):
    assert not is_fit(text, text)
    assert is_fit(GROUND, GROUND)


@pytest.mark.parametrize(
    ("sentence", "winner", "appellant"),
    [
        ("Die Beklagte ist dem Grunde nach verpflichtet, Zugang zu gewähren.", "defendant", None),
        ("Der Anspruch des Klägers ist nicht durch § 3 IFG ausgeschlossen.", "defendant", None),
        ("Die Klage ist als Leistungsklage zulässig.", "defendant", None),
        ("Der Kläger hat keinen Anspruch aus § 1 IFG.", "plaintiff", None),
        ("Dem Anspruch auf Einsicht steht die Verjährung entgegen.", "plaintiff", None),
        ("Zutreffend hat das Berufungsgericht die Frist berechnet.", "plaintiff", "plaintiff"),
        ("Zu Unrecht hat das Landgericht die Frist verlängert.", "plaintiff", "defendant"),
    ],
)
def test_a_point_that_the_loser_won_is_no_reason(sentence, winner, appellant):
    def result(winner):
        outcome = "granted" if winner == (appellant or "plaintiff") else "dismissed"
        return Metadata(outcome=outcome, winner=winner, appellants=[appellant] * bool(appellant))

    other = "plaintiff" if winner == "defendant" else "defendant"
    assert is_for_the_loser(sentence, result(winner))
    assert not is_for_the_loser(sentence, result(other))
    assert not is_for_the_loser(sentence, result("split"))


def test_the_digest_leaves_out_the_point_that_the_loser_won():
    opening = "Der Kläger begehrt Einsicht in die Wartungsbücher.\nDie Klage ist unbegründet."
    reasons = (
        "Der Kläger hat zunächst einen Anspruch auf Einsicht in die Wartungsbücher nach § 1 IFG. "
        "Dem Anspruch steht § 6 IFG entgegen, weil die Wartungsbücher geheim sind."
    )
    found = digest_of("VG Köln", "Die Klage wird abgewiesen.", opening, reasons).reasons
    assert [reason.text[:18] for reason in found] == ["Dem Anspruch steht"]


def test_a_view_reported_in_the_unreal_mood_is_no_reason():
    report = "Ein Anspruch auf Einsicht in die Wartungsbücher läge nicht vor."
    fact = report.replace("läge", "liegt")
    assert is_fit(fact, fact)
    assert not is_fit(report, report)


def test_a_sentence_without_a_ground_only_restates_the_result():
    assert only_restates("Der Kläger hat keinen Anspruch auf Einsicht.")
    assert not only_restates("Der Kläger hat keinen Anspruch auf Einsicht, weil die Akte fehlt.")


def test_a_bar_to_a_third_partys_claim_is_a_reason_for_the_plaintiff():
    opening = (
        "Die Klägerin wendet sich gegen die Herausgabe ihrer Wartungsbücher an den Beigeladenen."
    )
    ground = (
        "Dem Anspruch auf Einsicht steht § 6 IFG entgegen, weil die Wartungsbücher geheim sind."
    )
    tenor = "Der Bescheid vom 2. Mai 2023 wird aufgehoben.\nDer Beklagte trägt die Kosten."
    digest = digest_of("VG Köln", tenor, f"{opening}\nDie Klage ist begründet.", ground)
    assert digest.result.text.startswith("Die Klage hatte Erfolg.")
    assert [reason.text for reason in digest.reasons] == [ground]


@pytest.mark.parametrize(
    ("sentence", "loser"),
    [
        ("Dem Kläger steht nach § 4 Abs. 1 S. 2 IFG (Bund) ein Informationsrecht zu.", "plaintiff"),
        ("Die Klägerin kann von der Beklagten einen Vorschuss verlangen.", "plaintiff"),
        ("Die Bücher stellen Akten im Sinne des Gesetzes dar.", "plaintiff"),
        ("Die Frist ist entgegen der Ansicht des Beklagten gewahrt.", "plaintiff"),
        ("Der Anspruch ist durch § 1 Abs. 3 IFG ausgeschlossen.", "defendant"),
        ("Ohne Erfolg rügt der Kläger die Frist.", "defendant"),
    ],
)
def test_a_point_for_the_loser_is_seen_across_the_stops_of_a_norm(sentence, loser):
    winner = "plaintiff" if loser == "defendant" else "defendant"
    assert is_for_the_loser(sentence, Metadata(winner=winner))
    assert not is_for_the_loser(sentence, Metadata(winner=loser))


@pytest.mark.parametrize(
    ("sentence", "outcome", "is_against"),
    [
        ("Zu Unrecht hat das OLG die Frist verlängert.", "dismissed", True),
        ("Zu Unrecht hat der Verwaltungsgerichtshof die Frist verlängert.", "dismissed", True),
        ("Entgegen der Ansicht des Bundesarbeitsgerichts läuft die Frist.", "dismissed", False),
        ("Ohne Erfolg rügt die Nichtzulassungsbeschwerde die Frist.", "granted", True),
    ],
)
def test_each_court_below_and_each_appeal_is_known(sentence, outcome, is_against):
    metadata = Metadata(outcome=outcome, appellants=["other"])
    assert is_for_the_loser(sentence, metadata) == is_against
