"""A box of widgets gets their stills, for wherever it cannot run."""

import ipywidgets
from IPython.core.getipython import get_ipython

from tutor.art.canvas import as_image
from tutor.widgets.surface import Surface


def _stills(widget: ipywidgets.Widget) -> str | None:
    """None, and so nothing in the output, for a box without a widget of ours."""
    if isinstance(widget, Surface):
        return as_image(widget._still().svg)
    children = widget.children if isinstance(widget, ipywidgets.Box) else ()
    return "".join(f"<div>{still}</div>" for still in map(_stills, children) if still) or None


def give_to_boxes() -> None:
    shell = get_ipython()
    if shell and shell.display_formatter:
        shell.display_formatter.formatters["text/html"].for_type(ipywidgets.Box, _stills)
