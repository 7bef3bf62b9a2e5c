import pytest
import served
from browsing import WIDE
from support import library, program, require


@pytest.fixture(scope="module")
def browser():
    with library("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture
def visit(browser):
    """Open an address. The page may raise no error, and ask only for what is `allowed`."""
    contexts, faults = [], []

    def opened(address, allowed=(), screen=WIDE, **settings):
        def check(route):
            if route.request.method == "GET" and route.request.url.startswith(allowed):
                return route.continue_()
            faults.append(route.request.url)
            return route.abort()

        contexts.append(browser.new_context(**screen, **settings))
        contexts[-1].route(lambda url: url.startswith("http"), check)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.goto(address)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def runtime():
    require(served.is_installed(), "Pyodide (see .ci/run)")
    with served.serving(served.distribution()) as server:
        yield server
