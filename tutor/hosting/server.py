"""`tutor serve`: Voilà, cut down to some notebooks and made fit for a class."""

import asyncio
import logging
import platform
import re
import signal
import socket
import tempfile
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import voila
from tornado.httpserver import HTTPServer
from tornado.web import Application, RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.utils import get_page_config

from tutor.hosting import HostingError, address, assets, notebooks, processes, reading
from tutor.hosting.channel import Channel
from tutor.hosting.kernelspecs import ThisPython
from tutor.hosting.pages import Goodbye, KernelModel, Page
from tutor.hosting.pool import KernelPool, Patience

_EXTENSIONS = ["@voila-dashboards/widgets-manager8", "@jupyter-widgets/jupyterlab-manager", "anywidget"]
# Voilà loads MathJax, a third of its page, unless it is given another one. This one does nothing.
_NO_MATHJAX = (
    "data:text/javascript,MathJax={Hub:{Config(){},Configured(){},Queue(){},Register:{StartupHook(){}}}}//"
)
_FILE = r"(\w[\w.-]*)"
# A browser holds up to six connections open long after the page has loaded.
_IDLE_SECONDS = 5
# There, the event loop dies at its 513th socket. An arriving visitor takes 12, and the server needs some.
_MOST_VISITORS_ON_WINDOWS = 35


class _Voila(Voila):  # type: ignore[misc]
    pool: KernelPool

    def load_config_file(self, *args: Any, **kwargs: Any) -> None:
        """The user's Voilà settings are for their own dashboards, and could open routes here."""

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        page_config = get_page_config(self.base_url, settings, self.log, self.voila_configuration)
        page_config["fullStaticUrl"] += f"/{voila.__version__}"
        page_config["fullMathjaxUrl"] = _NO_MATHJAX
        # The rest describes the extensions' folders on this computer.
        page_config["federated_extensions"] = [
            {key: extension[key] for key in ("name", "load", "extension")}
            for extension in page_config["federated_extensions"]
        ]
        return settings | {
            "page_config": page_config,
            "websocket_compression_options": {"compression_level": 1},
            "ws_ping_interval": 10_000,  # a phone that fell asleep closes nothing; 3 missed pings do
            "log_function": lambda handler: None,
        }

    def init_handlers(self) -> list[Any]:
        """Every route there is. Voilà's routes for files, templates, themes and kernels are left out."""
        scripts = next(Path(path) for path in self.static_paths if Path(path, "voila.js").exists())
        extensions = {
            name: next(Path(root, name) for root in self.labextensions_path if Path(root, name).is_dir())
            for name in _EXTENSIONS
        }
        version, pool = re.escape(voila.__version__), {"pool": self.pool}
        routes = [
            ("", Page, pool),
            (r"([^/]+\.ipynb)", Page, pool),
            ("api/kernels/([^/]+)", KernelModel, pool),
            ("api/kernels/([^/]+)/channels", Channel, pool),
            ("voila/api/shutdown/([^/]+)", Goodbye, pool),
            (f"voila/static/{version}/{_FILE}", assets.Lasting, {"path": scripts}),
            # A page that has lost its kernel asks here whether the server is back.
            (f"voila/static/{_FILE}", assets.Uncached, {"path": scripts}),
            *(
                (f"voila/labextensions/{name}/static/{_FILE}", assets.Lasting, {"path": folder / "static"})
                for name, folder in extensions.items()
            ),
        ]
        base = re.escape(self.base_url)
        to_the_page = (f"(?:/|{base[:-1]})", RedirectHandler, {"url": self.base_url, "permanent": False})
        return [*((base + path, *rest) for path, *rest in routes), to_the_page]


def _voila(path: str, folder: str) -> _Voila:
    config = Config()
    config.VoilaConfiguration.multi_kernel_manager_class = processes.KernelProcesses
    config.VoilaConfiguration.kernel_spec_manager_class = ThisPython
    config.VoilaConfiguration.extension_allowlist = _EXTENSIONS
    config.ZMQChannelsWebsocketConnection.limit_rate = False  # it would drop a widget's answers
    app = _Voila(
        config=config, base_url=path, root_dir=folder, connection_dir=folder, log_level=logging.ERROR
    )
    app.initialize([])
    return app


def serve(
    *,
    host: str,
    port: int,
    max_visitors: int,
    base_url: str = "/",
    browser: bool = False,
    tutorial: Path | None = None,
    app_notebook: Path = notebooks.FOLDER / "app.ipynb",
    patience: Patience = Patience(),  # noqa: B008 (frozen)
    tell: Callable[[str], None] = print,
) -> None:
    """Serve the app until Ctrl-C, or in its place a `tutorial`: a notebook or a folder of them."""
    path = address.base_path(base_url)
    served = reading.read_notebooks(tutorial, tell) if tutorial else reading.read_app(app_notebook)
    sockets = address.listen(host, port)
    max_visitors = _room_for(max_visitors, tell)
    processes.prepare()
    logging.getLogger("tornado").setLevel(logging.ERROR)  # it warns of every phone that falls asleep

    async def run(app: _Voila) -> None:
        stopping = _stop_on_signals()
        settings = app.init_settings()
        app.pool = KernelPool(app.kernel_manager, served, max_visitors, patience)
        routes = Application(app.init_handlers(), compress_response=True, **settings)
        server = HTTPServer(routes, max_body_size=4096, idle_connection_timeout=_IDLE_SECONDS)
        try:
            await _open(app.pool, stopping, tell)
            if stopping.is_set():
                return
            server.add_sockets(sockets)
            link = _announce(host, sockets, path, tell)
            if browser:  # in a thread, as some browsers do not return until they are closed
                threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
            tending = asyncio.create_task(app.pool.tend())
            await stopping.wait()
            tending.cancel()
        finally:
            server.stop()
            logging.disable()  # visitors cut off in mid-request are no news
            await app.kernel_manager.shutdown_all(now=True)

    with tempfile.TemporaryDirectory(prefix="tutor", ignore_cleanup_errors=True) as folder:
        asyncio.run(run(_voila(path, folder)))


def _room_for(visitors: int, tell: Callable[[str], None]) -> int:
    if platform.system() != "Windows" or visitors <= _MOST_VISITORS_ON_WINDOWS:
        return visitors
    tell(f"On Windows, one server has room for {_MOST_VISITORS_ON_WINDOWS} visitors at once.")
    return _MOST_VISITORS_ON_WINDOWS


def _stop_on_signals() -> asyncio.Event:
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()

    def stop(*_: object) -> None:
        with suppress(RuntimeError):  # a second Ctrl-C, after the loop has closed
            loop.call_soon_threadsafe(stopping.set)

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        # A hang-up stays ignored under nohup.
        if (number := getattr(signal, name, None)) and (name != "SIGHUP" or not signal.getsignal(number)):
            signal.signal(number, stop)
    return stopping


async def _open(pool: KernelPool, stopping: asyncio.Event, tell: Callable[[str], None]) -> None:
    """Run each notebook once, so that a failing cell stops the server now and not in front of the class."""
    try:
        for name in [name for name in pool.notebooks if name] or [""]:
            if stopping.is_set():
                return
            if name:
                tell(f"Trying {name}…")
            await pool.rehearse(name)
        await pool.open()
    except (RuntimeError, EOFError) as error:
        raise HostingError(f"A kernel does not start: {error}") from error


def _announce(host: str, sockets: list[socket.socket], path: str, tell: Callable[[str], None]) -> str:
    port = sockets[0].getsockname()[1]
    link = address.url(host, port, path)
    lines = [f"Trick Tutor is at {link}"]
    shared = [address.url(ip, port, path) for ip in address.for_phones([s.getsockname()[0] for s in sockets])]
    if shared:
        lines.append(f"Phones on the same network: {' or '.join(shared)}")
        lines.append(address.qr_code(shared[0]))
    tell("\n".join([*lines, "Press Ctrl-C to stop."]))
    return link
