"""Changing a ruling's Leitsätze and digest, in real Chromium."""

from playwright.sync_api import expect

from tests.app.page.visits import (
    CLAUSE,
    EXCEPTION,
    OFFICIAL,
    RULE,
    RUNNER_UP,
    WITH_OFFICIAL,
    copied,
    leitsaetze,
    open_known_summary,
    press,
    sentence,
)


def reword(page, name, text, key="Enter"):
    press(page, f"{name} bearbeiten")
    page.get_by_label(f"Wortlaut von {name}").fill(text)
    page.keyboard.press(key)


def test_escape_takes_an_edit_back(page, service):
    open_known_summary(page, service)
    reword(page, "Leitsatz 1", "Ganz anders.", "Escape")
    expect(leitsaetze(page).first).to_have_text(RULE)
    expect(page.locator("#undo")).to_be_hidden()


def test_a_sentence_deleted_by_hand_is_no_longer_cited(page, service):
    open_known_summary(page, service)
    leitsaetze(page).last.click()
    sentence(page, "Eine solche Pflicht").click()
    expect(page.locator(".card .pinpoint").last).to_have_text("Rn. 12 f.")

    reword(page, "Leitsatz 2", f"{CLAUSE} {EXCEPTION}")
    expect(page.locator(".card .pinpoint").last).to_have_text("Rn. 12")


def test_the_focus_outlives_an_undo(page, service):
    open_known_summary(page, service)
    press(page, "Leitsatz 1 entfernen")
    page.locator("#toast").get_by_role("button").click()
    expect(leitsaetze(page)).to_have_count(2)
    expect(page.locator("#machine-title")).to_be_focused()


def test_an_alternative_is_a_click_from_its_source_and_from_taking_a_place(page, service):
    open_known_summary(page, service)
    expect(page.locator(".alternative")).to_be_hidden()
    page.get_by_text("Weitere Vorschläge").click()
    page.locator(".alternative .text").click()
    expect(page.locator(".selected")).to_have_text(RUNNER_UP)

    press(page, "Vorschlag 1 stattdessen nehmen")
    expect(leitsaetze(page)).to_have_text([RULE, RUNNER_UP])
    press(page, "Vorschlag 1 zusätzlich nehmen")
    expect(leitsaetze(page)).to_have_text([RULE, RUNNER_UP, f"{CLAUSE} {EXCEPTION}"])


def test_each_part_of_the_digest_leads_to_its_source_and_can_be_edited(page, service):
    open_known_summary(page, service)
    page.locator(".brief .text").last.click()
    expect(page.locator(".selected")).to_contain_text("Im Streitfall konnte")
    expect(page.locator(".selected")).to_be_in_viewport()

    reword(page, "Gegenstand", "Die Mieterin will ihr Geld zurück.")
    press(page, "Titel ändern")
    page.get_by_label("Titel der Entscheidung").fill("Feuchte Halle")
    press(page, "Übernehmen")
    press(page, "Schlagwörter ändern")
    page.get_by_label("Schlagwörter der Entscheidung").fill("Miete, Mangel;")
    press(page, "Übernehmen")

    expect(page.locator("#keywords li")).to_have_text(["Miete", "Mangel"])
    lines = copied(page).splitlines()
    assert lines[1] == "Feuchte Halle"
    assert "Gegenstand: Die Mieterin will ihr Geld zurück. (Rn. 1)" in lines


def test_a_long_official_leitsatz_leaves_ours_in_view(page, service):
    open_known_summary(page, service, WITH_OFFICIAL.replace(OFFICIAL, f"{OFFICIAL} " * 30))
    expect(leitsaetze(page).first).to_be_in_viewport(ratio=1)
    page.get_by_text("Amtlicher Leitsatz des Gerichts").click()
    expect(page.locator("#official li")).to_be_visible()


def test_an_edit_can_be_held_against_the_ruling(page, service):
    open_known_summary(page, service)
    reword(page, "Leitsatz 1", RULE.replace("setzt nicht", "setzt"))
    press(page, "Am Text prüfen")
    expect(page.locator(".verdict")).to_contain_text(["Verneinung", "Vom Text gedeckt (Rn. 12)"])
