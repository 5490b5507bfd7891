"""The page in Firefox, through Selenium: Playwright drives only its own build of it."""

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.app.page.test_collections import CORRECTED, another
from tests.app.page.visits import CITATION, RULING
from tests.conftest import program


@pytest.fixture
def firefox(service):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    driver = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options, driver) as browser:
        browser.set_window_size(1280, 800)
        browser.get(service.url)
        yield browser


def shown(browser, selector, text=""):
    def find(_):
        elements = browser.find_elements("css selector", selector)
        return next((each for each in elements if each.is_displayed() and text in each.text), None)

    patient = WebDriverWait(browser, 60, 0.1, [StaleElementReferenceException])
    return patient.until(find, f"{selector} with {text!r}")


def test_firefox_opens_searches_and_corrects(firefox, tmp_path):
    shown(firefox, "#method option")
    shown(firefox, "#example").click()
    shown(firefox, "#editor-title", CITATION)
    shown(firefox, ".card .text").click()
    shown(firefox, ".selected").click()
    shown(firefox, "#toast", "herausgenommen")
    shown(firefox, "#copy").click()
    shown(firefox, "#toast", "Kopiert")

    paths = [tmp_path / "a.txt", tmp_path / "b.txt"]
    for path, text in zip(paths, [RULING, another(7)], strict=True):
        path.write_text(text, encoding="utf-8")
    firefox.find_element("id", "files").send_keys("\n".join(map(str, paths)))
    shown(firefox, "#collection-state", "2 Entscheidungen. Fertig")
    shown(firefox, "#by-text").send_keys("Orgelpfeife")
    shown(firefox, "#shown", "1 Treffer")
    shown(firefox, ".hit a", "7/24").click()
    shown(firefox, ".card [data-action=edit]").click()
    field = shown(firefox, "textarea.text")
    field.send_keys(Keys.CONTROL, "a")
    field.send_keys(CORRECTED, Keys.ENTER)
    shown(firefox, "#saved", "Gespeichert")

    firefox.refresh()
    assert shown(firefox, ".card .text").text == CORRECTED
