"""The widgets in real JupyterLab, which has keys, styles and a history of its own."""

import pytest
from playwright.sync_api import expect

from tests.support import notebook
from tests.support.pages import control, settle
from tutor import widgets

DEAL = """tutor.new_deal(
    "flipswitch", hands=["AC JD", "KC 9S"], stock="9H", hand_size=2, moves="bid 2 bid 0 AC KC"
)"""
# Each public widget, the key of a control in it, and what shows only once that is pressed.
WIDGETS = {
    "App()": ("map:tikkipokka", ".tt-course.tt-banner"),
    'Lesson("fs-first-trick")': ("hint", ".tt-hint"),
    f"Stepper({DEAL})": ("last", ".tt-ask:text('Move 4 of 4')"),
    'Play(seed=1, pace="manual")': ("bid:4", "[data-key=undo][data-on]"),
    f"DealEditor({DEAL})": ("tab:share", "[data-key='tab:share'][aria-pressed=true]"),
    "Referee()": ("pick:9H", "[data-key=undo][data-on]"),
    "RankingExplorer()": ("trump:S", ".tt-told:has-text('With spades as trump')"),
    "ScoreExplorer(bid=6, tricks=0)": ("tricks", ".tt-figure:text-is('30')"),  # the slider's middle
    'PokerComparer("AS", "KS")': ("shuffle", ".tt-told p"),
    'Hand("JH JD 9S", trump="H", selectable=True)': ("card:1", ".tt-picked"),
    f"Table({DEAL})": ("card:0", ".tt-told:has-text('leads J♦')"),
    'ScorePad(names=["Ana", "Boris"])': ("enter", ".tt-bad"),
}
# Buttons, fields and text that reach past the panel or the widget they belong to.
SPILT = """view => [...view.querySelectorAll('button, input, select, p')].filter(part => {
    const box = part.getBoundingClientRect();
    const room = part.closest('.tt-stage-head, .tt-stage-controls, .tt-panel, .tt').getBoundingClientRect();
    return box.width && (box.left < room.left || box.right > room.right);
}).map(part => part.outerHTML.slice(0, 120))"""


@pytest.fixture
def page(lab_page):
    return lab_page


def key(view, name):
    return view.locator(f"[data-key='{name}']")


def test_every_widget_draws_answers_and_passes_axe_in_both_themes(page, lab, axe):
    page.emulate_media(reduced_motion="no-preference")
    assert sorted(call.partition("(")[0] for call in WIDGETS) == sorted(widgets.__all__)
    with notebook.running(page, lab, notebook.write(lab, f"display({', '.join(WIDGETS)})")):
        views = notebook.widgets(page, len(WIDGETS))
        axe(page, ".tt")
        for view, (name, answer) in zip(views, WIDGETS.values(), strict=True):
            expect(view.locator(answer)).to_have_count(0)
            assert view.evaluate(SPILT) == []
            key(view, name).click()
            expect(view.locator(answer)).to_be_visible()
        axe(page, ".tt")
        light = views[0].evaluate("view => getComputedStyle(view).backgroundColor")
        notebook.use_theme(page, "dark")
        expect(views[0]).not_to_have_css("background-color", light)
        axe(page, ".tt")


def test_widgets_share_the_room_in_stock_boxes_and_link_to_stock_controls(page, lab):
    code = f"""
from ipywidgets import HBox, IntText, Tab, VBox, link
stepper, number = Stepper({DEAL}, lang="fi"), IntText()
link((stepper, "step"), (number, "value"))
VBox([
    HBox([RankingExplorer(), VBox([ScoreExplorer()])]),
    HBox([Tab([PokerComparer()]), Referee(layout={{"width": "360px", "flex": "none"}})]),
    number,
    Tab([stepper]),
    Lesson("tp-first-trick", lang="fi"),
])"""
    with notebook.running(page, lab, notebook.write(lab, code)):
        views = notebook.widgets(page, 6)
        widths = [view.bounding_box()["width"] for view in views]
        assert widths[0] == pytest.approx(widths[1], abs=10)
        assert min(widths) == widths[3] == 360
        assert [part for view in views for part in view.evaluate(SPILT)] == []
        number, stepper = page.locator(".widget-text input"), views[4]
        key(stepper, "last").click()
        expect(number).to_have_value("4")
        number.fill("2")
        number.press("Enter")
        expect(stepper).to_contain_text("Siirto 2 / 4")


def test_lab_does_not_take_the_keys(page, lab):
    with notebook.running(page, lab, notebook.write(lab, f"Stepper({DEAL})", "PokerComparer()")):
        stepper, comparer = notebook.widgets(page, 2)
        key(stepper, "next").click()
        for pressed, step in [("ArrowRight", 2), ("End", 4), ("ArrowLeft", 3), ("Home", 0), ("Enter", 1)]:
            page.keyboard.press(pressed)
            expect(stepper).to_contain_text(f"Move {step} of 4")
        stepper.locator(".tt-table").click(position={"x": 20, "y": 20})  # the felt, not a control
        page.keyboard.press("ArrowRight")
        expect(stepper).to_contain_text("Move 2 of 4")

        # To Lab, these would add, copy, delete and retype cells.
        typed = "as ad dd 2c 3c 10h b m x"
        field = key(comparer, "first")
        field.click()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type(typed)
        expect(field).to_have_value(typed)
        field.fill("")
        page.keyboard.type("as ad 2c 3c 10h")
        expect(comparer.locator("[data-card]").first).to_have_attribute("data-card", "AS")
        expect(field).to_be_focused()
        expect(page.locator(".jp-Cell")).to_have_count(2)
        expect(page.locator(".jp-CodeCell")).to_have_count(2)


def test_two_views_of_one_widget_make_a_timed_move_once(page, lab):
    with notebook.running(
        page, lab, notebook.write(lab, f"stepper = Stepper({DEAL})\ndisplay(stepper, stepper)")
    ):
        # Holds the views' timers, so that the test decides when they run out.
        page.evaluate(
            "() => { const wait = setTimeout; window.held = []; window.setTimeout = (run, ...rest) => "
            "window.held && String(run).includes('timer.on') ? void held.push(run) : wait(run, ...rest) }"
        )
        views = notebook.widgets(page, 2)
        key(views[0], "autoplay").click()
        for step in (1, 2, 3):
            page.wait_for_function("held.length === 2")
            page.evaluate("held.splice(0).forEach(run => run())")
            settle(page)
            for view in views:
                expect(view).to_contain_text(f"Move {step} of 4")
        page.evaluate("window.held = null")


def test_a_widget_leaves_the_history_and_the_title_alone(page, lab):
    where = "[location.href, history.length, document.title, document.documentElement.lang]"
    with notebook.running(page, lab, notebook.write(lab, "App()")):
        (app,) = notebook.widgets(page, 1)
        expect(page.locator("#jp-main-statusbar")).to_contain_text("| Idle")
        before = page.evaluate(where)
        for link, shown in [("Referee", "[data-key='pick:9H']"), ("Learn", "[data-key='quick:tikkipokka']")]:
            app.get_by_role("link", name=link, exact=True).click()
            expect(app.locator(shown)).to_be_visible()
        control(page, "quick:tikkipokka").click()
        control(page, "skip").click()  # a move that Python makes, not a link
        expect(app.locator(".tt-crumb")).to_contain_text("2 of")
        control(page, "lang:fi").click()
        expect(app).to_have_attribute("lang", "fi")
        settle(page)
        assert page.evaluate(where) == before
