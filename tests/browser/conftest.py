import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import browsers, servers

expect.set_options(timeout=20_000)  # generous, for a busy machine: a passing test never waits it out


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = browsers.launch(playwright)
        browsers.require(chromium, browsers.MISSING)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(browser):
    """`tutor serve` on a free loopback port, at `.url`."""
    with servers.serve() as running:
        yield running


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    """`tutor lab` on a copy of the notebooks in `.folder`. Open `.start` or `.notebook("name.ipynb")`."""
    with servers.lab(tmp_path_factory.mktemp("notebooks")) as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Makes pages, each in a fresh profile; further keywords are Playwright's context options.

    A console error, an uncaught error or a request to another host fails the test, unless it matches the
    regular expression `allow`.
    """
    opened = []

    def make(width=1280, height=800, locale="en-US", allow=None, **options):
        context = browser.new_context(viewport={"width": width, "height": height}, locale=locale, **options)
        context.set_default_timeout(60_000)
        opened.append((context, browsers.watch(context), allow))
        return context.new_page()

    yield make
    problems = [text for _, seen, allow in opened for text in seen if not (allow and re.search(allow, text))]
    for context, _, _ in opened:
        context.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def axe():
    """`axe(page)` asserts that axe finds no violation."""
    return browsers.axe
