from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from tutor import registry
from tutor.files import documents
from tutor.registry import GAMES
from tutor.teaching.course import built_in, course, find, read_stage
from tutor.teaching.folders import read_course
from tutor.teaching.goals.catalogue import all_tasks
from tutor.teaching.lesson import KEYS, Lesson
from tutor.text import LANGUAGES

SAMPLES = Path(__file__).with_name("lessons")
WIN = (SAMPLES / "win.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", all_tasks())
def test_writing_and_reading_gives_the_same_lesson(name):
    lesson = Lesson.load(SAMPLES / f"{name}.toml")
    assert Lesson.loads(lesson.dumps()) == lesson
    assert tutor.load(SAMPLES / f"{name}.toml") == lesson.deal


def test_typed_forms():
    typed = WIN.replace('goal = "win"', 'Goal = { TYPE = "Win" }\nSeat = "0"').replace("true", "True")
    assert Lesson.loads(typed) == Lesson.loads(WIN)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"win"', '"wine"', "line 6, goal"),
        ('"win"', '"tricks"', "exactly, at_least"),
        ('"win"', '{ type = "keep", combination = "pair" }', "other game"),
        ('"win"', '{ type = "win", trick = 9 }', "between 1 and 3"),
        ("test = true", "start = 1", "not the learner’s turn"),
        ("test = true", "totals = [1]", "3 players"),
        ("sample-win", "../up", "cannot be an id"),
        ("format = 1", "format = 3", "format"),
    ],
)
def test_a_mistake_names_its_cause(old, new, words):
    with pytest.raises(tutor.NotationError, match=words):
        Lesson.loads(WIN.replace(old, new))


ANYTHING = st.recursive(
    st.integers(-2, 9) | st.booleans() | st.text(max_size=3) | st.sampled_from(list(all_tasks())),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["en", "1", "type", "trick", "cards", "of", "game"]), inner, max_size=3
        )
    ),
    max_leaves=4,
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.sampled_from(list(all_tasks())), st.sampled_from(KEYS), ANYTHING)
def test_any_value_gives_a_lesson_or_a_message(name, key, value):
    record = documents.parse(documents.read_file(SAMPLES / f"{name}.toml")) | {key: value}
    try:
        said = Lesson.from_record(record).dumps()
    except tutor.TutorError as error:
        said = str(error)
    assert said


def test_a_stage_is_listed_without_building_deals():
    stage = read_stage(registry.folder("flipswitch") / "course/01-tricks")
    assert not any(isinstance(value, tutor.Deal) for level in stage.levels for value in vars(level).values())


def test_every_built_in_file_is_a_level_of_its_own_game_under_its_own_id():
    files = sorted(
        path.stem
        for path in registry.folder("flipswitch").parent.glob("*/course/*/*.toml")
        if path.stem != "stage"
    )
    assert files == sorted({level.id for level in built_in()})
    for game in GAMES:
        assert {level.game for level in course(game).levels} == {game}
        assert all(tuple(dict(stage.title.versions)) == LANGUAGES for stage in course(game).stages)


def test_a_teachers_folder_keeps_its_good_files_and_explains_the_others(tmp_path):
    for name, text in {
        "a": WIN,
        "b": WIN,
        "c": "not toml",
        "d": WIN.replace("sample-win", "fs-first-trick"),
    }.items():
        (tmp_path / f"{name}.toml").write_text(text, encoding="utf-8")
    (stage,) = read_course(tmp_path).stages
    assert stage.levels == (find("sample-win", [stage]),)
    assert [Path(problem.place["file"]).stem for problem in stage.problems] == ["b", "c", "d"]
    with pytest.raises(tutor.TutorError, match="not a folder"):
        read_course(tmp_path / "none")
