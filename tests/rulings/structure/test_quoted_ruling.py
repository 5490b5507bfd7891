"""A ruling that annexes another, or quotes it whole. All examples are invented."""

import pytest

from rulings.document import Block, Document
from rulings.errors import RulingError
from rulings.read import build_ruling, read_text

TENOR = "Die Berufung des Beklagten wird zurückgewiesen."
HEAD = ["OLG Musterstadt", "3 U 999/23", "Beschluss", "Tenor", TENOR]
STORY = "Die Klägerin verlangt von dem Beklagten die Miete für eine Lagerhalle."
HOLDING = "Eine Minderung setzt einen Mangel voraus, aber keinen Schaden des Mieters."
COSTS = "Die Kostenentscheidung beruht auf § 97 Abs. 1 ZPO und bedarf keiner Worte."
ANNOUNCED = "Das Urteil des Landgerichts hat folgenden Wortlaut:"
SHORTENED = f"{ANNOUNCED} […]"

FOREIGN = "Eine Minderung kommt bei Scheunen nur nach einem Schaden in Betracht."
OTHER_HEAD = ["LG Beispielhausen", "1 O 2/19", "IM NAMEN DES VOLKES", "Tenor", "Er zahlt Scheunen."]
OTHER = [*OTHER_HEAD, "Tatbestand", FOREIGN, "Entscheidungsgründe", FOREIGN, FOREIGN]
IN_MARKS = [f"„{OTHER[0]}", *OTHER[1:-1], f"„Scheunen“ meint dabei alle Bauten. {FOREIGN}“"]
NUMBERED = [*OTHER_HEAD, "Gründe", "1", FOREIGN, "2", FOREIGN, "3", FOREIGN, "4", FOREIGN]
OUTLINED = [*OTHER_HEAD, "Gründe", "I.", FOREIGN, "II.", FOREIGN]
NOTICE = ["3 U 999/23", "Hinweisbeschluss", "In dem Rechtsstreit", "Tenor", FOREIGN, "Gründe"]

# The court's lines before, the other ruling, and the court's lines after.
CASES = {
    "annexed": (["Gründe", HOLDING], ["Anlage", *OTHER], []),
    "annexed with a Leitsatz": (["Gründe", HOLDING], ["Anhang", "Leitsatz", FOREIGN, *OTHER], []),
    "said to be annexed": (["Gründe", HOLDING, "Es ist diesem Beschluss beigefügt."], OTHER, []),
    "in marks": (["Gründe", STORY, ANNOUNCED], IN_MARKS, [HOLDING]),
    "with a stray mark": (["Gründe", ANNOUNCED], [*IN_MARKS[:-1], *IN_MARKS[-1:] * 2], [HOLDING]),
    "in marks alone": (["Gründe", STORY], IN_MARKS, [HOLDING]),
    "by Randnummern": (["Gründe", "1", STORY, "2", ANNOUNCED], NUMBERED, ["3", HOLDING]),
    "by the outline": (["Gründe", "I.", STORY, ANNOUNCED], OUTLINED, ["II.", HOLDING]),
    "in the facts": (["Tatbestand", STORY, ANNOUNCED], OTHER, ["Entscheidungsgründe", HOLDING]),
    "its own notice": (
        ["Gründe", "1", STORY, "2", "Der Senat verweist auf den nachstehend zitierten Beschluss."],
        [*NOTICE, FOREIGN],
        ["3", HOLDING],
    ),
}


def read(*lines):
    return read_text("\n".join([*HEAD, *lines]))


def codes(ruling):
    return [warning.code for warning in ruling.warnings]


def cited(ruling):
    return {s.text: p.margin_number for p in ruling.paragraphs for s in p.sentences}


@pytest.mark.parametrize(("before", "other", "after"), CASES.values(), ids=CASES)
def test_nothing_of_the_other_is_the_courts(before, other, after):
    ruling, alone = read(*before, *other, *after), read(*before, *after)
    assert ruling.metadata == alone.metadata
    assert list(cited(ruling).values()) == list(cited(alone).values())
    assert not any("Scheunen" in sentence.text for sentence in ruling.sentences)
    assert (ruling.metadata.tenor, ruling.official_principles) == (TENOR, [])
    assert [s.voice for s in ruling.sentences if s.text == HOLDING] == ["court"]
    assert codes(ruling) == ["other_ruling_left_out"]


def test_a_portal_numbers_the_quotation_with_the_rest():
    quoted = [*OTHER_HEAD, "Gründe", *(x for n in range(3, 13) for x in (f"{n}", FOREIGN))]
    after = ["II.", "13", HOLDING, "14", COSTS]
    ruling = read("Gründe", "I.", "1", STORY, "2", ANNOUNCED, *quoted, *after)
    assert cited(ruling) == {TENOR: None, STORY: 1, SHORTENED: 2, HOLDING: 13, COSTS: 14}


def test_text_after_a_numbered_quotation_does_not_get_the_number_before_it():
    blocks = [*map(Block, [*HEAD, "Gründe"]), Block(ANNOUNCED, 1), *map(Block, IN_MARKS[:-1])]
    blocks += [Block(IN_MARKS[-1], 2), Block(HOLDING), Block(COSTS, 3)]
    ruling = build_ruling(Document(blocks))
    assert cited(ruling) == {TENOR: None, SHORTENED: 1, HOLDING: None, COSTS: 3}


def test_a_quotation_without_an_end_takes_the_rest_with_it():
    ruling = read("Gründe", HOLDING, ANNOUNCED, *OTHER, COSTS)
    assert list(cited(ruling)) == [TENOR, HOLDING, SHORTENED]
    assert codes(ruling) == ["quotation_end_unsure"]


def test_a_quoted_tenor_leaves_the_courts_reasons():
    ruling = read("Tatbestand", STORY, ANNOUNCED, *OTHER_HEAD, "Entscheidungsgründe", HOLDING)
    assert [s.text for s in ruling.sentences_in("reasons")] == [HOLDING]
    assert (ruling.metadata.tenor, codes(ruling)) == (TENOR, [])


SECOND = ["BGH", "IX ZR 901/20", "IM NAMEN DES VOLKES", *OTHER[3:]]


@pytest.mark.parametrize(
    "lines",
    [
        ["Gründe", "I.", STORY, ANNOUNCED, *OUTLINED],
        ["Gründe", HOLDING, "Anlage K 2", *OTHER],
        ["Gründe", HOLDING, "Das Urteil ist dieser Mitteilung als Anlage beigefügt.", *OTHER],
        ["Gründe", HOLDING, "Anlage", *OTHER, *SECOND],
        ["Gründe", STORY, ANNOUNCED, *IN_MARKS, HOLDING, *SECOND],
    ],
    ids=["whose II. it is", "an exhibit", "a press release", "after an annex", "after a quotation"],
)
def test_what_is_in_doubt_or_merely_follows_is_refused(lines):
    with pytest.raises(RulingError, match="more than one ruling"):
        read(*lines)


def test_two_annexes_of_something_else_are_refused():
    with pytest.raises(RulingError, match="more than one ruling"):
        read_text("\n".join(["Anlage 1", *HEAD, "Gründe", HOLDING, "Anlage 2", *OTHER]))
