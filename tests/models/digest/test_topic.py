"""The subject of a ruling that does not state its dispute. The example is invented."""

import pytest

from models.digest.case import Case
from models.digest.phrases import read_phrase, tokens_of
from models.digest.subject.topic import topic
from rulings.read import read_text


@pytest.mark.parametrize(("times", "verb"), [(1, "behandelt unter anderem"), (2, "betrifft")])
def test_a_point_that_is_named_once_is_not_given_as_the_subject(times, verb):
    named = "Die Verpachtung von Grundstücken ist steuerfrei, weil sie der Landwirtschaft dient. "
    ruling = read_text(f"BFH, Urteil vom 12.03.2024 - V R 1/23\nGründe\n{named * times}")
    case = Case.of(ruling)
    point = read_phrase(tokens_of("die Verpachtung von Grundstücken"))
    subject = topic(case, None, point).passage.text
    assert subject == f"Die Entscheidung {verb} die Verpachtung von Grundstücken."
