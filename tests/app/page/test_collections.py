"""Many rulings on the page, in real Chromium."""

import io
import json
import re
import zipfile

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.app.page.conftest import new_tab
from tests.app.page.visits import (
    ADMIN_TOKEN,
    CITATION,
    MARKUP,
    RULING,
    WITH_OFFICIAL,
    cite,
    copied,
    downloaded,
    file,
    fits_the_screen,
    leitsaetze,
    press,
    upload,
)
from tests.servers import Service, wait_for
from workers.retraining.example_store import ExampleStore

CORRECTED = "Feuchtigkeit mindert die Hallenmiete auch ohne Schaden."


def another(number, goods="Orgelpfeifen"):
    """A different ruling of the same build."""
    text = RULING.replace("14.03.2024", "02.01.2025").replace("§ 536 ", "§ 536a ")
    text = text.replace("999/23", f"{number}/24").replace("Musikinstrumente", goods)
    return text.replace("Halle", f"Halle {number}")


def names(page):
    return page.locator("#hits bdi")


def collect(page, *files):
    upload(page, *files)
    expect(page.locator("#collection-state")).to_contain_text("Fertig")
    return f"/collections/{page.url.rpartition('/')[2]}"


def zipped(**members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in members.items():
            archive.writestr(f"{name}.txt", text)
    return file("urteile.zip", packed.getvalue())


def open_row(page, citation=CITATION):
    page.get_by_role("link", name=citation).click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(citation)


def correct(page, text=CORRECTED):
    press(page, "Leitsatz 1 bearbeiten")
    page.get_by_label("Wortlaut von Leitsatz 1").fill(text)
    page.keyboard.press("Enter")


def test_several_files_become_a_collection_to_search_sort_and_export(page):
    marked = f"{MARKUP}.txt"
    later = another(7, f"Orgelpfeifen {MARKUP}")
    collect(page, file("alt.txt", WITH_OFFICIAL), file("leer.txt", " "), file(marked, later))
    expect(names(page)).to_have_count(2)
    page.get_by_text("1 Datei nicht gelesen").click()
    expect(page.locator("#failure-list")).to_contain_text(re.compile("leer.txt.*ist leer"))

    page.get_by_label("Reihenfolge").select_option("date")
    expect(names(page)).to_have_text([marked, "alt.txt"])
    page.get_by_role("searchbox", name="Norm").fill("§ 536 I BGB")
    expect(names(page)).to_have_text(["alt.txt"])
    press(page, "Suche zurücksetzen")
    page.get_by_role("checkbox", name="2025 1").check()
    expect(names(page)).to_have_text([marked])
    expect(page.get_by_label("Von", exact=True)).to_have_value("2025")
    expect(page.locator("#narrowed")).to_have_text("1 Filter")
    press(page, "Suche zurücksetzen")
    page.get_by_role("searchbox", name="Suche").fill("Orgelpfeife")
    expect(page.locator(".snippet mark")).to_have_text(["Orgelpfeifen"])
    expect(page.locator("main img")).to_have_count(0)
    page.get_by_role("checkbox", name="BGH 1").check()

    page.reload()
    expect(page.locator("#shown")).to_have_text("1 Treffer")
    expect(page.get_by_role("checkbox", name="BGH 1")).to_be_checked()
    name, table = downloaded(page, "Excel")
    assert name == "leitsaetze-maschinell-erstellt.xlsx"
    cells = {
        cell for row in openpyxl.load_workbook(io.BytesIO(table)).active.values for cell in row
    }
    assert marked in cells and "alt.txt" not in cells
    page.set_viewport_size({"width": 360, "height": 700})
    assert fits_the_screen(page)


def test_a_list_that_only_the_server_recognizes_becomes_a_collection(page):
    results = [{"slug": "a", "text": RULING}, {"slug": "b", "text": another(7)}]
    collect(page, file("treffer.json", json.dumps({"results": results})))
    expect(names(page)).to_have_count(2)


def test_a_zip_is_kept_once_it_is_named_until_it_is_erased(page, service):
    path = collect(page, zipped(a=RULING, b=another(7)))
    expect(page.locator("#collection-kept")).to_contain_text("löscht Texte und Ergebnisse am")
    address = page.url
    press(page, "Benennen und behalten")
    page.get_by_label("Name der Sammlung").fill(MARKUP)
    press(page, "Behalten")
    expect(page.locator("#collection-kept")).to_contain_text("bis jemand die Sammlung löscht")

    page.goto(service.url)
    press(page, "Sammlungen")
    expect(page.get_by_role("link", name=MARKUP)).to_be_in_viewport()
    page.get_by_role("link", name=MARKUP).click()
    expect(names(page)).to_have_count(2)
    page.locator("#files").set_input_files([file("c.txt", another(8)), file("a2.txt", RULING)])
    expect(page.locator("#collection-state")).to_have_text("3 Entscheidungen. Fertig.")
    press(page, "Sammlung löschen")
    press(page, "Löschen")

    expect(page.locator("#toast")).to_have_text("Sammlung gelöscht.")
    assert service.client.get(path).status_code == 404
    page.goto(address)
    expect(page.locator("#problem")).to_contain_text("Diese Sammlung gibt es nicht mehr")


@pytest.fixture
def celery(page, tmp_path):
    with Service(tmp_path, "celery", admin_token=ADMIN_TOKEN, warm_methods="lead") as service:
        page.goto(service.url)
        yield service


def test_on_celery_a_correction_is_stored_found_taught_and_restored(page, celery):
    collect(page, zipped(a=RULING, b=another(7)))
    open_row(page)
    machines = leitsaetze(page).all_text_contents()
    correct(page)
    page.get_by_role("checkbox", name="Geprüft").check()
    expect(page.locator("#saved")).to_have_text("Gespeichert")

    page.reload()
    expect(leitsaetze(page).first).to_have_text(CORRECTED)
    page.get_by_role("link", name="Nächste").click()
    expect(page.locator("#place")).to_have_text("2 von 2")
    page.get_by_role("link", name="Zur Sammlung").click()
    expect(page.get_by_role("link", name="7/24")).to_be_focused()
    page.get_by_role("searchbox", name="Suche").fill("Hallenmiete")
    expect(page.locator(".hit")).to_have_text([re.compile(f"Bearbeitet.*Geprüft.*{CORRECTED}")])

    press(page, "Geprüfte fürs Training speichern")
    page.get_by_label("Admin-Token", exact=True).fill(ADMIN_TOKEN)
    press(page, "Weiter")
    expect(page.locator("#problem")).to_contain_text("die das Gericht nur wiedergibt")
    open_row(page)
    press(page, "Leitsatz 3 entfernen")  # the lower court's view
    page.get_by_role("link", name="Zur Sammlung").click()
    press(page, "Geprüfte fürs Training speichern")
    press(page, "Speichern")
    expect(page.locator("#toast")).to_have_text("1 Trainingsbeispiel gespeichert.")
    store = ExampleStore(celery.data_dir)
    assert [store.label(example).leitsatz[0] for example in store.ids()] == [CORRECTED]

    open_row(page)
    press(page, "Maschinelle Fassung wiederherstellen")
    expect(leitsaetze(page)).to_have_text(machines)
    expect(page.locator("#restore")).to_be_hidden()


def test_two_editors_do_not_overwrite_each_other_unawares(page, browser, service):
    path = collect(page, zipped(a=RULING), file("b.txt", another(7)))
    open_row(page)
    with new_tab(browser) as other:
        other.goto(page.url)
        correct(other, "Die Fassung der Kollegin.")
        expect(other.locator("#saved")).to_have_text("Gespeichert")

    correct(page)
    expect(page.get_by_role("dialog")).to_contain_text("Die Fassung der Kollegin.")
    press(page, "Diese übernehmen")
    expect(leitsaetze(page).first).to_have_text("Die Fassung der Kollegin.")
    page.locator("#undo").click()
    wait_for(lambda: CORRECTED in service.client.get(f"{path}/rulings").text)


def test_an_edit_that_could_not_be_stored_is_not_left_behind_unasked(page):
    collect(page, zipped(a=RULING, b=another(7)))
    open_row(page)
    page.context.set_offline(True)
    correct(page)
    expect(page.locator("#saved")).to_have_text("Nicht gespeichert")
    page.get_by_role("link", name="Zur Sammlung").click()
    press(page, "Abbrechen")

    page.context.set_offline(False)
    press(page, "Noch einmal versuchen")
    expect(page.locator("#saved")).to_have_text("Gespeichert")
    page.reload()
    expect(leitsaetze(page).first).to_have_text(CORRECTED)


def test_a_quashed_ruling_says_so_in_the_list_in_the_editor_and_in_a_copy(page):
    below = (
        "Oberlandesgericht Celle\nUrteil vom 4. März 2021 - 5 U 72/20\n\nTenor\n\n"
        "Die Berufung der Klägerin wird zurückgewiesen.\n\nGründe\n\n"
        "Die Berufung ist unbegründet. Ein Mangel setzt einen Schaden am Lagergut voraus.\n"
    )
    appealed = "Urteil des Oberlandesgerichts Celle vom 4. März 2021 - 5 U 12/20 - aufgehoben"
    above = re.sub(r"Urteil des [^\n]*? aufgehoben", appealed, RULING, count=1)
    collect(page, zipped(unten=below, oben=above))
    open_row(page, "OLG Celle")
    cite(page, Aktenzeichen="5 U 12/20")  # it was misread, so the two were not linked
    note = f"Aufgehoben durch {CITATION}"
    expect(page.locator("#links")).to_have_text(note)
    assert f"[{note}]" in copied(page, "Leitsatz 1 kopieren")
    cite(page, Art="Erkenntnis")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Erkenntnis vom")
    page.locator("#links a").focus()
    expect(page.locator("#saved")).to_have_text("Gespeichert")
    expect(page.locator("#links a")).to_be_focused()
    page.get_by_role("link", name="Zur Sammlung").click()
    expect(page.locator(".hit .fault")).to_have_text([note])
    open_row(page, "5 U 12/20")
    open_row(page, "XII ZR 999/23")


def test_a_dropped_folder_loses_only_its_clutter(page, tmp_path):
    kept = ["Urteile/a.html", "Urteile/PDF-Dateien/b.txt"]
    for number, name in enumerate([*kept, "Urteile/.DS_Store", "Urteile/a-Dateien/c.txt"], 1):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(another(number), encoding="utf-8")
    data = {"items": [], "files": [str(tmp_path / "Urteile")], "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 99, "y": 99, "data": data})
    expect(page.locator("#collection-state")).to_have_text("2 Entscheidungen. Fertig.")
    assert sorted(names(page).all_text_contents()) == sorted(kept)


def test_a_cancelled_upload_leaves_nothing(page, service):
    page.route("**/jobs?*", lambda route: None)  # never answered
    with page.expect_request("**/jobs?*") as sent:
        upload(page, zipped(a=RULING, b=another(7)))
    path = f"/collections/{re.search('collection=([^&]+)', sent.value.url)[1]}"
    assert service.client.get(path).status_code == 200
    with page.expect_response(f"**{path}"):
        press(page, "Abbrechen")
    assert service.client.get(path).status_code == 404


def test_the_count_and_the_pager_stay_in_view_and_outlast_a_lost_connection(page):
    lines = (json.dumps({"text": another(n), "ref": f"Akte {n}"}) for n in range(1, 24))
    lost = []
    page.route(
        re.compile(r"/collections/[\w-]+$"),
        lambda route: route.continue_() if lost else (lost.append(True), route.abort()),
    )
    collect(page, file("akten.jsonl", "\n".join(lines)))
    expect(page.locator("#shown")).to_have_text("23 Entscheidungen, hier 1–20")
    names(page).last.scroll_into_view_if_needed()
    expect(page.locator("#shown")).to_be_in_viewport()
    press(page, "Weiter")
    expect(names(page)).to_have_count(3)
