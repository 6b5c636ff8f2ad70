"""The one module of this package that runs in the browser: it joins the worker to the app's session."""

import gc
import importlib
import json
import sys
from collections.abc import Callable
from importlib.machinery import PathFinder


class _NumPyOnDemand:
    """The last finder of modules, so it is asked for NumPy only while that is not installed."""

    def __init__(self, install: Callable[[], object]) -> None:
        self._install = install

    def find_spec(self, name: str, *_: object) -> object:
        if name != "numpy":
            return None
        self._install()
        importlib.invalidate_caches()
        return PathFinder.find_spec(name)


def start(install_numpy: Callable[[], object]) -> Callable[[str], str]:
    """The function that answers a message of the page. Both are JSON."""
    sys.meta_path.append(_NumPyOnDemand(install_numpy))  # type: ignore[arg-type]
    gc.disable()  # what starting makes is kept, so looking for garbage would only cost time
    from tutor.ui.routes import app_session

    session = app_session()
    gc.freeze()
    gc.enable()
    return lambda message: json.dumps(session.exchange(json.loads(message)))
