"""Uses a notebook in real JupyterLab."""

import json
import secrets
from contextlib import contextmanager

import nbformat
from playwright.sync_api import expect

from tests.support.browsers import run_all_cells

IMPORTS = "import ipywidgets, tutor\nfrom tutor.widgets import *\n"


def write(lab, *cells):
    """A new notebook in Lab's folder, with the public names imported. Gives its name."""
    name = f"test-{secrets.token_hex(4)}.ipynb"
    kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    code = [nbformat.v4.new_code_cell(cell) for cell in (IMPORTS + cells[0], *cells[1:])]
    nbformat.write(
        nbformat.v4.new_notebook(cells=code, metadata={"kernelspec": kernelspec}), lab.folder / name
    )
    return name


@contextmanager
def running(page, lab, name):
    """Open a notebook and run it. Lab's theme follows `page.emulate_media`, and its kernels end with this."""
    api, token = page.context.request, {"Authorization": f"token {lab.token}"}
    theme = {"raw": json.dumps({"adaptive-theme": True})}
    assert api.put(
        f"{lab.url}lab/api/settings/@jupyterlab/apputils-extension:themes", data=theme, headers=token
    ).ok
    page.goto(lab.notebook(name))
    run_all_cells(page)
    try:
        yield
    finally:
        page.goto("about:blank")
        for session in api.get(f"{lab.url}api/sessions", headers=token).json():
            api.delete(f"{lab.url}api/sessions/{session['id']}", headers=token)


def widgets(page, count):
    """The views of our widgets, from the top, once there are so many and all are at rest."""
    views = page.locator(".jp-OutputArea .tt")
    expect(views).to_have_count(count, timeout=60_000)
    expect(page.locator(".tt[data-busy]")).to_have_count(0)
    return views.all()


def use_theme(page, theme):
    page.emulate_media(color_scheme=theme)
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", str(theme == "light").lower())
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
