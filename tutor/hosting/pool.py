"""Kernels that have run the app's notebook. Each visitor gets one, and a few stand ready.

Voilà's own pool fails when visitors arrive together, and can neither be capped nor tell when one has left.
"""

import asyncio
import copy
import logging
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from nbformat import NotebookNode
from voila.execute import VoilaExecutor

from tutor.hosting.processes import KernelProcesses

SPARE = 4
_STARTED_AT_ONCE = 8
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
    outputs: list[dict[str, Any]]  # the widgets that the notebook showed
    kept_until: float = 0
    hang_ups: set[Callable[[], None]] = field(default_factory=set)  # one for each open websocket

    def keep(self, seconds: float) -> None:
        self.kept_until = time.monotonic() + seconds


class KernelPool:
    def __init__(
        self, processes: KernelProcesses, notebook: NotebookNode, most: int, patience: Patience
    ) -> None:
        self.patience = patience
        self.taken: dict[str, AppKernel] = {}
        self._processes = processes
        self._notebook = notebook
        self._most = most
        self._arriving = 0
        self._spare: deque[AppKernel] = deque()
        self._starting = asyncio.Semaphore(_STARTED_AT_ONCE)
        self._restock = True

    @property
    def free(self) -> int:
        return self._most - len(self.taken) - self._arriving

    async def open(self) -> None:
        """Start the spare kernels. Raises whatever the notebook raises."""
        self._spare.append(await self._start())
        self._spare.extend(await asyncio.gather(*(self._start() for _ in range(self._missing()))))

    async def take(self) -> AppKernel | None:
        """A kernel for a new visitor, or None when all are busy."""
        if self.free <= 0:
            return None
        self._arriving += 1  # counted before the first await, so that a crowd cannot pass the cap
        try:
            kernel = await self._find()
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

    async def _find(self) -> AppKernel:
        while self._spare:
            kernel = self._spare.popleft()
            if await self._processes.alive(kernel.kernel_id):
                return kernel
            await self._processes.end(kernel.kernel_id)
        try:
            return await self._start()
        except RuntimeError:  # the kernel died as it started: on Windows, another may have taken its port
            return await self._start()

    async def _start(self) -> AppKernel:
        async with self._starting:
            kernel_id = await self._processes.start_kernel(kernel_name="python3")
            try:
                return AppKernel(kernel_id, await self._run_notebook(kernel_id))
            except BaseException:
                await self._processes.end(kernel_id)
                raise

    async def _run_notebook(self, kernel_id: str) -> list[dict[str, Any]]:
        notebook = copy.deepcopy(self._notebook)
        executor = VoilaExecutor(notebook, km=self._processes.get_kernel(kernel_id), timeout=120)
        client = await executor.async_start_new_kernel_client()
        try:
            for index, cell in enumerate(notebook.cells):
                await executor.async_execute_cell(cell, index, store_history=False)
        finally:
            client.stop_channels()
        return [
            {"data": {_WIDGET: output.data[_WIDGET]}, "metadata": {}, "trusted": True}
            for cell in notebook.cells
            for output in cell.get("outputs", ())
            if _WIDGET in output.get("data", ())
        ]
