"""The page's logic, called in the browser."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

BGH = {"court": "BGH", "kind": "Urteil", "date": "2010-06-17", "docket": "IX ZR 186/08"}
WORDINGS = st.lists(st.sampled_from(["der", "Miete", "nicht", "§ 5", "(vgl.", ")", ",", "."]))


@pytest.mark.parametrize(
    ("missing", "citation"),
    [
        ([], "BGH, Urteil vom 17. Juni 2010 – IX ZR 186/08"),
        (["kind"], "BGH, Entscheidung vom 17. Juni 2010 – IX ZR 186/08"),
        (["court", "docket"], "Urteil vom 17. Juni 2010"),
        (["court", "docket", "date"], ""),
    ],
)
def test_a_citation_leaves_out_what_is_unknown(call, missing, citation):
    assert call("common/citation", "citationOf", BGH | dict.fromkeys(missing)) == citation


@pytest.mark.parametrize(
    ("key", "values", "pinpoint"),
    [
        ("margin_number", [12, 12], "Rn. 12"),
        ("margin_number", [10, 9], "Rn. 9 f."),
        ("margin_number", [3, 7, 8, 9], "Rn. 3, 7–9"),
        ("outline", [["II.", "1."], ["II.", "1."]], "unter II. 1."),
        ("page", [4], "PDF-Seite 4"),
        ("page", [None], ""),
    ],
)
def test_a_pinpoint_is_written_as_lawyers_do(call, key, values, pinpoint):
    assert call("common/citation", "pinpoint", [{key: value} for value in values]) == pinpoint


def test_a_cut_citation_is_one_change(call):
    runs = call(
        "common/wording_changes",
        "changes",
        "Es gilt § 5 (vgl. BGH - § 5) - so a.F. oft.",
        "Es gilt § 5 - so a.F.",
    )
    assert [(run["kind"], run["text"]) for run in runs] == [
        ("kept", "Es gilt § 5"),
        ("cut", " (vgl. BGH - § 5)"),
        ("kept", " - so a.F"),
        ("cut", ". oft"),
        ("kept", "."),
    ]


@settings(max_examples=40)
@given(WORDINGS.map(" ".join), WORDINGS.map(" ".join))
def test_the_changes_hold_both_wordings_whole(call, before, after):
    runs = call("common/wording_changes", "changes", before, after)
    for wording, other in [(before, "added"), (after, "cut")]:
        shown = "".join(run["text"] for run in runs if run["kind"] != other)
        assert shown.replace(" ", "") == wording.replace(" ", "")
