import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import tutor
from tutor import TutorError, new_deal, registry
from tutor.teaching.check import as_record, as_text, check, check_lesson, uncovered
from tutor.teaching.course import course
from tutor.teaching.goals import search as goals_search
from tutor.teaching.goals.catalogue import all_tasks
from tutor.teaching.goals.question import Goal, Question
from tutor.teaching.lesson import Lesson

SAMPLES = Path(__file__).with_name("lessons")


def sample(name, **changes):
    return replace(Lesson.load(SAMPLES / f"{name}.toml"), **changes)


def faults(lesson):
    return [problem.code.removeprefix("lesson:") for problem in check_lesson(lesson).problems]


@pytest.mark.parametrize("name", all_tasks())
def test_every_goal_has_a_sound_sample(name):
    assert sample(name).goal.type == name
    assert faults(sample(name)) == []


def test_the_page_for_teachers_lists_every_goal_and_its_example_is_sound():
    page = (Path(__file__).parents[2] / "docs/lessons.md").read_text(encoding="utf-8")
    assert [name for name in all_tasks() if f"`{name}`" not in page] == []
    assert faults(Lesson.loads(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])) == []


@pytest.mark.parametrize(
    ("name", "changes", "fault"),
    [
        ("tricks", {"goal": Goal("tricks", exactly=1)}, "unsolvable"),
        ("lose", {"goal": Goal("legal")}, "cannot-fail"),
        ("win", {"rules": ("benny",)}, "rule-unused"),
        ("trump", {"shown": 0}, "needs-unseen"),
        ("predict-winner", {"shown": 0}, "needs-unseen"),
        ("tricks", {"open": False}, "needs-unseen"),
        ("bid", {"open": False}, "needs-open"),
    ],
)
def test_a_planted_fault_is_found(name, changes, fault):
    assert faults(sample(name, **changes)) == [fault]


def test_a_search_gives_up_with_a_message(monkeypatch):
    monkeypatch.setattr(goals_search, "MAX_POSITIONS", 5)
    assert "too large to prove" in as_text([check_lesson(sample("tricks"))])


def test_redeals_keep_the_view_the_cards_and_a_shown_void():
    lesson = sample("trump")
    deal = lesson.position
    worlds = goals_search.redeals(lesson, deal)
    assert len({world.hands for world in worlds}) > 10
    for world in worlds:
        assert world.view(0) == deal.view(0)
        assert world.stock[0] is deal.stock[0]
        assert Counter(sum(world.hands, world.stock)) == Counter(sum(deal.hands, deal.stock))
        assert all(card.suit != "C" for card in world.hands[2])


def test_redeals_are_the_released_ones_so_that_a_course_that_passed_is_still_served():
    hands = ["AH 9C KS", "QS AC 9D"]
    deal = new_deal("flipswitch", hands=hands, stock="10D", hand_size=3, bidding=False, moves="AH 9D")
    assert str(goals_search.redeals(Question(Goal("win"), deal), deal)[-1].hands[1]) == "JC CLOWN"


@pytest.mark.slow
def test_the_built_in_levels_are_sound_and_teach_and_test_every_rule():
    reports = check()
    assert all(report.ok for report in reports), as_text([report for report in reports if not report.ok])
    assert uncovered(reports) == {"untaught": [], "untested": []}


@pytest.mark.parametrize(("game", "least"), [("flipswitch", 60), ("tikkipokka", 30)])
def test_a_course_is_long_enough_and_ends_in_a_coached_deal(game, least):
    levels, quick = course(game).levels, course(game).quick_path
    assert len({level.id for level in levels}) == len(levels) >= least
    assert levels[-1].goal.type == "coached"
    assert [level.id for level in quick if level.test] == [quick[-1].id]


def test_json_and_coverage():
    reports = check([SAMPLES / "win.toml", SAMPLES / "lose.toml"])
    assert json.loads(json.dumps(as_record(reports)))["levels"][1] == {
        "id": "sample-lose",
        "game": "flipswitch",
        "rules": ["clown"],
        "languages": [],
        "ok": True,
        "problems": [],
    }
    gaps = {
        kind: set(rules) & {"flipswitch/clown", "flipswitch/left-bower-suit"}
        for kind, rules in uncovered(reports).items()
    }
    assert gaps == {"untaught": {"flipswitch/left-bower-suit"}, "untested": {"flipswitch/clown"}}


def test_a_file_may_not_take_a_built_in_id(tmp_path):
    sample("win", id="fs-benny").save(tmp_path / "a.toml")
    assert "already has the id fs-benny" in as_text(check([tmp_path / "a.toml"]))
    assert check([next(registry.folder("flipswitch").glob("course/*/fs-benny.toml"))])[0].ok


@pytest.mark.parametrize("name", ["b.toml.txt", "b.txt", "b.tml", "b", "b.TOML (1)"])
def test_a_misnamed_lesson_is_named_by_its_path_as_it_is(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("course2").mkdir()
    sample("win").save("course2/a.toml")
    for other in ("notes.txt", "a.toml~", "a.toml.bak"):
        Path("course2", other).write_text("Bring cards.")
    assert [report.ok for report in check(["course2"])] == [True]
    sample("lose").save(Path("course2", name))
    Path("course2/c.toml").write_text("oops")
    with pytest.raises(TutorError, match=re.escape(str(Path("course2", name))) + r".* \.toml.*c\.toml"):
        check(["course2"])


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"start": 1, "deal": {"game": "tikkipokka", "moves": "keep"}}, "Remove start."),
        ({"deal": {"game": "flipswitch", "bidding": False}}, "Remove bidding = false."),
    ],
)
def test_a_coached_deal_that_is_not_whole_is_told_which_key_to_remove(keys, words):
    (problem,) = tutor.check({"title": "T", "prompt": "P", "goal": "coached"} | keys)
    assert str(problem).endswith(words)
