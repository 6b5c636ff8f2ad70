"""Stars and mastery count what was done unaided, and a level comes back as it was left."""

import itertools
import json
import time
from pathlib import Path

import pytest

from tests.support import learner
from tests.support.driver import Driver, text_of
from tutor.files import links
from tutor.registry import GAMES
from tutor.teaching.course import built_in, course, find
from tutor.teaching.lesson import Lesson
from tutor.teaching.progress import HELP_LASTS, Progress
from tutor.ui.kit.prose import markdown
from tutor.widgets import App

SAVED = Path(__file__).parents[1] / "files" / "saved"


def stored(driver):
    return Progress.from_browser(driver.storage.get("progress", '{"kind": "progress"}'))


def opened(route, storage=None):
    driver = Driver(App(), f"#/{route}", storage)
    driver.wait()
    return driver


def with_all_hints():
    driver = opened("level/fs-benny")
    for _ in range(3):
        driver.press("hint")
    return driver


@pytest.mark.parametrize("way", ["restart", "another tab", "the quick path"])
def test_hints_are_not_forgotten(way):
    driver = with_all_hints()
    if way == "restart":
        driver.press("restart")
    elif way == "another tab":
        driver = opened("level/fs-benny", {"progress": driver.storage["progress"]})
    else:
        driver.open("#/quick/fs-benny")
    learner.solve(driver, find("fs-benny"))
    assert (stored(driver).stars, stored(driver).rules) == ({"fs-benny": 1}, {})


def test_an_hour_later_a_level_can_earn_its_stars_and_counts_once(monkeypatch):
    driver, later = with_all_hints(), time.time() + HELP_LASTS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    driver.press("restart")
    learner.solve(driver, find("fs-benny"))
    driver = opened("level/fs-benny", {"progress": driver.storage["progress"]})
    learner.solve(driver, find("fs-benny"))
    assert stored(driver).stars == {"fs-benny": 3}
    assert stored(driver).results("flipswitch", "benny").recent == "+"


def test_restarting_a_lost_line_is_a_mistake():
    level = find("fs-thirty-points")
    right = level.task().right(level.position)
    driver = opened(f"level/{level.id}")
    driver.card(next(str(move) for move in level.position.legal_moves() if move not in right))
    driver.press("restart")
    learner.solve(driver, level)
    assert stored(driver).stars == {level.id: 2}


@pytest.mark.parametrize(("hint", "recent"), [(False, "+"), (True, "")])
def test_a_drill_position_counts_once_and_only_unaided(hint, recent):
    driver = opened("drill/flipswitch/bowers")
    lesson = driver.widget._session.screen.inner.lesson
    if hint:
        driver.press("hint")
    for _ in range(3):
        driver.press("restart")
        driver = opened("drill/flipswitch/bowers", driver.storage)
        learner.solve(driver, lesson)
    assert stored(driver).results("flipswitch", "bowers").recent == recent


def test_no_question_shows_its_own_answer():
    driver = Driver(App())
    for level in built_in():
        if level.goal.type in ("predict-winner", "order", "legal", "pick-legal"):
            driver.open(f"#/level/{level.id}")
            marks = (
                ["dimmed"] if level.goal.type == "pick-legal" else ["dimmed", "winning", "ranking", "badge"]
            )
            while True:
                assert not [mark for mark in marks if driver.nodes(mark)], level.id
                if "timer" not in driver.page:
                    break
                driver.tick()


def test_a_forbidden_pick_is_put_back():
    driver = opened("level/fs-bower-follows")
    learner.click(driver, [("card", "9S"), ("card", "10H"), ("key", "check")])
    assert [node[1]["data-card"] for node in driver.nodes("picked")] == ["9S"]
    assert "Legal" not in driver.text("table")


def test_where_next_level_was_the_next_level_has_nothing_to_press():
    driver = opened("level/fs-first-trick")
    driver.card("AC")
    driver.press("onward")
    last = driver.nodes("level-buttons")[0][-1]
    assert (last[1]["key"], last[1].get("on")) == ("onward", None)
    assert driver.action("skip")


@pytest.mark.parametrize(
    ("route", "steps"),
    [
        ("quick/fs-left-bower", [("card", "JH")]),
        ("level/fs-first-trick", [("card", "9C")]),
        ("level/fs-first-trick", [("card", "9C"), ("key", "retry"), ("key", "hint"), ("key", "hint")]),
        ("level/fs-bower-follows", [("key", "hint"), ("card", "10H"), ("card", "9S"), ("key", "check")]),
        ("level/fs-bower-follows", [("card", "JC"), ("card", "9S"), ("key", "check")]),
        ("level/fs-old-trumps", [("key", "option:seat 0")]),
        ("level/tp-exchange", [("card", "QS"), ("key", "exchange")]),
        ("drill/flipswitch/bowers", [("key", "hint")]),
        ("", [("card", "AC")]),
    ],
)
def test_a_level_comes_back_as_it_was_left(route, steps):
    driver = opened(route)
    learner.click(driver, steps)
    driver.wait()
    page, progress = driver.text("screen"), stored(driver)
    driver.open("#/rules/flipswitch/bowers")
    driver.open(f"#/{route}")
    assert driver.text("screen") == page
    again = Driver(App(), f"#/{route}", driver.storage)
    assert (again.text("screen"), stored(again)) == (page, progress)


def test_a_solved_level_does_not_outlive_a_reset():
    driver = opened("level/fs-first-trick")
    driver.card("AC")
    driver.open("#/progress")
    learner.click(driver, [("key", "reset"), ("key", "reset-sure")])
    driver.open("#/level/fs-first-trick")
    assert not driver.nodes("cheer")


def test_unfinished_work_in_format_1_still_opens():
    storage = json.loads((SAVED / "work-1.json").read_text())
    assert Driver(App(), "#/level/fs-plain-ranks", dict(storage)).text("chosen") == "2 1"
    assert len(Driver(App(), "#/level/tp-exchange", dict(storage)).nodes("picked")) == 1
    drill = Driver(App(), "#/drill/flipswitch/bowers", dict(storage)).widget._session.screen
    assert (drill.seed, drill.inner.attempt.hints) == (7, 2)


@pytest.mark.parametrize("game", GAMES)
def test_the_end_of_a_stage_offers_the_export(game):
    level = course(game).stages[0].levels[-1]
    driver = opened(f"level/{level.id}")
    learner.solve(driver, level)
    driver.press("export")
    assert Progress.from_file(driver.downloads[0][1]).stars == {level.id: 3}


def test_a_lesson_that_fails_its_check_says_so_and_its_hints_end():
    record = find("fs-first-trick").to_record()
    record["deal"]["hands"] = [hand.replace("AC", "10C") for hand in record["deal"]["hands"]]
    record["deal"]["stock"] = "9D"
    driver = opened(f"lesson/{links.pack(Lesson.from_record(record).dumps())}")
    assert "has a mistake in it" in driver.text("bad")
    learner.click(driver, [("key", "hint")] * 2)
    assert "no further hint" in driver.text("hint")
    assert driver.action("hint") is None


@pytest.mark.parametrize(
    "typed", ["3. tikki ratkaisee.", "1) one", "- 5 points", "2*5 and 3*5", "# 1", "> 3"]
)
def test_accidental_markdown_shows_as_typed(typed):
    assert text_of(markdown(typed, "en")) == typed


@pytest.mark.parametrize(("card", "words"), [("10H", "10♥ is the twin"), ("KH", "K♥ flips nothing")])
def test_the_reason_comes_first_and_the_rest_waits(card, words):
    driver = opened("level/fs-twin-flip")
    driver.card(card)
    told = driver.nodes("told")[0]
    paragraphs = [text_of(node) for node in told[2:] if node[0] == "p"]
    assert len(paragraphs) == 1
    assert paragraphs[0].startswith(words)


def test_a_miss_breaks_the_drilled_rules_run_whatever_is_blamed(monkeypatch):
    seeds = itertools.count()
    monkeypatch.setattr("tutor.ui.screens.drill.fresh_seed", lambda: next(seeds))
    driver, blamed = opened("drill/flipswitch/benny"), set()
    for _ in range(12):
        screen = driver.widget._session.screen.inner
        attempt, before = screen.attempt, stored(driver).results("flipswitch", "benny")
        right = attempt.task.right(attempt.deal)
        offered = attempt.ask.options or (attempt.deal.legal_moves() if attempt.ask.kind == "move" else ())
        if wrong := [answer for answer in offered if answer not in right]:
            learner.click(driver, learner.clicks(attempt.ask.kind, wrong[0]))
            driver.wait()
            blamed.update(attempt.mistakes[0])
            after = stored(driver).results("flipswitch", "benny")
            assert (after.tries, after.mastery) == (before.tries + 1, 0)
        driver.press("skip")
        driver.wait()
    assert blamed - {"benny"}


def test_the_button_that_led_into_the_coached_deal_does_not_lead_past_it():
    driver = opened("quick/tp-coached-deal")
    assert not driver.action("leave")
    assert driver.action("skip")


def test_a_worksheets_key_lists_every_answer_or_says_that_there_are_more():
    assert (
        "bid 2, bid 3, bid 4, bid 5, bid 6, bid 7 or bid 8"
        in opened("worksheet/flipswitch/table").text().lower()
    )
    assert "There are other right answers too." in opened("worksheet/flipswitch/tricks").text("answer-key")
