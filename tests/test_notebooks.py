import ast
import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import tutor
from tutor import widgets
from tutor.registry import GAMES
from tutor.teaching.course import course
from tutor.text import LANGUAGES

FOLDER = Path(__file__).parents[1] / "notebooks"
NAMES = sorted(path.stem for path in FOLDER.glob("*.ipynb"))
WIDGET = "application/vnd.jupyter.widget-view+json"
# Users do not get pandas with the tutor.
WITHOUT_PANDAS = "import sys; sys.modules['pandas'] = None"


def read(name):
    return nbformat.read(FOLDER / f"{name}.ipynb", 4)


def sources(name, kind):
    return [cell.source for cell in read(name).cells if cell.cell_type == kind]


def links(name):
    return set(re.findall(r"\]\(([^)#]+)\)", "\n".join(sources(name, "markdown"))))


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_a_notebook_runs_without_pandas_warnings_or_litter(name, tmp_path, tmp_path_factory, monkeypatch):
    for variable in ("IPYTHONDIR", "JUPYTER_DATA_DIR"):  # away from the user's start-up files and kernels
        monkeypatch.setenv(variable, str(tmp_path_factory.mktemp("home")))
    notebook = read(name)
    notebook.cells.insert(0, nbformat.v4.new_code_cell(WITHOUT_PANDAS))
    NotebookClient(
        notebook, timeout=300, startup_timeout=300, resources={"metadata": {"path": tmp_path}}
    ).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    shown = [kind for output in outputs for kind in output.get("data", ())]
    assert WIDGET in shown
    assert shown.count("image/png") == "".join(sources(name, "code")).count("plt.show()")
    assert not [output.text for output in outputs if "Warning" in output.get("text", "")]
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", NAMES)
def test_a_notebook_is_saved_clean(name):
    notebook = read(name)
    nbformat.validate(notebook)
    assert "widgets" not in notebook.metadata
    assert not [cell.id for cell in notebook.cells if cell.get("outputs") or cell.get("execution_count")]


@pytest.mark.parametrize("name", NAMES)
def test_a_notebook_uses_only_public_names(name):
    public = {f"tutor.{each}" for each in tutor.__all__} | {
        f"tutor.widgets.{each}" for each in widgets.__all__
    }
    used = set()
    for node in ast.walk(ast.parse("\n".join(sources(name, "code")))):
        if isinstance(node, ast.ImportFrom):
            used |= {f"{node.module}.{alias.name}" for alias in node.names}
        elif isinstance(node, ast.Import):
            used |= {alias.name for alias in node.names}
        elif isinstance(node, ast.Attribute):
            assert not node.attr.startswith("_")
            if isinstance(node.value, ast.Name):
                used.add(f"{node.value.id}.{node.attr}")
    assert {each for each in used if each.startswith("tutor.")} <= public


def test_start_leads_to_every_notebook_and_no_link_leaves_the_folder():
    files = {f"{name}.ipynb" for name in NAMES}  # all that an installed tutor copies
    assert links("start") == files - {"start.ipynb"}
    assert {link for name in NAMES for link in links(name)} <= files


@pytest.mark.parametrize("name", ["start", *GAMES])
def test_a_learner_is_first_told_how_to_run_it_and_reads_all_in_three_languages(name):
    prose = sources(name, "markdown")
    assert read(name).cells[0].source.partition("<details")[0].count("Run All Cells") == len(LANGUAGES)
    for text in prose:
        assert set(re.findall(r'lang="(\w+)">', text)) == set(LANGUAGES) - {"en"}, text


@pytest.mark.parametrize("game", GAMES)
def test_a_course_notebook_has_its_map_and_every_stage_in_order(game):
    stages = course(game).stages
    stage_of = {level.id: stage.id for stage in stages for level in stage.levels}
    first, *levels = re.findall(r'Lesson\("([^"]+)"\)', "\n".join(sources(game, "code")))
    assert first == game
    assert list(dict.fromkeys(stage_of[level] for level in levels)) == [stage.id for stage in stages]
    assert re.findall(r"^## (\d+\. .*)", "\n".join(sources(game, "markdown")), re.MULTILINE) == [
        f"{number}. {stage.title('en')}" for number, stage in enumerate(stages, 1)
    ]
