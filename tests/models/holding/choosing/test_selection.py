from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from models.holding.choosing.reviewer import Candidate
from models.holding.choosing.selection import runners_up, select
from models.holding.drafting.drafts import Draft
from rulings.ruling import Sentence


def candidate(place, holding, topic=None, alone=0.95, printable=0.7):
    sentence = Sentence(place, f"Satz {place}.", place)
    draft = Draft(sentence, (sentence.text,), (sentence,), (), False)
    return Candidate(draft, holding, alone, printable, {place if topic is None else topic: 1.0})


def test_a_further_principle_is_a_likely_holding_and_says_something_else():
    best, same, other = candidate(0, 0.5), candidate(1, 0.45, topic=0), candidate(2, 0.4)
    background = candidate(3, 0.3, alone=1, printable=1)
    assert select([background, same, other, best]) == [best, other]
    assert runners_up([background, same, other, best], [best, other]) == [background]


def test_a_further_principle_must_add_more_than_it_spoils():
    unsure, sure, other = candidate(0, 0.45), candidate(0, 0.9), candidate(1, 0.4)
    assert select([unsure, other]) == [unsure, other]
    assert select([sure, other]) == [sure]
    assert select([unsure, candidate(1, 0.4, alone=0.6, printable=0.2)]) == [unsure]


def test_of_two_holdings_the_one_that_can_be_printed_wins():
    clumsy, clean = candidate(0, 0.5, printable=0.1), candidate(1, 0.45, topic=0, printable=0.9)
    assert select([clumsy, clean]) == [clean]


def test_what_is_unlikely_to_stand_alone_is_only_an_alternative():
    dangling, clear = candidate(0, 0.9, alone=0.45), candidate(1, 0.1)
    assert select([dangling]) == []
    assert select([dangling, clear]) == [clear]
    assert runners_up([dangling, clear], [clear]) == [dangling]


def test_what_is_hardly_a_holding_is_not_offered():
    assert select([candidate(0, 0.01)]) == runners_up([candidate(0, 0.01)], []) == []


@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 11)), max_size=10))
def test_at_most_five_runners_up_and_no_two_alike(drawn):
    candidates = [candidate(place, *values) for place, values in enumerate(drawn)]
    chosen = select(candidates)
    others = runners_up(candidates, chosen)
    assert len(others) <= 5
    assert others == sorted(others, key=lambda other: -other.holding)
    assert all(one.subject != other.subject for one, other in combinations(chosen + others, 2))
