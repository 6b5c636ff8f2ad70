"""Gets Pyodide and its NumPy from their registries, each with the registry's own client."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from tutor.site import ExportError

_PATIENCE_SECONDS = 900


@dataclass(frozen=True)
class Download:
    name: str
    file: str
    sha256: str
    command: str  # writes the file to the working folder

    def is_at(self, path: Path) -> bool:
        return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == self.sha256


PYODIDE = Download(
    "Pyodide",
    "pyodide-314.0.8.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    "npm pack pyodide@314.0.8",
)
NUMPY = Download(
    "NumPy",
    "numpy-2.6.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    "pip download --no-deps --only-binary :all: --platform pyemscripten_2026_0_wasm32"
    " --python-version 3.14 numpy==2.6.0",
)


def cache() -> Path:
    return user_cache_path("trick-tutor", appauthor=False, ensure_exists=True)


def find(download: Download, folder: Path) -> Path:
    """The file in a folder that the user has filled."""
    path = folder / download.file
    if not download.is_at(path):
        problem = "is damaged: its SHA-256 is not the expected one" if path.exists() else "is missing"
        raise ExportError(f"{path} {problem}. Run this in that folder: {download.command}")
    return path


def fetch(download: Download, tell: Callable[[str], None]) -> Path:
    """The file in the cache, where it is first put if need be."""
    path = cache() / download.file
    if not download.is_at(path):
        tell(f"Downloading {download.name}…")
        with tempfile.TemporaryDirectory(dir=cache()) as folder:
            _run(download, folder)
            if not download.is_at(fetched := Path(folder, download.file)):
                raise ExportError(f"The {download.name} that was downloaded lacks the expected SHA-256.")
            fetched.replace(path)
    return path


def _run(download: Download, folder: str) -> None:
    client, *arguments = download.command.split()
    other_way = "or name files that were fetched elsewhere with --runtime"
    if client == "pip":
        command = [sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments]
    elif npm := shutil.which(client):
        command = [npm, "--loglevel=error", "--fetch-retries=1", "--fetch-retry-mintimeout=1000", *arguments]
    else:
        raise ExportError(
            f"{download.name} is fetched with npm, which is missing. Install Node.js, {other_way}."
        )
    try:
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=_PATIENCE_SECONDS)
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        said = (error.stderr or b"").decode(errors="replace").strip()[-1000:] or str(error)
        raise ExportError(
            f"{download.name} could not be downloaded. `{download.command}` said: “{said}” "
            f"Mend that, {other_way}."
        ) from error
