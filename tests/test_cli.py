import json
import os
import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.support.servers import TUTOR
from tutor.cli import main
from tutor.hosting import server
from tutor.teaching import course

DEAL = """
game = "flipswitch"
hands = ["AC JD", "KH 10S", "9H QD", "10C AD"]
stock = "9H QS"
hand_size = 2
bidding = false
moves = ["AC", "KH", "9H", "10C"]
"""
LESSON = """
kind = "lesson"
id = "take-both"
title = "Take it"
prompt = "Take this trick."
open = true
start = 1
goal = { type = "tricks", exactly = 2 }

[deal]
game = "flipswitch"
hands = ["AC 9C", "10C KS"]
stock = "9H"
hand_size = 2
bidding = false
leader = 1
moves = ["10C", "AC"]
"""
UNSOLVABLE = LESSON.replace("10C KS", "10C KH")


def tutor(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def refusal(*arguments):
    result = tutor(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert len(result.stderr.splitlines()) == 1
    return result.stderr


@pytest.fixture
def served(monkeypatch):
    """What `tutor serve` asks of the server."""
    asked = {}
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(server, "serve", asked.update)
    return asked


def test_serve_is_private_and_on_a_fixed_port_by_default(served):
    assert tutor("serve").exit_code == 0
    assert (served["host"], served["port"], served["browser"]) == ("127.0.0.1", 8866, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["serve", "--port", "70000"], "--port"),
        (["serve", "--max-visitors", "0"], "--max-visitors"),
        (["serve", "--base-url", "http://school/cards"], "--base-url"),
        (["serve", "--lessons", "no-such-folder"], "no-such-folder"),
        (["serve", "--prot", "1"], "--port"),
        (["lab", __file__], "is a file"),
        (["lab", f"{__file__}/notebooks"], "test_cli.py"),
        (["deal"], "deal"),
        (["explain"], "FILE"),
        (["explain", "no-such.toml"], "no-such.toml"),
        (["explain", "."], "."),
        (["explain", __file__], "test_cli.py"),
        (["explain", "deal.toml", "--lang", "xx"], "en, sr, fi"),
        (["check", "no-such.toml"], "no-such.toml"),
    ],
)
def test_bad_arguments_get_one_line(arguments, cause):
    assert cause in refusal(*arguments)


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal("serve", "--port", port)


def test_help_loads_nothing_heavy():
    code = "import sys, tutor.cli; print(*{'voila', 'numpy', 'ipywidgets', 'tornado'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "\n"
    assert b"serve" in subprocess.check_output([*TUTOR, "--help"])


@pytest.fixture
def write(tmp_path):
    def to_file(text, name="file.toml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return to_file


def test_explain_as_text_and_as_json(write):
    told = json.loads(tutor("explain", write(DEAL), "--json", "--lang", "fi").stdout)
    steps = told.pop("steps")
    assert told == {"game": "flipswitch", "trick_winners": [0], "scores": None}
    assert [step["move"] for step in steps] == ["AC", "KH", "9H", "10C"]
    assert all(set(step) == {"move", "rules", "text"} for step in steps)
    assert "twin-flip" in steps[2]["rules"]
    finnish, english = (tutor("explain", write(DEAL), *lang).stdout for lang in (["--lang", "fi"], []))
    assert all(step["text"] in finnish and step["text"] not in english for step in steps)


def test_explain_refuses_in_the_language_asked_for(write):
    file = write(DEAL.replace("KH 10S", "KH 1S"))
    english, serbian = refusal("explain", file), refusal("explain", file, "--lang", "sr")
    assert english != serbian
    assert all("1S" in message and "file.toml" in message for message in (english, serbian))


@pytest.mark.parametrize("encoding", ["cp1252", "iso8859-1"])
def test_output_is_utf_8_whatever_the_locale_so_no_card_is_lost(write, encoding):
    def run(*options):
        command = [*TUTOR, "explain", write(DEAL), "--lang", "sr", *options]
        return subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": encoding})

    text = run().decode()
    assert "Q♠" in text
    assert "?" not in text
    assert "Q♠" in json.loads(run("--json"))["steps"][2]["text"]


def test_check_tells_a_sound_lesson_from_one_that_cannot_be_solved(write):
    sound, unsolvable = write(LESSON, "a.toml"), write(UNSOLVABLE, "b.toml")
    passed, failed = tutor("check", sound), tutor("check", sound, unsolvable, "--json")
    assert (passed.exit_code, failed.exit_code) == (0, 1)
    assert "take-both" in passed.stdout
    levels = json.loads(failed.stdout)["levels"]
    assert [level["ok"] for level in levels] == [True, False]
    assert {"id", "game", "rules", "languages", "ok"} <= set(levels[0])
    assert "file.toml" in refusal("check", write(DEAL))


def test_check_without_files_checks_the_course_and_its_coverage(monkeypatch):
    first = course.built_in()[0]
    monkeypatch.setattr("tutor.teaching.check.built_in", lambda: [first])
    result = tutor("check")
    assert result.exit_code == 0
    assert first.id in result.stdout
    assert "tikkipokka/must-beat" in result.stdout


def test_serve_passes_on_a_sound_folder_of_lessons(served, write, monkeypatch):
    folder = write(LESSON).parent
    monkeypatch.chdir(folder)
    assert tutor("serve", "--lessons", ".").exit_code == 0
    assert served
    assert os.environ["TUTOR_LESSONS"] == str(folder)


def test_serve_does_not_start_on_a_faulty_folder(served, write, tmp_path):
    assert "no lessons" in refusal("serve", "--lessons", tmp_path)
    write("kind = ")
    assert "file.toml" in refusal("serve", "--lessons", tmp_path)
    write(UNSOLVABLE)
    result = tutor("serve", "--lessons", tmp_path)
    assert result.exit_code == 1
    assert all(part in result.stderr for part in ("take-both", "file.toml", "did not start"))
    assert not served


def test_check_takes_a_folder_and_names_every_file_that_cannot_be_used(write, tmp_path):
    write(LESSON, "a.toml")
    assert "1 of 1" in tutor("check", tmp_path).stdout
    write("\n", "b.toml")
    write(LESSON, "c.toml")  # its id is taken
    write(LESSON.replace("take-both", course.built_in()[0].id), "d.toml")
    message = refusal("check", tmp_path)
    assert "b.toml: This is empty" in message
    assert "c.toml, d.toml" in message


def test_a_line_added_at_the_foot_of_a_lesson_is_sent_to_its_place(write):
    assert "[deal]" in refusal("check", write(LESSON + '\nhint = "Lead high."'))
    assert "[deal.rules]" in refusal("check", write(LESSON + '\n[deal.rules]\nhint = "Lead high."'))
