"""Reads the notebooks to be served: their code to run, and their prose as HTML."""

import base64
import mimetypes
import os
import re
from collections.abc import Callable, Container
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import nbformat
from bs4 import BeautifulSoup
from nbconvert.filters.markdown_mistune import InvalidNotebook, IPythonRenderer, MarkdownWithMath

from tutor.hosting import HostingError

_FORMAT: Any = nbformat  # it has no annotations
_LAB_ONLY = "lab-only"  # a cell's tag, or an element's class
_FIRST = ("index.ipynb", "start.ipynb")


@dataclass(frozen=True, eq=False)
class Notebook:
    path: Path
    node: Any
    prose: dict[int, str]  # by the cell's index
    title: str = ""
    is_app: bool = False  # one widget that is the whole page


def read_app(path: Path) -> dict[str, Notebook]:
    return {"": Notebook(path, _read_cells(path), {}, is_app=True)}


def read_notebooks(given: Path, tell: Callable[[str], None]) -> dict[str, Notebook]:
    """A notebook, or those of a folder, by their addresses. The opening page is also at ""."""
    paths = [given]
    if given.is_dir():
        paths = sorted(path for path in given.glob("[!.]*.ipynb") if path.is_file())
    if not paths:
        raise HostingError(f"{given} holds no notebook. For a folder of lesson files, use --lessons.")
    names = {path.name for path in paths}
    served = {path.name: _with_prose(path, names, tell) for path in paths}
    first = next((name for name in _FIRST if name in served), None)
    if first or len(served) == 1:
        return {"": served[first or paths[0].name], **served}
    return {"": _contents(given, served), **served}


def _read_cells(path: Path) -> Any:
    try:
        node = _FORMAT.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise HostingError(f"{path} is not a Jupyter notebook. Give an .ipynb file, or a folder.") from error
    for cell in node.cells:
        if _LAB_ONLY in cell.metadata.get("tags", ()):
            cell.source = ""  # it keeps its place, so that a failing cell's number is the author's
        cell.outputs = []
    return node


def _with_prose(path: Path, names: Container[str], tell: Callable[[str], None]) -> Notebook:
    node, prose, titles = _read_cells(path), {}, []
    for index, cell in enumerate(node.cells):
        if cell.cell_type != "markdown" or not cell.source.strip():
            continue
        place = f"{path.name}, cell {index + 1}"
        renderer = IPythonRenderer(escape=False, attachments=cell.get("attachments"))
        try:
            page = BeautifulSoup(MarkdownWithMath(renderer=renderer).render(cell.source), "html.parser")
        except InvalidNotebook as error:
            raise HostingError(f"{place}: {error}.") from error
        for element in page.select(f".anchor-link, .{_LAB_ONLY}"):
            element.extract()
        for address in [*_embed_pictures(page, path.parent), *_drop_dead_links(page, names)]:
            tell(f"{place}: {address} is not served, so only its words are shown.")
        titles += [heading.get_text() for heading in page.select("h1")]
        prose[index] = str(page)
    return Notebook(path, node, prose, titles[0] if titles else path.stem)


def _embed_pictures(page: BeautifulSoup, folder: Path) -> list[str]:
    """Gives the addresses of those that are not in the folder, and so are left out."""
    dropped = []
    for image in page.select("img[src]:not([src^='data:'])"):
        file = Path(os.path.normpath(folder / unquote(str(image["src"]))))
        kind = mimetypes.guess_type(file)[0] or ""
        if kind.startswith("image/") and file.is_relative_to(folder) and file.is_file():
            image["src"] = f"data:{kind};base64,{base64.b64encode(file.read_bytes()).decode()}"
        else:
            dropped.append(str(image["src"]))
            image.replace_with(str(image.get("alt", "")))
    return dropped


def _drop_dead_links(page: BeautifulSoup, names: Container[str]) -> list[str]:
    """Gives the addresses of those to a file that is not served."""
    dropped = []
    for link in page.select("a[href]"):
        address = str(link["href"])
        if re.match(r"#|\?|//|\w+:", address):
            continue
        if unquote(urlsplit(address).path).removeprefix("./") not in names:
            dropped.append(address)
            link.unwrap()
    return dropped


def _contents(folder: Path, served: dict[str, Notebook]) -> Notebook:
    links = "".join(
        f'<li><a href="{quote(name)}">{escape(notebook.title)}</a></li>' for name, notebook in served.items()
    )
    node = _FORMAT.v4.new_notebook(cells=[_FORMAT.v4.new_markdown_cell()])
    prose = f"<h1>{escape(folder.name)}</h1><ul>{links}</ul>"
    return Notebook(folder / _FIRST[0], node, {0: prose}, folder.name)
