"""What a digest says of criminal appeals. All examples are invented."""
# ruff: noqa: E501

import pytest

from models.digest import write_digest
from rulings.read import read_text

CONVICTED = "Das Landgericht hat den Angeklagten wegen Raubes zu einer Freiheitsstrafe von drei Jahren verurteilt."
JUDGMENT = "das Urteil des Landgerichts Ulm vom 9. Mai 2023"
UPON_HIS = f"Auf die Revision des Angeklagten wird {JUDGMENT}"
UPON_ITS = f"Auf die Revision der Staatsanwaltschaft wird {JUDGMENT}"
FAILS = f"Die Revision des Angeklagten gegen {JUDGMENT} wird"
REST = "Die weitergehende Revision wird verworfen."
BACK = "Im Umfang der Aufhebung wird die Sache zu neuer Verhandlung an eine andere Strafkammer verwiesen."
PARTLY = "Die Revision des Angeklagten hatte teilweise Erfolg: "
SENT_BACK = " Die Sache wurde insoweit zur neuen Entscheidung zurückverwiesen."


def read(orders, reasons=CONVICTED):
    tenor = "\n".join(orders)
    return read_text(f"BGH, Urteil vom 12.03.2024 - 3 StR 3/24\nTenor\n{tenor}\nGründe\n{reasons}")


def result(*orders, reasons=CONVICTED):
    return write_digest(read(orders, reasons)).result.text


@pytest.mark.parametrize(
    ("order", "effect"),
    [
        (
            "a) im Schuldspruch dahin geändert, dass er im Fall 2 der Hehlerei schuldig ist, b) im Strafausspruch aufgehoben.",
            "im Schuldspruch geändert und hinsichtlich der Strafe aufgehoben.",
        ),
        (
            "aufgehoben\na) im Fall II. 2 der Urteilsgründe,\nb) im Ausspruch über die Gesamtstrafe und die Einziehung.",
            "hinsichtlich eines Teils der Taten und der Einziehung aufgehoben.",
        ),
        (
            "a) im Strafausspruch im Fall 2, b) im Maßregelausspruch aufgehoben.",
            "hinsichtlich der Strafe und der Maßregel aufgehoben.",
        ),
        (
            "im Einziehungsausspruch a) im Fall 1 aufgehoben, b) im Fall 2 dahin geändert, dass 90 € eingezogen sind.",
            "hinsichtlich der Einziehung aufgehoben.",
        ),
        (
            "aufgehoben, soweit er wegen Nötigung verurteilt worden ist, sowie im Ausspruch über die Gesamtstrafe.",
            "hinsichtlich der Verurteilung wegen Nötigung aufgehoben.",
        ),
        (
            "aufgehoben, soweit die Einziehung 900 € übersteigt.",
            "hinsichtlich eines Teils der Einziehung aufgehoben.",
        ),
        (
            "aufgehoben, soweit er wegen Nötigung verurteilt und die Einziehung eines Messers angeordnet ist.",
            "hinsichtlich der Verurteilung wegen Nötigung und der Einziehung aufgehoben.",
        ),
        ("im Ausspruch über die Entschädigung aufgehoben.", "teilweise aufgehoben."),
    ],
)
def test_a_success_in_part_says_what_has_fallen(order, effect):
    said = result(f"{UPON_HIS} {order}", BACK, REST)
    assert said == f"{PARTLY}Das Urteil wurde {effect}{SENT_BACK}"


def test_a_success_that_leaves_only_findings_is_not_played_down():
    order = f"{UPON_HIS} aufgehoben; jedoch bleiben die Feststellungen zur Tat aufrechterhalten."
    assert result(order, BACK, REST) == (
        f"{PARTLY}Das Urteil wurde aufgehoben; nur Feststellungen bleiben bestehen. "
        "Die Sache wurde zur neuen Entscheidung zurückverwiesen."
    )


def test_a_success_for_which_he_pays_is_a_small_one():
    order = f"Auf die Revision des Angeklagten gegen {JUDGMENT} wird a) das Verfahren im Fall 9 eingestellt, b) der Schuldspruch dahin geändert, dass er des Raubes in acht Fällen schuldig ist."
    costs = "Der Beschwerdeführer hat die übrigen Kosten seines Rechtsmittels zu tragen."
    assert result(order, REST, costs) == (
        "Die Revision des Angeklagten hatte nur zu einem kleinen Teil Erfolg: Das Verfahren wurde "
        "teilweise eingestellt. Das Urteil wurde im Schuldspruch geändert."
    )


@pytest.mark.parametrize(
    ("proviso", "change"),
    [
        (
            "mit der Maßgabe verworfen, dass der Angeklagte im Fall II. 3 der Urteilsgründe der Hehlerei schuldig ist.",
            "dahin geändert, dass der Angeklagte in einem Fall der Hehlerei schuldig ist.",
        ),
        (
            "verworfen, jedoch entfällt die Verurteilung wegen Nötigung.",
            "im Schuldspruch geändert.",
        ),
        (
            "verworfen; jedoch wird a) der Schuldspruch dahin geändert, dass er der Hehlerei schuldig ist, b) der Strafausspruch dahin, dass er ein Jahr erhält.",
            "im Schuldspruch und in der Strafe geändert.",
        ),
        ("verworfen; jedoch entfällt die Einziehung.", "hinsichtlich der Einziehung geändert."),
    ],
)
def test_a_proviso_is_told(proviso, change):
    assert result(f"{FAILS} {proviso}") == (
        f"Die Revision des Angeklagten hatte im Wesentlichen keinen Erfolg: Das Urteil wurde {change}"
    )


def test_each_appeal_has_its_own_effect():
    assert result(
        f"{UPON_ITS} aufgehoben, soweit der Angeklagte freigesprochen worden ist.",
        f"{UPON_HIS} im Strafausspruch aufgehoben.",
        BACK,
    ) == (
        "Die Revision der Staatsanwaltschaft hatte Erfolg: Das Urteil wurde hinsichtlich des "
        "Freispruchs aufgehoben. Die Revision des Angeklagten hatte Erfolg: Das Urteil wurde "
        f"hinsichtlich der Strafe aufgehoben.{SENT_BACK}"
    )


@pytest.mark.parametrize("names", [("A. C.", "E. C."), ("S", "K"), ("Jürgen H.", "Dr. Kü.")])
def test_the_accused_are_told_apart(names):
    one, other = (f"Revision des Angeklagten {name}" for name in names)
    said = result(
        f"Auf die {one} wird {JUDGMENT}, soweit es ihn betrifft, aufgehoben.",
        f"Die {other} wird verworfen.",
    )
    assert said == (
        f"Die {other} hatte keinen Erfolg. Die {one} hatte Erfolg: Das Urteil wurde, soweit es ihn "
        "betrifft, aufgehoben."
    )


def test_the_rest_that_fails_is_of_those_whom_it_names():
    orders = [
        f"Auf die Revision des Angeklagten {name}. wird das Urteil aufgehoben." for name in "MHS"
    ]
    ruling = read(
        [*orders, "Die weitergehenden Revisionen der Angeklagten M. und H. werden verworfen."]
    )
    assert [r.outcome for r in ruling.remedies] == ["partly_granted", "partly_granted", "granted"]


def test_a_list_may_be_by_appellant():
    order = "Das Urteil des Landgerichts Ulm wird aufgehoben a) auf die Revision der Staatsanwaltschaft, soweit es den Angeklagten K. betrifft, b) auf die Revision des Angeklagten P., soweit es ihn betrifft."
    assert read([order]).metadata.appellants == ["prosecution", "accused"]


def test_the_verdict_after_a_quashing_is_the_one_under_appeal():
    retrial = "Das Landgericht hat den Angeklagten vom Vorwurf des Raubes freigesprochen."
    ruling = read(
        ["Die Revision der Staatsanwaltschaft wird verworfen."],
        f"{CONVICTED} Dieses Urteil hat der Senat aufgehoben. {retrial}",
    )
    assert write_digest(ruling).subject.text == retrial


def test_accused_who_fare_alike_are_named_together():
    orders = [f"Die Revision des Angeklagten {name}. wird verworfen." for name in "BGK"]
    assert result(*orders) == (
        "Die Revisionen des Angeklagten B., des Angeklagten G. und des Angeklagten K. hatten keinen Erfolg."
    )


@pytest.mark.parametrize(
    ("orders", "said"),
    [
        (
            [f"{UPON_HIS} aufgehoben.", "Der Angeklagte wird freigesprochen."],
            "Das Urteil wurde aufgehoben. Das Gericht hat auf Freispruch erkannt.",
        ),
        (
            [
                "Auf die Berufung des Angeklagten wird das Urteil des Amtsgerichts Ulm aufgehoben.",
                "Der Angeklagte wird wegen Nötigung zu einer Geldstrafe verurteilt.",
            ],
            "aufgehoben. Der Angeklagte wird wegen Nötigung zu einer Geldstrafe verurteilt.",
        ),
        (
            [
                "Der Antrag des Angeklagten auf Wiedereinsetzung in die Frist und die Revision des Angeklagten werden verworfen."
            ],
            "Die Revision des Angeklagten hatte keinen Erfolg.",
        ),
        (
            [
                "Die Hauptverhandlung wird unterbrochen.",
                "Der Senat beabsichtigt zu entscheiden:",
                "Ein Schlüssel ist kein gefährliches Werkzeug.",
            ],
            "angefragt. Er beabsichtigt zu entscheiden: Ein Schlüssel ist kein gefährliches Werkzeug.",
        ),
    ],
)
def test_the_result_ends_with_what_counts(orders, said):
    assert result(*orders).endswith(said)


@pytest.mark.parametrize(
    ("verdict", "winner"),
    [
        (
            "Seine Revision führt zu einer Änderung des Schuldspruchs; im Übrigen ist sie unbegründet.",
            "split",
        ),
        ("Das Rechtsmittel hat keinen Erfolg.", "prosecution"),
        (
            "Die Nachprüfung des Urteils aufgrund der Revision hat keinen Rechtsfehler zu seinem Nachteil ergeben.",
            "prosecution",
        ),
    ],
)
def test_without_a_tenor_the_appeal_is_that_of_the_convicted(verdict, winner):
    metadata = read([], f"{CONVICTED} {verdict}").metadata
    assert (metadata.appellants, metadata.winner) == (["accused"], winner)


@pytest.mark.parametrize(
    ("appeal", "aim"),
    [
        (
            "Die auf die Nichtanordnung der Einziehung beschränkte Revision der Staatsanwaltschaft hat keinen Erfolg.",
            " Die Staatsanwaltschaft wendet sich gegen die Nichtanordnung der Einziehung.",
        ),
        (
            "Mit ihrer Revision erstrebt die Staatsanwaltschaft eine Verurteilung wegen Mordes und beanstandet die Strafzumessung.",
            " Die Staatsanwaltschaft erstrebt eine Verurteilung wegen Mordes.",
        ),
        ("Die Staatsanwaltschaft wendet sich gegen das Urteil.", ""),
    ],
)
def test_the_subject_says_what_the_prosecution_wants(appeal, aim):
    ruling = read(["Die Revision der Staatsanwaltschaft wird verworfen."], f"{CONVICTED} {appeal}")
    assert write_digest(ruling).subject.text == CONVICTED + aim


def test_a_long_verdict_keeps_its_acquittal_and_its_tense():
    counts = "wegen Raubes in drei Fällen, wegen Diebstahls in vier Fällen, wegen Hehlerei in zwei Fällen, wegen Nötigung in fünf Fällen und wegen Beleidigung in sechs Fällen"
    verdict = (
        f"Das Landgericht hatte den Angeklagten unter Freispruch im Übrigen {counts} verurteilt."
    )
    assert write_digest(read([f"{FAILS} verworfen."], verdict)).subject.text == (
        "Das Landgericht hatte den Angeklagten zunächst unter anderem wegen Raubes verurteilt und im Übrigen freigesprochen."
    )
