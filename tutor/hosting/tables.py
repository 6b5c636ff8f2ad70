"""A table is a kernel that has run the app's notebook. Each visitor gets one, and a few stand ready.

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

from tutor.hosting.processes import Kernels

SPARE = 4
_LAID_AT_ONCE = 8
_WIDGET = "application/vnd.jupyter.widget-view+json"
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Patience:
    """How many seconds a table is kept for a visitor who may be gone."""

    arriving: float = 90  # the page was sent and has not connected: a whole class may share a slow Wi-Fi
    disconnected: float = 15
    silent: float = 15 * 60  # a page in view sends a message every 20 s


@dataclass(eq=False)
class Table:
    kernel_id: str
    outputs: list[dict[str, Any]]  # the widgets that the notebook showed
    kept_until: float = 0
    hang_ups: set[Callable[[], None]] = field(default_factory=set)  # one for each open websocket

    def keep(self, seconds: float) -> None:
        self.kept_until = time.monotonic() + seconds


class Tables:
    def __init__(self, kernels: Kernels, notebook: NotebookNode, most: int, patience: Patience) -> None:
        self.patience = patience
        self.taken: dict[str, Table] = {}
        self._kernels = kernels
        self._notebook = notebook
        self._most = most
        self._arriving = 0
        self._spare: deque[Table] = deque()
        self._laying = asyncio.Semaphore(_LAID_AT_ONCE)
        self._restock = True

    @property
    def free(self) -> int:
        return self._most - len(self.taken) - self._arriving

    async def open(self) -> None:
        """Lay the spare tables. Raises whatever the notebook raises."""
        self._spare.append(await self._lay())
        self._spare.extend(await asyncio.gather(*(self._lay() for _ in range(self._missing()))))

    async def take(self) -> Table | None:
        """A table for a new visitor, or None when all are busy."""
        if self.free <= 0:
            return None
        self._arriving += 1  # counted before the first await, so that a crowd cannot pass the cap
        try:
            table = await self._find()
        finally:
            self._arriving -= 1
        table.keep(self.patience.arriving)
        self.taken[table.kernel_id] = table
        self._restock = True
        return table

    async def clear(self, table: Table) -> None:
        """End a visit. Doing so twice is harmless."""
        if self.taken.pop(table.kernel_id, None):
            for hang_up in list(table.hang_ups):
                hang_up()
            await self._kernels.end(table.kernel_id)

    async def tend(self) -> None:
        """For ever: clear the tables whose visitor or kernel is gone, and replace the spare ones."""
        while True:
            await asyncio.sleep(1)
            try:
                for table in list(self.taken.values()):
                    if time.monotonic() > table.kept_until or not await self._kernels.alive(table.kernel_id):
                        await self.clear(table)
                if self._restock and not self._arriving and self._missing() > 0:
                    self._spare.append(await self._lay())
                if self._missing() < 0:  # a crowd took the last seats while that one was being laid
                    await self._kernels.end(self._spare.pop().kernel_id)
            except Exception:
                self._restock = False  # until the next visitor, or a lasting fault would flood the log
                log.exception("A table could not be laid or cleared.")

    def _missing(self) -> int:
        return min(SPARE, self.free) - len(self._spare)

    async def _find(self) -> Table:
        while self._spare:
            table = self._spare.popleft()
            if await self._kernels.alive(table.kernel_id):
                return table
            await self._kernels.end(table.kernel_id)
        try:
            return await self._lay()
        except RuntimeError:  # the kernel died as it started: on Windows, another may have taken its port
            return await self._lay()

    async def _lay(self) -> Table:
        async with self._laying:
            kernel_id = await self._kernels.start_kernel(kernel_name="python3")
            try:
                return Table(kernel_id, await self._run_notebook(kernel_id))
            except BaseException:
                await self._kernels.end(kernel_id)
                raise

    async def _run_notebook(self, kernel_id: str) -> list[dict[str, Any]]:
        notebook = copy.deepcopy(self._notebook)
        executor = VoilaExecutor(notebook, km=self._kernels.get_kernel(kernel_id), timeout=120)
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
