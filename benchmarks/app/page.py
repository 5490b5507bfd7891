"""How the page's work grows with the length of a ruling and the size of a job.

    python -m benchmarks.app.page

Times are the CPU time of the browser's main thread, so the server's work is not in them.
"""

import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.servers import Service
from workers.messages import EXAMPLE_RULING

RULING = EXAMPLE_RULING.read_text(encoding="utf-8")
PARAGRAPH = "Der Zeuge {} hat die Halle im Winter gesehen, und sie war nach dem Regen nass. "
PAINTED = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"

Steps = dict[str, Callable[[], object]]


def ruling_steps(page: Page, service: Service, characters: int) -> Steps:
    count = characters // (6 * len(PARAGRAPH))
    filler = "".join(PARAGRAPH.format(number) * 6 + "\n" for number in range(count))
    text = RULING.replace("Tatbestand\n", f"Tatbestand\n{filler}")

    def open_it() -> None:
        file = {"name": "urteil.txt", "mimeType": "text/plain", "buffer": text.encode()}
        page.locator("#files").set_input_files(file)
        page.locator(".card").first.wait_for()

    page.locator("#method").select_option("lead")
    return {
        "open": open_it,
        "show a source": lambda: page.evaluate("document.querySelector('.card').click()"),
        "take it out": lambda: page.evaluate("document.querySelector('.selected').click()"),
    }


def job_steps(page: Page, service: Service, size: int) -> Steps:
    """The job's answers are played back: one real result under many names."""
    result = service.client.post("/summarize", content=RULING).json()
    lines = (json.dumps({**result, "ref": f"Akte {n * 7919 % size}"}) + "\n" for n in range(size))
    body = "".join(lines)
    job = {"status": "succeeded", "done": size, "total": size, "method": result["method"]}
    page.route("**/jobs/x", lambda route: route.fulfill(json=job))
    page.route("**/jobs/x/results?*", lambda route: route.fulfill(body=body))

    def open_it() -> None:
        page.goto(f"{service.url}/#stapel/x")
        page.locator("#progress[value]").wait_for()

    return {
        "open": open_it,
        "sort": page.locator("#table-head button").first.click,
        "filter": lambda: page.locator("#by-text").fill("akte 7"),
    }


def milliseconds(page: Page, steps: Steps) -> dict[str, float]:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent() -> float:
        page.evaluate(PAINTED)
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(1000 * each["value"] for each in metrics if each["name"] == "TaskDuration")

    times = {}
    for name, step in steps.items():
        before = spent()
        step()
        times[name] = spent() - before
    return times


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Service(Path(folder)) as service,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for steps_for, unit, sizes in [
            (ruling_steps, "characters", (40_000, 400_000, 4_000_000)),
            (job_steps, "results", (200, 2_000, 20_000)),
        ]:
            first = None
            for size in sizes:
                page = browser.new_page(viewport={"width": 1400, "height": 900})
                page.set_default_timeout(120_000)
                page.goto(service.url)
                times = milliseconds(page, steps_for(page, service, size))
                page.close()
                first = first or times
                cells = (f"{n} {ms:.0f} ms ({ms / first[n]:.1f}×)" for n, ms in times.items())
                print(f"{size:>9,} {unit}: {', '.join(cells)}")


if __name__ == "__main__":
    main()
