"""Checking, saving and making lessons in Python, and several in one cell."""

import warnings

import pytest

import tutor
from tests.support import learner
from tests.support.driver import Driver
from tutor import widgets
from tutor.registry import GAMES
from tutor.teaching.course import find
from tutor.teaching.drills import drilled_rules
from tutor.teaching.lesson import Lesson

DEAL = tutor.new_deal(
    "flipswitch", hands=["AC 9C", "KC QS"], stock="9H", hand_size=2, bidding=False, leader=1, moves="KC"
)
SOUND = {"title": "Take it", "prompt": "Beat the king.", "goal": "win", "deal": DEAL}
UNSOUND = SOUND | {"rules": ["benny"]}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_sound_practice_positions(game):
    for rule in drilled_rules(game):
        lessons = tutor.practice(game, rule, count=2, seed=1)
        assert [tutor.check(lesson) for lesson in lessons] == [(), ()], rule
        assert [lesson["rules"] for lesson in lessons] == [[rule], [rule]]
        assert lessons[0]["id"] != lessons[1]["id"]
        assert lessons[0]["deal"] != lessons[1]["deal"]


def test_practice_follows_its_seed_and_names_a_bad_argument():
    first, again, other = (tutor.practice("flipswitch", "bowers", seed=seed) for seed in (1, 1, 2))
    assert first == again != other
    with pytest.raises(tutor.TutorError, match=r"rule: .*bowers"):
        tutor.practice("flipswitch", "bower")
    with pytest.raises(tutor.TutorError, match=r"count: .*1 to 50"):
        tutor.practice("flipswitch", "bowers", count=51)


@pytest.mark.parametrize(
    ("lesson", "words"),
    [
        (UNSOUND, "never brings these rules into play"),
        (SOUND | {"goal": "wni"}, "goal: "),
        (SOUND | {"id": "fs-first-trick"}, "id: Another lesson already has"),
        ("missing.toml", "missing.toml: "),
    ],
)
def test_check_gives_what_is_wrong(lesson, words):
    (problem,) = tutor.check(lesson)
    assert isinstance(problem, tutor.TutorError)
    assert words in str(problem)


def test_a_saved_lesson_takes_its_files_name_and_passes(tmp_path):
    with warnings.catch_warnings(action="error"):
        tutor.save(SOUND, path := tmp_path / "Take_it.toml")
    assert (Lesson.load(path).id, tutor.load(path), tutor.check(path)) == ("take-it", DEAL, ())


def test_a_lesson_or_a_deal_is_saved_by_its_own_name_and_never_both(tmp_path):
    tutor.save(lesson=SOUND, path=tmp_path / "a.toml")
    tutor.save(deal=DEAL, path=tmp_path / "b.toml")
    assert (tutor.check(tmp_path / "a.toml"), tutor.load(tmp_path / "b.toml")) == ((), DEAL)
    with pytest.raises(tutor.TutorError, match="or one lesson"):
        tutor.save(DEAL, tmp_path / "c.toml", lesson=SOUND)


def test_a_lesson_that_cannot_be_read_leaves_the_old_file(tmp_path):
    tutor.save(SOUND, path := tmp_path / "a.toml")
    with pytest.raises(tutor.TutorError, match="goal"):
        tutor.save(SOUND | {"goal": "wni"}, path)
    assert tutor.check(path) == ()


def test_a_failed_check_warns_the_author_and_gives_the_learner_one_sentence(tmp_path):
    with pytest.warns(UserWarning, match="never brings these rules") as heard:
        tutor.save(UNSOUND, tmp_path / "a.toml")
    with pytest.warns(UserWarning, match="never brings these rules") as heard_again:
        driver = Driver(widgets.Lesson(UNSOUND))
    assert heard[0].filename == heard_again[0].filename == __file__
    assert driver.text("bad") == "This lesson has a mistake in it, so it may not work as its author meant."


def test_a_list_is_done_in_turn_and_deal_is_the_position_on_show():
    driver = Driver(widget := widgets.Lesson([SOUND, "fs-first-trick"]))
    driver.wait()
    assert (widget.level, widget.deal) == ("my-lesson", DEAL)
    driver.card("AC")
    assert (widget.solved, widget.deal) == (True, DEAL.play("AC"))
    driver.press("onward")
    assert (widget.level, widget.solved) == ("fs-first-trick", False)
    assert "2 / 2" in driver.text("crumb")
    with pytest.raises(tutor.TutorError, match="item 2: "):
        widgets.Lesson([SOUND, "no-such-level"])


def test_a_single_level_has_no_way_into_the_course():
    driver = Driver(widgets.Lesson("fs-first-trick"))
    learner.solve(driver, find("fs-first-trick"))
    assert [node[1]["key"] for node in driver.nodes("button") if "on" in node[1]] == ["restart"]
    assert all(
        node[1]["href"].startswith("#/rules/")
        for node in driver.nodes()
        if "href" in node[1] and node[0] == "a"
    )
    assert "fs-first-trick" in driver.storage["progress"]
