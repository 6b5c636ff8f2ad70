"""On every page of every level, a match and a review, the trick, the words and the buttons show together."""

import json
from collections import defaultdict
from pathlib import Path

import pytest

from tests.support.driver import Driver
from tests.support.moments import match_moments, moments
from tests.support.notebook import PANE
from tutor.teaching.course import built_in
from tutor.text import LANGUAGES
from tutor.ui import assets
from tutor.ui.screens.play.seated import new_seated_match
from tutor.widgets import App

SWEEP = Path(__file__).parents[1] / "support" / "sweep.js"
HOUSE_RULES = {"promotion": False, "old_trumps": "dead", "ties": "last", "switch": "may"}
MATCHES = [("flipswitch", 4, None), ("flipswitch", 7, HOUSE_RULES), ("tikkipokka", 4, None)]
NOTEBOOK = (
    f'<div id="pane" style="width:{PANE[0]}px;height:{PANE[1]}px;overflow:auto">'
    '<div style="padding-block:600px"></div></div>'
)

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def pages():
    """By language and route, each page and its name. A server's round trips would take minutes."""
    found = {lang: defaultdict(list) for lang in LANGUAGES}

    def collect(driver, route, named_pages):
        for name, _ in named_pages:
            for lang in LANGUAGES:
                driver.press(f"lang:{lang}")
                found[lang][route].append((name, driver.page))

    driver = Driver(App(), "#/learn")
    for level in built_in():
        route = f"#/level/{level.id}"
        collect(driver, route, moments(driver, route, level))
    for game, players, rules in MATCHES:
        seated = new_seated_match(game, players, "club", "manual", rules, 1)
        driver = Driver(App(), "#/play", {"match": seated.packed()})
        collect(driver, f"#/play/{game}/{players}", match_moments(driver))
    return found


@pytest.mark.parametrize(
    ("lang", "width", "height", "body"),
    [
        *((lang, 360, 640, "") for lang in LANGUAGES),
        *((lang, 1366, 650, NOTEBOOK) for lang in LANGUAGES),
        ("en", 1280, 800, ""),
        ("fi", 740, 340, ""),
    ],
    ids=lambda value: "notebook" if value == NOTEBOOK else str(value),
)
def test_everything_is_in_sight_and_every_label_whole(lang, width, height, body, new_page, pages):
    page = new_page(width, height)
    page.set_content(f'<!doctype html><style>{assets.styles()}</style><body style="margin:0">{body}')
    sent = json.dumps(pages[lang], separators=(",", ":"))
    faults = page.evaluate(SWEEP.read_text(encoding="utf-8"), [assets.script(), sent])
    assert not faults, f"{len(faults)} faults:\n" + "\n".join(faults[:40])
