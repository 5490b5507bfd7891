"""All citations are invented."""

import pytest

from rulings.law.citations import find_cases


def test_each_ruling_is_cited_once():
    text = (
        "Der Vertrag vom 1. Mai 2001 gilt (vgl. BGH, Urteil vom 19. November 2009 - IX ZR 999/08, "
        "BGHZ 999, 1 Rn. 8; vom 2.3.2010 - IX ZR 998/09; OLG Hamm NJW 2011, 9999; BGHSt 99, 5; "
        "Muster, ZIP 2012, 7)."
    )
    cases = find_cases(text)
    assert [text[case.start : case.end] for case in cases] == [
        "BGH, Urteil vom 19. November 2009 - IX ZR 999/08",
        "vom 2.3.2010 - IX ZR 998/09",
        "OLG Hamm NJW 2011, 9999",
        "BGHSt 99, 5",
    ]


@pytest.mark.parametrize(
    ("cited", "court", "docket"),
    [
        ("BGH, Urt.v.5.6.2013 - VIII ZR 901/12", "BGH", "VIII ZR 901/12"),
        ("BGH, VIII ZR 901/12, Urteil vom 5. Juni 2013", "BGH", "VIII ZR 901/12"),
        ("BAG 5. Juni 2013 - 9 AZR 901/12 - Rn. 2", "BAG", "9 AZR 901/12"),
        ("5. Juni 2013 - 9 AZR 901/12 - zu II der Gründe", "BAG", "9 AZR 901/12"),
        (
            "das Bundessozialgericht mit Urteil vom 05.06.2013 (B 3 KR 901/12 R)",
            "BSG",
            "B 3 KR 901/12 R",
        ),
        ("Urteil des Bundesfinanzhofs vom 5. Juni 2013 X R 901/12", "BFH", "X R 901/12"),
        ("Beschluss vom 5. Juni 2013 - BVerwG 7 B 901.12 -", "BVerwG", "7 B 901.12"),
        ("BayVGH, B.v. 5.6.2013 – 5 BV 12.901 – juris", "VGH Bayern", "5 BV 12.901"),
        ("Urteil vom 5. Juni 2013, Beispiel/Rat, C-901/12 P, EU:C:2013:901", "EuGH", "C-901/12 P"),
        ("Urteil des Gerichts vom 5. Juni 2013, Muster u. a./Rat (T-901/12", "EuG", "T-901/12"),
        ("BGH, Urteil vom 5. Juni 2013 ‒ 4 StR 901/12", "BGH", "4 StR 901/12"),
        ("Senatsurteil vom 5. Juni 2013 X R 901/12", "BFH", "X R 901/12"),
        ("Urteil vom 5. Juni 2013 - C- 901/12 -", "EuGH", "C-901/12"),
        ("Urteil vom 5. Juni 2013, C-901/2012", None, "C-901/2012"),
        ("Beschluss vom 5. Juni 2013 - 7 B 901.12 -", None, "7 B 901.12"),
        ("Urteil 4A_901/2012 vom 5. Juni 2013 E. 2", None, "4A_901/2012"),
    ],
)
def test_styles_of_citation(cited, court, docket):
    (case,) = find_cases(f"Das ist geklärt (vgl. {cited}).")
    assert (case.court, case.date, case.docket) == (court, "2013-06-05", docket)


def test_joined_cases_share_their_date():
    cases = find_cases("Urteil vom 5. Juni 2013, Muster/Rat, C-901/12 P und C-902/12 P, Rn. 4")
    assert [(case.date, case.docket) for case in cases] == [
        ("2013-06-05", "C-901/12 P"),
        ("2013-06-05", "C-902/12 P"),
    ]


@pytest.mark.parametrize(
    ("chain", "cited"),
    [
        (
            "BVerfG, Urteil vom 2.3.2010 - 1 BvR 901/09; Beschluss vom 4.5.2011 - 2 StR 902/10",
            ["BVerfG 2010-03-02 1 BvR 901/09", "BGH 2011-05-04 2 StR 902/10"],
        ),
        (
            "BVerwG, Urteile vom 2.3.2010 - 7 C 901.09 - Rn. 3, vom 4.5.2011 - 7 C 902.10 -",
            ["BVerwG 2010-03-02 7 C 901.09", "BVerwG 2011-05-04 7 C 902.10"],
        ),
        (
            "BFH-Beschlüsse vom 2.3.1987 I B 901/86, BFH/NV 1987, 9; vom 4.5.1988 I B 902/87",
            ["BFH 1987-03-02 I B 901/86", "BFH 1988-05-04 I B 902/87"],
        ),
        (
            "BSG vom 2.3.2010 - B 2 U 901/09 R - und - B 2 U 902/09 R -",
            ["BSG 2010-03-02 B 2 U 901/09 R", "BSG 2010-03-02 B 2 U 902/09 R"],
        ),
        (
            "Urteile 4A_901/2009 vom 2. März 2010, 4A_902/2010 vom 4. Mai 2011",
            ["2010-03-02 4A_901/2009", "2011-05-04 4A_902/2010"],
        ),
        (
            "BAG 2. März 2010 - 9 AZR 901/09 - Rn. 3, 5, BAGE 901, 2; BVerfGE 902, 3",
            ["BAG 2010-03-02 9 AZR 901/09", "BVerfG"],
        ),
        (
            "Urteil vom 2.3.2010 - 1 StR 901/09, NJW 2010, 9, insoweit nicht in BGHSt 99, 5",
            ["BGH 2010-03-02 1 StR 901/09"],
        ),
        (
            "die Entscheidung vom 2. März 2010 und die Klage in der Rechtssache T-901/10",
            ["EuG T-901/10"],
        ),
        ("Urteil vom 2. März 1931 - II ZR 901/30", ["1931-03-02 II ZR 901/30"]),
    ],
)
def test_each_member_of_a_chain_has_its_own_court_date_and_docket(chain, cited):
    cases = find_cases(f"Das ist geklärt (vgl. {chain}).")
    assert [" ".join(filter(None, (c.court, c.date, c.docket))) for c in cases] == cited


def test_a_docket_between_dashes_needs_no_date():
    (case,) = find_cases("So das Urteil vom selben Tage - 7 C 901.15 - zu dieser Frage.")
    assert (case.date, case.docket) == (None, "7 C 901.15")


def test_other_numbers_are_no_citations():
    assert not find_cases("Der Bescheid vom 5. Juni 2013 beruht auf Art. 3 VO 901/12, S. 4, 5.")
