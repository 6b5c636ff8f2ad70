"""The script and the styles of every widget, sent once a notebook in a hidden widget of their own.

A page that is reloaded asks the kernel for all its widgets, and so gets this one again.
"""

from functools import cache
from pathlib import Path

import anywidget
import traitlets

from tutor.ui import assets

_STATIC = Path(__file__).with_name("static")


def read(*names: str) -> str:
    return "\n".join((_STATIC / name).read_text(encoding="utf-8") for name in names)


def script() -> str:
    return assets.script() + read("voila.js", "host.js")


def styles() -> str:
    return assets.styles() + read("components.css", "host.css")


class _Kit(anywidget.AnyWidget):
    _esm = "export default {};"
    script = traitlets.Unicode().tag(sync=True)
    styles = traitlets.Unicode().tag(sync=True)

    def set_state(self, sync_data: object) -> None:
        """A page may not change it."""


@cache
def _kit() -> _Kit:
    return _Kit(script=script(), styles=styles())


def reference() -> str:
    """The name by which `loader.js` finds the kit."""
    if _kit().comm is None:  # by Widget.close_all
        _kit.cache_clear()
    return f"anywidget:{_kit().model_id}"
