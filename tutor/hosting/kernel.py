"""What runs in a visitor's process: an IPython kernel without the parts that only a programmer uses."""

import io
import logging
import multiprocessing
import os
import signal
import sys
import threading
from importlib import import_module
from pathlib import Path

_MODULES = [
    *("anywidget", "ipykernel.debugger", "ipykernel.kernelapp"),
    # A shell imports these as it starts, when a forked kernel could no longer share them.
    *("IPython.core.completerlib", "IPython.core.debugger", "IPython.core.oinspect"),
]


def load() -> None:
    """Import the kernel and the widgets, leaving out the debugger."""
    sys.modules["debugpy"] = None  # type: ignore[assignment]  # ipykernel takes it as not installed
    for name in _MODULES:
        import_module(name)


def run(connection_file: str) -> None:
    """Be a kernel until the server ends this process, or is itself gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    threading.Thread(target=_end_with_server, daemon=True).start()
    load()
    import comm
    from ipykernel.ipkernel import IPythonKernel
    from ipykernel.kernelapp import IPKernelApp
    from ipykernel.zmqshell import ZMQInteractiveShell
    from ipywidgets import Widget
    from traitlets.config import Config

    class QuietKernelApp(IPKernelApp):
        def log_connection_info(self) -> None:
            """Nobody connects to this kernel by hand."""

    class DiscreetShell(ZMQInteractiveShell):
        def _showtraceback(self, etype: object, evalue: object, stb: list[str]) -> None:
            """A traceback quotes the source, so it is for the server's console alone."""
            print(*stb, sep="\n", file=sys.stderr)
            super()._showtraceback(etype, "", [])  # type: ignore[no-untyped-call]

    class DiscreetKernel(IPythonKernel):
        shell_class = DiscreetShell

    # The server's own temporary folder has none of the user's IPython settings and start-up scripts.
    os.environ["IPYTHONDIR"] = str(Path(connection_file).parent)
    config = Config()
    config.Application.log_level = logging.ERROR
    config.HistoryManager.enabled = False
    config.InteractiveShell.cache_size = 0
    config.InteractiveShell.colors = "nocolor"
    config.IPKernelApp.kernel_class = DiscreetKernel
    config.Kernel._darwin_app_nap = False  # on macOS, appnope can crash a forked process
    config.Session.digest_history_size = 512  # Jupyter would keep the signatures of 65,536 messages
    app = QuietKernelApp.instance(connection_file=connection_file, config=config, capture_fd_output=False)
    app.initialize([])  # type: ignore[no-untyped-call]
    # ipykernel looks a comm up before it has handled the message that opens it, and warns for nothing.
    logging.getLogger("Comm").setLevel(logging.ERROR)
    # The page asks for the widgets' state here. It gets no target with which to create widgets.
    comm.get_comm_manager().register_target("jupyter.widget.control", Widget.handle_control_comm_opened)
    app.start()  # type: ignore[no-untyped-call]


def begin(folder: str, quiet: bool) -> None:
    """Before a notebook's cells. Its warnings never reach the page, and the console has them only once."""
    os.chdir(folder)
    sys.path.append(folder)
    sys.stderr = io.StringIO() if quiet else sys.__stderr__


def speak_up() -> None:
    """After them, a warning or an error is news."""
    sys.stderr = sys.__stderr__


def _end_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
