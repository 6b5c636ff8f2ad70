"""`tutor report` and the class page."""

import csv
import io
from datetime import date

import pytest
from click.testing import CliRunner

from tests.support.driver import Driver, text_of
from tutor import cli
from tutor.files import documents, links
from tutor.teaching.progress import ExamResult, Progress
from tutor.widgets import App


def file(name, day=1, **stars):
    progress = Progress({id.replace("_", "-"): count for id, count in stars.items()}, name=name)
    exam = ExamResult("2026-03-01T10:00:00+00:00", ("benny", "clown", "deck"), ("bowers",))
    return progress.examined("flipswitch", 1, exam, [(exam.right, True), (exam.missed, False)]).for_file(
        date(2026, 3, day)
    )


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
    page.drop(FILES)
    assert "broken.toml" in page.text("bad")
    page = Driver(App(), "#/class", {"class": page.storage["class"]})
    assert "2 of 2 who met it" in page.text()
    page.press("csv")
    assert page.downloads == [("class.csv", "\ufeff" + report("--csv").stdout)]
    page.press("row:eero")
    page.press("remove")
    assert "Pupils: 2" in page.text()


@pytest.mark.parametrize(("lang", "separator"), [("en", ","), ("sr", ";"), ("fi", ";")])
def test_excel_opens_the_table_in_the_reports_language(report, tmp_path, tmp_path_factory, lang, separator):
    (tmp_path / "d.toml").write_text(file("Đorđe; a, b"), encoding="utf-8")
    output = tmp_path_factory.mktemp("out") / "class.csv"
    assert report("--csv", "--output", str(output), "--lang", lang).stdout == report("--csv").stdout
    text = output.read_bytes().decode()
    assert text.startswith(f"\ufeffname{separator}")
    assert ["Đorđe; a, b", "2026-03-01"] in [
        row[:2] for row in csv.reader(io.StringIO(text), delimiter=separator)
    ]
    page = Driver(App(), "#/class", languages=[lang])
    page.drop(FILES | {"d.toml": file("Đorđe; a, b")})
    page.press("csv")
    assert page.downloads == [("class.csv", text)]


def test_the_output_never_replaces_a_pupils_file(report, tmp_path):
    assert report("--output", str(tmp_path / "b.toml")).exit_code == 2
    assert (tmp_path / "b.toml").read_text(encoding="utf-8") == FILES["b.toml"]


def test_a_download_from_a_learning_platform_is_read_to_any_depth(tmp_path):
    nameless = documents.dumps(Progress({"fs-benny": 2}).to_record())
    mail = "".join(f"<a href='http://x/#/class/{links.pack(file(name))}'>" for name in ("Mia", "Vera"))
    files = {"Ana_1/files/a.toml": file("Ana"), "mail.html": mail, "all.zip": "PK"}
    files |= {f"{name}/trick-tutor-progress.toml": nameless for name in ("Eero", "Boris")}
    files |= dict.fromkeys(["Thumbs.db", "Eero/desktop.ini", "__MACOSX/._a.toml"], "?")
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    (tmp_path / "Late").mkdir()
    result = CliRunner().invoke(cli.main, ["report", "--csv", str(tmp_path), str(tmp_path / "Thumbs.db")])
    names = ["Ana", "Boris/trick-tutor-progress", "Eero/trick-tutor-progress", "Mia", "Vera"]
    assert [row["name"] for row in csv.DictReader(io.StringIO(result.stdout))] == names
    said = result.stderr.splitlines()
    assert [": Added: " in line for line in said] == [True] * 5 + [False] * 2
    assert "all.zip: This is an archive" in said[5]
    assert "Late: This folder has no file" in said[6]

    page = Driver(App(), "#/class")
    page.drop({f"top/{name}": text for name, text in files.items()} | {"Late": None})
    assert [text_of(node) for node in page.nodes("pupil")] == names
    assert [text_of(node).partition(":")[0] for node in page.nodes("bad")] == ["top/all.zip", "Late"]


def test_a_name_turns_no_other_words_round(report, tmp_path):
    (tmp_path / "c\u202e.toml").write_text(file("Mia").replace("Mia", "Mi\u202ea"), encoding="utf-8")
    (tmp_path / "d.toml").write_text(file("שרה"), encoding="utf-8")
    result = report()
    assert "\u202e" not in result.output
    assert "\nMia " in result.stdout
    assert (
        result.output.count("שרה") == result.output.count("\u2068שרה") == result.output.count("\u2069") == 2
    )
