from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.app.page.visits import ADMIN_TOKEN
from tests.conftest import program
from tests.servers import Service

PATIENCE = 60_000


# Not for the whole session: Playwright's event loop would be in the way of other tests.
@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program("chromium"), args=["--disable-gpu"]
        )


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    with Service(tmp_path_factory.mktemp("page"), admin_token=ADMIN_TOKEN) as service:
        yield service


def new_tab(browser, **options):
    tab = browser.new_page(permissions=["clipboard-read"], **options)
    tab.set_default_timeout(PATIENCE)
    return tab


@contextmanager
def visiting(page, url):
    """A script error, a breach of the policy or a request to another host fails the test."""
    faults = []

    def note_breach(message):
        if "Content Security Policy" in message.text or "Trusted" in message.text:
            faults.append(message.text)

    def note_foreign(request):
        if not request.url.removeprefix("blob:").startswith("http://127.0.0.1:"):
            faults.append(request.url)

    with ExitStack() as stack:
        listeners = {"pageerror": faults.append, "console": note_breach, "request": note_foreign}
        for event, listener in listeners.items():
            page.on(event, listener)
            stack.callback(page.remove_listener, event, listener)
        page.goto(url)
        expect(page.locator("#method option").first).to_be_attached()
        yield page
    assert not faults


@pytest.fixture(scope="package")
def tab(browser):
    """One for all tests: opening a tab takes longer than most of them do."""
    return new_tab(browser)


@pytest.fixture
def page(tab, service):
    tab.unroute_all()
    tab.context.set_offline(False)
    tab.set_viewport_size({"width": 1280, "height": 640})
    with visiting(tab, service.url):
        yield tab


@pytest.fixture
def dark_phone(browser, service):
    screen = {"width": 360, "height": 700}
    tab = new_tab(browser, viewport=screen, is_mobile=True, has_touch=True, color_scheme="dark")
    with tab, visiting(tab, service.url):
        yield tab


@pytest.fixture(scope="package")
def module_page(browser, service):
    """A tab from which the page's modules can be imported."""
    with browser.new_page() as page:
        page.goto(service.url)
        yield page


@pytest.fixture(scope="package")
def call(module_page):
    """Call a function of one of the page's modules, in the browser."""
    script = """async ([module, name, ...parameters]) => {
        const value = (await import(`./page/static/${module}.js`))[name];
        return value instanceof Function ? value(...parameters) : value;
    }"""
    return lambda *words: module_page.evaluate(script, list(words))
