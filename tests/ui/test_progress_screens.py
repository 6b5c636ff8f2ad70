import base64
import json

import pytest

from tests.support import learner
from tests.support.driver import Driver
from tutor.teaching.progress import Progress
from tutor.widgets import App


def stored(driver):
    return Progress.from_browser(driver.storage["progress"])


def with_progress(progress, route):
    return Driver(App(), route, {"progress": progress.for_browser()})


def test_an_export_is_added_to_the_progress_of_another_browser():
    first = with_progress(Progress({"a": 3, "b": 1}), "#/progress")
    first.press("export")
    second = with_progress(Progress({"b": 2, "c": 1}), "#/progress")
    second.press("import", base64.b64encode(first.downloads[0][1].encode("utf-16")).decode())
    assert stored(second).stars == {"a": 3, "b": 2, "c": 1}


def test_a_wrong_file_is_refused_and_nothing_is_lost():
    driver = with_progress(Progress({"a": 3}), "#/progress")
    driver.press("import", base64.b64encode(b'game = "flipswitch"').decode())
    assert "deal" in driver.text("notice")
    assert stored(driver).stars == {"a": 3}


def test_a_reset_asks_first_and_an_older_tab_cannot_undo_it():
    driver = with_progress(old := Progress({"a": 3}), "#/progress")
    driver.press("reset")
    assert stored(driver) == old
    driver.press("reset-sure")
    driver.storage["progress"] = old.for_browser()
    driver.send(stored="progress", text=old.for_browser())
    assert stored(driver).stars == {}


def test_two_tabs_that_write_at_once_lose_nothing():
    driver = with_progress(Progress({"a": 3}), "#/learn")
    driver.send(stored="progress", text=Progress({"b": 2}).for_browser())
    assert stored(driver).stars == {"a": 3, "b": 2}


@pytest.mark.parametrize(
    ("text", "word"), [("{oops", "damaged"), (json.dumps({"kind": "progress", "format": 3}), "newer")]
)
def test_unreadable_progress_gets_a_message_and_is_not_overwritten(text, word):
    driver = Driver(App(), "#/level/fs-first-trick", {"progress": text})
    driver.wait()
    driver.card("AC")
    assert word in driver.text("notice")
    driver.open("#/learn")
    assert "Levels solved: 1 of" in driver.text()
    assert word in driver.text("bad")
    assert driver.storage["progress"] == text


def test_weak_spots_are_practised_until_they_are_mastered():
    driver = with_progress(Progress().answered("flipswitch", ["bowers"], right=False), "#/learn/flipswitch")
    assert len(driver.nodes("weak")) == 1
    driver.open("#/drill/flipswitch")
    for _ in range(3):
        drill = driver.widget._session.screen
        assert drill.rule == "bowers"
        learner.solve(driver, drill.inner.lesson)
        driver.press("onward")
    driver.open("#/learn/flipswitch")
    assert not driver.nodes("weak")
    assert stored(driver).results("flipswitch", "bowers").mastery == 3


def test_a_drill_survives_a_reload():
    driver = Driver(App(), "#/drill/flipswitch/bowers")
    driver.wait()
    assert Driver(App(), driver.route, driver.storage).text("stage") == driver.text("stage")


def test_an_import_too_large_to_keep_is_refused():
    driver = with_progress(Progress({"a": 3}), "#/progress")
    text = 'kind = "progress"\n[stars]\n' + "".join(f"a{number} = 3\n" for number in range(85_000))
    driver.press("import", base64.b64encode(text.encode()).decode())
    assert driver.nodes("notice")
    assert not driver.nodes("good")
    assert stored(driver).stars == {"a": 3}


def test_weak_spots_come_before_the_stages():
    driver = with_progress(Progress().answered("flipswitch", ["deal"], right=False), "#/learn/flipswitch")
    assert driver.nodes("tile")[0][1]["href"] == "#/drill/flipswitch/deal"
