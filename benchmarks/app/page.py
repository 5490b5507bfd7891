"""How the page's work grows with the length of a ruling.

    python -m benchmarks.app.page

Times are the CPU time of the browser's main thread, so the server's work is not in them.
"""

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


def ruling_steps(page: Page, characters: int) -> Steps:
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
        first = None
        for size in (40_000, 400_000, 4_000_000):
            page = browser.new_page(viewport={"width": 1400, "height": 900})
            page.set_default_timeout(120_000)
            page.goto(service.url)
            times = milliseconds(page, ruling_steps(page, size))
            page.close()
            first = first or times
            cells = (f"{n} {ms:.0f} ms ({ms / first[n]:.1f}×)" for n, ms in times.items())
            print(f"{size:>9,} characters: {', '.join(cells)}")


if __name__ == "__main__":
    main()
