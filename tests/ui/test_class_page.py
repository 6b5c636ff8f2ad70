"""The class report in the browser: tabs that cross, rows that are joined, and its size."""

from datetime import date

import pytest
from click.testing import CliRunner

from tests.support.classes import pupil_files
from tests.support.driver import Driver, text_of
from tutor import cli
from tutor.files import links
from tutor.teaching import handed_in
from tutor.teaching.progress import Progress
from tutor.ui.screens import class_report
from tutor.widgets import App


def file(name, **stars):
    return Progress(stars, name=name).identified().for_file(date(2027, 1, 1))


def names(page):
    return [text_of(node) for node in page.nodes("pupil")]


def test_a_link_is_handed_in_by_opening_it():
    route = f"#/class/{links.pack(file('Mia'))}"
    teacher = Driver(App(), route)
    assert (teacher.route, names(teacher), teacher.text("good")) == ("#/class", ["Mia"], "Added (1): Mia")
    assert "progress" not in teacher.storage
    assert "\nMia " in CliRunner().invoke(cli.main, ["report", f"http://tutor.test/{route}"]).stdout


def test_a_write_that_crosses_another_is_repeated_and_a_removal_stands():
    tabs = [Driver(App(), f"#/class/{links.pack(file(name))}") for name in ("Ana", "Boris", "Mia")]
    for tab in tabs:  # each saw an empty report, and the last one's write is the one that stayed
        tab.storage = tabs[-1].storage
    for tab in tabs * 2:
        tab.hear("class")
    assert [names(tab) for tab in tabs] == [["Ana", "Boris", "Mia"]] * 3
    tabs[0].drop({"vera.toml": file("Vera")})
    tabs[1].press("row:Ana")
    tabs[1].press("remove")
    for tab in tabs * 2:
        tab.hear("class")
    assert [names(tab) for tab in tabs] == [["Boris", "Mia", "Vera"]] * 3
    tabs[2].press("clear")
    tabs[2].press("clear-sure")
    tabs[0].hear("class")
    assert names(tabs[0]) == []


def test_a_teacher_joins_two_rows_and_the_saved_report_keeps_them_joined(tmp_path):
    page, files = Driver(App(), "#/teach"), {"school.toml": file("Ana", a=3), "home.toml": file("Ana", b=1)}
    page.drop(files)
    assert "Kept apart" in page.text()
    page.press(f"row:{names(page)[0]}")
    page.press("join")
    page.press("save")
    (saved,) = page.downloads
    erased = Driver(App(), "#/class")
    erased.drop(files | dict([saved]))
    assert names(page) == names(erased) == ["Ana"]
    (tmp_path / saved[0]).write_text(saved[1])
    assert "\nAna,2027-01-01,2,4," in CliRunner().invoke(cli.main, ["report", "--csv", str(tmp_path)]).stdout


@pytest.mark.slow
def test_300_pupils_who_have_done_everything_fit_in_the_browser_and_in_one_file():
    page = Driver(App(), "#/class")
    page.drop(pupil_files(300))
    page.press("save")
    again = Driver(App(), "#/class")
    again.drop(dict(page.downloads))
    assert len(names(again)) == len(names(Driver(App(), "#/class", page.storage))) == 300


@pytest.mark.parametrize(
    ("module", "limit", "value"), [(class_report, "MOST_PUPILS", 1), (handed_in, "_MOST_UNPACKED", 250)]
)
def test_a_full_report_is_called_full(monkeypatch, module, limit, value):
    monkeypatch.setattr(module, limit, value)
    page = Driver(App(), "#/class")
    for name in ("Ana", "Mia"):
        page.drop({f"{name}.toml": file(name)})
    assert names(page) == ["Ana"]
    assert "report is full" in page.text("bad")
    assert "Mia" in page.text("bad")
