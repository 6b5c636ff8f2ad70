"""Uses a notebook in real JupyterLab."""

import json
import secrets
from contextlib import contextmanager

import nbformat
from playwright.sync_api import expect

IMPORTS = "import ipywidgets, tutor\nfrom tutor.widgets import *\n"
PANE = 900, 520  # the least width of an output and height of a notebook, in a window of 1366 by 650
CLOSED_EARLY = "Canceled future"  # Lab's word on its own requests, when their notebook is closed first


def write(lab, *cells):
    """A new notebook in Lab's folder, with the public names imported. Gives its name."""
    name = f"test-{secrets.token_hex(4)}.ipynb"
    kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    code = [nbformat.v4.new_code_cell(cell) for cell in (IMPORTS + cells[0], *cells[1:])]
    nbformat.write(
        nbformat.v4.new_notebook(cells=code, metadata={"kernelspec": kernelspec}), lab.folder / name
    )
    return name


_AT_REST = """(name) => {
    const session = window.jupyterapp?.shell.currentWidget?.sessionContext;
    return session?.path === name && session.isReady && session.kernelDisplayStatus === "idle";
}"""
_CLOSE_ALL = """async () => {
    for (const each of [...jupyterapp.shell.widgets("main")]) if (each.context) each.dispose();
    await jupyterapp.serviceManager.sessions.shutdownAll();
}"""


def wait_for_kernel(page, name):
    """Lab's "idle" marks also show before a kernel has started, when closing its notebook would raise."""
    page.wait_for_function(_AT_REST, arg=name)
    expect(page.locator("#jp-main-statusbar")).to_contain_text(name)


def run_all_cells(page, name):
    wait_for_kernel(page, name)  # cells that are run before it is connected are lost
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu [data-command='runmenu:run-all']").click()


@contextmanager
def opened(page, lab, name):
    """Open a notebook, and Lab first if need be. It is closed unsaved, and its kernel ends with it."""
    if page.url.startswith(lab.url):
        page.evaluate(
            "async (path) => void (await jupyterapp.commands.execute('docmanager:open', { path }))", name
        )
    else:
        settings = f"{lab.url}lab/api/settings/@jupyterlab/apputils-extension:themes?token={lab.token}"
        theme = {"raw": json.dumps({"adaptive-theme": True})}  # so that it follows `page.emulate_media`
        assert page.context.request.put(settings, data=theme).ok
        page.goto(lab.notebook(name))
    try:
        wait_for_kernel(page, name)
        yield
    finally:
        page.evaluate(_CLOSE_ALL)


@contextmanager
def running(page, lab, name):
    with opened(page, lab, name):
        run_all_cells(page, name)
        yield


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
