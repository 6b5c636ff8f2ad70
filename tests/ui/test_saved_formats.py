"""What users have stored must open in every later release. Add examples; never edit or remove one."""

import base64
import json
from pathlib import Path

import pytest

from tests.support import learner
from tests.support.driver import Driver
from tutor import widgets
from tutor.teaching.course import built_in
from tutor.teaching.lesson import Lesson
from tutor.teaching.progress import Progress, Results

SAVED = Path(__file__).parents[1] / "files" / "saved"


def test_a_lesson_in_format_1_is_still_solved():
    driver = Driver(widgets.Lesson(SAVED / "lesson-1.toml"))
    assert driver.text("title") == "The other jack"
    learner.solve(driver, Lesson.load(SAVED / "lesson-1.toml"))
    assert "The Left Bower beats even the ace of trumps." in driver.text()


def test_exported_progress_in_format_1_is_still_imported():
    driver = Driver(widgets.App(), "#/progress")
    driver.press("import", base64.b64encode((SAVED / "progress-1.toml").read_bytes()).decode())
    progress = Progress.from_browser(driver.storage["progress"])
    assert progress == Progress({"fs-first-trick": 2}, {"flipswitch/trick-winner": Results(1, "-")})


def test_exported_progress_in_format_2_is_still_imported():
    driver = Driver(widgets.App(), "#/progress")
    driver.press("import", base64.b64encode((SAVED / "progress-2.toml").read_bytes()).decode())
    progress = Progress.from_browser(driver.storage["progress"])
    assert (progress.name, progress.code, progress.stars) == ("Ana", "3F9A", {"warm-up": 3})


def test_a_shared_device_in_format_2_still_has_both_learners():
    driver = Driver(widgets.App(), "#/progress", {"progress": (SAVED / "progress-2.json").read_text()})
    assert "Learner: Boris" in driver.text()
    driver.press("not-you")
    driver.press("learner:")
    assert "Learner: AnaNot you?Levels solved: 1. Stars: 3." in driver.text()


@pytest.mark.parametrize(("name", "pupil"), [("class-1.json", "Mia"), ("class-2.json", "Ana")])
def test_a_stored_report_still_opens_and_takes_more(name, pupil):
    driver = Driver(widgets.App(), "#/class", {"class": (SAVED / name).read_text()})
    driver.drop({"eero.toml": 'kind = "progress"'})
    driver.press(f"row:{pupil}")
    assert "Pupils: 2" in driver.text()
    assert "Stars: 3." in driver.text("dialog")


def test_a_saved_report_in_format_2_still_opens():
    driver = Driver(widgets.App(), "#/class")
    driver.drop({"class.toml": (SAVED / "class-2.toml").read_text()})
    assert driver.action("row:Ana")


def test_a_browser_in_format_1_still_resumes():
    driver = Driver(widgets.App(), storage=json.loads((SAVED / "browser-1.json").read_text()))
    assert (driver.route, driver.page["lang"]) == ("#/play", "fi")
    seated = driver.widget._session.screen.table.seated
    assert (len(seated.match.deals), seated.opponents, seated.pace) == (2, "beginner", "manual")
    assert seated.match.totals == (0, 2, 1)
    assert Progress.from_browser(driver.storage["progress"]).stars == {"fs-first-trick": 2}


@pytest.mark.parametrize("route", (SAVED / "routes-1.txt").read_text().split(), ids=lambda route: route[:30])
def test_a_link_still_opens(route):
    driver = Driver(widgets.App(), route)
    assert not driver.nodes("notice")
    assert driver.widget._session.route == route.removeprefix("#/")


def test_no_level_has_lost_its_id():
    assert set((SAVED / "level-ids-1.txt").read_text().split()) <= {level.id for level in built_in()}
