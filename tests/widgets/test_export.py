"""The manual's command for a notebook as HTML."""

import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup

from tutor import widgets

MANUAL = Path(__file__).parents[2] / "docs" / "python.md"
GIVEN = {"Hand": "'AS'", "Lesson": "'tikkipokka'", "Stepper": "deal", "Table": "deal"}


@pytest.mark.slow
def test_every_widget_is_exported_as_a_picture_alone_and_in_a_box(tmp_path, monkeypatch):
    for variable in ("IPYTHONDIR", "JUPYTER_DATA_DIR"):
        monkeypatch.setenv(variable, str(tmp_path))
    calls = [f"{name}({GIVEN.get(name, '')})" for name in widgets.__all__]
    start = "import tutor, ipywidgets\nfrom tutor.widgets import *\ndeal = tutor.new_deal('flipswitch')"
    cells = [start, *calls, f"ipywidgets.VBox([ipywidgets.Label(), ipywidgets.HBox([{', '.join(calls)}])])"]
    code = list(map(nbformat.v4.new_code_cell, cells))
    nbformat.write(nbformat.v4.new_notebook(cells=code), tmp_path / "club.ipynb")
    (command,) = re.findall("^jupyter (nbconvert .*)", MANUAL.read_text(encoding="utf-8"), re.MULTILINE)
    subprocess.run([sys.executable, "-m", *command.split()], cwd=tmp_path, check=True, timeout=300)
    page = BeautifulSoup((tmp_path / "club.html").read_text(encoding="utf-8"), "html.parser")
    outputs = page.select(".jp-OutputArea-output")
    pictures = [len(output.select("img[src^='data:image/svg+xml'], svg")) for output in outputs]
    assert pictures == [1] * len(calls) + [len(calls)]
