import json
import sys

from tutor.hosting import lab, notebooks
from tutor.hosting.kernelspecs import ThisPython


def test_notebooks_are_copied_and_edits_are_kept(tmp_path):
    folder = lab.folder_to_open(tmp_path / "my" / "notebooks")
    assert {path.name for path in folder.iterdir()} == {
        path.name for path in notebooks.FOLDER.glob("*.ipynb")
    }
    (folder / "app.ipynb").write_text("mine")
    lab.folder_to_open(folder)
    assert (folder / "app.ipynb").read_text() == "mine"


def test_without_a_folder_a_checkout_opens_its_own_and_an_installation_makes_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert lab.folder_to_open(None) == notebooks.FOLDER
    monkeypatch.setattr(notebooks, "INSTALLED", True)
    assert lab.folder_to_open(None) == tmp_path / "trick-tutor-notebooks"
    assert (tmp_path / "trick-tutor-notebooks" / "app.ipynb").exists()


def test_another_python3_kernel_is_passed_over(tmp_path, monkeypatch):
    other = tmp_path / "kernels" / "python3" / "kernel.json"
    other.parent.mkdir(parents=True)
    other.write_text(json.dumps({"argv": ["no-such-python"], "display_name": "Other"}))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    assert ThisPython().get_kernel_spec("python3").argv[0] == sys.executable
