"""`tutor lab`: JupyterLab on the notebooks, in this environment's Python and with no call to another host."""

import signal
from pathlib import Path
from typing import Any

from tutor.hosting import notebooks

DEFAULT_FOLDER = Path("trick-tutor-notebooks")


def folder_to_open(folder: Path | None) -> Path:
    """The folder to work in, with the notebooks in it. A checkout's notebooks are opened where they are."""
    if folder is None and not notebooks.INSTALLED:
        return notebooks.FOLDER
    folder = (folder or DEFAULT_FOLDER).resolve()
    notebooks.copy_to(folder)
    return folder


def launch(folder: Path, browser: bool) -> None:
    """Run JupyterLab until it is stopped."""
    from jupyterlab.labapp import LabApp
    from traitlets.config import Config

    config = Config()
    config.ServerApp.root_dir = str(folder)
    config.ServerApp.open_browser = config.LabApp.open_browser = browser
    config.ServerApp.kernel_spec_manager_class = "tutor.hosting.kernelspecs.ThisPython"
    config.ServerApp.contents_manager_class = "tutor.hosting.reopening.WithStills"
    config.ServerApp.default_url = config.LabApp.default_url = "/lab/tree/start.ipynb"
    config.ServerApp.allow_root = True  # containers often have no other user
    config.LabApp.news_url = None
    config.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
    config.LabApp.extension_manager = "readonly"  # the default one lists PyPI
    config.ServerApp.tornado_settings = {"page_config_hook": _keep_offline}
    server = LabApp.initialize_server(argv=[], config=config)  # type: ignore[no-untyped-call]
    # Away from a Unix terminal, Jupyter meets Ctrl-C without cleaning up, and can hang.
    signal.signal(signal.SIGINT, lambda *_: server.stop(from_signal=True))
    server.start()


def _keep_offline(handler: object, page_config: dict[str, Any]) -> dict[str, Any]:
    """Voilà's preview loads fonts from a CDN, and the announcements offer to fetch news."""
    online = ["@voila-dashboards/jupyterlab-preview", "@jupyterlab/apputils-extension:announcements"]
    disabled = [*page_config.get("disabledExtensions", ()), *online]
    return page_config | {"disabledExtensions": disabled, "buildCheck": False}
