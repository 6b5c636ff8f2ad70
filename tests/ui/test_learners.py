"""Handing in, and taking turns on one device."""

import base64
from dataclasses import replace
from datetime import date

import pytest

from tests.support.driver import Driver
from tutor.files import links
from tutor.teaching.course import find
from tutor.teaching.learners import Learners
from tutor.teaching.progress import Progress
from tutor.widgets import App

ANA = Progress({"a": 3}, name="Ana").identified()


def device(progress, route):
    return Driver(App(), route, {"progress": progress.for_browser()})


def records(page):
    learners = Learners.from_browser(page.storage["progress"])
    return [(its.name, its.stars) for its in (learners.current, *learners.others.values())]


def sign(page, name):
    page.press("name", name)
    page.press("sign")


def handed_in(page):
    return Progress.from_file(links.unpack(page.nodes(key="link")[0][1]["value"].rpartition("/")[2]))


def import_(page, progress):
    page.press("import", base64.b64encode(progress.for_file(date(2027, 1, 1)).encode()).decode())


def test_handing_in_asks_for_a_name_and_the_link_and_the_file_are_one_record():
    page = device(Progress({"a": 3}), "#/hand-in")
    sign(page, " ")
    assert "Type your name first" in page.text("notice")
    assert not page.action("export")
    sign(page, " Mila ")
    page.press("export")
    ((name, text),) = page.downloads
    assert Progress.from_file(text) == (record := handed_in(page))
    assert (record.name, record.stars, name) == (
        "Mila",
        {"a": 3},
        f"trick-tutor-progress-Mila-{record.code}.toml",
    )


def test_a_second_name_starts_empty_and_the_first_comes_back():
    page = device(ANA, "#/hand-in")
    sign(page, "Boris")
    assert not page.nodes(key="link")
    page.press("someone-new")
    assert records(page) == [("Boris", {}), ("Ana", {"a": 3})]
    assert not handed_in(page).shares_id(ANA)
    sign(page, "ana")
    page.press("learner:")
    assert (handed_in(page).ids, handed_in(page).stars) == (ANA.ids, {"a": 3})


def test_a_pupil_can_start_afresh_where_the_first_has_yet_to_give_a_name():
    page = device(Progress({"a": 3}), "#/hand-in")
    page.press("not-you")
    page.press("someone-new")
    sign(page, "Boris")
    assert "nothing in your progress yet" in page.text()
    assert records(page) == [("Boris", {}), ("", {"a": 3})]


def test_a_corrected_name_keeps_the_record():
    page = device(ANA, "#/hand-in")
    sign(page, "Ana Ilić")
    page.press("same-learner")
    assert records(page) == [("Ana Ilić", {"a": 3})]
    assert handed_in(page).ids == ANA.ids


@pytest.mark.parametrize("held", [ANA, Progress({"a": 3})])
@pytest.mark.parametrize("name", ["Boris", "Ana"])
def test_anothers_file_is_asked_about(held, name):
    page, other = device(held, "#/progress"), Progress({"b": 1}, name=name).identified()
    import_(page, other)
    assert records(page) == [(held.name, {"a": 3})]
    page.press("someone-new")
    assert records(page) == [(name, {"b": 1}), (held.name, {"a": 3})]
    assert Learners.from_browser(page.storage["progress"]).current.ids == other.ids


def test_a_file_under_another_name_never_lends_its_id():
    assert replace(ANA, ids=()).with_import(Progress(name="Boris").identified()).ids == ()


def test_someone_who_learns_alone_is_asked_nothing():
    page = device(Progress({"a": 3}), "#/progress")
    page.press("export")
    import_(page, Progress({"b": 1}).identified())
    assert records(page) == [("", {"a": 3, "b": 1})]
    for route in ("#/progress", "#/", "#/learn/flipswitch", "#/stage/flipswitch/tricks"):
        page.open(route)
        assert not page.action("not-you")


def test_a_star_from_a_tab_that_missed_the_change_goes_to_whoever_earned_it():
    stale = device(ANA, "#/level/fs-first-trick")
    other = Driver(App(), "#/hand-in", stale.storage)
    sign(other, "Boris")
    other.press("someone-new")
    stale.wait()
    stale.card("AC")
    assert records(stale) == [("Boris", {}), ("Ana", {"a": 3, "fs-first-trick": 3})]
    assert not stale.nodes("cheer")


@pytest.mark.parametrize("where", ["same tab", "open tab", "closed tab"])
def test_a_reset_leaves_nothing_of_an_exam_or_of_who_took_it(where):
    page = device(ANA, "#/exam/tikkipokka")
    page.press("start")
    resetting = page if where == "same tab" else Driver(App(), "", {"progress": page.storage["progress"]})
    resetting.open("#/progress")
    resetting.press("reset")
    resetting.press("reset-sure")
    page.storage["progress"] = resetting.storage["progress"]
    if where == "open tab":
        page.hear("progress")
    elif where == "same tab":
        page.open("#/exam/tikkipokka")
    else:
        page = Driver(App(), "#/exam/tikkipokka", page.storage)
    assert page.action("start")
    assert '"begun": true' not in page.storage["work"]
    assert Progress.from_browser(page.storage["progress"]) == Progress(resets=1)


def test_an_unfinished_exam_waits_for_its_learner_and_a_reset_spares_the_others():
    page = device(ANA, "#/exam/tikkipokka")
    page.press("start")
    question = page.text("stage")
    page.open("#/progress")
    for key in ("not-you", "someone-new", "reset", "reset-sure"):
        page.press(key)
    page = Driver(App(), "#/exam/tikkipokka", page.storage)
    assert page.action("start")
    page.open("#/learn")
    page.press("not-you")
    page.press("learner:")
    page.open("#/exam/tikkipokka")
    assert page.text("stage") == question
    assert records(page) == [("Ana", {"a": 3})]


def test_no_page_of_a_pupils_leads_to_an_answer_key():
    page, seen, waiting = device(ANA, ""), set(), ["#/stage/flipswitch/tricks", "#/class"]
    while waiting:
        page.open(waiting.pop())
        for route in (node[1]["href"] for node in page.nodes() if node[0] == "a"):
            if (kind := (route.split("/")[1], route.count("/"))) not in seen:
                seen.add(kind)
                waiting.append(route)
    kinds = {kind for kind, _ in seen}
    assert {"hand-in", "level", "progress", "deals"} <= kinds
    assert not kinds & {"teach", "worksheet"}


def test_a_lesson_from_a_link_says_that_it_does_not_count():
    for id in ("fs-first-trick", "tp-whole-deal", "tp-coached-deal"):
        assert "handed in" in Driver(App(), f"#/lesson/{links.pack(find(id).dumps())}").text()


def test_a_notice_stays_for_as_long_as_something_is_unsaved():
    page = device(ANA, "#/learn")
    page.send(unsaved=True)
    page.open("#/progress")
    assert page.nodes("unsaved")
    assert "is kept in this browser" not in page.text()
    page.send(unsaved=False)
    assert not page.nodes("unsaved")
