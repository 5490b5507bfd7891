"""The winner and the result of Tenors with several orders, and of those that the rest of the ruling
contradicts. All examples are invented."""

import pytest

from models.digest import write_digest
from rulings.read import read_text

PAYS = "Die Beklagte wird verurteilt, an den Kläger 500 € zu zahlen."
DISMISSED = "Die Klage wird abgewiesen."
CHANGED = "Auf die Berufung des Klägers wird das Urteil des Landgerichts Ulm geändert."
REJECTED = "Die Berufung des Klägers wird zurückgewiesen."
PLAINTIFFS_COSTS = "Der Kläger trägt die Kosten des Rechtsstreits."
DEFENDANTS_COSTS = "Die Beklagte trägt die Kosten des Rechtsstreits."
SHARED_COSTS = (
    "Die Kosten des Berufungsverfahrens tragen der Kläger zu 1/3 und die Beklagte zu 2/3."
)


def decided(court, orders, reasons=""):
    tenor = "\n".join(orders)
    ruling = read_text(
        f"{court}, Urteil vom 12.03.2024 - 3 O 1/23\nTenor\n{tenor}\nGründe\n"
        f"Der Kläger verlangt von der Beklagten die Zahlung der Miete. {reasons}"
    )
    result = write_digest(ruling).result
    return ruling.metadata.winner, result and result.text


def quashed(whose):
    return f"Auf die Revision {whose} wird das Urteil des Landgerichts Ulm aufgehoben."


@pytest.mark.parametrize(
    ("court", "orders", "winner", "result"),
    [
        (
            "LG Ulm",
            [PAYS, "Die Widerklage wird abgewiesen.", DEFENDANTS_COSTS],
            "plaintiff",
            f"Die Widerklage hatte keinen Erfolg. Die Klage hatte Erfolg. {PAYS}",
        ),
        (
            "LG Ulm",
            [DISMISSED, "Auf die Widerklage wird der Kläger verurteilt, 90 € zu zahlen."],
            "defendant",
            "Die Klage hatte keinen Erfolg. Die Widerklage hatte Erfolg.",
        ),
        (
            "LG Ulm",
            ["Klage und Widerklage werden abgewiesen."],
            "split",
            "Die Klage hatte keinen Erfolg. Die Widerklage hatte keinen Erfolg.",
        ),
        (
            "AG Ulm",
            ["Der Vollstreckungsbescheid wird aufgehoben.", DISMISSED],
            "defendant",
            "Die Klage hatte keinen Erfolg.",
        ),
        (
            "ArbG Ulm",
            [PAYS, "Der Auflösungsantrag der Beklagten wird zurückgewiesen."],
            "plaintiff",
            f"Die Klage hatte Erfolg. {PAYS}",
        ),
        (
            "VG Köln",
            [PAYS, "Der Kläger trägt 2/3, die Beklagte 1/3 der Kosten."],
            "split",
            f"Die Klage hatte teilweise Erfolg. {PAYS}",
        ),
        (
            "VG Köln",
            ["Es wird festgestellt, dass die Klage zurückgenommen ist."],
            None,
            "Es wird festgestellt, dass die Klage zurückgenommen ist.",
        ),
        (
            "VG Köln",
            ["Der Rechtsweg ist unzulässig.", "Die Sache wird an das Amtsgericht Ulm verwiesen."],
            None,
            "Die Sache wird an das Amtsgericht Ulm verwiesen.",
        ),
        (
            "OLG Hamm",
            [CHANGED, "Die weitergehende Klage wird abgewiesen und die Berufung zurückgewiesen."],
            "split",
            "Die Berufung des Klägers hatte teilweise Erfolg.",
        ),
        (
            "OLG Hamm",
            [REJECTED, "Der Antrag auf Zulassung der Revision wird abgelehnt."],
            "defendant",
            "Die Berufung des Klägers hatte keinen Erfolg.",
        ),
        (
            "BGH",
            ["Der Antrag des Klägers, ihm Prozesskostenhilfe zu gewähren, wird abgelehnt."],
            None,
            "Der Antrag des Klägers auf Prozesskostenhilfe hatte keinen Erfolg.",
        ),
        (
            "OLG Hamm",
            [
                "Auf die Berufung der Beklagten wird das Urteil aufgehoben, soweit die Beklagte "
                "zu mehr als 90 € verurteilt worden ist."
            ],
            "defendant",
            "Die Berufung der Beklagten hatte Erfolg. Ein Teil der Verurteilung bleibt bestehen.",
        ),
        (
            "BAG",
            [
                "Die Revision des Klägers wird mit der Maßgabe, dass die Klage unzulässig ist, "
                "als unbegründet zurückgewiesen."
            ],
            "defendant",
            "Die Revision des Klägers hatte im Wesentlichen keinen Erfolg.",
        ),
        (
            "BGH",
            [
                quashed("des Angeklagten"),
                "Die weitergehende Revision des Angeklagten und die Revision der "
                "Staatsanwaltschaft werden verworfen.",
            ],
            "split",
            "Die Revision der Staatsanwaltschaft hatte keinen Erfolg. "
            "Die Revision des Angeklagten hatte teilweise Erfolg.",
        ),
        (
            "BGH",
            [
                quashed("des Angeklagten"),
                quashed("der Staatsanwaltschaft"),
                "Die weitergehende Revision wird verworfen.",
            ],
            "split",
            "Die Revision des Angeklagten hatte Erfolg. "
            "Die Revision der Staatsanwaltschaft hatte teilweise Erfolg.",
        ),
    ],
)
def test_each_order_counts_for_the_remedy_that_it_is_about(court, orders, winner, result):
    assert decided(court, orders) == (winner, result)


@pytest.mark.parametrize(
    ("court", "orders", "costs", "reasons"),
    [
        ("OLG Hamm", [REJECTED], [], "Die Berufung ist begründet."),
        ("OLG Hamm", [CHANGED], [], "Die zulässige Berufung hat keinen Erfolg."),
        ("OLG Hamm", [CHANGED, PAYS], [SHARED_COSTS], ""),
        ("LG Ulm", [DISMISSED], [DEFENDANTS_COSTS], ""),
        ("LG Ulm", [PAYS, "Der Einwand wird zurückgewiesen."], [DEFENDANTS_COSTS], ""),
    ],
)
def test_a_contradicted_tenor_is_quoted_and_nobody_wins(court, orders, costs, reasons):
    assert decided(court, orders + costs, reasons) == (None, " ".join(orders))


def test_a_default_judgment_and_its_action_may_fall_in_one_sentence():
    order = "Das Versäumnisurteil vom 3. Mai 2023 wird aufgehoben und die Klage abgewiesen."
    assert decided("LG Ulm", [order]) == ("defendant", "Die Klage hatte keinen Erfolg.")


@pytest.mark.parametrize(
    ("reasons", "winner"),
    [
        ("Das Rechtsmittel wirkt nur zugunsten des Angeklagten (§ 301 StPO).", None),
        ("Die zuungunsten des Angeklagten eingelegte Revision hat Erfolg.", "prosecution"),
    ],
)
def test_the_prosecution_does_not_win_by_an_appeal_that_helps_the_accused(reasons, winner):
    order = "Auf die Revision der Staatsanwaltschaft wird das Urteil des Landgerichts aufgehoben."
    assert decided("BGH", [order], reasons)[0] == winner


@pytest.mark.parametrize(
    ("orders", "reasons", "winner"),
    [
        ([CHANGED, SHARED_COSTS], "Die Berufung hat nur zum Teil Erfolg.", "split"),
        ([CHANGED, SHARED_COSTS], "Die Berufung ist teilweise begründet, weil er zahlte.", "split"),
        ([CHANGED, PLAINTIFFS_COSTS], "Die Berufung ist begründet.", "plaintiff"),
        ([REJECTED, PLAINTIFFS_COSTS], "Die Berufung der Beklagten ist begründet.", "defendant"),
        ([REJECTED, "Die Kosten ihrer Säumnis trägt die Beklagte."], "", "defendant"),
    ],
)
def test_a_sign_that_is_explained_leaves_a_winner(orders, reasons, winner):
    assert decided("OLG Hamm", orders, reasons)[0] == winner


@pytest.mark.parametrize(
    ("reasons", "matter"),
    [
        (
            "Prozesskostenhilfe steht ihm nicht zu. Die Kosten regelt § 127 Abs. 4 ZPO.",
            "im Streit um die Prozesskostenhilfe ",
        ),
        (
            "Das folgt aus § 17a Abs. 4 GVG. " + "Der Rechtsweg ist gegeben. " * 4,
            "im Streit um den Rechtsweg ",
        ),
        ("Die Miete ist nicht fällig.", ""),
    ],
)
def test_an_appeal_on_a_side_matter_does_not_read_as_the_end_of_the_suit(reasons, matter):
    _, result = decided("OLG Hamm", ["Die Beschwerde des Klägers wird zurückgewiesen."], reasons)
    assert result == f"Die Beschwerde des Klägers {matter}hatte keinen Erfolg."


@pytest.mark.parametrize(
    ("court", "orders", "reasons", "winner", "result"),
    [
        (
            "AG Ulm",
            ["Das Versäumnisurteil vom 3. Mai 2023 wird aufrechterhalten.", PLAINTIFFS_COSTS],
            "",
            "defendant",
            "Die Klage hatte keinen Erfolg.",
        ),
        (
            "FG Köln",
            ["Die Steuer wird auf 900 € festgesetzt.", DEFENDANTS_COSTS],
            "Die Klage ist begründet.",
            "plaintiff",
            "Die Klage hatte Erfolg. Die Steuer wird auf 900 € festgesetzt.",
        ),
        (
            "FG Köln",
            ["Die Steuer wird auf 900 € festgesetzt.", PLAINTIFFS_COSTS],
            "Die Klage ist begründet.",
            None,
            "Die Steuer wird auf 900 € festgesetzt.",
        ),
        (
            "OLG Hamm",
            ["Die Fortdauer der Untersuchungshaft wird angeordnet."],
            "",
            None,
            "Die Fortdauer der Untersuchungshaft wird angeordnet.",
        ),
        (
            "VGH Bayern",
            [
                "Der Antrag wird abgelehnt.",
                "Die Beklagte trägt die Kosten des Zulassungsverfahrens.",
            ],
            "",
            "plaintiff",
            "Der Antrag der Beklagten auf Zulassung der Berufung hatte keinen Erfolg. "
            "Es bleibt bei der Entscheidung zugunsten des Klägers.",
        ),
        (
            "OLG Hamm",
            [CHANGED, "Im Übrigen bleibt die Klage abgewiesen."],
            "Die Berufung ist nur zu einem geringen Teil begründet.",
            "split",
            "Die Berufung des Klägers hatte teilweise Erfolg.",
        ),
        (
            "SG Ulm",
            ["Der Bescheid wird aufgehoben.", "Der Regress wird zurückgewiesen.", DEFENDANTS_COSTS],
            "Die Klage ist zulässig und erweist sich auch als begründet.",
            "plaintiff",
            "Die Klage hatte Erfolg. Der Bescheid wird aufgehoben.",
        ),
        (
            "OLG Hamm",
            ["Die Beschwerde der Deutschen Rentenversicherung wird zurückgewiesen."],
            "",
            None,
            "Die Beschwerde der Deutschen Rentenversicherung hatte keinen Erfolg.",
        ),
        ("LG Ulm", [DEFENDANTS_COSTS], "", None, DEFENDANTS_COSTS),
    ],
)
def test_an_order_that_names_no_remedy_needs_a_second_sign(court, orders, reasons, winner, result):
    assert decided(court, orders, reasons) == (winner, result)


def test_a_conviction_that_is_changed_in_a_proviso_is_not_said_to_stand():
    order = (
        "Die Revision des Angeklagten wird mit der Maßgabe verworfen, dass der Angeklagte der "
        "Hehlerei schuldig ist."
    )
    assert decided("BGH", [order])[1].endswith("Der Schuldspruch wurde geändert.")


def test_a_remedy_may_have_lost_its_capital():
    order = "Die sofortige beschwerde des Klägers wird zurückgewiesen."
    result = "Die sofortige Beschwerde des Klägers hatte keinen Erfolg."
    assert decided("OLG Hamm", [order]) == ("defendant", result)
