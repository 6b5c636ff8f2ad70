"""Writing a walkthrough in the editor's Lesson tab."""

import json
from pathlib import Path

import pytest

from tests.support import learner
from tests.support.editor import TRICK, Editor
from tutor.teaching.course import built_in
from tutor.teaching.lesson import Lesson
from tutor.teaching.walkthrough.moments import moments_of

SAVED = Path(__file__).parents[1] / "files" / "saved"
EXAMPLE = (SAVED / "lesson-2.toml").read_text(encoding="utf-8")


def made(editor):
    return editor.screen.maker.lesson()[0]


@pytest.fixture
def editor():
    editor = Editor(TRICK)
    editor.click("tab:lesson", "walkthrough:True", "first")
    editor.write(title="A flip", prompt="Watch the twin.")
    return editor


def test_words_marks_and_a_stop_are_written_checked_and_previewed(editor):
    editor.press("add-stop")
    editor.press("if:0", "JD")
    editor.press("step:0:0:reply:JD:en", "Keep the Bower.")
    editor.click(
        "next", "next", "next", "tap:trick:1:KH", "tool:arrow", "tap:trick:2:9H", "tap:turn-up:turn-up"
    )
    editor.press("step:3:1:say:en", "The king falls.")
    assert made(editor).to_record()["steps"] == [
        {
            "ask": "move",
            "moves": "AC KH 9H",
            "replies": {"JD": {"en": "Keep the Bower."}},
            "say": {"en": "The king falls."},
            "marks": ["1:KH", "2:9H > turn-up"],
        },
        {"moves": "10C"},
    ]
    editor.press("check")
    editor.wait()
    assert editor.nodes("verdict")
    editor.press("preview")
    learner.solve(editor, made(editor))
    assert "1 of 1" in editor.text("good")
    editor.press("onward")
    assert editor.action("preview")


def test_a_second_tap_takes_a_ring_away_and_hidden_cards_cannot_be_tapped(editor):
    editor.click("tap:hand:0:JD", "tap:hand:0:AC", "tap:hand:0:JD")
    assert made(editor).steps[0].marks == ("0:AC",)
    assert editor.action("tap:hand:1:KH") is None
    assert "aria-disabled" not in editor.nodes(key="card:0")[0][1]


def test_suggested_stops_leave_the_authors_own_work(editor):
    editor.click("add-words", "suggest")
    steps = editor.document.lesson_draft.steps
    assert not steps[0].ask
    assert "predict-winner" in [step.goal for step in steps]
    editor.press("suggest")
    assert "No further move" in editor.text("notice")


def test_a_mistake_names_its_move(editor):
    editor.click("next", "next", "add-words")
    editor.press("step:2:0:marks", "QS")
    assert "Move 2: The mark “QS” points at nothing" in editor.text("finish")
    assert "points at nothing" in editor.text("walk-form")
    assert editor.action("preview") is None


@pytest.mark.parametrize(
    "text", [EXAMPLE, *(level.dumps() for level in built_in() if level.steps)], ids=lambda text: text[33:60]
)
def test_an_opened_walkthrough_is_kept_whole(text):
    def told(lesson):
        stops = [
            (len(lesson.stop(place).position.moves), step)
            for place, step in enumerate(lesson.steps)
            if step.ask
        ]
        asked = [
            (at, its.ask, its.prompt("en"), its.hint("en"), its.also, len(its.replies)) for at, its in stops
        ]
        said = [
            (len(lesson.after_step(place).moves), its.say("en"), its.marks)
            for place, its in enumerate(lesson.steps)
        ]
        return lesson.deal, asked, [each for each in said if any(each[1:])], len(moments_of(lesson))

    editor = Editor(text.replace('id = "', 'id = "my-', 1)).next_visit("#/deals")
    assert told(made(editor)) == told(Lesson.loads(text))


def test_only_a_walkthrough_needs_format_2_and_its_example_still_opens(editor):
    assert json.loads(Editor(TRICK).storage["editor"])["format"] == 1
    assert json.loads(editor.storage["editor"])["format"] == 2
    kept = Editor(storage={"editor": (SAVED / "editor-2.json").read_text(encoding="utf-8")})
    assert [step.say("en") for step in made(kept).steps] == [
        step.say("en") for step in Lesson.loads(EXAMPLE).steps
    ]


def test_the_editor_offers_a_quiz_on_its_deal():
    editor = Editor(TRICK)
    editor.click("tab:play", "quiz", "last")
    assert editor.route.startswith("#/lesson/")
    assert editor.nodes("asked")
    editor.press("skip")
    assert editor.action("quiz")
