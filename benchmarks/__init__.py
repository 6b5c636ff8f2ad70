"""Speed and memory, each beside a peer in the same run. Here is what the benchmarks share."""

import os
import platform
import re
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.support import servers

_ONE_BUTTON = """
import ipywidgets

button = ipywidgets.Button(description="0")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button
"""


@dataclass(frozen=True)
class Row:
    """`most` and `least` bound the ratio to the peer or, where there is no peer, the figure itself."""

    work: str
    ours: float
    peer: float | None = None
    most: float | None = None
    least: float | None = None

    def cells(self) -> list[str]:
        judged = self.ours if self.peer is None else self.ours / self.peer
        target, verdict = "", ""
        if self.most is not None:
            target, verdict = f"≤ {self.most:g}", "met" if judged <= self.most else "MISSED"
        if self.least is not None:
            target, verdict = f"≥ {self.least:g}", "met" if judged >= self.least else "MISSED"
        peer, ratio = ("", "") if self.peer is None else (_figure(self.peer), f"{judged:.2f}")
        return [self.work, _figure(self.ours), peer, ratio, target, verdict]


def _figure(number: float) -> str:
    digits = 0 if isinstance(number, int) or number >= 100 else 1 if number >= 10 else 2
    return f"{number:,.{digits}f}"


def hardware() -> str:
    processor = platform.processor() or platform.machine()
    with suppress(OSError, TypeError):
        processor = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())[1]
    gigabytes = psutil.virtual_memory().total / 2**30
    return (
        f"{processor}, {os.cpu_count()} cores, {gigabytes:.0f} GB, {platform.system()}, "
        f"Python {platform.python_version()}"
    )


def report(rows: Iterable[Row]) -> None:
    """Print a Markdown table that also reads well in a terminal."""
    lines = [["Work", "Ours", "Peer", "Ratio", "Target", "Result"], *(row.cells() for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    print(f"\n{hardware()}\n")
    for line in lines:
        print("|", " | ".join(map(str.ljust, line, widths)), "|")


@contextmanager
def stock_voila() -> Iterator[servers.Server]:
    """The peer: `voila` as it comes, away from the user's settings, on a notebook with one button."""
    with tempfile.TemporaryDirectory() as home:
        notebook = servers.write_notebook(Path(home, "button.ipynb"), _ONE_BUTTON)
        private = {f"JUPYTER_{name}_DIR": f"{home}/{name}" for name in ("CONFIG", "DATA", "RUNTIME")}
        command = [sys.executable, "-m", "voila", notebook, "--no-browser", "--Voila.ip=127.0.0.1"]
        command.append(f"--port={servers.free_port()}")
        ready = r"(http://127\.0\.0\.1:\d+/)\s"
        with servers.Server(command, ready, private | {"IPYTHONDIR": home}, home) as server:
            yield server
