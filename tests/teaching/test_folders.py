"""A teacher's course as a folder."""

from pathlib import Path
from urllib.parse import unquote

import pytest

import tutor
from tests.support import learner
from tests.support.driver import Driver
from tutor import widgets
from tutor.art.canvas import FELT, MAT, PLATE
from tutor.teaching.check import check
from tutor.teaching.course import course, find
from tutor.teaching.folders import read_course
from tutor.ui.screens.stage import served_stages

WIN = (Path(__file__).with_name("lessons") / "win.toml").read_text(encoding="utf-8")


@pytest.fixture
def folder(tmp_path):
    files = {
        "loose.toml": WIN.replace("sample-win", "loose"),
        "10 Last/stage.toml": 'levels = "tp-wheel, own"',
        "2 Први штих/a.toml": WIN.replace("sample-win", "other"),
        "2 Први штих/b.toml": WIN.replace("sample-win", "own"),
        "2 Први штих/stage.toml": 'title = { en = "First", fi = "Eka" }\nlevels = ["own", "fs-benny"]',
        "pictures/table.png": "",
        ".git/config.toml": "x",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def test_subfolders_are_stages_in_order_and_may_list_built_in_levels(folder):
    stages = [
        (stage.title("fi"), [level.id for level in stage.levels]) for stage in read_course(folder).stages
    ]
    assert stages == [
        (folder.name, ["loose"]),
        ("Eka", ["own", "fs-benny", "other"]),
        ("Last", ["tp-wheel", "own"]),
    ]
    assert [(report.id, report.ok) for report in check([folder])] == [
        (id, True) for id in ("loose", "own", "fs-benny", "other", "tp-wheel")
    ]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("stage.toml", 'levels = ["fs-beny"]', "stage.toml, levels.*fs-beny"),
        ("stage.toml", 'titel = "x"', "title"),
        ("c.toml", WIN.replace("sample-win", "loose"), "c.toml.*loose"),
    ],
)
def test_a_fault_in_a_stage_is_named(folder, name, text, cause):
    (folder / "10 Last" / name).write_text(text, encoding="utf-8")
    with pytest.raises(tutor.TutorError, match=cause):
        check([folder])


def test_stages_and_lessons_go_by_the_numbers_in_their_names(tmp_path):
    for week in (10, 2, 1):
        (tmp_path / f"Week {week}").mkdir()
        for day in (10, 2):
            lesson = WIN.replace("sample-win", f"w{week}-d{day}")
            (tmp_path / f"Week {week}" / f"day {day}.toml").write_text(lesson, encoding="utf-8")
    ids = [level.id for stage in read_course(tmp_path).stages for level in stage.levels]
    assert ids == ["w1-d2", "w1-d10", "w2-d2", "w2-d10", "w10-d2", "w10-d10"]


def test_all_that_is_not_read_is_named_but_for_litter(folder):
    unread = ["10 Last/Monday/a.toml", "10 Last/a.ipynb", "__drafts/b.toml", ".c.toml", "d.toml.bak", "e.zip"]
    unread.append(".old/f.toml")
    for name in (*unread, "Thumbs.db", "10 Last/desktop.ini", ".DS_Store", "._loose.toml", "loose.toml~"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(WIN if "toml" in name else "{}", encoding="utf-8")
    (folder / "empty").mkdir()
    notes = []
    assert len(check([folder, folder / "Thumbs.db"], notes.append)) == 5
    named = {Path(note.place["file"]).relative_to(folder).as_posix() for note in notes}
    assert named == {*unread, "pictures/table.png", "empty"}
    with pytest.raises(tutor.TutorError, match="is an archive"):
        check([folder / "e.zip"])


@pytest.mark.parametrize("typed", ["P%C3%A4iv%C3%A4", "Pa%CC%88iva%CC%88"])
def test_a_folder_named_on_a_mac_opens_from_its_link(folder, typed):
    (folder / "10 Last").rename(folder / "10 Pa\u0308iva\u0308")
    page = Driver(widgets.Lesson(folder))
    page.open(f"#/stage/course/{typed}")
    assert page.text("title") == "Päivä"


def test_a_stages_link_leads_through_its_own_and_its_borrowed_levels(folder, monkeypatch):
    monkeypatch.setenv("TUTOR_LESSONS", str(folder))
    page = Driver(widgets.App(), "#/teach")
    page.press("share:course/Први штих")
    assert page.nodes("qr")
    page.open(route := page.nodes(key="link")[0][1]["value"].removeprefix("http://tutor.test/"))
    page.open(page.nodes("tile")[0][1]["href"])
    for id in ("own", "fs-benny", "other"):
        learner.solve(page, find(id, served_stages()))
        page.press("onward")
    assert page.route == "#/stage/course/Last"
    page.open(route)
    assert len(page.nodes("lit")) == 9


def test_the_widget_takes_the_folder(folder):
    lesson = widgets.Lesson(folder)
    page = Driver(lesson)
    page.open(page.nodes("tile")[1][1]["href"])
    learner.solve(page, find("own", read_course(folder).stages))
    assert (lesson.level, lesson.solved) == ("own", True)


@pytest.mark.slow
@pytest.mark.parametrize(
    "stage", [*course("flipswitch").stages, *course("tikkipokka").stages], ids=lambda stage: stage.id
)
def test_every_stage_prints_with_an_answer_for_each_question_and_none_in_it(stage):
    page = Driver(widgets.App(), f"#/worksheet/{stage.id}")
    exercises, (key,) = page.nodes("exercise"), page.nodes("answer-key")
    puzzles = sum(level.goal.type not in ("watch", "coached") for level in stage.levels)
    stops = sum(step.ask is not None for level in stage.levels for step in level.steps)
    assert len(exercises) == len(key[3][2:]) == puzzles + stops
    for level in stage.levels:
        assert level.prompt("en")[:25] not in page.text("exercises")
    pictures = "".join(unquote(node[1].get("src", "")) for node in page.nodes())
    assert not [green for green in (FELT, MAT, PLATE) if green in pictures]
    assert ": –" not in page.text("answer-key")
    assert not [node for node in page.nodes() if "winning" in node[1].get("src", "")]
