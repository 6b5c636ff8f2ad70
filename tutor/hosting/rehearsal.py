"""Imported once, by the process that every kernel is forked from.

Whatever is loaded here is ready at once in each kernel, and its memory is shared between them. So a
module that the app imports must not keep a thread or a random generator: all visitors would get its copy.
"""

import gc
from contextlib import suppress

from tutor.hosting import kernel


def _rehearse() -> None:
    import numpy.random  # noqa: F401
    from ipywidgets import Widget

    from tutor.widgets import App

    try:
        App()
    finally:
        Widget.close_all()


kernel.load()
with suppress(Exception):  # the first real kernel meets the same error, and reports it
    _rehearse()
gc.collect()
gc.freeze()  # or each kernel's collector would write to, and so copy, every shared page
