"""Take the README's picture of the page, with the invented example.

python -m benchmarks.app.screenshot
"""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.servers import Service

PICTURE = Path(__file__).parents[2] / "docs" / "page.png"


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Service(Path(folder)) as service,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-lcd-text"]
        )
        page = browser.new_page(viewport={"width": 1400, "height": 850})
        page.goto(service.url)
        page.locator("#example").click()
        page.locator(".card .text").first.click()
        page.mouse.move(0, 0)
        page.evaluate("document.fonts.ready")
        picture = Image.open(io.BytesIO(page.screenshot()))
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3).save(PICTURE, optimize=True)
    print(f"{PICTURE.name}: {PICTURE.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
