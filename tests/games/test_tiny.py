"""The tiny game, once registered, passes the conformance suite below and works on every shared layer."""

import pytest

import tutor
from tests.games.test_conformance import *  # noqa: F403
from tests.support.driver import Driver
from tests.support.editor import Editor
from tests.support.learner import move
from tutor import registry
from tutor.core import moves
from tutor.text import catalogue
from tutor.ui import assets
from tutor.widgets import Lesson, Play, Stepper, Table


@pytest.fixture(scope="module")
def game():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(moves, "_FORMS", dict(moves._FORMS))
        patch.setattr(moves, "_EXAMPLES", dict(moves._EXAMPLES))
        registry.register("tests.tiny")
        moves.declare("wager", "number", "wager 2")  # again, if this process has run these tests before
        catalogue._bundle.cache_clear()
        yield "tiny"
    del registry.GAMES["tiny"], registry.PACKAGES["tiny"]
    catalogue._bundle.cache_clear()


@pytest.fixture
def trick(game):
    return tutor.new_deal(
        game, names=["Ana", "Boris"], hands=["JS AH", "KS AD"], moves="wager 1 wager2 JS KS"
    )


def test_it_is_saved_narrated_and_drawn(trick, tmp_path):
    tutor.save(trick, tmp_path / "tiny.toml")
    assert tutor.load(tmp_path / "tiny.toml") == trick
    assert tutor.explain(trick)[-1].text == "Boris plays K♠. Boris takes the trick with K♠."
    assert "Rule: Follow suit (written)." in str(trick.previous.why_illegal("AD"))
    assert "Boris wins with K♠" in tutor.picture(trick).svg


def test_its_own_move_is_read_refused_worded_and_styled(game, trick):
    start = trick.history()[0]
    assert (start.phase, start.legal_moves()[1]) == ("wager", tutor.Move("wager", tricks=2))
    assert tutor.explain(trick)[1].text == "Boris wagers 2."
    assert str(start.why_illegal("JS")).startswith("Ana must wager first.")
    assert start.why_illegal("wager 3").rule == "wager"
    with pytest.raises(tutor.NotationError, match="or wager 2"):
        start.play("wager")
    assert ".tt-wagers" in assets.styles()


def test_its_own_move_is_made_in_a_lesson_and_replied_to(game, monkeypatch):
    monkeypatch.setattr("tutor.teaching.check.LANGUAGES", ("en",))  # its only one
    deal = {"game": game, "hands": ["JS AH", "KS AD"]}
    with pytest.warns(UserWarning, match="Every choice passes"):
        page = Driver(lesson := Lesson({"title": "Wager", "prompt": "Go on.", "goal": "legal", "deal": deal}))
    assert page.text("goal") == "Make a wager."
    for _ in range(3):
        page.press("hint")
    assert "a wager of 1" in page.text("hint")
    page.press("wager:2")
    page.wait()
    assert lesson.solved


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
        "begin:real",
        f"game:{game}",
        "players:2",
        "write",
        "wager:1",
        "wager:2",
        "palette:JS",
        "palette:KS",
        "written",
        "best-play",
    )
    editor.wait()
    assert editor.nodes("best-worth")
    editor.click("tab:build", "tab:share", "tab:lesson", "mark:4")
    assert (editor.moves, editor.screen.deal.game, bool(editor.action("check"))) == (
        "wager 1 wager 2 JS KS",
        game,
        True,
    )
