"""The way in, the way on and the way back."""

import pytest

from tests.support import learner
from tests.support.driver import Driver, text_of, walk
from tutor.teaching.course import course, find
from tutor.teaching.progress import Progress
from tutor.widgets import App

QUICK = course("flipswitch").quick


def href(driver, key):
    return driver.nodes(key=key)[0][1]["href"]


def with_progress(progress, route):
    return Driver(App(), route, {"progress": progress.for_browser()})


def unfolded(driver):
    """The names of the map's paths that lie open."""
    names = (node for fold in driver.nodes("folded", open=True) for node in walk(fold) if node[0] == "h2")
    return [name[-1] for name in names]


@pytest.mark.parametrize("card", [None, "AC", "9C"])
def test_a_newcomer_sees_the_game_and_one_way_on_whatever_they_play(card):
    driver = Driver(App())
    if card:
        driver.card(card)
    assert driver.text("title") == "Flip-Switch Euchre"
    assert driver.text("primary") == f"Learn it in {course('flipswitch').minutes} minutes"
    assert not driver.nodes("go-on")
    driver.press("onward")
    assert driver.route == f"#/quick/{QUICK[0]}"


def test_the_opening_trick_alone_is_no_place_to_go_back_to():
    driver = with_progress(Progress({"fs-first-trick": 3}), "#/learn")
    assert not driver.nodes("go-on")
    assert [node[1]["href"] for node in driver.nodes("primary")] == [f"#/quick/{QUICK[0]}"]


@pytest.mark.parametrize("route", [f"quick/{QUICK[2]}", "level/tp-wheel"])
def test_someone_who_returns_goes_on_where_they_were(route):
    driver = Driver(App(), f"#/{route}")
    driver.open("#/referee")
    for page in ("#/learn", "#/"):
        again = Driver(App(), page, {"place": driver.storage["place"]})
        assert href(again, "go-on") == f"#/{route}"
        assert not again.nodes("primary")


def test_after_a_solved_level_the_way_goes_on_with_the_next_until_a_reset():
    driver = Driver(App(), "#/level/fs-first-trick")
    learner.solve(driver, find("fs-first-trick"))
    driver.open("#/learn")
    assert href(driver, "go-on") == "#/level/fs-plain-ranks"
    assert "Flip-Switch Euchre · What is a trick? · 2 of" in driver.text("go-on")
    driver.open("#/progress")
    learner.click(driver, [("key", "reset"), ("key", "reset-sure")])
    driver.open("#/learn")
    assert not driver.nodes("go-on")


@pytest.mark.parametrize(
    ("solved", "route"),
    [(QUICK[:2], f"quick/{QUICK[2]}"), (["fs-plain-ranks"], f"level/{course('flipswitch').levels[2].id}")],
)
def test_imported_progress_goes_on_after_its_stars(solved, route):
    assert href(with_progress(Progress(dict.fromkeys(solved, 3)), "#/learn"), "go-on") == f"#/{route}"


def test_the_map_opens_only_the_path_that_the_learner_is_on():
    driver = Driver(App(), "#/learn/flipswitch")
    assert unfolded(driver) == ["Quick path"]
    assert {f"#/level/{level.id}" for level in course("flipswitch").levels} < {
        tile[1]["href"] for tile in driver.nodes("tile")
    }
    driver.open("#/level/fs-trump-ladder")
    driver.open("#/learn/flipswitch")
    assert unfolded(driver) == ["The Bowers"]
    assert href(driver, "start:flipswitch") == "#/level/fs-trump-ladder"


def test_a_stages_last_level_leads_to_the_next_stage():
    first, second = course("tikkipokka").stages[:2]
    driver = Driver(App(), f"#/level/{first.levels[-1].id}")
    driver.press("skip")
    assert driver.route == f"#/level/{second.levels[0].id}"


def test_the_name_of_a_path_follows_the_language():
    driver = Driver(App(), f"#/quick/{QUICK[0]}")
    driver.press("lang:fi")
    assert "Pikapolku" in driver.text("crumb")


@pytest.mark.parametrize("route", [f"#/quick/{QUICK[1]}", "#/level/tp-wheel", "#/drill/flipswitch/bowers"])
def test_the_rulebook_leads_back_even_after_a_reload(route):
    driver = Driver(App(), route)
    for page in ("#/rules/flipswitch/bowers", "#/rules/flipswitch", "#/glossary"):
        driver.open(page)
        assert href(driver, "way-back") == route
    assert href(Driver(App(), "#/glossary", driver.storage), "way-back") == route
    driver.open("#/referee")
    driver.open("#/rules")
    assert not driver.nodes("way-back")


def test_practice_says_when_a_weak_spot_is_mended_and_ends_with_the_last():
    rules = ["bowers", "deal"]
    weak = Progress().answered("flipswitch", rules, right=False)
    driver = with_progress(weak.answered("flipswitch", rules, right=True), "#/drill/flipswitch")
    news = []
    for _ in range(4):
        assert not driver.nodes("good")
        learner.solve(driver, driver.widget._session.screen.inner.lesson)
        news += [text_of(note) for note in driver.nodes("good", role="status")]
        driver.press("onward")
    assert news == [
        "Mended: this rule is no longer a weak spot.",
        "That was your last weak spot. They are all mended!",
    ]
    assert driver.route == "#/learn/flipswitch"
