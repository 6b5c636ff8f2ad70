import os
import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.support.servers import TUTOR
from tutor.cli import main
from tutor.hosting import server


def tutor(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def refusal(*arguments):
    result = tutor(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert len(result.stderr.splitlines()) == 1
    return result.stderr


@pytest.fixture
def served(monkeypatch):
    """What `tutor serve` asks of the server."""
    asked = {}
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(server, "serve", asked.update)
    return asked


def test_serve_is_private_and_on_a_fixed_port_by_default(served):
    assert tutor("serve").exit_code == 0
    assert (served["host"], served["port"], served["browser"]) == ("127.0.0.1", 8866, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["serve", "--port", "70000"], "--port"),
        (["serve", "--max-visitors", "0"], "--max-visitors"),
        (["serve", "--base-url", "http://school/cards"], "--base-url"),
        (["serve", "--lessons", "no-such-folder"], "no-such-folder"),
        (["serve", "--prot", "1"], "--port"),
        (["lab", __file__], "is a file"),
        (["lab", f"{__file__}/notebooks"], "test_cli.py"),
        (["deal"], "deal"),
    ],
)
def test_bad_arguments_get_one_line(arguments, cause):
    assert cause in refusal(*arguments)


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal("serve", "--port", port)


def test_help_loads_nothing_heavy():
    code = "import sys, tutor.cli; print(*{'voila', 'numpy', 'ipywidgets', 'tornado'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "\n"
    assert b"serve" in subprocess.check_output([*TUTOR, "--help"])
