"""What the record leaves open. All examples are invented."""

import pytest

from rulings.read import read_text

BODY = "\nTenor\n{}\nGründe\nDie Vorschrift ist mit der Verfassung vereinbar."


@pytest.mark.parametrize(
    ("head", "order"),
    [
        ("über die Popularklage des Herrn A.", "Der Antrag des Antragstellers wird abgewiesen."),
        (
            "in der Grundbuchsache",
            "Auf die Beschwerde der Beteiligten wird der Beschluss aufgehoben.",
        ),
    ],
)
def test_nobody_wins_where_there_is_no_opponent(head, order):
    found = read_text(f"Beschluss\n{head}{BODY.format(order)}").metadata
    assert found.outcome
    assert found.winner is None


@pytest.mark.parametrize("below", ["3 O 12/19 LG Stade", "Vorinstanz: 3 O 12/19"])
def test_the_docket_of_the_court_below_does_not_stand_in(below):
    body = BODY.format("Die Berufung wird zurückgewiesen.")
    assert read_text(f"Oberlandesgericht Celle\nS U l2|2O\n{below}{body}").metadata.docket is None
    assert read_text(f"Oberlandesgericht Celle\n5 U 12/20\n{below}{body}").metadata.docket
