"""What a Tenor decides, and about whom. All examples are invented."""

from dataclasses import astuple

import pytest

from rulings.read import read_text
from rulings.record.outcome import effect_of, is_remanded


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


OLG = "OLG Hamm, Urteil vom 4. März 2021 - 5 U 901/20"
BELOW = "das am 2. Mai 2020 verkündete Urteil der 3. Zivilkammer des Landgerichts Essen"


@pytest.mark.parametrize(
    ("tenor", "head", "reasons", "appellants", "winner"),
    [
        (
            f"Die Berufung der Beklagten gegen {BELOW} wird zurückgewiesen.",
            "",
            "",
            ["defendant"],
            "plaintiff",
        ),
        (
            "Die Berufung wird zurückgewiesen. Die Kosten trägt die Klägerin.",
            "",
            "",
            ["plaintiff"],
            "defendant",
        ),
        (
            "Das Urteil wird geändert. Die Klage wird abgewiesen.",
            "Beklagter und Berufungskläger,",
            "Die Berufung hat Erfolg.",
            ["defendant"],
            "defendant",
        ),
        (
            "Die Revision wird zurückgewiesen.",
            "",
            "Mit seiner Revision verfolgt der Kläger sein Ziel weiter.",
            ["plaintiff"],
            "defendant",
        ),
        (
            "Die Berufungen des Klägers und der Beklagten werden zurückgewiesen.",
            "",
            "",
            ["plaintiff", "defendant"],
            "split",
        ),
        (
            QUASHED + "Die Revision der Staatsanwaltschaft wird verworfen.",
            "",
            "",
            ["accused", "prosecution"],
            "accused",
        ),
        ("Die Revision der Nebenklägerin wird verworfen.", "", "", ["other"], "accused"),
        ("Die Rechtsbeschwerde wird auf Kosten des Schuldners verworfen.", "", "", ["other"], None),
        (
            "Die Berufung des Klägers wird zurückgewiesen.",
            "",
            "Die Berufung der Beklagten ist erledigt.",
            ["plaintiff"],
            "defendant",
        ),
        ("Die Klage wird abgewiesen.", "", "", [], "defendant"),
        ("Das Ablehnungsgesuch des Klägers wird verworfen.", "", "", [], None),
        (
            "Der Bescheid wird aufgehoben. Im Übrigen wird die Klage abgewiesen.",
            "",
            "",
            [],
            "split",
        ),
        ("Der Angeklagte wird freigesprochen.", "", "", [], "accused"),
        (
            "Der Angeklagte wird wegen Betruges zu einer Geldstrafe verurteilt.",
            "",
            "",
            [],
            "prosecution",
        ),
        (
            "Das Verfahren wird eingestellt. Das Urteil des Amtsgerichts ist unwirksam.",
            "",
            "",
            [],
            None,
        ),
    ],
)
def test_who_appealed_and_who_won(tenor, head, reasons, appellants, winner):
    found = decided(tenor, head, f"{reasons} Das ergibt sich aus dem Gesetz.").metadata
    assert (found.appellants, found.winner) == (appellants, winner)


def test_the_side_that_resists_an_appeal_has_not_brought_it():
    facts = "Die Beklagte beantragt,\ndie Berufung zurückzuweisen."
    text = f"Tenor\nDie Berufung wird zurückgewiesen.\nTatbestand\n{facts}\nGründe\nDas ist so."
    assert read_text(text).metadata.appellants == ["plaintiff"]


def test_each_appeal_has_its_own_outcome():
    ruling = decided(
        "Auf die Revision des Klägers wird das Urteil aufgehoben. "
        "Die Anschlussrevision der Beklagten wird als unzulässig verworfen."
    )
    assert [
        (r.name, r.brought_by, r.outcome, r.inadmissible, r.sentences) for r in ruling.remedies
    ] == [
        ("Revision", "des Klägers", "granted", False, [0]),
        ("Anschlussrevision", "der Beklagten", "dismissed", True, [1]),
    ]


def test_leave_to_appeal_is_a_success():
    found = decided(
        "Die Berufung gegen das Urteil des Verwaltungsgerichts Köln wird zugelassen.",
        "OVG Münster, Beschluss vom 4. März 2021 - 8 A 901/20",
        "Der Antrag der Klägerin hat Erfolg.",
    ).metadata
    assert (found.outcome, found.winner, effect_of(found.tenor, found.outcome)) == (
        "granted",
        "plaintiff",
        None,
    )


@pytest.mark.parametrize(
    ("tenor", "effect"),
    [
        ("Die Revision wird zurückgewiesen.", "upheld"),
        (QUASHED, "quashed"),
        ("Auf die Revision wird das Urteil im Strafausspruch aufgehoben.", "changed"),
        ("Auf die Revision wird das Urteil aufgehoben, soweit es die Zinsen betrifft.", "changed"),
        ("Auf die Berufung wird das Urteil geändert. Der Bescheid wird aufgehoben.", "changed"),
    ],
)
def test_effect_on_the_ruling_below(tenor, effect):
    assert effect_of(tenor, decided(tenor).metadata.outcome) == effect


@pytest.mark.parametrize(
    ("head", "tenor", "reasons", "expected"),
    [
        (
            OLG,
            f"Die Berufung gegen {BELOW} wird zurückgewiesen.",
            "",
            [("LG Essen", "2020-05-02", None)],
        ),
        (
            "BGH, Urteil vom 4. März 2021 - I ZR 901/20",
            "Die Revision wird zurückgewiesen.",
            "Vorinstanzen:\nLG Essen, Entscheidung vom 02.05.2019 - 3 O 901/18 -\n"
            "OLG Hamm, Entscheidung vom 04.03.2020 - 5 U 901/19 -",
            [("OLG Hamm", "2020-03-04", "5 U 901/19"), ("LG Essen", "2019-05-02", "3 O 901/18")],
        ),
        (
            "OBERVERWALTUNGSGERICHT\nBERLIN-BRANDENBURG\nOVG 12 B 901.20\n"
            "VG 2 K 901.19 Berlin\nIn der Streitsache",
            "Die Berufung wird zurückgewiesen.",
            "Mit Urteil vom 2. Mai 2020 hat das Verwaltungsgericht die Klage abgewiesen.",
            [("VG Berlin", "2020-05-02", "VG 2 K 901.19")],
        ),
        (
            "VG Köln, Urteil vom 4. März 2021 - 6 K 901/20\nNachinstanz:\nOVG Münster, 8 A 901/21",
            "Die Klage wird abgewiesen.",
            "",
            [],
        ),
    ],
)
def test_lower_rulings(head, tenor, reasons, expected):
    found = decided(tenor, head, f"Das ergibt sich aus dem Gesetz.\n{reasons}").metadata
    assert list(map(astuple, found.lower_rulings)) == expected


@pytest.mark.parametrize(
    ("order", "ending", "allowed"),
    [
        ("Die Revision wird zugelassen.", "", True),
        ("Die Revision wird nicht zugelassen.", "", False),
        ("", "Gründe für die Zulassung der Revision liegen nicht vor.", False),
        ("", "Dieser Beschluss ist unanfechtbar (§ 152 Abs. 1 VwGO).", False),
        (
            "",
            "Rechtsmittelbelehrung\n"
            "Gegen dieses Urteil steht den Beteiligten die Berufung zu, wenn sie zugelassen wird.",
            False,
        ),
        (
            "",
            "Rechtsmittelbelehrung\n"
            "Gegen diesen Beschluss steht den Beteiligten die Beschwerde zu.",
            True,
        ),
        ("", "Das Landgericht hat die Berufung zugelassen.", None),
    ],
)
def test_further_appeal(order, ending, allowed):
    ruling = decided(
        f"Die Berufung wird zurückgewiesen. {order}", OLG, f"Das folgt aus dem Gesetz.\n{ending}"
    )
    assert ruling.metadata.further_appeal_allowed is allowed


@pytest.mark.parametrize(
    "tenor",
    [
        "Das Verfahren wird eingestellt.\nDas Urteil des Verwaltungsgerichts - 2. Kammer, "
        "Einzelrichter - ist unwirksam.\nDer Beklagte trägt die Kosten des Verfahrens.",
        "Es wird festgestellt, dass der Rechtsstreit wegen der Insolvenz der Beklagten "
        "unterbrochen ist.",
    ],
)
def test_a_case_that_ends_undecided_has_no_winner(tenor):
    head = "OVG Münster, Beschluss vom 12.03.2024 - 8 A 901/23"
    found = read_text(f"{head}\nTenor\n{tenor}\nGründe\nDer Kläger hat die Klage erhoben.").metadata
    assert (found.outcome, found.winner) == (None, None)


@pytest.mark.parametrize(
    ("tenor", "winner"),
    [
        (
            "Die Klage wird abgewiesen.\nDas Urteil ist vorläufig vollstreckbar.\nIm Mai bat der "
            "Kläger um Einsicht.\nEr meint, die Beklagte sei dazu verpflichtet.",
            "defendant",
        ),
        (
            "Die Beklagte wird verpflichtet, dem Kläger Auskunft zu geben.\nDer Antrag, die "
            "Zuziehung eines Anwalts für notwendig zu erklären, wird abgelehnt.",
            "plaintiff",
        ),
    ],
)
def test_what_follows_the_orders_on_the_merits_splits_no_result(tenor, winner):
    head = "VG Köln, Urteil vom 12.03.2024 - 6 K 901/23\nDer Kläger gegen die Beklagte"
    assert decided(tenor, head).metadata.winner == winner


@pytest.mark.parametrize(
    ("tenor", "reasons"),
    [
        ("Der Antrag des Klägers auf Prozesskostenhilfe wird abgelehnt.", "Er ist vermögend."),
        ("Die Beschwerde des Klägers wird zurückgewiesen.", "Das folgt aus § 68 Abs. 3 GKG."),
    ],
)
def test_nobody_wins_where_legal_aid_or_another_value_is_refused(tenor, reasons):
    found = decided(tenor, reasons=reasons).metadata
    assert (found.outcome, found.winner) == ("dismissed", None)


@pytest.mark.parametrize(
    ("tenor", "reasons", "appellants"),
    [
        (
            "Die Beschwerde wird zurückgewiesen.",
            "Der Kläger und Beschwerdeführer ist Arzt.",
            ["plaintiff"],
        ),
        ("Der Senat beabsichtigt, die Berufung der Beklagten zurückzuweisen.", "", ["defendant"]),
        ("Die Anhörungsrüge wird auf Kosten des Klägers verworfen.", "", ["plaintiff"]),
        (
            "Die Rechtsbeschwerde des Betroffenen wird verworfen.",
            "Die Geldbuße bleibt.",
            ["accused"],
        ),
        ("Die Beschwerde des Klägervertreters wird zurückgewiesen.", "", ["other"]),
        (
            "Auf die Revision des Klägers wird - unter deren Zurückweisung im Übrigen sowie unter "
            "Zurückweisung der Revision der Beklagten - das Urteil aufgehoben.",
            "",
            ["plaintiff", "defendant"],
        ),
    ],
)
def test_appellants_that_are_named_in_passing(tenor, reasons, appellants):
    found = decided(tenor, OLG, f"{reasons} Das ergibt sich aus dem Gesetz.").metadata
    assert found.appellants == appellants


@pytest.mark.parametrize(
    "earlier",
    [
        "unter Einbeziehung der Strafe aus dem",
        "auch zu der Geldstrafe aus dem",
        "unter Aufrechterhaltung der mit",
        "unter Auflösung der im",
    ],
)
def test_a_sentence_that_is_included_is_no_ruling_below(earlier):
    tenor = (
        "Auf die Revision wird das Urteil des Landgerichts Ulm vom 2. Mai 2020 dahin geändert, "
        f"dass er {earlier} Urteil des Amtsgerichts Hof vom 3. Mai 2019 verurteilt ist."
    )
    found = decided(tenor, "BGH, Beschluss vom 4. März 2021").metadata
    assert [below.court for below in found.lower_rulings] == ["LG Ulm"]


@pytest.mark.parametrize(
    ("costs", "story"),
    [
        ("", "Die Beschwerde des Zeugen wurde im März zurückgewiesen."),
        ("Der Zeuge trägt die Kosten.", "Es geht auch um die Beschwerde des Zeugen."),
    ],
)
def test_an_earlier_appellant_or_one_who_pays_has_not_won(costs, story):
    tenor = f"Der Beschluss des Landgerichts wird geändert.\n{costs}"
    found = decided(tenor, OLG, f"{story} Die Beschwerde ist begründet.").metadata
    assert (found.outcome, found.appellants, found.winner) == ("granted", [], None)
