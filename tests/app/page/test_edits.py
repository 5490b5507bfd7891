"""Which sentence each part of a Leitsatz comes from. All sentences are invented."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.app.page.visits import CLAUSE, EXCEPTION

LEASE = "Die Halle ist seit dem 5. Mai 1977 vermietet."
ENDING = "Die Miete endet am 1. Mai 1978, wenn die Halle feucht ist."
SENTENCES = [
    LEASE,
    ENDING.replace("endet", "endet daher"),
    f"{CLAUSE[:-1]} (vgl. BGH, Urteil vom 4. Mai 2005. Die Halle).",
    EXCEPTION,
    "a) Die Halle ist feucht;",
    "Die Halle ist feucht:",
]
PRINCIPLES = [(ENDING, [1], ["obiter"]), (f"{CLAUSE} {EXCEPTION}", [2, 3], [])]
RUN_ON = f"{CLAUSE[:-1]}; anders{EXCEPTION.removeprefix('Anders')}"

# Runs steps on an answer, and gives its Leitsätze after each. A number toggles that sentence.
RUN = """async ([quotes, given, steps]) => {
    const { Edits } = await import("./page/static/editor/edits.js");
    const sources = quotes.map((quote, sentence) => ({ quote, sentence, section: "reasons" }));
    const principles = given.map(([text, own, flags]) =>
        ({ text, flags, confidence: 0.5, sources: own.map((sentence) => ({ sentence })) }));
    const summary = { principles, alternatives: [], digest: {}, warnings: [] };
    const edits = new Edits(summary, sources);
    const state = () => edits.principles.map((p) =>
        [p.text, p.sources.map((s) => s.sentence), p.flags, p.edited]);
    return [state(), ...steps.map(([place, step]) => {
        const id = edits.principles[place]?.id;
        if (typeof step === "string") id && edits.reword(id, step);
        else if (state().some(([, own]) => own.includes(step))) edits.takeOut(step);
        else edits.takeIn(step, id);
        return state();
    })];
}"""

places = st.integers(0, 2)
toggles = st.tuples(places, st.integers(0, len(SENTENCES) - 1))
edits = st.tuples(places, st.sampled_from([RUN_ON, CLAUSE, "ganz anders;", f"{LEASE} {ENDING}"]))


@pytest.fixture(scope="module")
def run(module_page):
    return lambda *steps: module_page.evaluate(RUN, [SENTENCES, PRINCIPLES, list(map(list, steps))])


@settings(max_examples=150)
@given(st.lists(toggles | edits, max_size=4), toggles)
def test_in_then_out_changes_nothing(run, earlier, toggle):
    before, _, after = run(*earlier, toggle, toggle)[-3:]
    if not any(toggle[1] in sources for _, sources, *_ in before):
        assert after == before


@pytest.mark.parametrize("sentence", [1, 2, 3])
def test_out_then_in_brings_back_the_machines_wording_and_flags(run, sentence):
    before, without, after = run((0, sentence), (0, sentence))
    assert after == before != without


@pytest.mark.parametrize(("sentence", "rest"), [(2, [EXCEPTION, [3]]), (3, [CLAUSE, [2]])])
def test_one_half_of_a_sentence_joined_by_hand_comes_out_alone(run, sentence, rest):
    assert run((1, RUN_ON), (1, sentence))[-1][1][:2] == rest


@pytest.mark.parametrize(
    ("text", "sources"),
    [
        (CLAUSE, [2]),
        (EXCEPTION, [3]),
        (CLAUSE.replace("unwirksam", "nichtig"), [2]),
        (f"{CLAUSE} Etwas anderes gilt bei einem Anspruch auf Ersatz.", [2, 3]),
        ("Völlig neu gefasst.", [2, 3]),
    ],
)
def test_an_edit_keeps_the_sources_of_what_is_left_or_rewritten(run, text, sources):
    assert run((1, text))[-1][1][:2] == [text, sources]


def test_a_sentence_that_is_blended_with_another_stays(run):
    blended = "Eine Klausel in einem Formularmietvertrag über Lagerräume ist nur wirksam, wenn der Vermieter dem Mieter für die Dauer des Mangels Ersatz stellt."  # noqa: E501
    *_, before, after = run((1, blended), (1, 3))
    assert after == before
    assert after[1][:2] == [blended, [2, 3]]
