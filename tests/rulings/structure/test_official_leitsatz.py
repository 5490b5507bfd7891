"""The court's Leitsatz. All examples are invented."""

import pytest

from rulings.read import read_text

FIRST = "Die Minderung nach § 536 BGB setzt keinen Schaden am Lagergut voraus."
SECOND = (
    "Eine Klausel, die sie ausschließt, ist unwirksam (Aufgabe von BGH, Urteil vom 2. Mai 2001)."
)
TENOR = "Tenor\nDie Revision wird zurückgewiesen.\n"
REASONS = "Gründe\nDie Revision ist unbegründet.\n"
BOTH = f"1. {FIRST}\n2. {SECOND}\n"
SHEET = (
    "Nachschlagewerk: ja\nBGHZ: ja (zu II. 1)\nBGHR: ja\n______\nNasse Halle II\n"
    f"BGB § 536 Abs. 1 a.F.\na) {FIRST}\nBGB §§ 307, 309 Nr. 2\nb) {SECOND}\n"
    "BGH, Urt. v. 14. März 2024 - XII ZR 999/23 - OLG Musterstadt\n"
)
TITLE = "BUNDESGERICHTSHOF\nURTEIL\n"


@pytest.mark.parametrize(
    "text",
    [
        f"Leitsätze\n{BOTH}{TENOR}{REASONS}",
        f"{TENOR}L E I T S Ä T Z E :\n{BOTH}{REASONS}",
        f"{TENOR}{REASONS}Amtliche Leitsätze:\n{BOTH}",
        f"Leitsätze: {BOTH}Schlagworte:\nMiete, Halle\n{TENOR}{REASONS}",
        f"Leitsatz\nNasse Halle\n{BOTH}Orientierungssatz\nDas sagt der Verlag.\n{TENOR}{REASONS}",
        f"Leitsätze\n1. NV: {FIRST} (Rn. 9 – 11)\n2. {SECOND} (amtlicher Leitsatz)\n"
        f"3. Das sagt der Verlag. (Rn. 4) (redaktioneller Leitsatz)\n{TENOR}{REASONS}",
        f"Leitsätze\nzum Urteil des Ersten Senats vom 2. Mai 2020\n- 1 BvR 9/19 -\n{BOTH}"
        f"BUNDESVERFASSUNGSGERICHT\n{TENOR}{REASONS}",
        f"Leitsätze:\n{BOTH}Urteil des 6. Senats vom 2. Mai 2020 - 6 C 9.19\n{TENOR}{REASONS}",
        f"Leitsätze\n{BOTH}Die Revision wird zurückgewiesen.\nDie Revision ist unbegründet.",
        SHEET + TITLE + TENOR + REASONS,
        TITLE + SHEET + TENOR + REASONS,
        TITLE + TENOR + REASONS + "Muster Probe\n" + SHEET,
    ],
)
def test_it_is_found_and_kept_out_of_the_paragraphs(text):
    ruling = read_text(text)
    assert ruling.official_principles == [FIRST, SECOND]
    assert [sentence.text for sentence in ruling.sentences] == [
        "Die Revision wird zurückgewiesen.",
        "Die Revision ist unbegründet.",
    ]


@pytest.mark.parametrize(
    "head",
    [
        f"Orientierungssatz\n{FIRST}",
        f"Redaktionelle Leitsätze:\n{BOTH}",
        f"Leitsatz (nicht amtlich)\n{FIRST}",
        f"Leitsätze\n1. {FIRST}\n2. {SECOND} (Leitsätze der Redaktion)",
        "Leitsätze:\nkein Leitsatz vorhanden",
        f"Titel:\n{FIRST}",
    ],
)
def test_a_publishers_text_is_not_the_courts(head):
    ruling = read_text(f"{head}\n{TENOR}{REASONS}")
    assert ruling.official_principles == []
    assert len(ruling.sentences) == 2


def test_the_sheet_gives_the_norms():
    assert read_text(SHEET + TENOR + REASONS).metadata.norms == [
        "§ 536 Abs. 1 BGB a.F.", "§ 307 BGB", "§ 309 Nr. 2 BGB",
    ]  # fmt: skip


def test_a_blank_cover_form_states_none():
    form = "Leitsätze:\n---\nveröffentlicht in:\n---\nrechtskräftig:\n______"
    assert read_text(TENOR + REASONS + form).official_principles == []
