"""The player of walkthroughs, as a learner uses it."""

import tomllib
from pathlib import Path

import pytest

import tutor
from tests.support import learner
from tests.support.driver import Driver
from tutor import widgets
from tutor.files import documents, links
from tutor.teaching.course import find
from tutor.teaching.lesson import Lesson
from tutor.teaching.progress import Progress
from tutor.ui.screens.play.seated import new_seated_match

EXAMPLE = Path(__file__).parents[1] / "files" / "saved" / "lesson-2.toml"
RECORD = tomllib.loads(EXAMPLE.read_text(encoding="utf-8"))
BIDS = RECORD["steps"][0]


def at_first_stop(*steps, **keys):
    driver = Driver(widgets.Lesson(RECORD | ({"steps": list(steps)} if steps else {}) | keys))
    driver.press("last")
    return driver


def on_the_felt(driver):
    return [node[1]["data-card"] for node in driver.nodes("played")]


def test_all_right_at_the_first_try_earns_three_stars():
    driver = Driver(lesson := widgets.Lesson(EXAMPLE))
    learner.solve(driver, Lesson.load(EXAMPLE))
    assert "Right at the first try: 3 of 3." in driver.text()
    assert (lesson.stars, lesson.mistakes, lesson.solved) == (3, 0, True)


def test_nothing_beyond_an_open_stop_is_shown():
    driver = at_first_stop()
    assert driver.action("next") is None
    driver.press("trick:2")
    assert driver.text("asked") == "What do you lead?"
    assert [node[1]["aria-label"] for node in driver.nodes("to-come")] == [
        "Trick 1, a question, a question",
        "Trick 2, a question",
    ]
    assert not driver.nodes(key="open-hands")


def test_a_losing_card_gets_the_reply_and_the_reason_and_is_played_out_and_taken_back():
    driver = at_first_stop()
    driver.card("10C")
    shown = []
    while "timer" in driver.page:
        shown.append(on_the_felt(driver))
        driver.tick()
    assert ["10C", "9C", "KC"] in shown
    assert len(shown) == 6
    assert on_the_felt(driver) == []
    assert "Boris wins, and his twin flips your Bower away." in driver.text("bad")
    assert "hold your score to −5" in driver.text("bad")
    driver.card("JD")
    assert on_the_felt(driver) == ["JD"]


@pytest.mark.parametrize(("missed", "stars"), [(1, 2), (2, 1)])
def test_stars_go_by_the_share_passed_at_the_first_try(missed, stars):
    driver = at_first_stop()
    driver.card("JD")
    driver.press("last")
    for wrong, right in [("seat 1", "seat 0"), ("number 0", "number 30")]:
        if missed:
            driver.press(f"option:{wrong}")
            missed -= 1
        driver.press(f"option:{right}")
        driver.press("last")
    assert driver.widget.stars == stars


def test_after_a_miss_the_answer_can_be_shown_and_the_deal_goes_on():
    driver = at_first_stop()
    driver.card("10C")
    driver.wait()
    driver.press("next")
    assert "The answer: J♦." in driver.text("good")
    assert on_the_felt(driver) == ["JD"]


def test_another_accepted_move_is_praised_and_the_script_goes_on():
    driver = at_first_stop({"ask": "move", "moves": "bid 1", "also": "bid 2"})
    driver.press("bid:2")
    assert "another good move: bid 1" in driver.text("good")
    assert "You bid 1" in driver.text("stage-text")


def test_the_first_hint_is_free_and_the_second_costs_the_first_try():
    driver = at_first_stop()
    driver.press("hint")
    assert driver.text("hint")
    assert driver.widget.mistakes == 0
    driver.press("hint")
    assert driver.widget.mistakes == 1


def test_a_question_about_the_move_just_made_hides_its_result_until_it_is_answered():
    trick = {"moves": "JD AH 9H", "say": "Mind the twin."}
    driver = at_first_stop(BIDS, trick, {"ask": "predict-trump"}, {"ask": "predict-winner"})
    for answer in ("suit S", "seat 0"):
        assert on_the_felt(driver) == ["JD", "AH", "9H"]
        assert not driver.nodes("winning")
        assert not driver.nodes("badge")
        assert "You take" not in driver.text()
        assert "winner" not in str(driver.nodes("contents"))
        assert "won 1" not in driver.text("plate")
        assert bool(driver.nodes("sign")) == (answer == "seat 0")
        driver.press(f"option:{answer}")
        if answer == "suit S":
            driver.press("next")
    assert "You take the trick with J♦" in driver.text("stage-text")
    assert driver.nodes("winning")


def test_marks_and_flips_are_pointed_out_and_spoken():
    driver = at_first_stop()
    driver.press("back")
    (arrow,) = driver.nodes("arrow")
    assert (arrow[1]["data-from"], arrow[1]["data-to"]) == (
        '.tt-hand > [data-card="JD"]',
        '.tt-stock > [data-card="9H"]',
    )
    assert "An arrow from jack of diamonds (You) to nine of hearts" in driver.nodes(role="status")[0][2]
    stepper = Driver(widgets.Stepper(tutor.load(EXAMPLE), step=6))
    (flip,) = stepper.nodes("arrow")
    assert flip[1]["data-from"] == '[data-key="slot:2"] > [data-card="9H"]'
    named = {node[1]["data-from"][-4:-2] for node in stepper.nodes(data_ring="named")}
    assert {"9H", "QS", "JD"} <= named
    assert "KC" not in named


def test_answers_and_the_step_come_back_after_a_reload_and_each_stop_counts_once():
    route = f"#/lesson/{links.pack(documents.dumps(RECORD))}"
    driver = Driver(widgets.App(), route)
    driver.press("last")
    driver.card("10C")
    driver.wait()
    driver.card("JD")
    driver.press("next")
    driver.press("option:seat 1")
    again = Driver(widgets.App(), route, driver.storage)
    assert again.text("stage-text") == driver.text("stage-text")
    again.press("option:seat 2")
    again.press("trick:1")
    assert "The answer: J♦." in again.text("good")
    results = Progress.from_browser(again.storage["progress"]).rules
    assert "".join(its.recent for its in results.values()) == "--"


def test_in_a_course_it_earns_stars_and_its_stops_are_on_the_worksheet(tmp_path):
    (tmp_path / "jack.toml").write_text(EXAMPLE.read_text(encoding="utf-8"), encoding="utf-8")
    driver = Driver(widgets.Lesson(tmp_path), "#/")
    driver.open("#/level/jack-changes-sides")
    learner.solve(driver, Lesson.load(EXAMPLE))
    progress = Progress.from_browser(driver.storage["progress"])
    assert progress.stars == {"jack-changes-sides": 3}
    assert sum(results.tries for results in progress.rules.values()) == 3
    driver.open(f"#/worksheet/course/{tmp_path.name}")
    first, *others = driver.nodes("exercise")
    assert len(others) == 2
    assert "What do you lead?" in str(first)
    assert "An arrow from jack of diamonds" in str(first)
    assert "The jack that changes sides: J♦." in driver.text("answer-key")


def test_a_review_offers_a_quiz_that_asks_first_about_weak_spots():
    weak = Progress().answered("tikkipokka", ["must-beat"], right=False)
    seated = new_seated_match("tikkipokka", 4, "club", "manual", None, 6)
    driver = Driver(widgets.App(), "#/play", {"match": seated.packed(), "progress": weak.for_browser()})
    learner.play_out(driver, lambda: driver.action("review"))
    driver.press("review")
    driver.press("quiz")
    quiz = Lesson.loads(links.unpack(driver.route.removeprefix("#/lesson/")))
    assert quiz.rules[0] == "must-beat"
    assert driver.nodes("contents")


@pytest.mark.parametrize("in_app", [True, False])
def test_a_finished_quiz_leads_back_to_its_review(in_app):
    seated = new_seated_match("tikkipokka", 2, "club", "manual", None, 6)
    widget = widgets.App() if in_app else widgets.Play("tikkipokka", players=2, pace="manual", seed=6)
    driver = Driver(widget, "#/play", {"match": seated.packed()})
    learner.play_out(driver, lambda: driver.action("review"))
    driver.press("review")
    driver.press("quiz")
    quiz = widget._session.screen.lesson
    if in_app:
        driver = Driver(widgets.App(), driver.route, driver.storage)  # a reload
    learner.solve(driver, quiz)
    driver.press("onward")
    assert driver.action("close-review")


def test_no_card_is_dimmed_where_that_would_leave_only_the_answer():
    driver = Driver(widgets.App(), "#/level/fs-heart-in-disguise")
    driver.press("last")
    assert driver.nodes("asked")
    assert not driver.nodes("dimmed")


def test_a_stop_on_the_match_comes_after_the_deal_is_told_and_shows_the_totals():
    driver = Driver(widgets.App(), "#/level/tp-three-small-fours")
    for clicks in learner.stop_clicks(find("tp-three-small-fours"))[:-1]:
        driver.press("last")
        learner.click(driver, clicks)
    assert "Ana takes the last trick" in driver.text("stage-text")
    driver.press("next")
    assert "13" in driver.text("table")


WATCHED = Path(__file__).parents[1] / "teaching" / "lessons" / "watch.toml"


def test_a_watched_level_earns_three_stars_and_survives_a_reload_at_every_step():
    route = f"#/lesson/{links.pack(Lesson.load(WATCHED).dumps())}"
    driver = Driver(widgets.App(), route)
    for _ in range(4):
        driver.press("next")
        again = Driver(widgets.App(), route, driver.storage)
        assert (on_the_felt(again), again.text("screen")) == (on_the_felt(driver), driver.text("screen"))
    assert driver.nodes("cheer")
    Driver(lesson := widgets.Lesson(WATCHED)).press("last")
    assert (lesson.solved, lesson.stars) == (True, 3)


@pytest.mark.parametrize(("lang", "note"), [("sr", "The twin!"), ("fi", "Pari!")])
def test_notes_follow_the_script_and_fall_back_to_english(lang, note):
    driver = Driver(widgets.Lesson(WATCHED, lang=lang))
    assert driver.text("note") == "Hearts are trump."
    for _ in range(3):
        driver.press("next")
    assert driver.text("note") == note
