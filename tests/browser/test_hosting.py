"""The page around the app, with a one-button widget in the app's place."""

import pytest
from playwright.sync_api import expect

from tests.support import notebook, servers
from tests.support.browsers import as_on_a_lan
from tests.support.counter import COUNTER
from tests.support.pages import press
from tests.support.visitors import Visitor, http


@pytest.fixture(scope="module")
def full_at_one(browser, tmp_path_factory):
    path = servers.write_notebook(tmp_path_factory.mktemp("counter") / "counter.ipynb", COUNTER)
    # So patient that only a goodbye frees the kernel.
    with servers.serve_notebook(path, max_visitors=1, base_url="/a/b", arriving=900, disconnected=900) as s:
        yield s


def leave(page, server):
    page.goto("about:blank")
    servers.wait_for(lambda: http().head(server.url).ok)


def test_the_page_adds_nothing_to_the_app_and_works_over_plain_http(page, full_at_one, axe):
    page.goto(as_on_a_lan(full_at_one.url))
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
    assert full_at_one.log.endswith("Press Ctrl-C to stop.\n")
    leave(page, full_at_one)


def test_a_page_that_is_still_loading_passes_axe_and_says_goodbye_too(new_page, full_at_one, axe):
    page = new_page(width=360, locale="fi")
    page.route("**/voila.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(full_at_one.url)
    expect(page.get_by_role("status")).to_have_text("Kortteja sekoitetaan…")
    axe(page)
    page.unroute("**/voila.js")
    leave(page, full_at_one)


def test_a_reload_in_the_last_place_gets_it_back(page, full_at_one):
    page.goto(full_at_one.url)
    page.get_by_role("button").click()
    page.reload()
    expect(page.get_by_role("button")).to_have_text("0")
    leave(page, full_at_one)


def test_the_busy_page_speaks_three_languages_and_recovers_with_its_link(new_page, full_at_one, axe):
    page = new_page(width=360, locale="sr-Latn", allow="503")
    with Visitor(full_at_one.url):
        for query, lang, title in [
            ("", "sr", "Svi stolovi su zauzeti"),
            ("?lang=en", "en", "All tables are busy"),
            ("?lang=fi#learn/level", "fi", "Kaikki pöydät ovat varattuja"),
        ]:
            assert page.goto(full_at_one.url + query).status == 503
            expect(page.get_by_role("heading")).to_have_text(title)
            expect(page.locator("html")).to_have_attribute("lang", lang)
            assert page.evaluate("document.documentElement.scrollWidth") == 360
            axe(page)
    expect(page.get_by_role("button")).to_have_text("0")
    assert page.url == full_at_one.url + "?lang=fi#learn/level"
    leave(page, full_at_one)


def test_lab_runs_a_widget_without_news_or_updates(page, lab):
    servers.write_notebook(lab.folder / "counter.ipynb", COUNTER)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(lab.notebook("counter.ipynb"))
    notebook.run_all_cells(page, "counter.ipynb")
    page.locator(".jp-OutputArea button", has_text="0").click()
    expect(page.locator(".jp-OutputArea main button")).to_have_text("1")
    assert not [url for url in asked if "/lab/api/news" in url or "/lab/api/update" in url]
    expect(page.get_by_text("Jupyter news")).to_have_count(0)


def test_a_page_whose_widget_is_not_found_reloads_at_once(new_page, full_at_one):
    page = new_page(allow="widget model not found|503")
    page.add_init_script(  # on the first visit
        """if (location.host && !window.name) document.addEventListener("readystatechange", () => {
            const output = document.querySelector("#tutor-page script");
            output.text = output.text.replace('"model_id": "', '"model_id": "0');
        }, { once: true })"""
    )
    with page.expect_console_message(lambda message: "widget model not found" in message.text):
        page.goto(full_at_one.url)
    expect(page.get_by_role("button")).to_have_text("0")
    leave(page, full_at_one)


def test_a_page_that_connects_and_is_never_drawn_reloads(new_page, full_at_one):
    page = new_page(allow="503")
    page.add_init_script("if (!window.name) WebSocket.prototype.send = () => {}")  # on the first visit
    page.goto(full_at_one.url)
    expect(page.get_by_role("button")).to_have_text("0", timeout=60_000)
    leave(page, full_at_one)


def test_a_link_is_copied_on_a_page_that_is_no_secure_context(page, server):
    page.goto(as_on_a_lan(server.url) + "#/referee")
    for key in ("pick:9H", "pick:AC", "pick:KH", "go", "edit", "tab:share", "copy"):
        press(page, key)
    assert not page.evaluate("isSecureContext || navigator.clipboard")
    other = page.context.new_page()
    other.set_content("<textarea></textarea>")
    other.get_by_role("textbox").press("ControlOrMeta+V")
    link = other.get_by_role("textbox").input_value()
    assert link.startswith(as_on_a_lan(server.url) + "#/deal/")
    other.goto(link)
    expect(other.locator(".tt-table [data-card='KH']").first).to_be_visible()
