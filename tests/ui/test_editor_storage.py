"""The editor's work comes back, and no tab or link destroys it."""

import json
from pathlib import Path

import pytest

from tests.support.driver import Driver
from tests.support.editor import TRICK, Editor
from tutor.files import links
from tutor.widgets import DealEditor

SAVED = Path(__file__).parents[1] / "files" / "saved"
LINK = f"#/deal/{links.pack(TRICK)}"


def other_tab(editor, route="#/deals"):
    """It shares the storage, but for the key that each tab has to itself."""
    editor.storage.pop("work", None)
    return Editor(storage=editor.storage, route=route)


@pytest.mark.parametrize("route", ["#/deals", LINK], ids=["own", "link"])
def test_a_lesson_is_there_on_the_next_visit(route):
    editor = Editor(TRICK, route=route)
    editor.click("move:0:2", "teach")
    editor.write(title="Kept")
    assert editor.next_visit().value("text:title:en") == "Kept"


def test_tabs_follow_each_other_and_a_stale_one_overwrites_nothing():
    first = Editor(TRICK)
    second = other_tab(first)
    second.card("JD")
    first.card("10S")
    assert first.moves == first.next_visit().moves == "AC KH 9H 10C JD"
    assert "another tab" in first.text("remarks")
    second.card("9D")
    first.hear("editor")
    assert first.moves == "AC KH 9H 10C JD 9D"


def test_a_tab_that_was_elsewhere_comes_back_to_the_newer_work():
    first = Editor(TRICK)
    first.open("#/rules")
    other_tab(first).card("JD")
    first.hear("editor")
    first.open("#/deals")
    assert first.moves == first.next_visit("#/deals").moves == "AC KH 9H 10C JD"


def test_writes_to_two_documents_may_cross():
    first = Editor(TRICK)
    second = other_tab(first, LINK)
    second.card("JD")
    first.card("10S")
    assert first.moves == first.next_visit("#/deals").moves == "AC KH 9H 10C 10S"
    assert first.next_visit(second.route).moves == "AC KH 9H 10C JD"


def test_a_link_opens_its_own_deal_and_offers_each_changed_version():
    editor = Editor('game = "tikkipokka"')
    own, routes = editor.document, {}
    for card in ("JD", "10S"):
        editor.open(LINK)
        assert editor.moves == "AC KH 9H 10C"
        editor.card(card)
        routes[card] = editor.route
        assert editor.reloaded().text("screen") == editor.text("screen")
    editor.open(LINK)
    assert editor.nodes(key="my-version", href=routes["10S"])
    editor.open("#/deals")
    assert editor.document == own
    editor.press("tab:start")
    for card, route in routes.items():
        assert editor.nodes(href=route)
        assert editor.next_visit(route).moves == f"AC KH 9H 10C {card}"
    assert "author’s browser" in Editor(route=routes["JD"]).text("notice")


def test_a_widget_neither_resumes_nor_saves():
    storage = Editor(TRICK).storage
    before, widget = dict(storage), DealEditor()
    driver = Driver(widget, storage=storage)
    assert widget.deal.moves == ()
    driver.press("begin:promotion")
    assert storage == before


def test_every_tab_comes_back_as_it_was_left():
    editor = Editor(TRICK)
    steps = [
        lambda: editor.press("back"),
        lambda: editor.card("AD"),  # refused
        lambda: editor.click("tab:build", "row:2"),
        lambda: editor.press("cards:0", "a♣, jd ts"),
        lambda: editor.press("cards:2", "joker"),
        lambda: editor.click("tab:share", "copy"),
        lambda: editor.press("file", "game = 3"),
        lambda: editor.press("open-text"),
        lambda: editor.click("tab:lesson", "mark:3", "check"),
        lambda: editor.write("fi", title="Valtti", prompt="Voita."),
        lambda: editor.press("preview"),
        lambda: editor.card("AH"),
    ]

    def page():
        editor.wait()
        return editor.text("screen"), [node[1].get("value") for node in editor.nodes()]

    for step in steps:
        step()
        before = page()
        editor.open("#/rules")
        editor.open("#/deals")
        editor = editor.reloaded()
        assert page() == before
    editor.back()
    while editor.action("undo"):
        editor.press("undo")
    assert editor.document.blank


@pytest.mark.parametrize("text", ['{"format": 2}', '{"format": 1, "documents": {"own": [1]}}', "{"])
def test_unreadable_work_stays_until_the_author_replaces_it(text):
    editor = Editor(TRICK, storage={"editor": text}).reloaded()
    assert (editor.storage["editor"], editor.moves) == (text, "AC KH 9H 10C")
    editor.press("overwrite")
    assert editor.next_visit().moves == "AC KH 9H 10C"


@pytest.mark.slow
def test_damaged_state_never_breaks_the_page():
    """Each value in turn is replaced by one of another kind; the driver fails if drawing raises."""
    storage = Editor(TRICK).storage
    work, kept = json.loads(storage["work"]), json.loads(storage["editor"])
    screen, document = work["screens"]["deals"], kept["documents"]["own"]
    for part in (
        screen["state"],
        screen["build"],
        screen["maker"],
        screen["share"],
        document,
        document["lesson"],
    ):
        for key, good in list(part.items()):
            for part[key] in (None, 99, [[1]]):
                editor = Editor(storage={"work": json.dumps(work), "editor": json.dumps(kept)})
                editor.click("tab:build", "tab:play", "tab:share", "tab:lesson")
                assert editor.nodes("maker")
            part[key] = good


def test_stored_work_in_format_1_still_opens():
    editor = Editor(storage={"editor": (SAVED / "editor-1.json").read_text()})
    assert (editor.moves, editor.value("text:title:en")) == ("AC KH 9H 10C", "Kept")


def test_what_the_release_kept_in_a_tab_still_opens():
    editor = Editor(storage=json.loads((SAVED / "work-1-editor.json").read_text()))
    assert "Take it." in editor.text("previewing")
    editor.back()
    editor.press("tab:build")
    assert editor.value("cards:0") == "joker"
    assert editor.next_visit("#/deals").value("text:title:en") == "Kept"
    editor.open(LINK)
    assert editor.moves == editor.next_visit(editor.route).moves == "AC KH 9H 10C JD"
