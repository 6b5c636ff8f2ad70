"""Small widgets in boxes, in JupyterLab and in plain Voilà."""

import sys

from playwright.sync_api import expect

from tests.support import notebook, servers

DEAL = "tutor.new_deal('flipswitch', seed=1, bidding=False)"
BOXES = f"""
from ipywidgets import Dropdown, GridBox, HBox, Layout, Tab, VBox
VBox([
    HBox([Hand("JH JD AH", trump="H", selectable=True), Dropdown(options=["H"])]),
    HBox([Table({DEAL}), Hand("AS")]),
    Tab([Table({DEAL}, explain=False)]),
    GridBox([Table({DEAL}, open_hands=True), ScorePad(), Hand("AS KS QS JS 10S 9S 8S"), Lesson("fs-benny"),
             Referee(), Play(seed=1), Stepper({DEAL})], layout=Layout(grid_template_columns="300px 300px")),
])"""


def check_boxes(page):
    views = page.locator(".tt")
    expect(views).to_have_count(11, timeout=60_000)
    expect(page.locator(".tt[data-busy]")).to_have_count(0)
    hand, table, one_card, felt, *narrow = (view.bounding_box() for view in views.all())
    assert (round(hand["width"]), round(one_card["width"]), round(table["width"]), round(felt["width"])) == (
        208,
        72,
        460,
        460,
    )
    assert hand["height"] < 110
    assert felt["height"] < table["height"] < 600
    assert page.locator(".widget-dropdown").bounding_box()["x"] < hand["x"] + 220
    assert all(box["width"] <= 300 for box in narrow)
    assert (
        views.evaluate_all(
            "(views) => views.filter((view) => view.scrollWidth > view.clientWidth + 1).length"
        )
        == 0
    )
    views.first.locator("button").first.focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    expect(views.first.locator("[aria-pressed=true]")).to_have_attribute("data-card", "JD")


def test_in_lab_they_fit_their_content_and_outlive_a_reload_with_one_copy_of_the_styles(new_page, lab):
    page = new_page(allow=notebook.CLOSED_EARLY)
    with notebook.running(page, lab, notebook.write(lab, BOXES)):
        check_boxes(page)
        page.locator(".jp-Cell .cm-content").click()
        with page.expect_response(
            lambda response: response.request.method == "PUT" and "/contents/" in response.url
        ):
            page.keyboard.press("ControlOrMeta+s")
        page.reload()
        hand, *_ = notebook.widgets(page, 11)
        hand.locator("[data-card=AH]").click()
        expect(hand.locator("[aria-pressed=true]")).to_have_count(2)
        assert (
            page.locator("style").evaluate_all(
                "(all) => all.filter((each) => each.textContent.includes('.tt-felt')).length"
            )
            == 1
        )


def test_in_plain_voila(new_page, tmp_path):
    path, port = servers.write_notebook(tmp_path / "kit.ipynb", notebook.IMPORTS + BOXES), servers.free_port()
    command = [sys.executable, "-m", "voila", path, "--no-browser", f"--port={port}", "--Voila.ip=127.0.0.1"]
    # Stock Voilà asks a font host for its icons; the test browser looks no name up.
    page = new_page(allow="another host|ERR_NAME_NOT_RESOLVED|404")
    with servers.Server(command, r"Voilà is running at:\s+(\S+)") as voila:
        page.goto(voila.url)
        check_boxes(page)
        page.goto("about:blank")
