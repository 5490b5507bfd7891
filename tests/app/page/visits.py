"""What a user does on the page. All rulings here are invented."""

from playwright.sync_api import expect

from tests.conftest import EXAMPLE

ADMIN_TOKEN = "geheimes-token"
RULING = EXAMPLE.read_text(encoding="utf-8")
CITATION = "BGH, Urteil vom 14. März 2024 – XII ZR 999/23"
MARK = "Maschinell erstellt, kein Zitat des Gerichts"
MARKUP = "<img src=x onerror=alert(1)><b>fett</b>&amp;"
OFFICIAL = "Ein Mangel einer Lagerhalle setzt keinen Schaden am Lagergut voraus."
WITH_OFFICIAL = RULING.replace("Tenor\n", f"Leitsatz\n{OFFICIAL}\nTenor\n")

RULE = (
    "Die Minderung der Miete für eine Lagerhalle wegen eindringender Feuchtigkeit setzt nicht "
    "voraus, dass eingelagerte Sachen bereits beschädigt worden sind."
)
CLAUSE = (
    "Eine Klausel in einem Formularmietvertrag über Lagerräume, die dem Mieter auch die "
    "Rückforderung der wegen eines Mangels überzahlten Miete versagt, ist nach § 307 Abs. 1 BGB "
    "unwirksam."
)
EXCEPTION = (
    "Anders verhält es sich nur, wenn der Vermieter dem Mieter für die Dauer des Mangels "
    "gleichwertige Ersatzräume stellen muss."
)
RUNNER_UP = (
    "Wer eine Halle nur um den Preis eines drohenden Schadens nutzen kann, erhält nicht die "
    "geschuldete Leistung."
)
TITLE = "Minderung der Miete für eine feuchte Lagerhalle"
SUBJECT = "Die Klägerin verlangt Miete zurück."
REASON = "Die Klägerin konnte die Halle seit März 2021 nicht mehr nutzen."


def file(name, content):
    data = content.encode() if isinstance(content, str) else content
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def upload(page, *files, method="lead"):
    page.locator("#method").select_option(method)
    page.locator("#files").set_input_files(list(files))


def known_summary(service, text=RULING):
    """A ruling's answer with fixed texts, so that no test depends on a model's choice."""
    summary = service.client.post("/page/summarize?method=lead", content=text).json()
    sentences = [each for paragraph in summary["paragraphs"] for each in paragraph["sentences"]]

    def principle(text, confidence, flags, *openings):
        sources = [{"sentence": s["index"]} for s in sentences if s["text"].startswith(openings)]
        return {"text": text, "confidence": confidence, "flags": flags, "sources": sources}

    summary["principles"] = [
        principle(RULE, 0.6, [], "Die Minderung der Miete für"),
        principle(f"{CLAUSE} {EXCEPTION}", 0.3, ["obiter"], "Eine Klausel", "Anders verhält"),
    ]
    summary["warnings"] = [w for w in summary["warnings"] if w["code"] != "not_the_courts_view"]
    summary["alternatives"] = [principle(RUNNER_UP, 0.2, [], "Wer eine Halle")]
    summary["digest"] = {
        "title": TITLE,
        "field": "Zivilrecht",
        "subject": principle(SUBJECT, None, [], "Die Klägerin mietete"),
        "result": None,
        "reasons": [principle(REASON, None, [], "Im Streitfall konnte")],
        "keywords": ["Lagerhalle", "Minderung"],
    }
    return summary


def open_known_summary(page, service, text=RULING, **changes):
    summary = known_summary(service, text) | changes
    page.route("**/summarize?method=lead", lambda route: route.fulfill(json=summary))
    upload(page, file("urteil.txt", text))
    expect(leitsaetze(page)).to_have_count(2)


def leitsaetze(page):
    return page.locator(".card .text")


def sentence(page, words):
    return page.locator(".sentence", has_text=words)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def cite(page, **fields):
    page.locator("#edit-citation").click()
    for label, value in fields.items():
        page.get_by_role("dialog").get_by_label(label, exact=True).fill(value)
    press(page, "Übernehmen")


def copied(page, button="Mit Fundstelle kopieren"):
    press(page, button)
    return page.evaluate("navigator.clipboard.readText()")


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.suggested_filename, download.value.path().read_bytes()


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
