"""A walkthrough done with a mistake, in each of the three hosts."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import notebook
from tests.support.pages import control, press, settle, visit
from tutor.files import links

EXAMPLE = Path(__file__).parents[1] / "files" / "saved" / "lesson-2.toml"
ROUTE = f"#/lesson/{links.pack(EXAMPLE.read_text(encoding='utf-8'))}"
JOINS = """(arrow, ends) => ends.every((selector) => {
    const own = arrow.getBoundingClientRect();
    const card = arrow.closest('.tt').querySelector(selector).getBoundingClientRect();
    return own.left < card.right && card.left < own.right && own.top < card.bottom && card.top < own.bottom;
})"""


def walk_with_a_mistake(page, view):
    def press(selector):
        view.locator(f"{selector}[data-on]").click()
        settle(page)
        for part in (".tt-table", ".tt-stage-text", ".tt-stage-controls"):
            expect(view.locator(part)).to_be_in_viewport(ratio=0.99)

    for _ in range(3):
        press("[data-key=next]")
    assert view.locator(".tt-arrow").evaluate(
        JOINS, [".tt-hand [data-card=JD]", ".tt-stock [data-card='9H']"]
    )
    page.keyboard.press("ArrowRight")
    press(".tt-hand [data-card='10C']")
    expect(view.locator(".tt-bad")).to_contain_text("his twin flips your Bower away")
    expect(view.locator(".tt-played[data-card=KC]")).to_be_visible()
    press(".tt-hand [data-card='JD']")  # once the line has been taken back
    press("[data-key=next]")
    press("[data-key='option:seat 0']")
    press("[data-key=next]")
    assert view.locator(".tt-arrow").evaluate(
        JOINS, [".tt-played[data-card='9H']", ".tt-stock [data-card=QS]"]
    )
    expect(view.locator(".tt-stock [data-card=QS]")).to_have_attribute("data-ringed", "named")
    press("[data-key='trick:2']")
    press("[data-key='option:number 30']")
    page.keyboard.press("End")
    expect(view.get_by_text("Right at the first try: 2 of 3.").first).to_be_visible()


def test_in_voila_with_a_reload(new_page, server, axe):
    page = new_page(360, 640)
    visit(page, server, ROUTE)
    walk_with_a_mistake(page, page.locator(".tt"))
    page.keyboard.press("ArrowLeft")
    settle(page)
    words = page.locator(".tt-stage-text").inner_text()
    page.reload()
    settle(page)
    expect(page.locator(".tt-stage-text")).to_have_text(words, use_inner_text=True)
    axe(page)


def test_in_jupyterlab(lab_page, lab):
    lab_page.set_viewport_size({"width": 1366, "height": 650})
    with notebook.running(lab_page, lab, notebook.write(lab, f"Lesson({str(EXAMPLE)!r})")):
        (view,) = notebook.widgets(lab_page, 1)
        pane = lab_page.locator(".jp-WindowedPanel-outer:visible").bounding_box()
        assert view.bounding_box()["width"] >= notebook.PANE[0]
        assert pane["height"] >= notebook.PANE[1]
        view.locator(".tt-stage").evaluate("stage => stage.scrollIntoView({ block: 'center' })")
        walk_with_a_mistake(lab_page, view)


@pytest.mark.slow
def test_on_the_static_site(site, new_page):
    page = new_page(360, 640)
    visit(page, site, ROUTE)
    walk_with_a_mistake(page, page.locator(".tt"))


# As Safari on an iPhone sends it: every tap is a first click.
TAP = """(button, at) => {
    const down = new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" });
    button.dispatchEvent(Object.defineProperty(down, "timeStamp", { value: at }));
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
}"""


def test_a_double_tap_on_the_last_next_stays_at_the_closing(page, app):
    visit(page, app, "#/quick/fs-a-real-bid")
    page.keyboard.press("End")
    press(page, "bid:5")
    for key, at in (("next", 0), ("onward", 200)):
        control(page, key).evaluate(TAP, at)
        settle(page)
    assert page.url.endswith("fs-a-real-bid")
    control(page, "onward").evaluate(TAP, 2000)
    settle(page)
    assert page.url.endswith("fs-last-deal")
