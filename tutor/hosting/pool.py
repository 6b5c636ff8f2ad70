"""Kernels that have run a notebook. Each visitor gets one, and a few stand ready for the opening page.

Voilà's own pool fails when visitors arrive together, and can neither be capped nor tell when one has left.
"""

import asyncio
import copy
import logging
import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from voila.execute import VoilaExecutor

from tutor.hosting import HostingError
from tutor.hosting.processes import KernelProcesses
from tutor.hosting.reading import Notebook

SPARE = 4
_STARTED_AT_ONCE = 8
_CELL_SECONDS = 120
_WIDGET = "application/vnd.jupyter.widget-view+json"
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Patience:
    """How many seconds a kernel is kept for a visitor who may be gone."""

    arriving: float = 90  # the page was sent and has not connected: a whole class may share a slow Wi-Fi
    disconnected: float = 15
    silent: float = 15 * 60  # a page in view sends a message every 20 s


@dataclass(eq=False)
class AppKernel:
    kernel_id: str
    notebook: Notebook
    parts: list[Any]  # of the page: prose as HTML, and outputs for Voilà to draw
    kept_until: float = 0
    hang_ups: set[Callable[[], None]] = field(default_factory=set)  # one for each open websocket

    def keep(self, seconds: float) -> None:
        self.kept_until = time.monotonic() + seconds


class KernelPool:
    def __init__(
        self, processes: KernelProcesses, notebooks: Mapping[str, Notebook], most: int, patience: Patience
    ) -> None:
        self.patience = patience
        self.notebooks = notebooks
        self.taken: dict[str, AppKernel] = {}
        self._processes = processes
        self._most = most
        self._arriving = 0
        self._spare: deque[AppKernel] = deque()
        self._starting = asyncio.Semaphore(_STARTED_AT_ONCE)
        self._restock = True

    @property
    def free(self) -> int:
        return self._most - len(self.taken) - self._arriving

    async def rehearse(self, name: str) -> None:
        """Run a notebook once, with its warnings on the console. Raises HostingError if a cell fails."""
        kernel = await self._start(name, quiet=False)
        if kernel.notebook is self.notebooks[""]:
            self._spare.append(kernel)
        else:
            await self._processes.end(kernel.kernel_id)

    async def open(self) -> None:
        """Start the spare kernels."""
        self._spare.extend(await asyncio.gather(*(self._start() for _ in range(self._missing()))))

    async def take(self, name: str = "") -> AppKernel | None:
        """A kernel for a new visitor, or None when all are busy."""
        if self.free <= 0:
            return None
        self._arriving += 1  # counted before the first await, so that a crowd cannot pass the cap
        try:
            kernel = await self._find(name)
        finally:
            self._arriving -= 1
        kernel.keep(self.patience.arriving)
        self.taken[kernel.kernel_id] = kernel
        self._restock = True
        return kernel

    async def release(self, kernel: AppKernel) -> None:
        """End a visit. Doing so twice is harmless."""
        if self.taken.pop(kernel.kernel_id, None):
            for hang_up in list(kernel.hang_ups):
                hang_up()
            await self._processes.end(kernel.kernel_id)

    async def tend(self) -> None:
        """For ever: end the kernels that have died or lost their visitor, and replace the spare ones."""
        while True:
            await asyncio.sleep(1)
            try:
                for kernel in list(self.taken.values()):
                    abandoned = time.monotonic() > kernel.kept_until
                    if abandoned or not await self._processes.alive(kernel.kernel_id):
                        await self.release(kernel)
                if self._restock and not self._arriving and self._missing() > 0:
                    self._spare.append(await self._start())
                if self._missing() < 0:  # a crowd took the last places while that one was starting
                    await self._processes.end(self._spare.pop().kernel_id)
            except Exception:
                self._restock = False  # until the next visitor, or a lasting fault would flood the log
                log.exception("A kernel could not be started or ended.")

    def _missing(self) -> int:
        return min(SPARE, self.free) - len(self._spare)

    async def _find(self, name: str) -> AppKernel:
        while self._spare and self.notebooks[name] is self.notebooks[""]:
            kernel = self._spare.popleft()
            if await self._processes.alive(kernel.kernel_id):
                return kernel
            await self._processes.end(kernel.kernel_id)
        try:
            return await self._start(name)
        except RuntimeError:  # the kernel died as it started: on Windows, another may have taken its port
            return await self._start(name)

    async def _start(self, name: str = "", *, quiet: bool = True) -> AppKernel:
        notebook = self.notebooks[name]
        async with self._starting:
            kernel_id = await self._processes.start_kernel(kernel_name="python3")
            try:
                return AppKernel(kernel_id, notebook, await self._run(notebook, kernel_id, quiet))
            except BaseException:
                await self._processes.end(kernel_id)
                raise

    async def _run(self, notebook: Notebook, kernel_id: str, quiet: bool) -> list[Any]:
        node = copy.deepcopy(notebook.node)
        executor = VoilaExecutor(node, km=self._processes.get_kernel(kernel_id), timeout=_CELL_SECONDS)
        executor.coalesce_streams = True
        client = await executor.async_start_new_kernel_client()
        ours = "__import__('tutor.hosting.kernel').hosting.kernel"
        try:
            client.execute(f"{ours}.begin({str(notebook.path.parent)!r}, {quiet})", silent=True)
            for index, cell in enumerate(node.cells):
                place = "The app" if notebook.is_app else f"{notebook.path.name}, cell {index + 1},"
                try:
                    await executor.async_execute_cell(cell, index)
                except CellExecutionError as error:
                    raise HostingError(f"{place} fails with {error.ename}: {error.evalue}") from error
                except CellTimeoutError as error:
                    raise HostingError(f"{place} takes over {_CELL_SECONDS} seconds.") from error
                except DeadKernelError as error:
                    raise HostingError(f"{place} ends its kernel.") from error
            await executor.async_wait_for_reply(client.execute(f"{ours}.speak_up()", silent=True))
        finally:
            client.stop_channels()
        parts: list[Any] = []
        for index, cell in enumerate(node.cells):
            if index in notebook.prose:
                parts.append(notebook.prose[index])
            parts += [_drawable(output) for output in cell.outputs if output.output_type != "error"]
        return parts


def _drawable(output: Any) -> dict[str, Any]:
    data = {"text/plain": output.text} if output.output_type == "stream" else output.data
    if _WIDGET in data:
        data = {_WIDGET: data[_WIDGET]}  # without its still
    return {"data": data, "metadata": output.get("metadata", {}), "trusted": True}
