"""What a head says. All examples are invented."""

import pytest

from rulings.document import Block, Document
from rulings.read import build_ruling, read_text
from rulings.ruling import Metadata

BODY = (
    "\nDie Revision gegen das Urteil des Landgerichts Ulm vom 1. Juli 2019 - 3 O 4/18 - wird "
    "verworfen.\nGründe\nSo entschied der 2. Senat (BGH, Urteil vom 3. Mai 2001 - I ZR 2/00)."
)


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ("Tenor", (None, None, None, None, None)),
        (
            "VerfGH München, Entscheidung v. 02.05.2020 – Vf. 99-VII-19\nTenor",
            ("VerfGH Bayern", None, "Vf. 99-VII-19", "2020-05-02", "Entscheidung"),
        ),
        (
            "BFH, Beschluss vom 02. Mai 2020, IX B 99/19 (AdV)\nTenor",
            ("BFH", None, "IX B 99/19 (AdV)", "2020-05-02", "Beschluss"),
        ),
        (
            "OLG Frankfurt am Main, Beschl. v. 2.5.2020 – 9 WF 85/19\nTenor",
            ("OLG Frankfurt am Main", None, "9 WF 85/19", "2020-05-02", "Beschluss"),
        ),
        (
            "BUNDESGERICHTSHOF\nB E S C H L U S S\n2 S t R 3 0 / 1 9\nvom\n2. Mai 2020\n"
            "in der Strafsache\ngegen\nDer 2. Strafsenat des Bundesgerichtshofs hat beschlossen:",
            ("BGH", "2. Strafsenat", "2 StR 30/19", "2020-05-02", "Beschluss"),
        ),
        (
            "Vorinstanz:\nAmtsgericht Essen, 8 C 1/18\nDatum:\n02.05.2020\nGericht:\n"
            "Landgericht Essen\nSpruchkörper:\n7. Zivilkammer\nEntscheidungsart:\nUrteil\n"
            "Aktenzeichen:\n7 S 41/19\nTenor:",
            ("LG Essen", "7. Zivilkammer", "7 S 41/19", "2020-05-02", "Urteil"),
        ),
        (
            "BUNDESVERWALTUNGSGERICHT\nURTEIL\nBVerwG 6 C 12.19\nOVG 5 A 4/18\nVerkündet\n"
            "am 2. Mai 2020\nhat der 6. Senat am 30. April 2020 für Recht erkannt:",
            ("BVerwG", "6. Senat", "6 C 12.19", "2020-05-02", "Urteil"),
        ),
        (
            "LSG München, Urteil vom 31.02.2020 - L 10 AL 23/19 B ER\nTenor",
            ("LSG Bayern", None, "L 10 AL 23/19 B ER", None, "Urteil"),
        ),
    ],
)
def test_the_head_alone_gives_the_metadata(head, expected):
    found = read_text(head + BODY).metadata
    assert (found.court, found.panel, found.docket, found.date, found.kind) == expected


def test_stated_metadata_gets_our_spelling_and_no_date_in_the_future():
    stated = Metadata("Oberlandesgericht Hamm", date="08.10.2205", kind="BESCHLUß")
    blocks = [Block("ECLI:DE:OLGHAM:2020:0502.9WF85.19.00"), Block(BODY, role="reasons")]
    found = build_ruling(Document(blocks, stated)).metadata
    assert (found.court, found.date, found.kind) == ("OLG Hamm", None, "Beschluss")
    assert found.ecli == blocks[0].text


def test_a_kind_keeps_its_capital_after_a_hyphen():
    document = Document([Block(BODY, role="reasons")], Metadata(kind="TEIL-URTEIL"))
    assert build_ruling(document).metadata.kind == "Teil-Urteil"


RUBRUM = "In der Verwaltungsstreitsache\ndes Herrn A., geboren am 1. Juni 1970,\ngegen\ndie Stadt\n"
BENCH = "durch den Richter am Verwaltungsgericht Muster"


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        (
            "VG 2 K 901.19\nMitgeteilt durch Zustellung an Kl. am 04.06.2020\n"
            f"VERWALTUNGSGERICHT BERLIN\nURTEIL\n{RUBRUM}hat die 2. Kammer auf die mündliche "
            f"Verhandlung vom 2. Mai 2020 {BENCH} für Recht erkannt:",
            ("VG Berlin", "VG 2 K 901.19", "2020-05-02"),
        ),
        (
            "SCHLESWIG-HOLSTEINISCHES\nVERWALTUNGSGERICHT\nBerichtigt gemäß Beschluss vom 9. Juni "
            f"2020\nAz.: 12 A 901/19\n{RUBRUM}hat die 12. Kammer am 2. Mai 2020 beschlossen:",
            ("VG Schleswig-Holstein", "12 A 901/19", "2020-05-02"),
        ),
        (  # as OCR reads it: the court is mended, and the impossible day left out
            f"Verwaltungsgerichi Schwerın\n1A 901/06\n{RUBRUM}"
            "hat die 1. Kammer am 02.05.20 i beschlossen:",
            ("VG Schwerin", "1 A 901/06", None),
        ),
        (
            "Zugang zu Akten VG Würzburg 4. Kammer, Urteil vom 02.05.2020, W 4 K 19.901\nTenor",
            ("VG Würzburg", "W 4 K 19.901", "2020-05-02"),
        ),
        (
            "Landgericht Musterstadt\nUrteil vom 2. Mai 2020\n3 O 901/19\nTenor",
            ("LG Musterstadt", "3 O 901/19", "2020-05-02"),
        ),
        (
            "B u n d e s v e r w a l t u n g s g e r i c h t\nC-901/2019\n"
            "U r t e i l v o m 2 . M a i 2 0 2 0\nTenor",
            ("BVGer", "C-901/2019", "2020-05-02"),
        ),
        (
            "Gericht\nVerwaltungsgerichtshof\nEntscheidungsdatum\n02.05.2020\nGeschäftszahl\n"
            "Ra 2019/03/0901\nSpruch",
            ("VwGH", "Ra 2019/03/0901", "2020-05-02"),
        ),
        (
            "EUROPÄISCHER GERICHTSHOF FÜR MENSCHENRECHTE\nRechtssache A. gegen Deutschland\n"
            "(Individualbeschwerde Nr. 90001/15)\nURTEIL\nSTRASSBURG\n2. Mai 2020\nTenor",
            ("EGMR", "90001/15", "2020-05-02"),
        ),
        (
            "BESCHLUSS DES GERICHTS (Vierte Kammer)\n2. Mai 2020(*)\n"
            "In der Rechtssache T-901/19\nTenor",
            ("EuG", "T-901/19", "2020-05-02"),
        ),
    ],
)
def test_heads_of_many_courts(head, expected):
    found = read_text(head + BODY).metadata
    assert (found.court, found.docket, found.date) == expected


def test_what_the_caller_states_goes_first():
    stated = Metadata(court="Verwaltungsgericht München", date="2.5.2020")
    found = read_text(
        f"VG Köln, Urteil vom 4. März 2021 - 6 K 901/20\nTenor{BODY}", stated
    ).metadata
    assert (found.court, found.date, found.docket) == ("VG München", "2020-05-02", "6 K 901/20")


def test_a_date_is_no_docket():
    text = f"Aktenzeichen:\n03.05.2020\nVerwaltungsgericht Köln\nUrteil\nTenor{BODY}"
    assert read_text(text).metadata.docket is None
