"""How far a criminal appeal succeeds, and whose it is. All rulings are invented."""

import pytest

from tests.models.digest.digests import digest_of

UPON = "Auf die Revision des Angeklagten wird das Urteil des Landgerichts Ulm"
UPON_THE_STATE = "Auf die Revision der Staatsanwaltschaft wird das Urteil des Landgerichts Ulm"
CHANGED = "im Schuldspruch dahin geändert, dass der Angeklagte der Hehlerei schuldig ist"
REST = "Die weitergehende Revision wird verworfen."
REMAND = "Im Umfang der Aufhebung wird die Sache an eine andere Strafkammer zurückverwiesen."
PAYS = "Der Beschwerdeführer hat die Kosten seines Rechtsmittels zu tragen"
SENT_BACK = "zur neuen Entscheidung zurückverwiesen."


def result_of(*orders: str, verdict: str = "") -> str:
    opening = f"Das Landgericht hat den Angeklagten wegen Diebstahls verurteilt. {verdict}"
    return digest_of("BGH", "\n".join(orders), opening.strip()).result.text


@pytest.mark.parametrize(
    ("orders", "fared"),
    [
        ((f"{UPON} {CHANGED}.", REST, f"{PAYS}."), "nur zu einem kleinen Teil Erfolg"),
        ((f"{UPON} im Zinsausspruch geändert.", REST), "teilweise Erfolg"),
        ((f"{UPON} {CHANGED}.", REST, f"{PAYS}; die Gebühr wird ermäßigt."), "teilweise Erfolg"),
        (
            (f"{UPON} aufgehoben; jedoch bleiben die Feststellungen bestehen.", REMAND, REST),
            "überwiegend Erfolg",
        ),
        (
            (f"{UPON} im Fall 2 aufgehoben; die Feststellungen bleiben bestehen.", REMAND, REST),
            "teilweise Erfolg",
        ),
    ],
)
def test_a_success_in_part_is_as_large_as_the_tenor_shows(orders, fared):
    assert result_of(*orders).startswith(f"Die Revision des Angeklagten hatte {fared}.")


def test_the_court_is_believed_that_an_appeal_succeeds_only_in_part():
    orders = (f"{UPON} im Strafausspruch aufgehoben.", REMAND)
    result = result_of(*orders, verdict="Die Revision hat einen Teilerfolg.")
    assert result.startswith("Die Revision des Angeklagten hatte teilweise Erfolg.")


def test_a_failed_rest_is_not_that_of_an_appeal_decided_after_it():
    result = result_of(
        "Auf die Revisionen der Angeklagten wird das Urteil im Fall 2 aufgehoben.",
        "Die weitergehenden Revisionen werden verworfen.",
        f"{UPON_THE_STATE} im Fall 5 aufgehoben.",
        REMAND,
    )
    assert "Die Revision der Staatsanwaltschaft hatte Erfolg." in result


def test_the_court_is_believed_that_an_appeal_mostly_succeeds():
    orders = (f"{UPON} in den Fällen 1 bis 9 aufgehoben.", REMAND, REST)
    result = result_of(*orders, verdict="Das Rechtsmittel hat weitgehend Erfolg.")
    assert result.startswith("Die Revision des Angeklagten hatte überwiegend Erfolg.")


def test_a_mended_judgment_is_no_whole_success_where_the_tenor_forgets_the_rest():
    verdict = "Die Revision hat in geringem Umfang Erfolg; im Übrigen ist sie unbegründet."
    result = result_of(f"{UPON} im Zinsausspruch geändert.", f"{PAYS}.", verdict=verdict)
    assert result == "Die Revision des Angeklagten hatte nur zu einem kleinen Teil Erfolg."


def test_what_the_court_settles_itself_is_not_sent_back():
    result = result_of(f"{UPON} {CHANGED}.", "Im Strafausspruch wird es aufgehoben.", REMAND, REST)
    assert result.endswith(f"hatte teilweise Erfolg. Die Sache wurde zum Teil {SENT_BACK}")


def test_a_limited_appeal_leaves_the_rest_of_the_judgment():
    result = result_of(f"{UPON_THE_STATE} in den Fällen 3 und 4 aufgehoben.", REMAND)
    assert result.endswith(f"wurde teilweise aufgehoben. Die Sache wurde insoweit {SENT_BACK}")


def test_a_judgment_that_falls_for_another_accused_too_falls_whole():
    result = result_of(f"{UPON}, auch soweit es die Muster AG betrifft, aufgehoben.", REMAND)
    assert result == f"Die Revision des Angeklagten hatte Erfolg. Die Sache wurde {SENT_BACK}"


def test_an_acquittal_of_one_accused_is_whole():
    result = result_of(
        f"{UPON}, soweit es ihn betrifft, aufgehoben.", "Der Angeklagte wird freigesprochen."
    )
    assert result.endswith("Das Gericht hat auf Freispruch erkannt.")


def test_of_two_courts_that_get_the_case_neither_is_named_alone():
    remand = (
        "Die Sache wird im Fall 1 an das Amtsgericht Ulm und im Fall 2 an eine andere Strafkammer "
        "zurückverwiesen."
    )
    assert "Amtsgericht" not in result_of(f"{UPON} aufgehoben.", remand)


def test_the_rest_of_one_appeal_is_not_that_of_both():
    result = result_of(
        "Auf die Revisionen der Staatsanwaltschaft und des Angeklagten wird das Urteil des "
        "Landgerichts Ulm im Maßregelausspruch aufgehoben.",
        REMAND,
        "Die weitergehende Revision des Angeklagten wird verworfen.",
    )
    assert "und des Angeklagten hatten ganz oder teilweise Erfolg." in result


def test_many_appeals_that_fare_alike_are_told_as_one():
    orders = [
        f"Auf die Revision des Angeklagten {name} wird das Urteil im Fall {n} aufgehoben."
        for n, name in enumerate(["A.", "B.", "C.", "D.", "E."], 1)
    ]
    result = result_of(*orders, REMAND, "Die weitergehenden Revisionen werden verworfen.")
    assert result == "Die Rechtsmittel hatten teilweise Erfolg."


@pytest.mark.parametrize(
    "tenor",
    [
        "Die Revisionen des Angeklagten und die der Staatsanwaltschaft werden verworfen.",
        "Die Revision des Angeklagten und die ihn betreffende Revision der Staatsanwaltschaft "
        "werden verworfen.",
        "Auf die Revision des Angeklagten und, soweit es ihn betrifft, auf die Revision der "
        f"Staatsanwaltschaft wird das Urteil des Landgerichts Ulm aufgehoben.\n{REMAND}",
        "Die Revision des Angeklagten wird verworfen.\nAuf die den Angeklagten K. betreffende "
        f"Revision der Staatsanwaltschaft wird das Urteil aufgehoben.\n{REMAND}",
    ],
)
def test_no_appellant_is_lost_in_a_broken_list(tenor):
    result = result_of(tenor)
    assert "des Angeklagten" in result
    assert "der Staatsanwaltschaft hatte" in result


def test_a_senate_that_intends_a_rule_may_already_refer_it():
    result = result_of(
        "Der Senat beabsichtigt zu entscheiden: Ein Schlüssel ist ein Werkzeug.",
        "Er legt die Sache dem Großen Senat für Strafsachen vor.",
    )
    assert result == "Das Gericht hat den Großen Senat angerufen."
