"""Starting and stopping."""

import json
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.support.servers import is_running, serve_notebook, wait_for, write_notebook
from tests.support.visitors import Visitor
from tutor.hosting.server import _room_for


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["ctrl-c", "terminate", "kill"])
def test_no_process_is_left_behind(counter, tmp_path_factory, ending):
    temporary = tmp_path_factory.mktemp("t")
    with serve_notebook(counter, max_visitors=2, env={"TMPDIR": str(temporary)}) as server:
        Visitor(server.url).connect().ask("add")
        children = server.process.children(recursive=True)
        assert len(children) >= 2
        if ending != "ctrl-c":
            getattr(server.process, ending)()
            server.process.wait()
        status = server.stop()
        wait_for(lambda: not any(map(is_running, children)))
        if ending != "kill":
            assert status == 0
            assert server.log.endswith("Press Ctrl-C to stop.\n")
            assert not list(temporary.iterdir())


@pytest.mark.slow
def test_the_lessons_folder_reaches_the_kernel_and_the_users_own_jupyter_and_folder_do_not(counter, tmp_path):
    ran = tmp_path / "ran"
    script = f"open({str(ran)!r}, 'w').close()"
    files = {
        "kernels/python3/kernel.json": json.dumps({"argv": ["no-such-python"], "display_name": "Other"}),
        "profile_default/startup/mine.py": script,
        "voila.py": script,
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    env = dict.fromkeys(["JUPYTER_PATH", "JUPYTER_CONFIG_DIR", "IPYTHONDIR"], str(tmp_path))
    env |= {"PYTHONSAFEPATH": "1", "TUTOR_LESSONS": "/lessons"}
    server = serve_notebook(counter, max_visitors=1, env=env, cwd=tmp_path)
    with server, Visitor(server.url) as visitor:
        assert Path(visitor.ask("add")["prefix"]) == Path(sys.prefix)
        assert visitor.ask("add")["lessons"] == "/lessons"
    assert not ran.exists()


@pytest.mark.slow
def test_an_app_that_cannot_start_says_why(tmp_path):
    notebook = write_notebook(tmp_path / "broken.ipynb", "raise KeyError('no deck')")
    ended = subprocess.run(serve_notebook(notebook).command, capture_output=True, text=True, timeout=120)
    assert "HostingError: The app fails with KeyError: 'no deck'" in ended.stderr


@pytest.mark.parametrize(
    ("system", "asked", "given"), [("Windows", 40, 35), ("Windows", 9, 9), ("Linux", 99, 99)]
)
def test_windows_gets_no_more_visitors_than_its_event_loop_has_sockets_for(monkeypatch, system, asked, given):
    monkeypatch.setattr("platform.system", lambda: system)
    told = []
    assert _room_for(asked, told.append) == given
    assert bool(told) == (given < asked)


def test_an_idle_connection_is_closed(classroom):
    address = urlsplit(classroom.url)
    with socket.create_connection((address.hostname, address.port), timeout=60) as idle:
        assert idle.recv(1) == b""


def test_a_kernel_does_not_call_appnope(classroom):
    with Visitor(classroom.url) as visitor:
        assert visitor.ask("look")["appnope"] is False
