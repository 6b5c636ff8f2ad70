"""`tutor report` and the class page."""

import base64
import csv
import io
from datetime import date
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.support.driver import Driver
from tutor import cli
from tutor.files import documents
from tutor.teaching.progress import ExamResult, Progress
from tutor.widgets import App

SAVED = Path(__file__).parents[1] / "files" / "saved"


def file(name, day=1, **stars):
    progress = Progress({id.replace("_", "-"): count for id, count in stars.items()}, name=name)
    exam = ExamResult("2026-03-01T10:00:00+00:00", ("benny", "clown", "deck"), ("bowers",))
    return progress.examined("flipswitch", 1, exam).for_file(date(2026, 3, day))


FILES = {
    "a.toml": file("Ana Ilić", 9, fs_benny=3, own=1),
    "b.toml": file("ana  ilic\u0301", 2, fs_benny=1),
    "broken.toml": "stars = [",
    "eero.toml": documents.dumps(Progress({"fs-benny": 2}).to_record()),
    "formula.toml": file("=1+1;@SUM(A1)"),
}


@pytest.fixture
def report(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-16" if name == "a.toml" else "utf-8")
    return lambda *options: CliRunner().invoke(cli.main, ["report", str(tmp_path), *options])


def test_the_csv_has_each_pupils_newest_file_and_names_stay_text(report):
    result = report("--csv")
    assert result.exit_code == 1
    assert "broken.toml, line 1" in result.stderr
    assert result.stdout.startswith("name,date,solved,stars,fs-")
    keys = ("name", "date", "solved", "stars", "fs-benny", "own")
    assert [tuple(map(row.get, keys)) for row in csv.DictReader(io.StringIO(result.stdout))] == [
        ("'=1+1;'@SUM(A1)", "2026-03-01", "0", "0", "0", "0"),
        ("Ana Ilić", "2026-03-09", "2", "4", "3", "1"),
        ("eero", "", "1", "2", "2", "0"),
    ]


def test_the_table_has_exams_and_the_rules_that_the_class_gets_wrong(report):
    text = report().stdout
    assert ["Ana", "Ilić", "2026-03-09", "2", "4", "3/4"] in [line.split() for line in text.splitlines()]
    assert text.endswith("(flipswitch/bowers): 2 of 2 who met it\n")


def test_nothing_to_report_on_is_refused(tmp_path):
    assert CliRunner().invoke(cli.main, ["report", str(tmp_path)]).exit_code == 2


def test_the_page_reads_dropped_files_and_keeps_them(report):
    page = Driver(App(), "#/class")
    for name, text in FILES.items():
        page.press("files", f"{base64.b64encode(text.encode()).decode()} {name}")
    assert "broken.toml" in page.text("bad")
    page = Driver(App(), "#/class", {"class": page.storage["class"]})
    assert "2 of 2 who met it" in page.text()
    page.press("csv")
    assert page.downloads == [("class.csv", "\ufeff" + report("--csv").stdout)]
    page.press("remove:eero")
    assert "Pupils: 2" in page.text()


def test_a_pupil_hands_in_a_link_under_their_name():
    pupil = Driver(App(), "#/progress", {"progress": Progress({"fs-benny": 3}).for_browser()})
    pupil.press("hand-in")
    assert "Type your name first" in pupil.text("notice")
    pupil.press("name", "Mia")
    pupil.press("hand-in")
    link = pupil.nodes(key="link")[0][1]["value"]
    teacher = Driver(App(), link[link.index("#") :])
    assert teacher.route == "#/class"
    assert teacher.action("remove:Mia")
    assert "progress" not in teacher.storage
    assert "\nMia " in CliRunner().invoke(cli.main, ["report", link]).stdout


def test_a_report_in_format_1_opens():
    page = Driver(App(), "#/class", {"class": (SAVED / "class-1.json").read_text(encoding="utf-8")})
    assert page.action("remove:Mia")
