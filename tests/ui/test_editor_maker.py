from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.support.editor import TRICK, Editor
from tutor.files import documents, links
from tutor.teaching.check import check_lesson
from tutor.teaching.goals.catalogue import all_tasks
from tutor.teaching.lesson import Lesson
from tutor.text import LANGUAGES

SAMPLES = sorted((Path(__file__).parents[1] / "teaching" / "lessons").glob("*.toml"))


@pytest.fixture
def maker():
    editor = Editor(TRICK)
    editor.click("move:0:2", "teach")
    editor.write(title="Čuvaj adut!", prompt="Take it.")
    return editor


def made(editor):
    editor.click("to-share", "download", "tab:lesson")
    name, text = editor.downloads[-1]
    lesson = Lesson.loads(text)
    assert name == f"{lesson.id}.toml"
    return lesson


def check(editor):
    editor.press("check")
    editor.wait()


def test_the_lesson_has_what_was_marked_and_written(maker):
    maker.write(hint="High trump.")
    maker.press("note-at", "3")
    maker.press("text:3:en", "A twin flips.")
    maker.write("fi", title="Valtti", prompt="Voita.")
    maker.press("rule:twin-flip", "true")
    lesson = made(maker.reloaded())
    assert (lesson.id, lesson.seat, lesson.start, lesson.goal.type) == ("cuvaj-adut", 2, 2, "win")
    assert (lesson.title("fi"), lesson.title("sr"), lesson.hint("fi")) == (
        "Valtti",
        "Čuvaj adut!",
        "High trump.",
    )
    assert lesson.note(lesson.deal.previous, "en") == "A twin flips."
    assert lesson.rules == ("twin-flip",)
    maker.press("tab:share")
    assert Lesson.loads(links.unpack(maker.value("link").partition("#/lesson/")[2])) == lesson


def test_an_id_that_has_gone_out_changes_only_on_purpose(maker):
    assert made(maker).id == "cuvaj-adut"
    maker = maker.reloaded()
    maker.write(title="Čuvaj adute!")
    assert "keeps its id, cuvaj-adut," in maker.text()
    assert made(maker).id == "cuvaj-adut"
    maker.press("new-id")
    assert made(maker).id == "cuvaj-adute"
    maker.press("tab:share")
    assert "pupils cannot hand it in" in maker.text()
    assert maker.nodes(href="#/teach")


def test_text_that_comes_with_the_click_is_in_the_lesson(maker):
    maker.send(do=maker.action("to-share"), value="", drafts={"text:hint:en": "Last words."})
    maker.press("download")
    assert Lesson.loads(maker.downloads[-1][1]).hint("en") == "Last words."


def test_the_verdict_is_the_checkers_and_never_stale(maker):
    check(maker)
    assert "cannot see" in maker.text("finish")
    assert not check_lesson(made(maker)).ok
    maker.press("open", "true")
    assert "Not checked yet" in maker.text("finish")
    check(maker)
    maker.write(hint="Words change no verdict.")
    assert maker.nodes("verdict")
    assert check_lesson(made(maker)).ok


def test_a_prediction_ends_with_its_trick_and_later_notes_wait(maker):
    maker.click("tab:play", "last", "finish-trick", "tab:lesson")
    maker.press("note-at", "6")
    maker.press("text:6:en", "Later.")
    maker.press("goal", "predict-winner")
    assert (len(made(maker).deal.moves), made(maker).notes) == (4, ())
    assert "left out of it: 6" in maker.text()
    maker.press("goal", "watch")
    assert [number for number, _ in made(maker).notes] == [6]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_goal_gives_a_lesson_or_one_reason(maker, lang):
    maker.press(f"lang:{lang}")
    offered = [option[1]["value"] for option in maker.nodes(key="goal")[0][2:]]
    assert set(all_tasks()) - set(offered) == {"keep", "best-hand"}
    for goal in offered:
        maker.press("goal", goal)
        assert len(maker.nodes("bad")) == (maker.action("to-share") is None)


def test_a_changed_deal_keeps_the_words(maker):
    before = made(maker)
    maker.click("tab:build", "game:tikkipokka", "tab:lesson")
    assert "no longer reaches the move" in maker.text("bad")
    assert maker.value("text:prompt:en") == "Take it."
    maker.press("undo")
    assert made(maker) == before


def test_the_lesson_keeps_to_its_line(maker):
    before = made(maker)
    maker.press("tab:play")
    maker.card("AH")
    maker.press("tab:lesson")
    assert made(maker) == before
    maker.press("script:1")
    assert str(made(maker).deal.last_move) == "AH"
    maker.click("tab:play", "remove-line", "tab:lesson")
    assert maker.action("to-share") is None
    assert maker.value("text:prompt:en") == "Take it."


@pytest.mark.parametrize(
    ("key", "typed", "said"),
    [
        ("text:title:en", "x" * 81, "limit of 80"),
        ("id", "../up", "cannot be an id"),
        ("id", "fs-benny", "built-in level"),
        ("totals", "1 2", "each of the 4"),
    ],
)
def test_a_mistake_is_told_by_its_field(maker, key, typed, said):
    maker.press(key, typed)
    assert len(maker.nodes("bad")) == 1
    assert said in maker.text("bad")
    assert maker.nodes(key=key, aria_invalid="true", value=typed)
    assert maker.action("to-share") is None


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_an_uploaded_lesson_comes_back_the_same(path):
    given, again = Lesson.load(path), made(Editor(path.read_bytes()))
    texts = ("title", "prompt", "hint", "closing")
    assert again.position == given.position
    assert [getattr(again, key)("sr") for key in texts] == [getattr(given, key)("sr") for key in texts]
    assert [(at, text("sr")) for at, text in again.notes] == [(at, text("sr")) for at, text in given.notes]
    assert replace(again, **{key: getattr(given, key) for key in (*texts, "notes", "start")}) == given


def test_a_huge_lesson_is_offered_as_a_file_and_not_stuffed_into_storage():
    editor = Editor('game = "flipswitch"\nplayers = 4')
    while editor.action("finish-trick"):
        editor.press("finish-trick")
    chance = Random(0)
    notes = {
        str(number): {lang: "".join(chance.choices("♠♥♦♣♤♡♢♧", k=2000)) for lang in LANGUAGES}
        for number in range(45)
    }
    record = {
        "kind": "lesson",
        "id": "big",
        "title": "Big",
        "prompt": "Look.",
        "goal": "watch",
        "notes": notes,
    }
    text = Lesson.from_record(record | {"deal": editor.screen.deal}).dumps()
    assert 0.8 * documents.MAX_BYTES < len(text.encode()) < documents.MAX_BYTES
    editor.upload(text)
    assert "too large for the browser to keep" in editor.text("remarks")
    assert len(editor.storage["work"]) < 20_000
    assert len(made(editor).notes) == 45
    editor.press("to-share")
    assert "too long for a link" in editor.text("sharing")


def test_the_preview_is_the_level_and_leads_back(maker):
    maker.press("preview")
    maker.wait()
    maker = maker.reloaded()
    assert "Take it." in maker.text("previewing")
    maker.wait()
    maker.card("AH")
    maker.wait()
    assert maker.nodes("stars")
    maker.back()
    assert maker.value("text:prompt:en") == "Take it."


def test_different_titles_give_different_ids(maker):
    titles = [
        "Први штих",
        "Избегни штих",
        "Κόζι",
        "Άσος",
        "切札",
        "Lead ♠",
        "Lead ♥",
        "?",
        "!",
        "a" * 70,
        "a" * 71,
    ]
    ids = []
    for title in titles:
        maker.press("id", "")
        maker.press("text:title:en", title)
        ids.append(made(maker).id)
    assert ids[:2] == ["prvi-stih", "izbegni-stih"]
    assert len(set(ids)) == len(titles)


def test_sharing_checks_the_lesson_and_warns(maker):
    maker.press("tab:share")
    maker.wait()
    assert "fails its check" in maker.text("sharing")
    assert "fails its check" in maker.reloaded().text("sharing")
    maker.press("to-lesson")
    maker.press("open", "true")
    maker.press("tab:share")
    maker.wait()
    assert "passes the check" in maker.text("sharing")


def test_a_lesson_is_never_shared_as_a_bare_deal_unasked(maker):
    maker.write(prompt="")
    maker.press("tab:share")
    assert (maker.nodes(key="link"), maker.action("download")) == ([], None)
    maker.press("share:deal")
    assert "#/deal/" in maker.value("link")
    maker.press("tab:lesson")
    maker.write(prompt="Take it.")
    assert made(maker).prompt("en") == "Take it."
