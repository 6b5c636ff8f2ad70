"""Refresh the notebooks and their pictures: `python -m tools.notebooks [NAME...]`.

A notebook with a file in notebooks/sources is made from it, once for each language. Any other is its own
source. They are saved with stills alone, since a saved widget reopens as "model not found".
"""

import re
import tempfile
import tomllib
from pathlib import Path
from typing import Any

import click
import nbformat
from nbclient import NotebookClient

from tutor.art.canvas import as_image
from tutor.text import LANGUAGES

FOLDER = Path(__file__).parents[1] / "notebooks"
SOURCES = {
    f"{path.stem}-{lang}".removesuffix("-en"): (path, lang)
    for path in FOLDER.glob("sources/*.toml")
    for lang in LANGUAGES
}
NAMES = sorted({*SOURCES, *(path.stem for path in FOLDER.glob("*.ipynb"))})

_FORMAT: Any = nbformat  # it has no annotations
_WIDGET = "application/vnd.jupyter.widget-view+json"
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_PRELUDE = """
import sys, ipywidgets
sys.modules["pandas"] = None  # users do not get it with the tutor
ipywidgets.Box._ipython_display_ = lambda box: display(*box.children)  # a box has no still of its own
"""


def saved(name: str) -> Any:
    return _FORMAT.read(FOLDER / f"{name}.ipynb", 4)


def _source(name: str) -> Any:
    if name not in SOURCES:
        return saved(name)
    path, lang = SOURCES[name]
    cells = [
        _FORMAT.v4.new_code_cell(cell["code"].strip().replace('lang="en"', f'lang="{lang}"'))
        if "code" in cell
        else _FORMAT.v4.new_markdown_cell(cell[lang].strip())
        for cell in tomllib.loads(path.read_text(encoding="utf-8"))["cell"]
    ]
    return _FORMAT.v4.new_notebook(cells=cells, metadata={"kernelspec": _KERNEL})


def _still(output: Any) -> Any:
    """The output as it is shipped, or None for a progress bar or a control with nothing to show."""
    if output.output_type == "stream":
        if "Warning" in output.text:
            raise click.ClickException(output.text)
        return output if output.name == "stdout" else None
    data = {kind: content for kind, content in output.data.items() if kind != _WIDGET}
    if _WIDGET in output.data and set(data) <= {"text/plain"}:
        return None
    if svg := re.search("<svg.*</svg>", data.get("image/svg+xml") or data.get("text/html", ""), re.DOTALL):
        data["text/html"] = as_image(svg[0])
        data["image/svg+xml"] = svg[0]  # for exports that take no HTML
    return _FORMAT.v4.new_output("display_data", data)


def refreshed(name: str, folder: Path) -> Any:
    """The notebook after a run in that folder."""
    notebook = _source(name)
    metadata = notebook.metadata.copy()
    notebook.cells.insert(0, _FORMAT.v4.new_code_cell(_PRELUDE))
    NotebookClient(
        notebook, timeout=300, startup_timeout=300, record_timing=False, coalesce_streams=True
    ).execute(cwd=folder)
    del notebook.cells[0]
    notebook.metadata = metadata
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
        if cell.cell_type == "code":
            # Voilà serves the app's notebook, and has no use for a picture of it.
            cell.outputs = [] if name == "app" else list(filter(None, map(_still, cell.outputs)))
            cell.execution_count = None
    return notebook


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(names: tuple[str, ...]) -> None:
    """Run these notebooks, or all, and save them with their pictures."""
    for name in names or NAMES:
        with tempfile.TemporaryDirectory() as folder:
            _FORMAT.write(refreshed(name, Path(folder)), FOLDER / f"{name}.ipynb")


if __name__ == "__main__":
    main()
