"""The page around the app, with a one-button widget in the app's place."""

import pytest
from playwright.sync_api import expect

from tests.support import servers
from tests.support.browsers import as_on_a_lan, run_all_cells
from tests.support.counter import COUNTER
from tests.support.visitors import Visitor, http


@pytest.fixture(scope="module")
def one_table(browser, tmp_path_factory):
    notebook = servers.write_notebook(tmp_path_factory.mktemp("counter") / "counter.ipynb", COUNTER)
    # So patient that only a goodbye frees the table.
    with servers.serve_notebook(
        notebook, max_visitors=1, base_url="/a/b", arriving=900, disconnected=900
    ) as s:
        yield s


def leave(page, server):
    page.goto("about:blank")
    servers.wait_for(lambda: http().head(server.url).ok)


def test_the_page_adds_nothing_to_the_app_and_works_over_plain_http(page, one_table, axe):
    page.goto(as_on_a_lan(one_table.url))
    page.get_by_role("button").click()
    expect(page.get_by_role("button")).to_have_text("1")
    assert not page.evaluate("isSecureContext")
    assert page.title() == "Trick Tutor"
    assert page.evaluate("document.body.dataset.voila")  # how the app knows that the page is its own
    assert page.locator("main, header, footer, [role], #main").count() == 1
    assert page.locator("main").bounding_box()["width"] == 1280
    axe(page)
    page.locator("main").evaluate("main => { main.style.height = '3000px'; scrollTo(0, 500); }")
    assert page.evaluate("scrollY") == 500
    assert one_table.log.endswith("Press Ctrl-C to stop.\n")
    leave(page, one_table)


def test_a_page_that_is_still_loading_passes_axe_and_says_goodbye_too(new_page, one_table, axe):
    page = new_page(width=360, locale="fi")
    page.route("**/voila.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(one_table.url)
    expect(page.get_by_role("status")).to_have_text("Kortteja sekoitetaan…")
    axe(page)
    page.unroute("**/voila.js")
    leave(page, one_table)


def test_a_reload_at_the_last_table_gets_it_back(page, one_table):
    page.goto(one_table.url)
    page.get_by_role("button").click()
    page.reload()
    expect(page.get_by_role("button")).to_have_text("0")
    leave(page, one_table)


def test_the_busy_page_speaks_three_languages_and_recovers_with_its_link(new_page, one_table, axe):
    page = new_page(width=360, locale="sr-Latn", allow="503")
    with Visitor(one_table.url):
        for query, lang, title in [
            ("", "sr", "Svi stolovi su zauzeti"),
            ("?lang=en", "en", "All tables are busy"),
            ("?lang=fi#learn/level", "fi", "Kaikki pöydät ovat varattuja"),
        ]:
            assert page.goto(one_table.url + query).status == 503
            expect(page.get_by_role("heading")).to_have_text(title)
            expect(page.locator("html")).to_have_attribute("lang", lang)
            assert page.evaluate("document.documentElement.scrollWidth") == 360
            axe(page)
    expect(page.get_by_role("button")).to_have_text("0")
    assert page.url == one_table.url + "?lang=fi#learn/level"
    leave(page, one_table)


def test_lab_runs_a_widget_without_news_or_updates(page, lab):
    servers.write_notebook(lab.folder / "counter.ipynb", COUNTER)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(lab.notebook("counter.ipynb"))
    run_all_cells(page)
    page.locator(".jp-OutputArea button", has_text="0").click()
    expect(page.locator(".jp-OutputArea main button")).to_have_text("1")
    assert not [url for url in asked if "/lab/api/news" in url or "/lab/api/update" in url]
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
