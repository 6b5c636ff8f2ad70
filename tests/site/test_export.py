"""What `tutor export` writes, and what it leaves when it cannot."""

import gzip
import hashlib
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.support import sites
from tutor.cli import main
from tutor.site import archives, downloads, export
from tutor.site.bytecode import Compiler

FIRST = {"index.html": b"first", "app-1/app.bin": b"1"}
SECOND = {"index.html": b"second", "app-2/app.bin": b"2"}


def run(*arguments):
    return CliRunner().invoke(main, ["export", *map(str, arguments)])


def refusal(*arguments):
    result = run(*arguments)
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)
    return result.stderr


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != export.RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def exporting(monkeypatch):
    """Says what the next export consists of."""
    return lambda files: monkeypatch.setattr(export, "_site", lambda *_: files)


@pytest.fixture
def programs(tmp_path_factory, monkeypatch):
    """The only folder on the path. The cache is empty."""
    folder, cache = tmp_path_factory.mktemp("bin"), tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(downloads, "cache", lambda: cache)
    return folder


def fake(program, code):
    if os.name != "posix":
        pytest.skip("needs a script that can be run")
    program.write_text(f"#!{sys.executable}\n{code}")
    program.chmod(0o755)


def test_the_site_is_small_drawn_in_advance_and_has_its_licences(site):
    assert sites.gzipped_megabytes(site.folder) <= 8
    page = (site.folder / "index.html").read_text(encoding="utf-8")
    assert page.count('class="tt-frame"') == 3
    licensed = {path.stem if path.is_file() else path.name for path in (site.folder / "licences").iterdir()}
    expected = {name.partition(".")[0] for name in archives._LIBRARIES}
    assert licensed >= expected | {"trick-tutor", "pyodide", "python", "numpy"}
    assert licensed >= {"emscripten", "libffi", "libmpdec", "zstd"}
    assert "UNICODE LICENSE" in (site.folder / "licences/babel/LICENSE.unicode.txt").read_text(
        encoding="utf-8"
    )
    usual = {".html", ".js", ".json", ".wasm", ".zip", ".bin", ".png", ".txt"}
    assert {Path(name).suffix for name in contents(site.folder) if name != ".nojekyll"} == usual
    (app,) = site.folder.glob("app-*/app.bin")
    assert str(Path.home()).encode() + b"/" not in gzip.decompress(app.read_bytes())


def test_a_new_export_replaces_the_earlier_one_and_keeps_what_the_user_added(exporting, tmp_path):
    exporting(FIRST)
    assert run(tmp_path).exit_code == 0
    (tmp_path / "CNAME").write_bytes(b"mine")
    exporting(SECOND)
    assert run(tmp_path).exit_code == 0
    assert contents(tmp_path) == SECOND | {"CNAME": b"mine"}


@pytest.mark.parametrize("name", ["index.html", "notes.txt", export.RECORD])
def test_a_folder_that_is_no_export_is_left_alone(exporting, tmp_path, name):
    exporting(FIRST)
    (tmp_path / name).write_bytes(b"mine")
    assert "not an earlier export" in refusal(tmp_path)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]


@pytest.mark.parametrize("step", ["write_bytes", "rename"])
@pytest.mark.parametrize("earlier", [True, False])
def test_a_failed_write_leaves_what_was_there(exporting, tmp_path, monkeypatch, step, earlier):
    if earlier:
        exporting(FIRST)
        run(tmp_path / "site")
    real, failures = getattr(Path, step), [OSError(28, "No space left on device")]

    def fail_once(path, argument):
        if "app-2" in path.parts and failures:
            raise failures.pop()
        return real(path, argument)

    monkeypatch.setattr(Path, step, fail_once)
    exporting(SECOND)
    assert "No space" in refusal(tmp_path / "site")
    assert contents(tmp_path / "site") == FIRST if earlier else not list(tmp_path.iterdir())


_KILLED = """
import os, sys
from pathlib import Path
from tutor.site import export
real, calls = getattr(Path, sys.argv[2]), []
def step(*given):
    real(*given)
    calls.append(1)
    if len(calls) == int(sys.argv[3]):
        os._exit(9)
setattr(Path, sys.argv[2], step)
export._site = lambda *_: {"index.html": b"", "app-3/app.bin": b""}
export.export(Path(sys.argv[1]), None, None, print)
"""


@pytest.mark.parametrize(
    ("earlier", "step", "count"), [(0, "write_bytes", 1), (0, "rename", 1), (1, "rename", 3)]
)
def test_the_next_export_clears_up_after_a_killed_one(exporting, tmp_path, earlier, step, count):
    if earlier:
        exporting(FIRST)
        run(tmp_path)
    assert subprocess.run([sys.executable, "-c", _KILLED, tmp_path, step, str(count)]).returncode == 9
    exporting(SECOND)
    assert run(tmp_path).exit_code == 0
    assert {path.name for path in tmp_path.iterdir()} == {"index.html", "app-2", export.RECORD}


@pytest.mark.parametrize(
    ("npm", "cause"),
    [
        (None, "Install Node.js"),
        ("raise SystemExit('npm error 404\\nNo such version')", "npm error 404 No such version"),
        (f"open({downloads.PYODIDE.file!r}, 'w').write('other')", "SHA-256"),
    ],
)
def test_a_download_that_fails_says_why_and_leaves_nothing(programs, tmp_path, npm, cause):
    if npm:
        fake(programs / "npm", npm)
    assert cause in refusal(tmp_path / "site")
    assert not [*tmp_path.iterdir(), *downloads.cache().iterdir()]


def test_a_download_is_made_once(programs):
    wanted = replace(downloads.PYODIDE, sha256=hashlib.sha256(b"right").hexdigest())
    fake(programs / "npm", f"open({wanted.file!r}, 'w').write('right')")
    told = []
    assert downloads.fetch(wanted, told.append) == downloads.fetch(wanted, told.append)
    assert told == ["Downloading Pyodide…"]


def test_files_that_were_fetched_beforehand_are_checked(tmp_path):
    assert "is missing. Run this in that folder: npm pack" in refusal(
        tmp_path / "site", "--runtime", tmp_path
    )
    (tmp_path / downloads.PYODIDE.file).write_text("cut short")
    assert "is damaged" in refusal(tmp_path / "site", "--runtime", tmp_path)


@pytest.mark.parametrize("node", [None, "raise SystemExit(1)"])
def test_without_a_working_node_the_sources_are_shipped(programs, node):
    if node:
        fake(programs / "node", node)
    told, files = [], {"a.py": b"pass"}
    assert Compiler({}, told.append).compiled("a", files) == files
    assert "more slowly" in told[-1]


@pytest.mark.slow
def test_an_export_holds_no_file_that_the_check_did_not_read(site, tmp_path):
    course, stage = tmp_path / "course", tmp_path / "course" / "1 Bowers"
    shutil.copytree(Path(__file__).with_name("homework"), stage)
    (stage / "stage.toml").write_text('title = "Bowers"')
    private = ["1 Bowers/handed-in/a.toml", "__old/b.toml", ".c.toml", "marks.csv", "notes/deep/d.TOML"]
    for name in private:
        (course / name).parent.mkdir(parents=True, exist_ok=True)
        (course / name).write_text('kind = "progress"\nname = "Secret Pupil"')
    result = run(tmp_path / "site", "--lessons", course)
    assert result.exit_code == 0
    assert all(f"{Path(name)}: Left out" in result.stderr for name in private)
    (packed,) = (tmp_path / "site").glob("app-*/lessons.*")
    published = archives.unzipped(gzip.decompress(packed.read_bytes()))
    assert set(published) == {"1 Bowers/stage.toml", "1 Bowers/take-both.toml"}
    for data in contents(tmp_path / "site").values():
        assert b"Secret Pupil" not in (gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data)
