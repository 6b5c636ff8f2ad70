"""The tiny game, once registered, passes the conformance suite below and works on every shared layer."""

import pytest

import tutor
from tests.games.test_conformance import *  # noqa: F403
from tests.support.driver import Driver
from tests.support.editor import Editor
from tests.support.learner import move
from tutor import registry
from tutor.text import catalogue
from tutor.widgets import Play, Stepper, Table


@pytest.fixture(scope="module")
def game():
    registry.PACKAGES["tiny"] = "tests.tiny"
    catalogue._bundle.cache_clear()
    yield "tiny"
    del registry.PACKAGES["tiny"]
    catalogue._bundle.cache_clear()


@pytest.fixture
def trick(game):
    return tutor.new_deal(game, names=["Ana", "Boris"], hands=["JS AH", "KS AD"], moves="JS KS")


def test_it_is_saved_narrated_and_drawn(trick, tmp_path):
    tutor.save(trick, tmp_path / "tiny.toml")
    assert tutor.load(tmp_path / "tiny.toml") == trick
    assert tutor.explain(trick)[-1].text == "Boris plays K♠. Boris takes the trick with K♠."
    assert "Rule: Follow suit (written)." in str(trick.previous.why_illegal("AD"))
    assert "Boris wins with K♠" in tutor.picture(trick).svg


def test_it_is_stepped_through_and_its_rules_open(trick):
    page = Driver(Stepper(trick))
    page.press("last")
    assert "Boris takes the trick" in page.text("told")
    page.do(page.nodes("chip")[0][1]["on"])
    assert "Play the led suit if you can." in page.text("dialog")


def test_it_is_played_at_the_table(game):
    play, table = Play(game, players=3, seed=1), Table(tutor.new_deal(game, players=2, seed=1))
    page = Driver(play)
    while not page.nodes("champion"):
        page.tick() if "timer" in page.page else move(page)
    assert max(play.match.totals) >= 5
    for window in ("show-cards", "scores", "log"):
        page.press(window)
        assert "Ana" in page.text("dialog")
    page = Driver(table)
    while move(page):
        pass
    assert sum(table.deal.scores) == 4


def test_it_is_written_down_solved_and_made_a_lesson_in_the_editor(game):
    editor = Editor()
    editor.click(
        "begin:real", f"game:{game}", "players:2", "write", "palette:JS", "palette:KS", "written", "best-play"
    )
    editor.wait()
    assert editor.nodes("best-worth")
    editor.click("tab:build", "tab:share", "tab:lesson", "mark:2")
    assert (editor.moves, editor.screen.deal.game, bool(editor.action("check"))) == ("JS KS", game, True)
