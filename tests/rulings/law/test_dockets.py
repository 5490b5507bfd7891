"""All dockets are invented."""

import pytest

from rulings.law.dockets import country_of, docket_in, docket_key, year_of


@pytest.mark.parametrize(
    "docket",
    [
        "IX ZR 901/20", "OVG 9 S 901/20", "VG 2 K 901.20", "C-901/19 P", "T-901/19",
        "2 K 901/20 Ge", "Vf. 901-VI-20", "1 ORbs 331 SsBs 901/20", "B 3 KR 901/14 R",
        "L 10 AL 901/19 B ER", "4 K 901/20.NW", "AN 4 K 20.00901", "I-20 U 901/20",
        "9 K 901/20 E,G", "AnwZ (Brfg) 901/20", "4Ob901/20x", "4 Ob 901/20x", "Ra 2020/03/0901",
        "4A_901/2019", "VB.2020.00901", "StGH 2020/901", "VGH B 901/20",
    ],
)  # fmt: skip
def test_a_docket_keeps_its_prefix_and_suffix(docket):
    for text in (f"Az.: {docket}", f"- {docket} - juris", f"({docket}, Rn. 4)", f"{docket}. Die"):
        assert docket_in(text) == docket


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("OVG 12 B 901.11", "12 B 901/11", True),
        ("4 K 901/07.NW", "4K 901/07", True),
        ("BVerwG 7 C 901.08", "7 c 901/08", True),
        ("C‑901/19 P", "C-901/19", True),
        ("12 B 901.11", "1 B 2901.11", False),
        ("T-901/19", "C-901/19", False),
        ("VB.2020.00901", "VB.2020.00902", False),
    ],
)
def test_spellings_of_one_docket_share_a_key(one, other, same):
    assert (docket_key(one) == docket_key(other)) is same


def test_the_form_tells_the_country():
    dockets = ["4Ob901/20x", "C-901/2020", "StGH 2020/901", "C-901/20"]
    assert list(map(country_of, dockets)) == ["AT", "CH", "LI", None]


def test_only_a_german_docket_tells_the_year():
    dockets = ["2 K 901/98", "VG 2 K 901.20", "5 BV 15.901", "StGH 2020/45", "Ra 2019/03/0901"]
    assert list(map(year_of, dockets)) == [1998, 2020, None, None, None]
