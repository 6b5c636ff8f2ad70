"""Every screen returns whole after a look at another, Back or a reload."""

import ast
import inspect
import json
import random
from pathlib import Path

import pytest

from tests.support.driver import Driver, walk
from tutor.core.cards import Card
from tutor.ui import routes
from tutor.ui.kit.state import Kept
from tutor.widgets import App

RELEASED = (
    (Path(__file__).parents[1] / "files" / "saved" / "routes-1.txt").read_text(encoding="utf-8").split()
)
ROUTES = [
    *RELEASED,
    *("#/level/tp-whole-deal", "#/level/tp-coached-deal", "#/level/fs-plain-ranks", "#/exam/flipswitch"),
    *("#/teach", "#/hand-in"),
    *("#/score", "#/score/referee/tikkipokka", "#/class", "#/ready/tikkipokka", "#/rules/flipswitch/deck"),
    *(
        "#/stage/flipswitch/tricks",
        "#/stage/flipswitch/tricks/fs-first-trick",
        "#/worksheet/tikkipokka/exchange",
    ),
]
TYPED = ["AS KS QS JS 2D", "9H", "Ana"]


def test_every_kind_of_route_is_taken():
    cases = [
        node.pattern
        for node in ast.walk(ast.parse(inspect.getsource(routes)))
        if isinstance(node, ast.match_case)
    ]
    heads = {
        each.value.value
        for case in cases
        for each in ast.walk(case.patterns[0])
        if isinstance(each, ast.MatchValue)
    }
    assert heads == {route.split("/")[1] for route in ROUTES}


def seen(page, *, window=True):
    """The page less its stamps, and what is only said once."""

    def plain(node):
        if isinstance(node, str):
            return node
        if node[1].get("key") in ("message", "status", "copy") or (node[0] == "dialog" and not window):
            return None
        kept = {name: value for name, value in node[1].items() if "@" not in str(value)}
        return [node[0], kept, *filter(None, map(plain, node[2:]))]

    return plain(page.page["tree"])


def act(page, chance):
    """Use a control of the screen or of its window, as chance has it."""
    scope = (page.nodes("dialog") or page.nodes("screen"))[0]
    controls = [node for node in walk(scope) if "on" in node[1] and node[1].get("type") != "file"]
    if "timer" in page.page and (not controls or chance.random() < 0.6):
        return page.tick()
    if controls:
        tag, attributes, *children = chance.choice(controls)
        values = [option[1]["value"] for option in children] if tag == "select" else TYPED
        values = {"checkbox": ["true", "false"], "range": ["1", "2"]}.get(attributes.get("type"), values)
        page.do(attributes["on"], chance.choice(values))


def rest(page):
    """Work that is done again in steps, such as a review, is given its time."""
    while page.page.get("timer", {}).get("ms", 1000) < 100:
        page.tick()
    return page


@pytest.mark.slow
@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route[:40])
def test_a_screen_that_was_acted_on_comes_back_as_it_was_left(route):
    chance, page = random.Random(route), Driver(App(), route)
    assert not page.nodes("notice")
    for _ in range(8):
        for _ in range(3):
            act(page, chance)
        here, whole, behind = rest(page).route, seen(page), seen(page, window=False)
        assert seen(rest(Driver(App(), here, dict(page.storage)))) == whole
        page.open("#/rules/flipswitch/benny" if "glossary" in here else "#/glossary")
        page.open(here)
        assert seen(rest(page)) == behind


def test_a_new_screen_keeps_its_data_without_asking():
    class Part(Kept):
        def __init__(self):
            self.count = 0

    class New(Kept):
        def __init__(self):
            self.cards, self.marks, self.part, self.callback = (), {}, Part(), print

    old, new = New(), New()
    old.cards, old.marks, old.part.count = (Card("AS"),), {1: {"a", "b"}}, 3
    new.restore(json.loads(json.dumps(old.saved())))
    assert (new.cards, new.marks, new.part.count, new.callback) == (old.cards, old.marks, 3, print)


def test_a_language_in_the_address_is_remembered():
    first = Driver(App(), search="?lang=fi")
    assert Driver(App(), storage=first.storage).page["lang"] == "fi"
