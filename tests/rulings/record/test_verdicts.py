"""What the reasons say of a remedy, in a ruling without its Tenor. All examples are invented."""

import pytest

from rulings.read import read_text


def record(reasons):
    return read_text(f"Gründe\n{reasons}\nDas ergibt sich aus dem Gesetz und ist geklärt.").metadata


@pytest.mark.parametrize(
    ("reasons", "winner"),
    [
        ("Die zulässige Klage bleibt in der Sache ohne Erfolg.", "defendant"),
        ("Die Berufung des Klägers ist nach § 522 ZPO zurückzuweisen.", "defendant"),
        ("Die Klage ist zulässig. Sie ist auch begründet.", "plaintiff"),
        ("Die Klage ist in dem aus dem Tenor ersichtlichen Umfang begründet.", "split"),
        ("Die auf die Sachrüge gestützte Revision des Angeklagten hat Erfolg.", "accused"),
        ("Die weitergehende Revision des Angeklagten ist unbegründet.", "split"),
        ("Die Berufung der Beklagten ist unbegründet. Die Klage ist begründet.", "plaintiff"),
        ("Daher hat die Berufung des Klägers keinen Erfolg, weil er nicht zahlte.", "defendant"),
        (
            "Die Berufung des Klägers ist unbegründet. Die Berufung der Beklagten ist unzulässig.",
            "split",
        ),
    ],
)
def test_the_verdict_stands_in_for_the_tenor(reasons, winner):
    assert record(reasons).winner == winner


@pytest.mark.parametrize(
    "reasons",
    [
        "Die Klage ist begründet, wenn der Beklagte den Mangel kannte.",
        "Die Klage ist unbegründet, soweit sie die Zinsen betrifft.",
        "Die Klage ist voraussichtlich unbegründet.",
        "Die Klage ist begründet. Die Klage ist unzulässig.",
        "Der Verteidiger hat die Revision des Angeklagten ausführlich begründet.",
        "Die Angriffe der Revision des Klägers haben keinen Erfolg.",
        "Die Revision des Angeklagten A. ist unbegründet. Anders die Revision der Nebenklägerin.",
    ],
)
def test_nobody_wins_by_a_verdict_on_less_than_the_whole(reasons):
    found = record(reasons)
    assert (found.outcome, found.winner) == (None, None)
