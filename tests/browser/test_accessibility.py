"""The course, match and explorer screens: axe, and the width of a phone and of a page at 200% zoom."""

import json
from collections import defaultdict
from pathlib import Path

import pytest

from tests.support.driver import Driver
from tests.support.moments import moments
from tests.support.pages import assert_fits, go, hurry, play_until, press, store, visit
from tutor.teaching.course import built_in
from tutor.text import LANGUAGES
from tutor.ui import assets
from tutor.ui.screens.play.seated import new_seated_match
from tutor.widgets import App

SWEEP = Path(__file__).parents[1] / "support" / "sweep.js"
PAGES = [
    *("", "learn", "learn/flipswitch", "learn/tikkipokka", "progress", "drill/tikkipokka", "nowhere", "play"),
    *("explore/ranking", "explore/score", "explore/poker", "exam/flipswitch", "teach", "hand-in"),
]


# 640 px is a 1280 px window at 200%.
@pytest.mark.parametrize(
    ("lang", "width", "dark"), [("en", 1280, False), ("sr", 640, True), ("fi", 360, False)]
)
def test_every_screen(lang, width, dark, new_page, app, axe):
    page = new_page(width, 720 if width != 640 else 400)
    hurry(page)
    visit(page, app, query=f"?lang={lang}")
    if dark:
        page.evaluate("document.body.dataset.jpThemeLight = 'false'")

    def check():
        axe(page)
        assert_fits(page)

    one_of_each_goal = {level.goal.type: f"level/{level.id}" for level in built_in()}
    for route in [*PAGES, *one_of_each_goal.values()]:
        go(page, f"#/{route}")
        check()
    go(page, "#/play")
    for game, players in (("flipswitch", 7), ("tikkipokka", 4)):
        for key in (f"game:{game}", f"players:{players}", "start", "hint"):
            press(page, key)
        check()
        play_until(page, "[data-key=review][data-on]")
        for window in ("show-cards", "scores", "log", "options"):
            press(page, window)
            check()
            press(page, "leave-now" if window == "options" else "dialog")


@pytest.mark.parametrize("players", range(2, 8))
def test_every_seat_and_card_is_on_a_phones_screen(players, new_page, app):
    page = new_page(360, 640)
    store(page, match=new_seated_match("flipswitch", players, "club", "manual", None, 1).packed())
    visit(page, app, "#/play")
    assert_fits(page)
    boxes = [part.bounding_box() for part in page.locator(".tt-plate, .tt-hand > *, [data-key=next]").all()]
    assert len(boxes) > players + 5
    for place, box in enumerate(boxes):
        assert 0 <= box["x"] <= 360 - box["width"]
        assert 0 <= box["y"] <= 640 - box["height"]
        assert box["width"] >= 44
        for other in boxes[:place]:
            apart = [
                box[at] >= other[at] + other[size] - 0.5 or other[at] >= box[at] + box[size] - 0.5
                for at, size in (("x", "width"), ("y", "height"))
            ]
            assert any(apart)


ROOM = """() => {
    const box = (name) => document.querySelector(name).getBoundingClientRect();
    const buttons = box('.tt-stage-controls');
    const text = buttons.top - box('.tt-stage-text').top;
    return { top: box('.tt-table').top, text, bottom: buttons.bottom };
}"""


def test_every_level_shows_its_table_its_buttons_and_three_lines_of_text_on_a_small_phone(new_page, app):
    page = new_page(360, 640, locale="fi")
    visit(page, app)
    for route in ["", *(f"level/{level.id}" for level in built_in())]:
        go(page, f"#/{route}")
        room = page.evaluate(ROOM)
        assert room["top"] >= 0, route
        assert room["text"] >= 60, route
        assert room["bottom"] <= 640.5, route


@pytest.fixture(scope="module")
def level_pages():
    """By language and route, the pages that a level goes through."""
    driver, pages = Driver(App(), "#/learn"), {lang: defaultdict(list) for lang in LANGUAGES}
    routes = {"#/": built_in()[0]} | {f"#/level/{level.id}": level for level in built_in()}
    for route, level in routes.items():
        last = None
        for moment, page in moments(driver, route, level):
            if page is not last:
                for lang in LANGUAGES:
                    driver.press(f"lang:{lang}")
                    pages[lang][route].append((moment, driver.page))
            last = driver.page
    return pages


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_level_shows_its_reasons_without_scrolling_and_every_label_whole(lang, new_page, level_pages):
    """The pages are made here and handed to the real script: a server's round trips would take minutes."""
    pages, faults = json.dumps(level_pages[lang], separators=(",", ":")), []
    for width, height in (360, 740), (1280, 800):
        page = new_page(width, height)
        page.set_content(f'<!doctype html><style>{assets.styles()}</style><body style="margin:0">')
        found = page.evaluate(SWEEP.read_text(encoding="utf-8"), [assets.script(), pages])
        faults += [f"{width} px, {fault}" for fault in found]
    assert not faults, "\n".join(faults)
