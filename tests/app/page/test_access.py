"""The page behind an API key, with a language model, and saving with the admin token."""

from playwright.sync_api import expect

from tests.app.page.visits import (
    ADMIN_TOKEN,
    CITATION,
    RULE,
    RULING,
    downloaded,
    file,
    leitsaetze,
    open_known_summary,
    press,
    upload,
)
from tests.models.llm.fake_server import FakeServer
from tests.servers import Service
from workers.retraining.example_store import ExampleStore


def enter(page, label, secret):
    page.get_by_label(label, exact=True).fill(secret)
    press(page, "Weiter")


def test_the_key_is_asked_for_once_and_opens_everything(page, tmp_path):
    settings = {"api_key": "schlüssel", "cache_mb": 0, "job_seconds": 1800, "warm_methods": "lead"}
    with Service(tmp_path, **settings) as service:
        page.goto(service.url)
        expect(page.locator("#kept-ruling")).to_contain_text("behält weder Text noch Ergebnis")
        expect(page.locator("#kept-collection")).to_contain_text("30 Minuten")

        upload(page, file("urteil.txt", RULING))
        enter(page, "Zugangsschlüssel", "falsch")
        expect(page.locator(".fault")).to_contain_text("abgelehnt")
        enter(page, "Zugangsschlüssel", " schlüssel ")
        expect(leitsaetze(page)).to_have_count(3)
        assert downloaded(page, "Als DOCX")[1].startswith(b"PK")
        press(page, "Fürs Training speichern")
        expect(page.locator("#problem")).to_contain_text("LEITSATZ_ADMIN_TOKEN")

        page.reload()
        upload(page, file("a.txt", RULING), file("leer.txt", " "))
        expect(page.locator("#collection-state")).to_contain_text("Fertig")
        assert b"a.txt" in downloaded(page, "JSON Lines")[1]


def test_the_page_names_the_model_server_before_anything_is_sent(page, tmp_path):
    with (
        FakeServer() as model,
        Service(tmp_path, llm_url=model.url, llm_model="erfunden") as service,
    ):
        page.goto(service.url)
        host = model.url.split("/")[2]
        expect(page.locator("#start .recipient")).to_contain_text(f"an {host}")
        page.locator("#method").select_option("holding")
        expect(page.locator("#start .recipient")).to_be_hidden()
        press(page, "Erfundenes Beispiel ausprobieren")
        press(page, "Am Text prüfen")
        press(page, "Ohne Sprachmodell")
        expect(page.locator(".verdict").first).to_be_visible()
        assert not model.asked("write") + model.asked("review")

        page.get_by_role("link", name="Neue Eingabe").click()
        upload(page, file("urteil.txt", RULING), method="llm")
        expect(page.locator("#machine-note")).to_contain_text("Sprachmodell")
        assert len(model.asked("write")) == 1


def test_the_admin_token_saves_the_corrected_leitsatz(page, service):
    store = ExampleStore(service.data_dir)
    open_known_summary(page, service)
    press(page, "Leitsatz 2 entfernen")

    press(page, "Fürs Training speichern")
    expect(page.get_by_role("dialog")).to_contain_text("bis ein Administrator sie löscht")
    press(page, "Speichern")
    enter(page, "Admin-Token", "falsch")
    expect(page.locator(".fault")).to_be_visible()
    assert not store.ids()
    enter(page, "Admin-Token", ADMIN_TOKEN)

    expect(page.locator("#toast")).to_contain_text("Trainingsbeispiel gespeichert")
    [example] = store.ids()
    assert store.label(example).leitsatz == [RULE]
    assert ADMIN_TOKEN not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")

    press(page, "Fürs Training speichern")
    press(page, "Speichern")
    expect(page.locator("#problem")).to_contain_text("schon gespeichert")


def test_the_saved_text_reads_back_as_the_same_ruling(call, service):
    ruling = RULING.replace("\nIII.\n", "\nIII\n")
    parsed = service.client.post("/parse", content=ruling).json()
    text = call("editor/training_example", "asText", parsed, CITATION)
    assert service.client.post("/parse", json={"text": text}).json() == parsed
