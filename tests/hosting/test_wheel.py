"""The built wheel works away from the checkout. Its dependencies come from this environment."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support import servers
from tests.support.visitors import Visitor, http

ROOT = Path(__file__).parents[2]
NOTEBOOKS = {path.name for path in (ROOT / "notebooks").glob("*.ipynb")}
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The folder that the wheel is unpacked in. It is built from the sdist, which tests that too."""
    source, site = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
    for name in ("tutor", "notebooks"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    for litter in (".ipynb_checkpoints/app-checkpoint.ipynb", "notes.txt"):
        (source / "notebooks" / litter).parent.mkdir(exist_ok=True)
        (source / "notebooks" / litter).touch()
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", source], check=True)
    (wheel,) = (source / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    return site


@pytest.fixture
def elsewhere(installed, tmp_path):
    return {"env": {"PYTHONPATH": str(installed)}, "cwd": tmp_path}


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix() for path in found}


def test_it_holds_the_package_and_the_notebooks_and_nothing_else(installed):
    assert files(installed / "tutor") == files(ROOT / "tutor") | {f"notebooks/{name}" for name in NOTEBOOKS}
    assert [path.name for path in installed.iterdir() if path.suffix != ".dist-info"] == ["tutor"]


def test_it_is_what_these_tests_run(installed, elsewhere):
    code = "from tutor.hosting.notebooks import FOLDER; print('in', FOLDER)"
    with servers.Server([sys.executable, "-c", code], r"in (.+)\n", **elsewhere) as python:
        assert Path(python.url) == installed / "tutor" / "notebooks"


def test_serve(elsewhere):
    with servers.serve("--max-visitors", 1, **elsewhere) as server, Visitor(server.url) as visitor:
        assert visitor.is_seated()
        assert http().head(server.url + "voila/static/voila.js").ok


def test_lab(elsewhere, tmp_path):
    with servers.lab(tmp_path / "mine", **elsewhere) as lab:
        assert "/lab/tree/start.ipynb?" in lab.start
        listing = http().get(f"{lab.url}api/contents?token={lab.token}").json()
        assert {entry["name"] for entry in listing["content"]} == NOTEBOOKS
