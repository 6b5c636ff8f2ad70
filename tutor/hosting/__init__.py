"""Runs the tutor: Voilà for learners (`server`) and JupyterLab for notebook users (`lab`).

Kernels import this package too, so it loads nothing itself.
"""

import sys

# jsonschema, which Jupyter loads, takes this as not installed. It would spend seconds of every start on
# building parsers for a format that no schema here has.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


class HostingError(Exception):
    """The tutor cannot start; the message says why and what to try."""
