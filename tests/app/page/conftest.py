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
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture(scope="package")
def service(tmp_path_factory):
    with Service(tmp_path_factory.mktemp("page"), admin_token=ADMIN_TOKEN) as service:
        yield service


@pytest.fixture
def visit(browser, service):
    """Open the page. A script error, a breach of the policy or a foreign request fails the test."""
    contexts, faults = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text or "Trusted" in message.text:
            faults.append(message.text)

    def open_page(url=service.url, **options):
        def note_foreign(request):
            if not request.url.removeprefix("blob:").startswith(f"{url}/"):
                faults.append(request.url)

        options = {"viewport": {"width": 1400, "height": 700}, **options}
        contexts.append(browser.new_context(permissions=["clipboard-read"], **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", faults.append)
        page.on("console", note_breach)
        page.on("request", note_foreign)
        page.goto(url)
        expect(page.locator("#method option").first).to_be_attached()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(visit):
    return visit()


@pytest.fixture(scope="package")
def call(browser, service):
    """Call a function of one of the page's modules, in the browser."""
    page = browser.new_page()
    page.goto(service.url)
    script = """async ([module, name, parameters]) => {
        const value = (await import(`./page/static/${module}.js`))[name];
        return value instanceof Function ? value(...parameters) : value;
    }"""
    yield lambda module, name, *parameters: page.evaluate(script, [module, name, list(parameters)])
    page.close()
