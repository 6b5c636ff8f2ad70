import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import browsers, notebook, servers
from tests.support.plain_host import plain_host

expect.set_options(timeout=20_000)  # generous, for a busy machine: a passing test never waits it out


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    chromium = browsers.launch(playwright, lean=True)
    browsers.require(chromium, browsers.MISSING)
    with chromium:
        yield chromium


@pytest.fixture(scope="session")
def server(browser):
    """`tutor serve` on a free loopback port, at `.url`."""
    with servers.serve() as running:
        yield running


@pytest.fixture(scope="session")
def app(browser):
    """The same app without Voilà, at `.url`, for tests of its screens."""
    with plain_host() as running:
        yield running


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    """`tutor lab` on a copy of the notebooks in `.folder`. Open `.start` or `.notebook("name.ipynb")`."""
    with servers.lab(tmp_path_factory.mktemp("notebooks")) as running:
        yield running


def _watched_page(browser, width=1280, height=800, locale="en-US", motion=False, **options):
    options["reduced_motion"] = "no-preference" if motion else "reduce"
    context = browser.new_context(viewport={"width": width, "height": height}, locale=locale, **options)
    context.set_default_timeout(60_000)
    problems = browsers.watch(context)
    return context.new_page(), problems


@pytest.fixture(scope="session")
def _lab_window(browser, lab):
    page, problems = _watched_page(browser)
    with page.context:
        yield page, problems


@pytest.fixture
def lab_page(_lab_window):
    """One page for many tests' notebooks, since loading Lab takes longer than most of them."""
    page, problems = _lab_window
    page.set_viewport_size({"width": 1280, "height": 800})
    page.emulate_media(color_scheme="light", reduced_motion="reduce")
    problems.clear()
    yield page
    problems = [text for text in problems if notebook.CLOSED_EARLY not in text]
    assert not problems, "\n".join(problems)


@pytest.fixture
def new_page(browser):
    """Makes pages, each in a fresh profile; further keywords are Playwright's context options.

    A console error, an uncaught error or a request to another host fails the test, unless it matches the
    regular expression `allow`. Nothing is animated without `motion`: every frame is painted in software.
    """
    opened = []

    def make(*size, allow=None, **options):
        page, problems = _watched_page(browser, *size, **options)
        opened.append((page.context, problems, allow))
        return page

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
