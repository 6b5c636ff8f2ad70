import ast
import re

import nbformat
import pytest
from nbconvert import HTMLExporter

import tutor
from tools.notebooks import FOLDER, NAMES, SOURCES, refreshed, saved
from tutor import widgets
from tutor.registry import GAMES


def sources(name, kind):
    return [cell.source for cell in saved(name).cells if cell.cell_type == kind]


def links(name):
    return set(re.findall(r"\]\(([^)#]+)\)", "\n".join(sources(name, "markdown"))))


def without_plots(notebook):
    """Their pixels differ between Matplotlib's versions."""
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop("image/png", None)
    return notebook


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_a_notebook_runs_without_litter_and_its_pictures_are_fresh(
    name, tmp_path, tmp_path_factory, monkeypatch
):
    for variable in ("IPYTHONDIR", "JUPYTER_DATA_DIR"):  # away from the user's start-up files and kernels
        monkeypatch.setenv(variable, str(tmp_path_factory.mktemp("home")))
    fresh = without_plots(refreshed(name, tmp_path)) == without_plots(saved(name))
    assert fresh, f"Run: python -m tools.notebooks {name}"
    assert [path.name for path in tmp_path.iterdir()] == (["my-lessons"] if name == "own-lesson" else [])


@pytest.mark.parametrize("name", sorted({*NAMES} - {"app"}))
def test_a_notebook_is_small_and_exports_with_pictures_and_no_address(name):
    nbformat.validate(saved(name))
    text = (FOLDER / f"{name}.ipynb").read_bytes()
    assert len(text) < 400_000
    assert b"vnd.jupyter.widget" not in text
    page, _ = HTMLExporter(template_name="basic").from_notebook_node(saved(name))
    assert "data:image/svg+xml" in page
    assert ("data:image/png" in page) == ("plt.show()" in "".join(sources(name, "code")))
    assert " at 0x" not in page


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
    assert links("start") | links("start-sr") | links("start-fi") == files
    assert {link for name in NAMES for link in links(name)} <= files


@pytest.mark.parametrize("name", sorted(SOURCES))
def test_a_learners_notebook_keeps_to_one_language_with_no_map_and_no_match(name):
    code, lang = "\n".join(sources(name, "code")), SOURCES[name][1]
    assert "Run All Cells" in saved(name).cells[0].source
    assert set(re.findall(r'lang="(\w+)"', code)) == {lang}
    assert code.count("lang=") == len(re.findall(r"\b(picture|[A-Z]\w+)\(", code))
    assert not {*re.findall(r'Lesson\("([^"]+)"', code)} & {*GAMES}
    assert "Play(" not in code


@pytest.mark.parametrize(("game", "scores"), [("flipswitch", (30, 25, -10, -5)), ("tikkipokka", (2, 6, 0))])
def test_the_whole_deal_of_a_course_ends_as_its_prose_says(game, scores):
    names = {}
    exec("\n".join(cell for cell in sources(game, "code") if "new_deal" in cell), names)
    assert names["deal"].scores == scores
