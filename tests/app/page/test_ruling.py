"""One ruling on the page, in real Chromium."""

import io
import re

import docx
from playwright.sync_api import expect

from tests.app.page.visits import (
    CITATION,
    CLAUSE,
    EXCEPTION,
    MARK,
    MARKUP,
    OFFICIAL,
    REASON,
    RULE,
    RULING,
    SUBJECT,
    TITLE,
    WITH_OFFICIAL,
    cite,
    copied,
    downloaded,
    file,
    fits_the_screen,
    leitsaetze,
    open_known_summary,
    press,
    sentence,
    upload,
)

DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def test_the_example_takes_one_click_and_shows_what_the_api_says(page, service):
    expected = service.client.post("/summarize", content=RULING).json()
    expect(page.locator(".kept")).to_contain_text(re.compile("1 Stunde .*24 Stunden", re.DOTALL))

    press(page, "Erfundenes Beispiel ausprobieren")

    expect(page.get_by_role("heading", level=1)).to_have_text(CITATION)
    expect(page.locator("#facts")).to_contain_text("Erfolgreich, zurückverwiesen")
    expect(page.locator("#norms li")).to_have_text(expected["ruling"]["norms"])
    expect(leitsaetze(page)).to_have_text(expected["summary"].splitlines())
    expect(sentence(page, "Daran fehle es.")).to_contain_class("reported")
    expect(sentence(page, "Dafür spricht")).not_to_contain_class("reported")
    assert "Erfundenes Beispiel" in copied(page)


def test_a_leitsatz_leads_to_its_source_and_shows_what_was_changed(page, service):
    open_known_summary(page, service, WITH_OFFICIAL)
    expect(page.locator(".sheet h2")).to_have_text(
        ["Amtlicher Leitsatz des Gerichts", "Maschinell erstellte Leitsätze", "Der Fall in Kürze"]
    )
    expect(page.locator(".card .pinpoint")).to_have_text(["Rn. 9", "Rn. 12"])
    expect(page.locator(".card .confidence")).to_contain_text(["hoch", "mittel"])
    source = sentence(page, "setzt daher nicht voraus")
    expect(source).not_to_be_in_viewport()

    leitsaetze(page).first.click()

    expect(source).to_be_in_viewport(ratio=1)
    expect(page.locator(".selected")).to_have_text(source.text_content())
    expect(page.locator(".card del")).to_have_text(["daher"])
    expect(page.locator(".card ins")).to_have_count(0)

    page.locator("#outline").get_by_role("button", name="Tatbestand").click()
    expect(sentence(page, "mietete von der Beklagten")).to_be_in_viewport()


def test_clicks_take_sentences_in_and_out(page, service):
    open_known_summary(page, service)

    sentence(page, "Anders verhält").click()
    expect(leitsaetze(page)).to_have_text([RULE, CLAUSE])
    sentence(page, "Dafür spricht").click()
    sentence(page, "Wer eine Halle").click()
    expect(leitsaetze(page)).to_have_text([RULE, re.compile(r"^Dafür .*\. Wer eine"), CLAUSE])
    expect(page.locator(".card .confidence")).to_have_count(1)  # an edited Leitsatz has none

    for _ in range(3):
        page.locator("#undo").click()
    sentence(page, "Dafür spricht").dblclick()  # selects a word
    expect(leitsaetze(page)).to_have_text([RULE, f"{CLAUSE} {EXCEPTION}"])
    expect(page.locator("#undo")).to_be_hidden()


def test_a_reported_view_keeps_its_warning_until_the_editor_overrules_it(page, service):
    open_known_summary(page, service)
    warning = "Nicht die Rechtsansicht des Gerichts: Ansicht der Vorinstanz"

    sentence(page, "könne die Miete").click()
    expect(page.locator(".card").first).to_contain_text(warning)
    assert warning in copied(page)

    press(page, "Hinweis zu Leitsatz 1 trifft nicht zu")
    assert warning not in copied(page)


def test_copies_and_the_docx_carry_the_citation_and_the_mark(page, service):
    open_known_summary(page, service, WITH_OFFICIAL)
    assert copied(page, "Leitsatz 1 kopieren") == f"{RULE}\n[{MARK}. Zu {CITATION}, Rn. 9]"
    leitsaetze(page).first.select_text()
    page.keyboard.press("ControlOrMeta+c")
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"\n[{MARK}]")

    press(page, "Leitsatz 2 bearbeiten")
    page.get_by_label("Wortlaut von Leitsatz 2").fill("Eine solche Klausel\nist unwirksam.")
    expect(page.locator(".card ins")).to_have_text(["solche"])

    lines = [
        CITATION,
        TITLE,
        "Normen: § 536 Abs. 1 BGB; § 307 Abs. 1 BGB",
        "Schlagwörter: Lagerhalle; Minderung",
        "Amtlicher Leitsatz",
        OFFICIAL,
        "Maschinell erstellte Leitsätze (nicht amtlich)",
        f"1. {RULE}",
        f"[{MARK}. Zu {CITATION}, Rn. 9]",
        "2. Eine solche Klausel ist unwirksam.",
        f"[Maschinell erstellt und bearbeitet, kein Zitat des Gerichts. Zu {CITATION}, Rn. 12]",
        "[Nicht tragend (obiter dictum)]",
        "Der Fall in Kürze (maschinell erstellt)",
        f"Gegenstand: {SUBJECT} (Rn. 1)",
        f"Grund: {REASON} (Rn. 10)",
    ]
    assert [line for line in copied(page).splitlines() if line] == lines
    name, data = downloaded(page, "Als DOCX")
    assert name == "Leitsatz-XII-ZR-999-23.docx"
    word = "\n".join(paragraph.text for paragraph in docx.Document(io.BytesIO(data)).paragraphs)
    assert [line for line in lines if line.removeprefix("Grund: ") not in word] == []


def test_pasted_text_without_a_head_gets_its_citation_from_the_editor(page):
    page.locator("#method").select_option("lead")
    page.get_by_label("Oder Text einfügen").fill(RULING[RULING.index("Entscheidungsgründe") :])
    press(page, "Leitsätze erstellen")
    assert copied(page, "Leitsatz 1 kopieren").endswith(f"[{MARK}. Zu Rn. 3]")
    expect(page.locator("#toast")).to_have_text("Kopiert, mit Kennzeichnung.")
    expect(page.locator("#copy")).to_have_text("Kopieren")

    cite(page, Gericht="BGH", Art="Urteil", Datum="2024-03-14", Aktenzeichen="XII ZR 999/23")
    expect(page.get_by_role("heading", level=1)).to_have_text(CITATION)
    assert copied(page, "Leitsatz 1 kopieren").endswith(f"Zu {CITATION}, Rn. 3]")


def test_two_rulings_pasted_at_once_are_refused_and_stay_in_the_box(page):
    both = RULING + RULING.replace("999/23", "998/22")
    page.get_by_label("Oder Text einfügen").fill(both)
    press(page, "Leitsätze erstellen")
    expect(page.locator("#problem")).to_contain_text("enthält mehrere Entscheidungen")
    expect(page.get_by_label("Oder Text einfügen")).to_have_value(both)


def test_a_second_pasted_ruling_is_not_cited_to_the_first(page):
    for docket in ("999/23", "998/22"):
        page.get_by_label("Oder Text einfügen").click()
        page.keyboard.insert_text(RULING.replace("999/23", docket))
        press(page, "Leitsätze erstellen")
        expect(page.get_by_role("heading", level=1)).to_contain_text(docket)
        page.get_by_role("link", name="Neue Eingabe").click()
        expect(page.get_by_label("Oder Text einfügen")).to_be_empty()


def test_a_leitsatz_that_is_copied_alone_carries_the_rulings_warning(page, service):
    open_known_summary(page, service, warnings=[{"code": "no_clear_holding", "message": ""}])
    assert "[Hinweis: Kein Satz stellt eindeutig" in copied(page, "Leitsatz 1 kopieren")


def test_a_dropped_file_does_not_replace_edits_unasked(page, service):
    open_known_summary(page, service)
    press(page, "Leitsatz 1 entfernen")

    page.evaluate(DROP, ["zweites.txt", RULING])
    press(page, "Abbrechen")
    expect(leitsaetze(page)).to_have_count(1)

    page.evaluate(DROP, ["zweites.txt", RULING])
    press(page, "Verwerfen")
    expect(page.locator("#facts")).to_contain_text("zweites.txt")


def test_methods_stand_side_by_side_and_one_can_be_edited(page, service):
    # The others are left out only for the time that they take to load.
    served = service.client.get("/methods").json()
    light = [method for method in served if method["name"] in ("holding", "lead", "random")]
    page.route("**/methods", lambda route: route.fulfill(json=light))
    page.reload()
    upload(page, file("urteil.txt", RULING))
    press(page, "Leitsatz 1 entfernen")
    copied(page)
    edited = leitsaetze(page).all_text_contents()
    page.get_by_role("link", name="Verfahren vergleichen").click()
    page.get_by_role("checkbox", name="Zufall").check()

    columns = {}
    for label, method in [("Standard", "holding"), ("Erste Sätze", "lead"), ("Zufall", "random")]:
        texts = service.client.post(f"/summarize?method={method}", content=RULING).json()["summary"]
        columns[method] = page.get_by_role("region", name=label)
        expect(columns[method].locator(".text")).to_have_text(texts.splitlines())
    assert columns["holding"].bounding_box()["y"] == columns["lead"].bounding_box()["y"]

    columns["random"].get_by_role("button", name="Diese Fassung bearbeiten").click()
    expect(leitsaetze(page)).to_have_text(texts.splitlines())
    expect(leitsaetze(page).first).to_be_visible()
    page.locator("#undo").click()
    expect(leitsaetze(page)).to_have_text(edited)


def test_markup_in_a_ruling_and_in_its_name_stays_text(page):
    text = WITH_OFFICIAL.replace("hat Erfolg.", f"hat {MARKUP} Erfolg.")
    upload(page, file(f"{MARKUP}.txt", text.replace("keinen Schaden am", f"{MARKUP} am")))
    leitsaetze(page).first.click()
    press(page, "Leitsatz 1 bearbeiten")
    page.keyboard.insert_text(" </textarea><b>neu</b>")
    press(page, "Leitsatz 1 fertig")

    for place in ("#facts", "#official", "#cards .text >> nth=0", "#cards .wording", "#ruling"):
        expect(page.locator(place)).to_contain_text(MARKUP)
    expect(page.locator("main img, .card b, .sentence *")).to_have_count(0)
    word = docx.Document(io.BytesIO(downloaded(page, "Als DOCX")[1]))
    assert f"1. Die Revision hat {MARKUP} Erfolg. </textarea><b>neu</b>" in [
        paragraph.text for paragraph in word.paragraphs
    ]


def test_the_keyboard_alone_checks_and_edits(page, service):
    def tab_to(name):
        target = page.get_by_role("button", name=name)
        for _ in range(30):
            page.keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return page.keyboard.press("Enter")
        raise AssertionError(f"the tab key does not reach {name}")

    open_known_summary(page, service)
    tab_to("Quelle von Leitsatz 1")
    expect(sentence(page, "setzt daher nicht voraus")).to_be_focused()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(sentence(page, "Dafür spricht")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")
    tab_to("Leitsatz 1 bearbeiten")
    page.keyboard.type(" Stets.")
    page.keyboard.press("Enter")

    expect(leitsaetze(page).first).to_have_text(
        f"{RULE} Dafür spricht der Zweck der Vorschrift. Stets."
    )
    tab_to("Mit Fundstelle kopieren")
    assert "Vorschrift. Stets." in page.evaluate("navigator.clipboard.readText()")


def test_on_a_dark_phone_a_tap_leads_to_the_source_and_back(dark_phone, service):
    page = dark_phone
    assert fits_the_screen(page)
    open_known_summary(page, service, RULING.replace("Musikinstrumente", "Musik" * 30))

    leitsaetze(page).first.tap()

    expect(sentence(page, "setzt daher nicht voraus")).to_be_in_viewport(ratio=1)
    expect(page.locator("#peek del")).to_be_in_viewport()
    assert fits_the_screen(page)
    sentence(page, "setzt daher nicht voraus").tap()
    expect(leitsaetze(page)).to_have_count(2)
    page.get_by_role("button", name="Satz herausnehmen").tap()
    expect(leitsaetze(page)).to_have_count(1)
    page.get_by_role("button", name="Zurück zu den Leitsätzen").tap()
    expect(leitsaetze(page).first).to_be_in_viewport()
    ground = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert max(map(int, re.findall(r"\d+", ground))) < 60


def test_a_source_deep_in_a_long_ruling_is_found(page, service):
    filler = "".join(
        f"Der Zeuge {number} hat die Halle gesehen. {'Sie war nass. ' * (number % 40)}\n"
        for number in range(400)
    )
    open_known_summary(page, service, RULING.replace("Tatbestand\n", f"Tatbestand\n{filler}"))
    leitsaetze(page).first.click()
    expect(page.locator(".selected")).to_be_in_viewport(ratio=1)


def test_errors_are_in_german_with_the_way_out(page):
    problem = page.locator("#problem")
    upload(page, file("alt.doc", b"\xd0\xcf\x11\xe0" + bytes(100)))
    expect(problem).to_contain_text(re.compile("altes Office-Format.*als DOCX"))
    covered = problem.bounding_box()
    assert covered["y"] + covered["height"] <= page.locator("#start-title").bounding_box()["y"]

    page.route("**/summarize?*", lambda route: route.fulfill(status=413, body="<h1>nginx</h1>"))
    upload(page, file("urteil.txt", RULING))
    expect(problem).to_contain_text("höchstens 50 MB")

    page.route("**/summarize?*", lambda route: None)  # never answered
    upload(page, file("urteil.txt", RULING))
    press(page, "Abbrechen")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(problem).to_be_empty()

    page.context.set_offline(True)
    press(page, "Erfundenes Beispiel ausprobieren")
    expect(problem).to_contain_text(re.compile("nicht erreichbar.*Verbindung"))
