"""Notebooks under `tutor serve`, as a learner meets them on a phone."""

import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from tests.support import learner, servers
from tests.support.pages import assert_fits, settle
from tools.notebooks import FOLDER, saved
from tutor.teaching.authoring import read_lesson

CONTROLS = """
import ipywidgets
from tutor.widgets import Hand
hand, trump = Hand("JH JD JS", trump="H"), ipywidgets.Dropdown(description="Trump", options=["H", "C"])
ipywidgets.link((trump, "value"), (hand, "trump"))
display(ipywidgets.HBox([trump, hand]))
ipywidgets.interact(lambda name="": print(f"Hello, {name}!"));
"""


@pytest.fixture(scope="module")
def club(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    for name in ("own-lesson", "tikkipokka"):
        shutil.copy(FOLDER / f"{name}.ipynb", folder)
    cells = [new_markdown_cell("# Club\n\n[Read on](tikkipokka.ipynb#The-exchange)"), new_code_cell(CONTROLS)]
    nbformat.write(new_notebook(cells=cells), folder / "start.ipynb")
    with servers.serve(folder) as server:
        yield server


def arrive(page, address):
    page.goto(address)
    expect(page.locator("#tutor-loading")).to_have_count(0)
    assert page.locator(".tt").count()
    assert_fits(page)


def authors_walkthrough():
    names = {}
    for cell in saved("own-lesson").cells:
        if cell.cell_type == "code" and "Lesson(" not in cell.source and "tags" not in cell.metadata:
            exec(cell.source, names)
    return read_lesson(names["walk"])


def test_the_authors_walkthrough_is_passed_on_a_phone(new_page, club, axe):
    page = new_page(360, 640)
    arrive(page, club.url + "own-lesson.ipynb")
    assert page.title() == "The Left Bower"
    assert "find_deals" not in page.content()
    assert "Run All Cells" not in page.content()
    axe(page)
    view = page.locator(".tt").first

    def press(selector):
        view.locator(f"{selector}[data-on]:not([aria-pressed=true])").first.click()
        settle(page)
        for part in (".tt-table", ".tt-stage-text", ".tt-stage-controls"):
            expect(view.locator(part)).to_be_in_viewport(ratio=0.99)

    def go_on():
        while view.locator("[data-key=next][data-on]").count():
            press("[data-key=next]")

    for _ in range(4):
        press("[data-key=next]")
    expect(view.get_by_text("Hearts are trump, so your J♦")).to_be_in_viewport(ratio=0.99)
    expect(view.locator(".tt-arrow")).to_have_count(1)
    for clicks in learner.stop_clicks(authors_walkthrough()):
        go_on()
        for what, name in clicks:
            press(f"[data-key='{name}']" if what == "key" else f"[data-card='{name}']")
    go_on()
    expect(view.get_by_text("Right at the first try: 5 of 5.").first).to_be_visible()


def test_stock_controls_work_and_a_link_leads_to_a_course(new_page, club):
    page = new_page(360, 640)
    arrive(page, club.url)
    page.get_by_label("Trump", exact=True).select_option("C")
    expect(page.locator(".tt [data-card=JS]")).to_contain_text("Left")
    page.get_by_label("name").fill("Ana")
    expect(page.get_by_text("Hello, Ana!")).to_be_visible()
    page.get_by_role("link", name="Read on").click()
    expect(page).to_have_title("Tikkipokka")
    expect(page.locator("#tutor-loading")).to_have_count(0)
    expect(page.get_by_role("heading", name="The exchange")).to_be_in_viewport()
    assert_fits(page)


def test_a_page_that_wakes_without_its_kernel_starts_again(new_page, club):
    page = new_page(allow="404|WebSocket")
    arrive(page, club.url)
    kernel = page.evaluate("JSON.parse(document.getElementById('jupyter-config-data').text).kernelId")
    assert page.request.post(f"{club.url}api/kernels/{kernel}").status == 204
    page.request.post(f"{club.url}voila/api/shutdown/{kernel}")
    with page.expect_navigation():
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.get_by_label("Trump", exact=True).select_option("C")
    expect(page.locator(".tt [data-card=JS]")).to_contain_text("Left")
