"""A result says no more than the Tenor. All rulings are invented."""

import pytest

from rulings.read import read_text
from tests.models.digest.digests import POINT, digest_of


def test_an_appeal_is_whose_the_costs_show_it_to_be():
    tenor = "Die Berufung wird zurückgewiesen.\nDie Kosten des Verfahrens trägt die Beklagte."
    opening = "Der Kläger begehrt Einsicht in die Wartungsbücher. Die Beklagte lehnt das ab."
    result = digest_of("OVG Münster", tenor, opening).result.text
    assert result.startswith("Die Berufung der Beklagten hatte keinen Erfolg.")


def test_legal_aid_is_not_what_follows_from_an_appeal():
    tenor = (
        "Auf die Beschwerde der Antragsgegnerin wird der Beschluss geändert.\nDer Antragstellerin "
        "wird für das Beschwerdeverfahren Prozesskostenhilfe bewilligt."
    )
    result = digest_of("LSG Bayern", tenor, "Streitig ist eine Beihilfe.").result.text
    assert result == "Die Beschwerde der Antragsgegnerin hatte Erfolg."


def test_what_a_winning_defendant_still_owes_is_not_given_as_the_result():
    tenor = (
        "Auf die Berufung der Beklagten wird das Urteil geändert.\n"
        "Die Beklagte wird verurteilt, an den Kläger 20 € zu zahlen."
    )
    result = digest_of("LG Ulm", tenor, "Der Kläger verlangt 900 € Miete.").result.text
    assert result == "Die Berufung der Beklagten hatte Erfolg."


@pytest.mark.parametrize(
    ("court", "tenor", "result"),
    [
        (
            "VG Köln",
            "Der Verwaltungsrechtsweg ist unzulässig.\n"
            "Der Rechtsstreit wird an das Amtsgericht Ulm verwiesen.",
            "Der Rechtsstreit wird an das Amtsgericht Ulm verwiesen.",
        ),
        (
            "VG Köln",
            "Der Beklagte wird verpflichtet, dem Kläger Einsicht in das erste Buch zu gewähren.\n"
            "Die Kosten tragen der Kläger und der Beklagte je zur Hälfte.",
            "Die Klage hatte teilweise Erfolg.",
        ),
        (
            "VG Köln",
            "Der Beklagte wird verpflichtet, dem Kläger das Deckblatt zu überlassen.\n"
            "Im Übrigen wird die Klage abgewiesen.\nDie Kosten des Verfahrens trägt der Kläger.",
            "Die Klage hatte nur zu einem kleinen Teil Erfolg.",
        ),
        (
            "BGH",
            "Der Beschluss des Amtsgerichts Ulm wird aufgehoben.\nEs bleibt weiter zuständig.",
            "Der Beschluss des Amtsgerichts Ulm wird aufgehoben.",
        ),
        (
            "BGH",
            "Auf die Revision des Angeklagten wird das Urteil des Landgerichts Ulm aufgehoben, "
            "soweit die Einziehung angeordnet ist.\nDie Sache wird zurückverwiesen.",
            "Die Revision des Angeklagten hatte Erfolg. Das Urteil wurde teilweise aufgehoben.",
        ),
        (
            "BFH",
            "Die Beschwerde wird verworfen, soweit sie das Jahr 2020 betrifft.\n"
            "Im Übrigen wird auf die Beschwerde des Klägers wegen Nichtzulassung der Revision "
            "das Urteil des Finanzgerichts Köln aufgehoben.",
            "Die Nichtzulassungsbeschwerde des Klägers hatte teilweise Erfolg.",
        ),
    ],
)
def test_the_result_claims_no_more_than_the_tenor(court, tenor, result):
    assert digest_of(court, tenor, "Der Kläger begehrt Einsicht.").result.text.startswith(result)


def test_a_tax_appeal_that_succeeds_in_form_only_is_lost():
    tenor = (
        "Auf die Revision des Klägers wird das Urteil des Finanzgerichts Köln aufgehoben.\n"
        "Die Klage wird abgewiesen.\nDie Kosten des gesamten Verfahrens hat der Kläger zu tragen."
    )
    ruling = read_text(f"BFH, Urteil vom 12.03.2024\nTenor\n{tenor}\nGründe\n{POINT}")
    assert ruling.metadata.winner == "defendant"
    assert "in der Sache keinen Erfolg" in digest_of("BFH", tenor, POINT).result.text
