import pytest

from rulings.law.norms import find_norms, provisions_in
from rulings.law.statutes import TABLE


@pytest.mark.parametrize(
    ("cited", "statute"),
    [
        ("§ 134 Abs. 1 InsO", "InsO"),
        ("§§ 154 Abs. 2, 162 Abs. 3 VwGO", "VwGO"),
        ("§ 64 Satz 1 GmbHG aF", "GmbHG a.F."),
        ("Art. 2 Abs. 1 i.V.m. Art. 1 Abs. 1 GG", "GG"),
        ("§ 22 Abs 1 S 1 SGB II", "SGB II"),
        ("§ 9", None),
    ],
)
def test_norms_know_their_place(cited, statute):
    text = f"Nach {cited} gilt das."
    (norm,) = find_norms(text)
    assert (text[norm.start : norm.end], norm.statute) == (cited, statute)


@pytest.mark.parametrize(
    ("cited", "spelt"),
    [
        ("§ 522 II 1 ZPO", "§ 522 Abs. 2 Satz 1 ZPO"),
        ("§522 Abs.2 S.1 ZPO", "§ 522 Abs. 2 Satz 1 ZPO"),
        ("§ 522 (2) der Zivilprozessordnung", "§ 522 Abs. 2 ZPO"),
        ("Artikel 5 Absatz 1 des Grundgesetzes", "Art. 5 Abs. 1 GG"),
        ("§ 812 I 1 2. Alt. BGB", "§ 812 Abs. 1 Satz 1 Alt. 2 BGB"),
        ("§ 3 Nr. 1 lit. a) IFG NRW", "§ 3 Nr. 1 Buchst. a IFG NRW"),
        ("§§ 305 ff. BGB", "§ 305 ff. BGB"),
        ("§§ 305ff. BGB", "§ 305 ff. BGB"),
        ("§ 3 Nr. 1 g) IFG", "§ 3 Nr. 1g IFG"),
        ("§ 2 Abs. 1 der 16. BImSchV", "§ 2 Abs. 1 16. BImSchV"),
        ("§ 9 Nr. 5 Buchst. a und b StPO", "§ 9 Nr. 5 Buchst. a StPO"),
        ("Art. 6 Abs. 1 MRK", "Art. 6 Abs. 1 EMRK"),
        ("§§ 3, 9 Abs. 1 und 2 IFG", "§ 3 IFG; § 9 Abs. 1 IFG; § 9 Abs. 2 IFG"),
        ("§§ 708 Nr. 11, 711 ZPO", "§ 708 Nr. 11 ZPO; § 711 ZPO"),
        ("§ 154 Abs. 2, 162 Abs. 3 VwGO", "§ 154 Abs. 2 VwGO; § 162 Abs. 3 VwGO"),
        ("§ 7 Abs. 1 Satz 2 und Abs. 3 SGB II", "§ 7 Abs. 1 Satz 2 SGB II; § 7 Abs. 3 SGB II"),
        ("§ 4 Nummern 1 bis 3 UStG", "§ 4 Nr. 1 UStG; § 4 Nr. 2 UStG; § 4 Nr. 3 UStG"),
        ("§ 45 des Zehnten Buches Sozialgesetzbuch", "§ 45 SGB X"),
        ("§ 2 des Gesetzes über Kleingärten (KlGG)", "§ 2 KlGG"),
        ("§ 2 des Hessischen Hafengesetzes", "§ 2 Hessisches Hafengesetz"),
        (
            "§ 2 des Berliner Informationsfreiheitsgesetzes",
            "§ 2 Berliner Informationsfreiheitsgesetz",
        ),
        (
            "Art. 7 Abs. 1 der Verordnung (EG) Nr. 901/2004",
            "Art. 7 Abs. 1 Verordnung (EG) Nr. 901/2004",
        ),
        ("Art. 7 VO (EU) 2016/901", "Art. 7 Verordnung (EU) 2016/901"),
        (
            "Art. 4 Abs. 2 erster Gedankenstrich RL 93/901/EWG",
            "Art. 4 Abs. 2 Gedankenstrich 1 Richtlinie 93/901/EWG",
        ),
        ("§ 9 des Vertrags", "§ 9"),
        ("§ 8 Nr 901 RdNr 11", "§ 8 Nr. 901"),
        ("§ 27 i.V.m. § 49 Abs. 1 StGB", "§ 27 StGB; § 49 Abs. 1 StGB"),
        ("§ 47 Abs. 1 und 3 i. V. m. § 52 GKG", "§ 47 Abs. 1 GKG; § 47 Abs. 3 GKG; § 52 GKG"),
        ("§ 15a Abs. 4 i.V.m. Abs. 1 InsO", "§ 15a Abs. 4 InsO; § 15a Abs. 1 InsO"),
        ("§ 812 Abs. 1 Satz 1, 2. Alt. BGB", "§ 812 Abs. 1 Satz 1 Alt. 2 BGB"),
        ("§ 23 Abs. 2, 46 StGB", "§ 23 Abs. 2 StGB; § 46 StGB"),
        ("Art. 229 § 12 Abs. 1, § 6 EGBGB", "Art. 229 § 12 Abs. 1 EGBGB; Art. 229 § 6 EGBGB"),
        ("Art. 3; § 4 HafG", "Art. 3 HafG; § 4 HafG"),
        ("§ 13 VOB/B", "§ 13 VOB/B"),
        ("§ 4 TV ATZ", "§ 4 TV ATZ"),
        ("§ 6 IFG Berlin", "§ 6 IFG Berlin"),
    ],
)
def test_a_norm_has_one_spelling(cited, spelt):
    assert "; ".join(map(str, provisions_in(f"Nach {cited} gilt das."))) == spelt
    assert provisions_in(spelt) == provisions_in(cited)


def test_every_name_in_the_table_gives_its_abbreviation():
    for short, names in TABLE["names"].items():
        for name in names:
            assert [p.statute for p in provisions_in(f"§ 1 {name} gilt.")] == [short]


@pytest.mark.parametrize(
    ("wide", "narrow", "covers"),
    [
        ("§ 3 IFG", "§ 3 Nr. 4 IFG", True),
        ("§ 3 Nr. 4 IFG", "§ 3 IFG", False),
        ("§ 3", "§ 3 UIG a.F.", True),
        ("§ 3 IFG", "§ 3 IFG NRW", False),
        ("§ 6 EGBGB", "Art. 229 § 6 Abs. 1 EGBGB", True),
        ("Art. 247 § 6 EGBGB", "Art. 229 § 6 EGBGB", False),
        ("Art. 4 der Verordnung Nr. 901/2001", "Art. 4 II VO (EG) Nr. 901/2001", True),
    ],
)
def test_a_norm_covers_its_parts(wide, narrow, covers):
    assert provisions_in(wide)[0].covers(provisions_in(narrow)[0]) is covers
