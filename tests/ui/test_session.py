"""What every widget does with messages, faults, languages and addresses."""

import json
import random

import ipywidgets
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tutor
from tests.support.driver import Driver
from tutor.ui.screens.play.seated import SeatedMatch
from tutor.widgets import App, Play, ScoreExplorer

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


@given(st.dictionaries(st.sampled_from(["do", "value", "drafts", "hello", "text", "x"]), JSON))
def test_a_malformed_message_changes_nothing(message):
    play = Play(seed=1)
    driver = Driver(play)
    before = driver.page
    driver.send(**message)
    assert driver.page == before
    play.close()


def test_a_draft_cannot_press_a_button():
    driver = Driver(play := Play(seed=1))
    driver.send(do="", value="", drafts={driver.action("bid:3"): ""})
    assert play.match.deal.moves == ()


def test_the_page_cannot_set_a_trait():
    explorer = ScoreExplorer()
    before = explorer.get_state()
    explorer.set_state({"_page": "{}", "_esm": "alert(1)", "bid": 9})
    assert explorer.get_state() == before
    assert explorer.bid == 4


def test_a_fault_shows_a_message_keeps_the_game_and_stops_the_clock(monkeypatch):
    driver = Driver(play := Play(seed=1))
    driver.press("bid:3")
    with monkeypatch.context() as patch:
        patch.setattr(SeatedMatch, "advanced", lambda _: 1 / 0)
        with pytest.raises(AssertionError, match="a step raised"):
            driver.tick()
    assert "Your game is kept" in driver.text("notice")
    assert "timer" not in driver.page
    driver.press("notice")
    driver.tick()
    assert len(play.match.deal.moves) == 2


@pytest.mark.parametrize(
    ("search", "languages", "lang"),
    [("", ["de", "sr-Latn-RS", "en"], "sr"), ("?lang=fi", ["sr"], "fi"), ("?lang=xx", ["de"], "en")],
)
def test_the_language_comes_from_the_address_then_the_browser(search, languages, lang):
    assert Driver(App(), search=search, languages=languages).page["lang"] == lang


def test_a_language_given_in_python_beats_the_browser_and_a_chosen_one_is_remembered():
    assert Driver(ScoreExplorer(lang="fi"), languages=["sr"]).page["lang"] == "fi"
    first = Driver(App())
    first.press("lang:sr")
    assert Driver(App(), storage=first.storage).page["lang"] == "sr"
    with pytest.raises(tutor.NotationError, match="en, sr, fi"):
        ScoreExplorer(lang="de")


def test_an_address_without_a_route_resumes_where_the_learner_was():
    first = Driver(App(), "#/level/fs-follow-suit")
    again = Driver(App(), storage=first.storage)
    assert again.route == "#/level/fs-follow-suit"
    assert again.text("title") == first.text("title")


@pytest.mark.parametrize("route", ["#/nowhere", "#/level/none", "#/lesson/1.AAAA", "#/drill/flipswitch/x"])
def test_a_dead_link_says_so_and_leaves_a_page_to_use(route):
    driver = Driver(App(), route)
    assert driver.text("notice")
    assert driver.action("card:0")
    assert not Driver(App(), storage=driver.storage).nodes("notice")


@given(JSON, st.sampled_from(["level/fs-plain-ranks", "drill/flipswitch", "play", "deals", "referee"]))
def test_damaged_unfinished_work_is_dropped(work, route):
    storage = {"work": json.dumps({"format": 1, "screens": {route: work}})}
    driver = Driver(app := App(), f"#/{route}", storage)
    assert driver.nodes("title")
    assert not driver.nodes("notice")
    app.close()


def test_a_lone_widget_leaves_the_address_and_the_stored_match_alone():
    driver = Driver(Play(seed=1), storage={"match": "someone's"})
    driver.press("bid:3")
    assert driver.route == ""
    assert driver.storage["match"] == "someone's"
    assert not {"place", "work"} & set(driver.storage)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_wandering_at_random_breaks_nothing_and_makes_no_more_widgets(seed):
    chance, driver = random.Random(seed), Driver(App())
    widgets = len(ipywidgets.Widget.get_manager_state()["state"])
    for _ in range(250):
        nodes = [node for node in driver.nodes() if node[0] in ("a", "button")]
        actions = [node[1]["on"] for node in nodes if "on" in node[1]]
        keys = [node[1]["key"] for node in nodes if "key" in node[1]]
        assert len(keys) == len(set(keys))
        if "timer" in driver.page and chance.random() < 0.7:
            driver.tick()
        elif chance.random() < 0.12:
            driver.open(chance.choice([node[1]["href"] for node in nodes if "href" in node[1]]))
        else:
            driver.do(chance.choice(actions))  # the driver fails on a fault
    assert len(ipywidgets.Widget.get_manager_state()["state"]) <= widgets
