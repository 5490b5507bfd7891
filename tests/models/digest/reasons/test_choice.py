"""Which of the sentences are given as reasons. All rulings are invented."""

import pytest

from models.digest import write_digest
from models.digest.case import Case
from models.digest.reasons.choice import reasons_of
from models.digest.reasons.ranking import rank
from models.digest.reasons.sides import is_for_the_loser
from rulings.read import read_text
from rulings.ruling import Metadata
from tests.models.digest.digests import DISMISSED, POINT, digest_of

REQUEST = "Der Kläger begehrt Einsicht in die Wartungsbücher.\nDie Klage ist unbegründet."


def test_a_partial_win_is_not_explained_as_a_whole_defeat():
    split = Metadata(outcome="partly_granted", winner="split")
    assert is_for_the_loser("Der Anspruch ist ausgeschlossen.", split)
    assert is_for_the_loser("Im Übrigen hat das Landgericht den Abzug zu Recht versagt.", split)
    assert not is_for_the_loser("Der Anspruch ist hinsichtlich der Namen ausgeschlossen.", split)


@pytest.mark.parametrize(
    "passage",
    [
        f"Zwar ist das Gesetz anwendbar. {POINT}",
        f"Das Gesetz gilt entgegen der Ansicht des Beklagten. {POINT}",
        f"{POINT} Dem ist nicht zu folgen.",
    ],
)
def test_what_is_conceded_or_given_up_is_no_reason(passage):
    def reasons(text):
        return " ".join(r.text for r in digest_of("VG Köln", DISMISSED, REQUEST, text).reasons)

    assert POINT in reasons(POINT)
    assert POINT not in reasons(passage)


def test_a_verdict_on_the_rest_is_not_given_as_the_whole_result():
    def result(verdict):
        opening = "Das Landgericht hat den Angeklagten wegen Betruges verurteilt."
        text = f"BGH, Beschluss vom 12.03.2024\nGründe\n{opening} {verdict}\n{POINT}"
        return write_digest(read_text(text)).result

    assert result("Die Revision des Angeklagten bleibt ohne Erfolg.")
    assert not result("Die Revision ist unbegründet, soweit sie dem Schuldspruch gilt.")
    assert not result("Die Revision hat der Verteidiger fristgerecht begründet.")
    assert not result("Im Übrigen bleibt die Revision des Angeklagten ohne Erfolg.")


OTHER = "Die Wartungsbücher sind geheim, weil sie Betriebsgeheimnisse des Betreibers enthalten."


def reasons_beside(passage, court="VG Köln", tenor=DISMISSED, opening=REQUEST):
    found = digest_of(court, tenor, opening, f"{passage}\n{OTHER}").reasons
    return " ".join(reason.text for reason in found)


@pytest.mark.parametrize(
    "stranger",
    ["der Zeuge", "die KZV", "die X-GmbH", "im Fall II.3 das Amt", "nach diesem Erlass das Amt"],
)
def test_a_reason_names_nothing_that_the_reader_has_not_met(stranger):
    assert POINT in reasons_beside(POINT)
    assert reasons_beside(POINT.replace("das Bauamt", stranger)) == OTHER


def test_a_doubtful_reason_is_given_where_there_is_no_other():
    only = POINT.replace("das Bauamt", "die KZV")
    assert [r.text for r in digest_of("VG Köln", DISMISSED, REQUEST, only).reasons] == [only]


def test_what_a_statute_says_is_no_reason_beside_what_the_court_makes_of_it():
    statute = "Nach § 1 IFG erhält ein Bürger Einsicht in Wartungsbücher, weil sie amtlich sind."
    assert reasons_beside(statute) == OTHER


@pytest.mark.parametrize(
    ("scores", "count"), [((0, -4, -4), 1), ((0, -1, -2), 2), ((0, -0.1, -0.2), 3)]
)
def test_each_further_reason_must_be_likelier_than_the_one_before_had_to_be(scores, count):
    third = "Eine Schwärzung hilft nicht, weil jede Seite die Bauart der Pumpen verrät."
    text = f"VG Köln, Urteil vom 12.03.2024\nTenor\n{DISMISSED}\nGründe\n{REQUEST}"
    case = Case.of(read_text(f"{text}\n{OTHER}\n{POINT}\n{third}"))
    found = [c for _, c in rank(case) if c.sentence.text in (OTHER, POINT, third)]
    assert len(reasons_of(case, list(zip(scores, found, strict=True)))) == count


def test_what_comes_before_the_turn_to_the_merits_is_no_reason():
    opening = "Der Kläger begehrt Einsicht in die Wartungsbücher.\nDie Klage hat keinen Erfolg."
    merits = "Die Klage ist jedoch unbegründet.\n" + "Das Bauamt schwieg.\n" * 3
    assert POINT not in reasons_beside(
        f"{POINT}\nDas Bauamt schwieg.\n{merits}".strip(), opening=opening
    )


def test_advice_for_the_retrial_is_no_reason():
    tenor = "Auf die Revision des Klägers wird das Urteil aufgehoben und die Sache zurückverwiesen."
    opening = "Der Kläger begehrt Einsicht in die Wartungsbücher.\nDie Revision hat Erfolg."
    grounds = f"{OTHER}\n" + "Das Bauamt schwieg.\n" * 4

    def reasons(turn):
        found = digest_of("BVerwG", tenor, opening, f"{grounds}{turn}\n{POINT}").reasons
        return [reason.text for reason in found]

    assert POINT in reasons("Das Bauamt schwieg.")
    assert POINT not in reasons("Für das weitere Verfahren gilt Folgendes.")


FAULT = "Die Ablehnung des Beweisantrags war fehlerhaft, weil der Vorsatz nicht erwiesen war."


@pytest.mark.parametrize(
    "passage",
    [
        f"{FAULT} Der Senat kann ausschließen, dass das Urteil darauf beruht.",
        f"Nach den Feststellungen des Landgerichts kaufte er Tabak. {FAULT}",
    ],
)
def test_a_success_in_part_is_not_explained_by_what_had_no_effect(passage):
    tenor = (
        "Auf die Revision des Angeklagten wird das Urteil im Strafausspruch aufgehoben.\n"
        "Die weitergehende Revision wird verworfen."
    )
    opening = (
        "Das Landgericht hat den Angeklagten wegen Betruges verurteilt.\n"
        "Der Strafausspruch hält rechtlicher Nachprüfung nicht stand.\n"
        "Die Vorstrafe durfte nicht verwertet werden, weil sie getilgt war."
    )

    def reasons(text):
        return [reason.text for reason in digest_of("BGH", tenor, opening, text).reasons]

    assert FAULT in reasons(FAULT)
    assert FAULT not in reasons(passage)
