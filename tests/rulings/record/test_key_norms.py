from rulings.record.key_norms import leading_norms, stated_norms, with_cited_norms


def test_stated_norms_get_one_spelling():
    lines = ["§ 191 Abs 1 S 2 AO, Art 3 GG", "StPO § 111 i Abs. 2; StGB §§ 3, 9"]
    assert stated_norms(lines) == [
        "§ 191 Abs. 1 Satz 2 AO", "Art. 3 GG", "§ 111i Abs. 2 StPO", "§ 3 StGB", "§ 9 StGB",
    ]  # fmt: skip


def test_leading_norms_are_the_most_cited_ones_that_are_not_routine():
    reasons = "Es gilt § 64 Abs. 2 GmbHG a.F., nicht § 97 ZPO. " * 4 + "Dazu kommt § 242 BGB."
    assert leading_norms(reasons) == ["§ 64 Abs. 2 GmbHG a.F."]


def test_leading_norms_go_down_to_the_items_in_dispute():
    reasons = "§ 3 IFG gilt. " + "Weder § 3 Nr. 4 IFG noch § 3 Nr. 7 IFG greift. " * 3
    assert leading_norms(reasons + "Auf § 3 Nr. 1 IFG kommt es nicht an.") == [
        "§ 3 Nr. 4 IFG",
        "§ 3 Nr. 7 IFG",
    ]


def test_the_principles_add_their_norms():
    principles = ["§ 3 Nr. 4 IFG verdrängt § 5 IFG und Art. 5 GG, nicht § 2 des Vertrags."]
    assert with_cited_norms(["§ 3 IFG", "§ 5 Abs. 1 IFG"], principles) == [
        "§ 5 Abs. 1 IFG",
        "§ 3 Nr. 4 IFG",
        "Art. 5 GG",
    ]
