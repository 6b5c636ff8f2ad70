"""The tests' own tools."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

STOP_A_SERVER = """
import signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)
from tests.support.servers import Server
with Server([sys.executable, "-c", "import time; print('up'); time.sleep(60)"], "(up)") as server:
    print(server.stop())
"""


@pytest.mark.skipif(os.name != "posix", reason="only there is a server stopped by Ctrl-C")
def test_a_server_is_stopped_though_the_tests_ignore_ctrl_c():
    status = subprocess.check_output([sys.executable, "-c", STOP_A_SERVER], cwd=Path(__file__).parents[1])
    assert int(status) == -2
