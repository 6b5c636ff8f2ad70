"""What people had picked, typed or answered in a tab of release 0.1.0 comes back.

`Kept` stores attributes by name, so these tests fail when one of those is renamed.
"""

import json
from pathlib import Path

from tests.support.driver import Driver
from tutor.games.flipswitch.pages.explorers import ScoreScreen
from tutor.ui.kit.visit import Visit
from tutor.widgets import App

STORED = Path(__file__).parents[1] / "files" / "saved" / "work-2-typed.json"


def reopened(route):
    return Driver(App(), route, json.loads(STORED.read_text(encoding="utf-8")))


def typed(page, key):
    return page.nodes(key=key)[0][1]["value"]


def test_cards_put_in_order():
    assert reopened("#/level/fs-plain-ranks").text("chosen") == "2 1"


def test_cards_marked_to_keep():
    assert len(reopened("#/level/tp-exchange").nodes("picked")) == 1


def test_hints_taken():
    assert "Hint 2/3" in reopened("#/level/fs-first-trick").text("level-buttons")


def test_the_moves_of_a_coached_deal():
    page = reopened("#/level/tp-coached-deal")
    assert page.action("undo")
    assert not page.action("exchange")


def test_what_the_referee_was_told():
    page = reopened("#/referee")
    assert [card[1]["data-card"] for card in page.nodes("played")] == ["AC"]
    assert typed(page, "typed") == "10S KC"


def test_the_editors_fields_with_a_mistake_in_one():
    page = reopened("#/deals")
    assert (typed(page, "cards:0"), typed(page, "cards:1")) == ("AS KS", "QH XX")


def test_a_poker_hand_half_typed():
    assert typed(reopened("#/explore/poker"), "first") == "AS AH 2C"


def test_the_answers_of_an_exam():
    text = reopened("#/exam/flipswitch").text("screen")
    assert "Question 3 of 20" in text
    assert "Does the match go on after this deal?" in text  # the questions are those that were begun


def test_the_numbers_set_in_the_score_explorer():
    screen = ScoreScreen(Visit())
    screen.restore({"_numbers": {"dict": [["bid", 6], ["tricks", 5]]}})
    assert (screen.bid, screen.tricks) == (6, 5)
