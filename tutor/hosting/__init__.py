"""Runs the tutor: Voilà for learners (`server`) and JupyterLab for notebook users (`lab`).

Kernels import this package too, so it loads nothing itself.
"""


class HostingError(Exception):
    """The tutor cannot start; the message says why and what to try."""
