"""The course, as a learner clicks and tabs through it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import learner
from tests.support.pages import (
    control,
    go,
    hurry,
    play_card,
    press,
    reload,
    settle,
    stored,
    visit,
)
from tutor.files import links
from tutor.registry import GAMES
from tutor.teaching.course import course
from tutor.teaching.lesson import Lesson
from tutor.teaching.progress import Progress

SAMPLES = sorted((Path(__file__).parents[1] / "teaching" / "lessons").glob("*.toml"))


def selectors(lesson):
    """What to click, in turn, to solve a level that has answers."""
    for kind, answer in learner.solution(lesson):
        yield from map(selector_of, learner.clicks(kind, answer))


def selector_of(click):
    what, name = click
    target = f"[data-key='{name}']" if what == "key" else f".tt-hand [data-card='{name}']"
    return f"{target}[data-on]:not([aria-pressed=true])"


def walk_through(page, lesson):
    for clicks in (*learner.stop_clicks(lesson), ()):
        page.keyboard.press("End")  # as far as the next stop
        settle(page)
        for click in clicks:
            page.locator(selector_of(click)).first.click()
            settle(page)


@pytest.mark.parametrize("game", GAMES)
def test_the_quick_path_by_clicking(game, page, server):
    hurry(page)
    visit(page, server, "#/learn")
    press(page, f"quick:{game}")
    levels = course(game).quick_path
    for level in levels:
        expect(page.locator("h1")).to_have_text(level.title("en"))
        if level.steps:
            walk_through(page, level)
        for selector in () if level.steps else selectors(level):
            page.locator(selector).first.click()
            settle(page)
        press(page, "onward")
    press(page, f"exam/{game}")
    expect(page.locator("h1")).to_have_text("Exam")
    assert set(Progress.from_browser(stored(page, "progress")).stars) == {level.id for level in levels}


@pytest.mark.parametrize("lang", ["en", "sr", "fi"])
def test_on_a_phone_the_way_in_is_in_sight_and_the_map_is_short(new_page, app, lang):
    page = new_page(360, 640)
    visit(page, app, query=f"?lang={lang}")
    for part in (page.locator("h1"), page.locator(".tt-hand"), control(page, "onward")):
        expect(part).to_be_in_viewport(ratio=1)
    press(page, "onward")
    page.locator(".tt-crumb a").click()
    expect(page.locator(".tt-upcoming")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight") < 3 * 640


def tab_to(page, selector):
    page.wait_for_selector(f".tt:not([data-busy]) :is({selector})")
    for _ in range(80):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") != "none"
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def test_every_kind_of_level_by_keyboard_alone(page, app):
    hurry(page)
    visit(page, app)
    for lesson in map(Lesson.load, SAMPLES):
        go(page, f"#/lesson/{links.pack(lesson.dumps())}")
        if lesson.goal.type == "watch":
            for _ in lesson.deal.history():
                page.keyboard.press("ArrowRight")
                settle(page)
        elif lesson.goal.type == "coached":
            moves = (
                "[data-key=exchange], .tt-bids button, .tt-hand [data-on]:not(.tt-dimmed):not([aria-pressed])"
            )
            while page.wait_for_selector(f"{moves}, .tt-cheer") and not page.locator(".tt-cheer").count():
                tab_to(page, moves)
                page.keyboard.press("Enter")
                settle(page)
        else:
            for selector in selectors(lesson):
                tab_to(page, selector)
                page.keyboard.press("Enter")
                settle(page)
                assert page.evaluate("Boolean(document.activeElement.closest('.tt'))"), lesson.id
        expect(page.locator(".tt-cheer")).to_be_visible()


def test_the_arrow_keys_walk_the_hand_and_a_solved_level_hands_the_focus_on(page, app):
    visit(page, app)
    tab_to(page, "[data-card='AC']")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".tt-hand [data-card='9C']")).to_be_focused()
    page.keyboard.press("Enter")
    expect(control(page, "retry")).to_be_focused()
    tab_to(page, ".tt-chip")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".tt-chip:focus")).to_have_count(1)


def test_a_reload_back_and_a_second_tab(page, server):
    visit(page, server, "#/level/fs-first-trick")
    other = page.context.new_page()
    visit(other, server, "#/learn")
    play_card(page, "AC")
    expect(other.get_by_text("Levels solved: 1 of")).to_be_visible()
    control(page, "onward").dblclick()
    settle(page)
    press(page, "card:1")
    press(page, "lang:sr")
    reload(page)
    assert page.url.endswith("#/level/fs-plain-ranks")
    expect(control(page, "card:1")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("html")).to_have_attribute("lang", "sr")
    page.locator(".tt-crumb a").click()
    expect(page.locator("[open] .tt-tile").first.get_by_role("img")).to_have_accessible_name(
        "3 zvezdice od 3"
    )
    page.go_back()
    expect(control(page, "card:1")).to_have_attribute("aria-pressed", "true")
    settle(page)  # the place is stored by the answer that follows the drawing
    visit(page, server)
    expect(page).to_have_url(f"{server.url}#/level/fs-plain-ranks")


def test_progress_goes_to_another_browser_as_a_file(new_page, server):
    page, other = new_page(), new_page(locale="fi-FI")
    visit(page, server)
    play_card(page, "AC")
    go(page, "#/progress")
    with page.expect_download() as download:
        press(page, "export")
    visit(other, server, "#/progress")
    control(other, "import").set_input_files(download.value.path())
    expect(other.get_by_text("Ratkaistuja tasoja: 1. Tähtiä: 3.")).to_be_visible()


def test_the_course_works_with_storage_blocked(page, server):
    page.add_init_script(
        "for (const name of ['localStorage', 'sessionStorage']) "
        "Object.defineProperty(window, name, { get() { throw new DOMException('no', 'SecurityError') } })"
    )
    visit(page, server)
    play_card(page, "AC")
    go(page, "#/learn")
    expect(page.locator(".tt-unsaved")).to_contain_text("Not saved")
    expect(page.get_by_text("Levels solved: 1 of")).to_be_visible()


def test_a_phone_shows_the_whole_table_of_deals_with_the_question(new_page, app):
    page = new_page(360, 740)
    visit(page, app, "#/quick/fs-minimum-bid")
    expect(page.locator(".tt-table .tt-data")).to_be_in_viewport(ratio=1)
    expect(page.locator(".tt-options")).to_be_in_viewport(ratio=1)
