import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.workers.collections.invented import FERRY, Archive, numbered, text
from workers.problems import Problem

RULINGS = {
    "secrets": text(
        "Die Behörde darf Betriebs- und Geschäftsgeheimnisse nicht offenbaren.",
        "Das folgt aus § 6 Satz 2 IFG und Art. 12 Abs. 1 GG. Der Schutz des Eigentums geht vor.",
        head="BVerwG, Urteil vom 28.05.2009 - 7 C 918.08",
        tenor="Die Revision des Klägers wird zurückgewiesen.",
    ),
    "appeal": text(
        "Eine Berufung darf nach § 522 Abs. 2 Satz 1 Nr. 1 ZPO zurückgewiesen werden.",
        "Das Eigentum bedarf keines Schutzes vor Mängeln der Mietverträge (§§ 536, 536a BGB).",
        head="OLG Hamm, Beschluss vom 02.01.2020 - 30 U 901/19",
        facts=FERRY,
    ),
    "labour": text(
        "Das Akteneinsichtsrecht besteht nach § 27 V BBG und § 522 I StPO fort.",
        "So auch BVerwG, Urteil vom 28. Mai 2009 - 7 C 918.08, zu § 7 SGB II.",
        head="BAG, Urteil vom 28.06.2022 - 9 AZR 901/21",
        tenor="Auf die Revision der Klägerin wird das Urteil aufgehoben.",
        facts=FERRY,
    ),
}


@pytest.fixture(scope="module")
def three(tmp_path_factory):
    archive = Archive(tmp_path_factory.mktemp("three"))
    for ref, ruling in RULINGS.items():
        archive.add(ruling, ref)
    return archive


def refs(archive, q="", **options):
    return " ".join(hit.ref for hit in archive.hits(q, **options).items)


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("Geschäftsgeheimnis", "secrets"),
        ("geschaeftsgeheimnissen", "secrets"),
        ("Betriebsgeheimnis", "secrets"),
        ("Geheimnis", "secrets"),
        ("Geschäfts- und Betriebsgeheimnisse", "secrets"),
        ("Akteneinsicht", "labour"),
        ("Mangel Mietvertrag", "appeal"),
        ("Miet-Vertrag", "appeal"),
        ("Mangel Geheimnis", ""),
        ("Einsicht in die Zeugnisse", "secrets"),
        ("Mietvertrag/Quallenplage", "appeal"),
        ('"Schutz des Eigentums"', "secrets"),
        ("„Schutzes des Eigentums“", "secrets"),
        ('"Eigentum Schutz"', ""),
        ('"GG Schutz"', ""),
        ("28.06.2022", "labour"),
        ("2020 ZPO", "appeal"),
        ("28.6.22", "labour"),
        ("2. Januar 2020", "appeal"),
        ("2009-05-28", "secrets labour"),
        ("Bundesarbeitsgericht", "labour"),
        ("bundesarbeitsgericht akteneinsicht", "labour"),
        ("Bundesverwaltungsgericht", "secrets labour"),
        ("Oberlandesgericht Hamm", "appeal"),
        ("Oberlandesgericht Mietvertrag", "appeal"),
        ("OLG Köln", ""),
        ("7 C 918/08", "secrets labour"),
        ("Az. 9 AZR 901/21", "labour"),
        ("BAG, Urt. v. 28.6.2022 – 9 AZR 901/21", "labour"),
        ("OLG Hamm, B. v. 2.1.2020", "appeal"),
    ],
)
def test_a_query_finds_what_it_means(three, typed, found):
    assert refs(three, typed) == found


@pytest.mark.parametrize("option", ["q", "norm"])
@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("§ 522 II ZPO", "appeal"),
        ("§522 Abs.2 S.1 ZPO", "appeal"),
        ("§ 522 II 1 ZPO", "appeal"),
        ("§ 522 Absatz 2 Nr. 1 ZPO", "appeal"),
        ("522 ii zpo", "appeal"),
        ("ZPO § 522", "appeal"),
        ("paragraph 522 abs 2 zpo", "appeal"),
        ("§ 522 der Zivilprozessordnung", "appeal"),
        ('"§ 522 ZPO"', "appeal"),
        ("§ 522 Abs. 1 ZPO", ""),
        ("§ 522 Abs. 1", "labour"),
        ("§ 52 ZPO", ""),
        ("§ 522 BGB", ""),
        ("§ 536a BGB", "appeal"),
        ("§ 536 a bgb", "appeal"),
        ("§ 536b BGB", ""),
        ("§ 27 Abs. 5 BBG", "labour"),
        ("§ 7 sgb ii", "labour"),
        ("§ 7 SGB III", ""),
        ("Artikel 12 I GG", "secrets"),
        ("art 12 gg", "secrets"),
        ("§ 6 S. 2 IFG", "secrets"),
        ("ZPO 522 II", "appeal"),
        ("BGB 536 a", "appeal"),
        ("SGB II 7", "labour"),
        ("536 ff. BGB", "appeal"),
        ("§§ 536ff BGB", "appeal"),
        ("§522II ZPO", "appeal"),
        ("§ 522 Abs2 Nr1 ZPO", "appeal"),
    ],
)
def test_a_norm_is_found_however_it_is_written(three, option, typed, found):
    assert refs(three, **{option: typed}) == found


@pytest.mark.parametrize("typed", ["ZPO 536", "536 ZPO"])
def test_a_norm_that_none_cites_finds_nothing(three, typed):
    assert refs(three, norm=typed) == ""


@pytest.fixture(scope="module")
def citing(tmp_path_factory):
    archive = Archive(tmp_path_factory.mktemp("citing"))
    sentences = {
        "short": "Es gilt § 3 Nr. 1 g IFG, so NJW 2014, 905. Die InsO hat 133 Lücken.",
        "long": "Es gelten § 3 Nr. 1 Buchst. g IFG und § 133 InsO, so NJW 2014, 17 und 905.",
        "other": "Es gelten § 3 Nr. 1a IFG und § 4 IFG NRW.",
        "federal": "Es gilt § 4 IFG, auch in NRW.",
    }
    for number, (ref, sentence) in enumerate(sentences.items(), 901):
        archive.add(
            numbered(number, sentence), ref, court="VG Köln" if ref == "long" else "VG Kiel"
        )
    return archive


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("InsO 133", "long"),
        ("§ 3 Nr. 1 g IFG", "short long"),
        ("§ 3 Nr. 1 lit. g IFG", "short long"),
        ("§ 3 Nr. 1 IFG", "short long"),
        ("§ 3 Nr. 1a IFG", "other"),
        ("§ 4 ifg nrw", "other"),
        ("IFG NRW § 4", "other"),
        ("NJW 2014, 905", "short"),
        ("NJW 2014, 133", ""),
    ],
)
def test_a_citation_is_not_met_by_its_scattered_words(citing, typed, found):
    assert refs(citing, typed, sort="added") == found


@pytest.mark.parametrize(("court", "found"), [("vg koeln", "long"), ("VG Quallenstadt", "")])
def test_a_town_that_is_not_known_does_not_mean_every_court(citing, court, found):
    assert refs(citing, court=[court]) == found


@pytest.mark.parametrize(
    "typed", ["*", '"', "Miet*trag OR", "NOT Mangel", "text:Mangel", "NEAR(Mangel", "'; --", "\0"]
)
def test_nothing_is_syntax(three, typed):
    assert refs(three, typed) == ""


@pytest.mark.parametrize("typed", ['Mangel"', "-Mangel", "^Mangel*", "(Mangel", "{Mangel}:"])
def test_signs_around_a_word_change_nothing(three, typed):
    assert refs(three, typed) == "appeal"


PIECES = [
    *'"„“§-/*(){}:^_,.\0ßİﬁ\u0301',
    *("§§", "Art.", "art", "Abs.", "S.", "II", "ii", "ZPO", "zpo", "522", "536a"),
    *("AND", "OR", "NOT", "NEAR", "und", "der", "OLG", "vg", "Hamm", "Betriebs-", "Mangel"),
    *("28.06.2022", "31.02.2020", "7 C 918.08", "Geschäftsgeheimnis", " ", " ", " ", " "),
]


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12), st.sampled_from(["", " "])
)
def test_whatever_is_typed_gets_an_answer_with_sound_marks(three, pieces, between):
    for option in ("q", "norm"):
        hits = three.hits(**{option: between.join(pieces)})
        assert hits.total == len(hits.items)
        for snippet in filter(None, (hit.snippet for hit in hits.items)):
            edges = [edge for mark in snippet.marks for edge in mark]
            assert edges == sorted(edges) and all(0 <= e <= len(snippet.text) for e in edges)


def test_a_long_query_is_refused(three):
    words = [chr(0x4E00 + n) for n in range(251)]
    assert refs(three, " ".join(words[1:])) == ""
    with pytest.raises(Problem, match="at most 500"):
        three.hits(" ".join(words))


@pytest.mark.parametrize(
    ("typed", "marked", "margin_number"),
    [
        ("Mangel Vertrag", ["Mängeln", "Mietverträge"], 3),
        ('"Schutz des Eigentums"', ["Schutz des Eigentums"], 3),
        ("§ 522 II ZPO", ["§ 522 Abs. 2 Satz 1 Nr. 1 ZPO"], 2),
        ("Bundesarbeitsgericht", ["BAG"], None),
    ],
)
def test_a_snippet_marks_what_was_found(three, typed, marked, margin_number):
    [hit] = three.hits(typed).items
    assert [hit.snippet.text[start:end] for start, end in hit.snippet.marks] == marked
    assert hit.snippet.margin_number == margin_number


def test_a_snippet_of_a_long_sentence_shows_the_word(archive):
    archive.add(text(f"Es gilt {'sehr ' * 200}für Quallen {'und mehr ' * 100}fort."))
    snippet = archive.hits("Qualle").items[0].snippet
    assert [snippet.text[start:end] for start, end in snippet.marks] == ["Quallen"]
    assert len(snippet.text) < 300


def test_a_principle_outweighs_the_text(archive):
    often = archive.add(numbered(1, "Nichts gilt hier.", *["Die Qualle sticht nicht."] * 8))
    once = archive.add(numbered(2, "Nichts gilt hier.", "Die Qualle sticht nicht."))
    principle = archive.add(numbered(3, "Die Qualle sticht nicht."))
    assert archive.found("Quallen") == [principle, often, once]


def test_pages_hold_each_hit_once(archive):
    for n in range(1, 8):
        archive.add(numbered(n, "Die Qualle sticht.", "Nichts gilt hier."), principle=n % 2)
    paged = [n for start in range(0, 9, 2) for n in archive.found("Qualle", limit=2, offset=start)]
    assert paged == archive.found("Qualle") and len(set(paged)) == 7


@pytest.mark.parametrize(
    ("options", "found"),
    [
        ({"court": ["Bundesarbeitsgericht", "bverwg"]}, "secrets labour"),
        ({"court": ["Oberlandesgericht"]}, "appeal"),
        ({"court": ["olg hamm"]}, "appeal"),
        ({"court": ["OLG Köln"]}, ""),
        ({"court": ["OLG Koeln"]}, ""),
        ({"court": ["%"]}, ""),
        ({"court": [""], "from": ""}, "secrets appeal labour"),
        ({"from": "2020", "to": "2020"}, "appeal"),
        ({"from": "28.06.2022", "to": "2099-12-31"}, "labour"),
        ({"to": "2009-05"}, "secrets"),
        ({"outcome": ["granted"]}, "labour"),
        ({"sort": "date"}, "labour appeal secrets"),
        ({"sort": "date", "reverse": True}, "secrets appeal labour"),
        ({"sort": "court"}, "labour secrets appeal"),
        ({"sort": "citations"}, "secrets labour appeal"),
    ],
)
def test_filters_and_sorts(three, options, found):
    assert refs(three, **options) == found


def test_an_official_leitsatz_and_leave_to_appeal_sort_first(archive):
    closed = archive.add(numbered(1), further_appeal_allowed=False)
    official = archive.add(
        numbered(2).replace("Tenor", "Leitsatz\nEin Zeugnis ist offen.\nTenor"),
        further_appeal_allowed=None,
    )
    open_ = archive.add(numbered(3), further_appeal_allowed=True)
    assert archive.found(sort="appeal") == [open_, closed, official]
    assert archive.found(sort="official")[:1] == archive.found(official=True) == [official]


@pytest.mark.parametrize("day", ["gestern", "31.02.2020", "2020-13", "28.06.22"])
def test_an_unreadable_date_is_refused(three, day):
    with pytest.raises(Problem, match="`from` must be a date"):
        three.hits(**{"from": day})


def test_a_facet_is_counted_under_the_other_filters(three):
    facets = three.hits("Autofähre", court=["BAG"]).facets
    assert {(c.value, c.count) for c in facets["court"]} == {("BAG", 1), ("OLG Hamm", 1)}
    assert [(c.value, c.count) for c in facets["year"]] == [("2022", 1)]
