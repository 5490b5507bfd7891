"""Many rulings on the page, in real Chromium."""

import io
import json
import zipfile

from playwright.sync_api import expect

from tests.app.page.visits import (
    MARKUP,
    OFFICIAL,
    RULING,
    WITH_OFFICIAL,
    downloaded,
    file,
    fits_the_screen,
    press,
    upload,
)

LATER = RULING.replace("14.03.2024", "02.01.2025").replace("§ 536 ", "§ 536a ")


def names(page):
    return page.locator("#rows bdi")


def test_several_files_become_a_table_to_sort_filter_and_download(page):
    marked = f"{MARKUP}.txt"
    upload(page, file(marked, LATER), file("leer.txt", " "), file("alt.txt", WITH_OFFICIAL))

    expect(page.locator("#job-state")).to_contain_text("Fertig: 3 Entscheidungen, davon 1 mit")
    expect(page.get_by_role("progressbar", name="Fortschritt")).to_have_attribute("value", "3")
    expect(names(page)).to_have_text([marked, "leer.txt", "alt.txt"])
    expect(page.locator("main img")).to_have_count(0)
    expect(page.locator("#rows tr")).to_contain_text(["Maschinell erstellt", "ist leer", OFFICIAL])

    press(page, "Datum")
    expect(names(page)).to_have_text(["alt.txt", marked, "leer.txt"])
    press(page, "Datum")
    expect(names(page)).to_have_text([marked, "alt.txt", "leer.txt"])
    page.get_by_role("combobox", name="Norm").fill("§ 536 BGB")
    expect(names(page)).to_have_text(["alt.txt"])
    page.get_by_role("combobox", name="Norm").fill("")
    page.get_by_role("searchbox", name="Text").fill("januar REVISION")
    expect(names(page)).to_have_text([marked])

    name, table = downloaded(page, "Für Excel herunterladen (CSV)")
    assert name == "leitsaetze-maschinell-erstellt.csv"
    assert table.startswith("\ufeffref;".encode())
    assert OFFICIAL.encode() in table

    press(page, f"{marked} prüfen")
    expect(page.get_by_role("heading", level=1)).to_contain_text("2. Januar 2025")
    page.go_back()
    expect(names(page)).to_have_text([marked])
    page.set_viewport_size({"width": 360, "height": 700})
    assert fits_the_screen(page)


def test_a_zip_becomes_a_job_that_outlives_a_reload_until_it_is_erased(page, service):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("a.txt", RULING)
        archive.writestr("b.txt", LATER)
    upload(page, file("urteile.zip", packed.getvalue()))
    expect(page.locator("#job-kept")).to_contain_text("löscht den Stapel am")
    address = page.url

    page.reload()
    expect(names(page)).to_have_text(["a.txt", "b.txt"])
    press(page, "Stapel löschen")
    press(page, "Löschen")

    expect(page.locator("#toast")).to_have_text("Stapel gelöscht.")
    assert service.client.get(f"/jobs/{address.rpartition('/')[2]}").status_code == 404
    page.goto(address)
    expect(page.locator("#problem")).to_contain_text("Diesen Stapel gibt es nicht mehr")


def test_a_dropped_folder_becomes_a_job_without_its_clutter(page, tmp_path):
    for name in ("Urteile/a.txt", "Urteile/2025/b.txt", "Urteile/.DS_Store"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(RULING, encoding="utf-8")
    data = {"items": [], "files": [str(tmp_path / "Urteile")], "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 99, "y": 99, "data": data})
    expect(names(page)).to_have_text(["Urteile/2025/b.txt", "Urteile/a.txt"])


def test_thousands_of_results_arrive_once_each_across_a_lost_connection(page, service):
    result = service.client.post("/summarize?method=lead", content=RULING).json()
    lines = [json.dumps({**result, "ref": f"Akte {n}"}) + "\n" for n in range(1, 3001)]
    job = {"status": "running", "done": 1000, "total": 3000, "failed": 0, "method": "lead"}

    def results(route):
        offset = int(route.request.url.rpartition("=")[2])
        route.fulfill(body="".join(lines[offset : job["done"]]))

    page.route("**/jobs/x", lambda route: route.fulfill(json=job) if job else route.abort())
    page.route("**/jobs/x/results?*", results)
    page.goto(f"{service.url}/#stapel/x")
    expect(page.locator("#job-state")).to_contain_text("1.000 von 3.000")

    finished = {**job, "status": "succeeded", "done": 3000}
    job.clear()
    expect(page.locator("#job-state")).to_contain_text("Verbindung ist unterbrochen")
    job.update(finished)
    expect(page.locator("#shown")).to_have_text("1–50 von 3.000")

    press(page, "Datei")
    press(page, "Datei")
    press(page, "Weiter")
    expect(names(page)).to_have_text([f"Akte {n}" for n in range(2950, 2900, -1)])
