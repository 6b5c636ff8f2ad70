"""Runs `tutor serve`, `tutor lab` or any other server as a process of its own."""

import os
import re
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import nbformat
import psutil

TUTOR = [sys.executable, "-m", "tutor"]

# Under `nohup … &` Ctrl-C is ignored, and every server would inherit that. A handler is not inherited.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, lambda *_: None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition, seconds=60):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still not true after {seconds} s"
        time.sleep(0.05)
    return value


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Server:
    """A context manager. It is entered once the output matches `ready`, whose group is then `.url`."""

    def __init__(self, command, ready=r"Trick Tutor is at (\S+)\s", env=None, cwd=None):
        self.command, self._ready, self._env, self._cwd = list(map(str, command)), ready, env or {}, cwd

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "log")
        with self._log.open("wb") as log:
            self.process = psutil.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env={**os.environ, "PYTHONUNBUFFERED": "1", **self._env},
                cwd=self._cwd,
                start_new_session=True,
            )
        try:
            wait_for(lambda: re.search(self._ready, self.log) or self.process.poll() is not None, 180)
            found = re.search(self._ready, self.log)
            assert found, f"the server ended:\n{self.log}"
        except BaseException:
            self.__exit__()
            raise
        self.url = found[1]
        return self

    def __exit__(self, *_):
        self.stop()
        self._folder.cleanup()

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def kernels(self):
        """The kernels' processes, spare ones included. The helpers beside them have no ZeroMQ threads."""
        found = []
        for child in self.process.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if child.num_threads() > 2:
                    found.append(child)
        return found

    @contextmanager
    def paused(self):
        """The server passes nothing on meanwhile."""
        self.process.suspend()
        try:
            yield
        finally:
            self.process.resume()

    def stop(self):
        """Press Ctrl-C, and give the exit status."""
        if self.process.poll() is None:
            if os.name == "posix":
                os.killpg(self.process.pid, signal.SIGINT)
            else:
                self.process.terminate()
            try:
                self.process.wait(30)
            except psutil.TimeoutExpired:
                self.process.kill()
                raise
        return self.process.wait()


def serve(*options, port=0, tutor=TUTOR, **how):
    """`tutor serve` on a free loopback port."""
    return Server([*tutor, "serve", "--no-browser", "--port", port, *options], **how)


def write_notebook(path, code):
    kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell(code)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernelspec}), path)
    return path


def serve_notebook(notebook, *, port=0, max_visitors=40, base_url="/", env=None, cwd=None, **patience):
    """The server of `tutor serve` on another notebook, with `Patience` fields as keywords.

    The app is not preloaded, which would double the time that it takes to start.
    """
    code = (
        "from tutor.hosting import processes; processes.PRELOADED = ['ipykernel.kernelapp', 'anywidget'];"
        "from pathlib import Path; from tutor.hosting.server import Patience, serve;"
        f"serve(host='127.0.0.1', port={port}, max_visitors={max_visitors}, base_url={base_url!r},"
        f" app_notebook=Path({str(notebook)!r}), patience=Patience(**{patience!r}))"
    )
    return Server([sys.executable, "-c", code], env=env, cwd=cwd)


@contextmanager
def lab(folder, *, tutor=TUTOR, env=None, cwd=None):
    """`tutor lab FOLDER`, away from the user's Jupyter settings.

    `.url` is the root, `.start` the address it prints, and `.notebook(name)` opens one in a new workspace.
    """
    token = secrets.token_hex(16)
    with tempfile.TemporaryDirectory() as home:
        private = {f"JUPYTER_{name}_DIR": f"{home}/{name}" for name in ("CONFIG", "DATA", "RUNTIME")}
        private |= {"IPYTHONDIR": home, "JUPYTER_TOKEN": token, "JUPYTER_PORT": str(free_port())}
        Path(home, "CONFIG").mkdir()
        Path(home, "CONFIG", "jupyter_lab_config.py").write_text("c.LabApp.expose_app_in_browser = True")
        command = [*tutor, "lab", "--no-browser", folder]
        with Server(
            command, r"(http://127\.0\.0\.1:\d+/lab\S*)\?token", private | (env or {}), cwd
        ) as server:
            server.start = f"{server.url}?token={token}"
            server.url = server.url.partition("/lab")[0] + "/"
            server.folder, server.token = Path(folder), token
            server.notebook = lambda name: (
                f"{server.url}lab/workspaces/{secrets.token_hex(4)}/tree/{name}?token={token}"
            )
            yield server
