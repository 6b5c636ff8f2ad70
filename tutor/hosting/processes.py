"""Starts kernels by forking a process that has already loaded the app. Windows starts each afresh."""

import asyncio
import multiprocessing
import os
import signal
import sys
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager, ServerKernelManager

from tutor.hosting import kernel

if sys.platform == "win32":
    _STARTER = multiprocessing.get_context("spawn")
else:
    _STARTER = multiprocessing.get_context("forkserver")

PRELOADED = ["tutor.hosting.preload"]

# Each visitor takes several ZeroMQ sockets and some 16 open files, of which the usual limits allow too few.
_MOST_SOCKETS = 16_384


def prepare() -> None:
    """Set this process up for starting many kernels."""
    os.environ["PYTHONSAFEPATH"] = "1"  # a stray random.py in the working folder is not imported
    for library in ("OPENBLAS", "OMP", "MKL"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    if sys.platform != "win32":
        import resource
        from multiprocessing import forkserver

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)  # macOS allows no more
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))

        forkserver.set_forkserver_preload(PRELOADED)
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)  # inherited: Ctrl-C is for the server alone
        forkserver.ensure_running()
        signal.signal(signal.SIGINT, handler)


class _Provisioner(LocalProvisioner):
    """Gives Jupyter a `multiprocessing` process where it would use `subprocess`."""

    process: BaseProcess | None  # type: ignore[assignment]

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        assert isinstance(self.parent, KernelProcess)
        process = _STARTER.Process(target=kernel.run, args=(self.parent.connection_file,), daemon=True)
        process.start()
        self.process = process
        self.pid = process.pid
        return self.connection_info

    async def poll(self) -> int | None:
        return self.process.exitcode if self.process else 0

    async def wait(self) -> int | None:
        while (status := await self.poll()) is None:
            await asyncio.sleep(0.01)
        self.process = None
        return status

    async def send_signal(self, signum: int) -> None:
        """Jupyter interrupts a kernel before it ends it. Ours have nothing to save."""

    async def kill(self, restart: bool = False) -> None:
        if self.process:
            self.process.kill()

    terminate = kill


class KernelProcess(ServerKernelManager):
    """The process of one visitor's kernel."""

    async def start_kernel(self, *args: Any, **kwargs: Any) -> None:  # type: ignore[override]
        self.autorestart = False  # a restarted kernel would be empty; the page reloads instead
        self.kernel_id = kwargs["kernel_id"]
        if sys.platform != "win32":
            # Socket files, because kernels that start together can be given the same TCP port.
            self.transport = "ipc"
            self.cache_ports = False
            self.ip = str(Path(self.connection_file).with_name(self.kernel_id[:13]))  # at most 103 bytes
        self.provisioner = _Provisioner(kernel_id=self.kernel_id, kernel_spec=self.kernel_spec, parent=self)
        await super().start_kernel(*args, **kwargs)


class KernelProcesses(AsyncMappingKernelManager):
    """All the server's kernels."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(kernel_manager_class=f"{__name__}.KernelProcess", **kwargs)  # type: ignore[no-untyped-call]
        self.context.MAX_SOCKETS = min(_MOST_SOCKETS, self.context.SOCKET_LIMIT)

    async def alive(self, kernel_id: str) -> bool:
        return kernel_id in self and await ensure_async(self.get_kernel(kernel_id).is_alive())

    async def end(self, kernel_id: str) -> None:
        if kernel_id in self:
            await self.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]
