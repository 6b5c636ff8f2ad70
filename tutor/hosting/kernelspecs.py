"""Keeps kernels in the environment that the tutor is installed in."""

from jupyter_client.kernelspec import KernelSpecManager


class ThisPython(KernelSpecManager):
    """Looks in no folder, so `python3` is ipykernel's own kernel, whatever else the user has installed."""

    def _kernel_dirs_default(self) -> list[str]:
        return []
