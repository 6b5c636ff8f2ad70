from datetime import UTC, datetime, timedelta

import pytest

from tests.support import learner
from tests.support.driver import Driver
from tutor.registry import GAMES
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.exam import QUESTIONS, exam_question, marked
from tutor.teaching.progress import Progress
from tutor.widgets import App


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("tutor.ui.screens.exam.fresh_seed", lambda: 5)


def reloaded(driver):
    return Driver(App(), driver.route, driver.storage)


@pytest.mark.parametrize("game", GAMES)
def test_an_exam_gives_no_help_and_ends_in_a_result_by_rule(game):
    driver = Driver(App(), f"#/learn/{game}")
    driver.open(driver.nodes(key=f"exam:{game}")[0][1]["href"])
    driver.press("start")
    for number in range(QUESTIONS):
        assert not [mark for mark in ("badge", "ranking", "dimmed", "chip", "told") if driver.nodes(mark)]
        assert (driver.action("hint"), driver.action("hand-in")) == (None, None)
        *choose, hand_in = learner.exam_clicks(exam_question(game, 5, number), right=number > 2)
        learner.click(driver, choose)
        if number % 7 == 0:
            page, driver = driver.text("stage"), reloaded(driver)
            assert driver.text("stage") == page
        learner.click(driver, [hand_in])
    assert "Not passed yet: 17 of 20" in driver.text("exam-score")
    assert len(driver.nodes("miss")) == driver.text("miss").count("The right answer") == 3

    for number in range(3):
        assert Attempt(exam_question(game, 5, number)).settle().goal("en") in driver.text("miss")

    page = driver.text("page")
    driver.press("look:1")
    assert driver.nodes("table")
    driver.back()
    driver.open(driver.nodes(key="drill:0")[0][1]["href"])
    assert driver.action("hint") or driver.page["timer"]
    driver.open(f"#/exam/{game}")
    assert reloaded(driver).text("page") == page

    progress = Progress.from_browser(driver.storage["progress"])
    (result,) = progress.exams_of(game)
    for rule in {exam_question(game, 5, number).rules[0] for number in range(QUESTIONS)}:
        last = max(number for number in range(QUESTIONS) if exam_question(game, 5, number).rules[0] == rule)
        assert progress.results(game, rule).recent[-1] == ("+" if last > 2 else "-")
    elsewhere = Driver(App(), f"#/learn/{game}", {"progress": driver.storage["progress"]})
    assert "17 of 20" in elsewhere.text()
    assert len(elsewhere.nodes("weak")) >= len(set(result.missed)) > 0


@pytest.mark.parametrize("picked", ["10C", "10S JC 10C"])
def test_a_pick_says_why_the_left_bower_does_not_follow(picked):
    question = exam_question("flipswitch", 0, 5, weighted=False)  # spades are trump, and clubs were led
    said = " ".join(line.text for line in marked(question, picked).feedback("en"))
    assert "J♣ is the Left Bower, so it counts as spades, not clubs" in said


def test_the_marks_on_show_are_the_answer_to_an_exchange():
    driver = Driver(App(), "#/exam/tikkipokka")
    driver.press("start")
    number = 0
    while (question := exam_question("tikkipokka", 5, number)).position.phase != "exchange" or (
        Attempt(question).settle().ask.kind != "move"
    ):
        learner.click(driver, learner.exam_clicks(question, right=True))
        number += 1
    cards = [str(card) for card in sorted(question.position.hands[question.seat])]
    for card in cards[:4]:
        driver.card(card)
    driver.press("exchange")
    driver.press("exchange")
    driver.card(cards[0])
    driver.card(cards[4])
    driver.press("hand-in")
    assert driver.widget._session.screen.answers[-1].split() == ["keep", *cards[1:]]


@pytest.mark.parametrize("minutes", [-12 * 60, 14 * 60])  # one of them is always on another day than UTC
def test_an_exam_and_an_export_have_the_learners_date(minutes):
    driver = Driver(App(), "#/exam/tikkipokka", utc_offset=minutes)
    driver.press("start")
    for number in range(QUESTIONS):
        learner.click(driver, learner.exam_clicks(exam_question("tikkipokka", 5, number), right=True))
    driver.press("export")
    today = (datetime.now(UTC) + timedelta(minutes=minutes)).date().isoformat()
    exported = Progress.from_file(driver.downloads[0][1])
    assert exported.date == exported.exams_of("tikkipokka")[0].time[:10] == today
    later = Driver(App(), "#/exam/tikkipokka", {"progress": driver.storage["progress"]}, utc_offset=minutes)
    assert today in later.text()
