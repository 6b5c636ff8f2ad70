import base64
import json
from pathlib import Path

import pytest

import tutor
from tests.support import learner
from tests.support.driver import Driver
from tutor import widgets
from tutor.files import links
from tutor.registry import GAMES
from tutor.teaching.course import built_in, course
from tutor.teaching.lesson import Lesson
from tutor.teaching.progress import Progress
from tutor.widgets import App

SAMPLES = sorted((Path(__file__).parents[1] / "teaching" / "lessons").glob("*.toml"))


def stored(driver):
    return Progress.from_browser(driver.storage["progress"])


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_whole_course_is_solved_from_level_to_level(game):
    levels = course(game).levels
    driver = Driver(App(), f"#/level/{levels[0].id}")
    for number, level in enumerate(levels):
        assert driver.route == f"#/level/{level.id}"
        driver.press(f"lang:{('en', 'sr', 'fi')[number % 3]}")
        learner.solve(driver, level)
        driver.press("leave" if level.goal.type == "coached" else "onward")
    assert driver.route == f"#/learn/{game}"
    assert stored(driver).stars == {level.id: 3 for level in levels}


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_every_kind_of_lesson_file_plays_in_a_cell(path):
    driver = Driver(widgets.Lesson(path))
    assert not driver.nodes("cheer")
    learner.solve(driver, Lesson.load(path))
    assert driver.nodes("cheer")
    assert "progress" not in driver.storage


def test_the_opening_page_offers_a_card_at_once():
    driver = Driver(App())
    driver.card("AC")
    assert stored(driver).stars == {"fs-first-trick": 3}


def test_a_wrong_card_is_played_out_explained_and_taken_back():
    driver = Driver(App())
    driver.card("9C")
    assert driver.nodes("played", data_card="9C")
    assert "9♣ ranks below K♣" in driver.text("bad")
    driver.press("retry")
    driver.card("AC")
    assert stored(driver).stars == {"fs-first-trick": 2}
    assert stored(driver).results("flipswitch", "trick-winner").recent == "-"


def test_hints_come_in_three_steps_and_the_last_marks_the_card():
    driver = Driver(App(), "#/level/fs-first-trick")
    driver.wait()
    marked = []
    for _ in range(3):
        driver.press("hint")
        marked.append([node[1]["data-card"] for node in driver.nodes("hinted")])
    assert marked == [[], ["AC", "9C"], ["AC"]]
    assert driver.action("hint") is None


def test_a_reload_and_a_new_language_keep_the_position():
    driver = Driver(App(), "#/level/fs-plain-ranks")
    driver.press("card:2")
    driver.press("card:0")
    driver.press("lang:fi")
    again = Driver(App(), driver.route, driver.storage)
    assert [node[1]["aria-label"] for node in again.nodes("picked")] == [
        node[1]["aria-label"] for node in driver.nodes("picked")
    ]
    assert again.text("chosen") == "2 1"


def test_an_unaided_test_shows_no_helping_marks():
    tests = [level for level in built_in() if level.test]
    assert tests
    for level in tests:
        driver = Driver(widgets.Lesson(level.id))
        driver.wait()
        if level.steps:
            assert not driver.nodes("badge") + driver.nodes("ranking")
            driver.press("last")
        assert not [mark for mark in ("badge", "ranking", "dimmed", "chip") if driver.nodes(mark)], level.id
        driver.widget.close()


def test_a_lesson_from_a_link_stays_text_and_earns_nothing():
    record = Lesson.load(next(path for path in SAMPLES if path.stem == "win")).to_record()
    hostile = "<script>alert(1)</script> [x](javascript:alert(1)) ![y](http://127.0.0.1/y.png) **bold**"
    lesson = Lesson.from_record(record | {"id": "fs-first-trick", "title": "<b>T</b>", "prompt": hostile})
    driver = Driver(App(), f"#/lesson/{links.pack(lesson.dumps())}")
    assert driver.text("title") == "<b>T</b>"
    assert hostile.replace("**", "") in driver.text("prose")
    assert not [node for node in driver.nodes() if node[0] in ("script", "img", "b")]
    assert all(node[1]["href"].startswith("#") for node in driver.nodes() if "href" in node[1])
    learner.solve(driver, lesson)
    assert "progress" not in driver.storage


def test_a_teachers_folder_is_a_stage(tmp_path, monkeypatch):
    lesson = Lesson.load(next(path for path in SAMPLES if path.stem == "win"))
    lesson.save(tmp_path / "one.toml")
    (tmp_path / "two.toml").write_text("kind = 'lesson'")
    monkeypatch.setenv("TUTOR_LESSONS", str(tmp_path))
    driver = Driver(App())
    assert "two.toml" in driver.text("bad")
    driver.open(driver.nodes("tile")[0][1]["href"])
    learner.solve(driver, lesson)
    assert stored(driver).stars == {lesson.id: 3}


def test_the_widget_takes_a_course_and_names_an_unknown_level():
    driver = Driver(widgets.Lesson("Tikkipokka"))
    assert all(stage.title("en") in driver.text("stage-name") for stage in course("tikkipokka").stages)
    with pytest.raises(tutor.TutorError, match="fs-nothing"):
        widgets.Lesson("fs-nothing")


def test_a_lesson_file_opens_from_the_courses_page():
    path = next(path for path in SAMPLES if path.stem == "win")
    driver = Driver(App(), "#/learn")
    driver.press("open-lesson", base64.b64encode(b"game = 'flipswitch'").decode())
    assert "lesson" in driver.text("notice")
    assert driver.route == "#/learn"
    driver.press("open-lesson", base64.b64encode(path.read_bytes()).decode())
    assert driver.text("title") == Lesson.load(path).title("en")


def test_a_run_of_levels_does_not_push_out_other_work():
    driver = Driver(App(), "#/referee")
    for level in built_in()[:12]:
        driver.open(f"#/level/{level.id}")
    assert "referee" in json.loads(driver.storage["work"])["screens"]
