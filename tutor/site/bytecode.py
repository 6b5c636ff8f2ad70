"""Compiles modules for Pyodide's Python, by running it under Node. Compiling is most of its start."""

import hashlib
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from tutor.site import archives, downloads
from tutor.site.archives import Files

_SCRIPT = Path(__file__).with_name("static") / "compile.mjs"


class Compiler:
    def __init__(self, pyodide: Files, tell: Callable[[str], None]) -> None:
        self._pyodide = pyodide
        self._tell = tell
        self._node = shutil.which("node")
        if not self._node:
            tell("Node.js is missing, so nothing is compiled, and the site will start more slowly.")

    def compiled(self, name: str, files: Files) -> Files:
        """The files, with bytecode in place of each source. The last of each name is cached."""
        sources = archives.zipped(files)
        inputs = [sources, _SCRIPT.read_bytes(), downloads.PYODIDE.sha256.encode()]
        cached = downloads.cache() / f"{name}-{hashlib.sha256(b''.join(inputs)).hexdigest()[:16]}.zip"
        if cached.exists():
            return archives.unzipped(cached.read_bytes())
        if not self._node:
            return files
        self._tell(f"Compiling {name}…")
        with tempfile.TemporaryDirectory(dir=downloads.cache()) as folder:
            for file, data in (self._pyodide | {"sources.zip": sources}).items():
                Path(folder, file).write_bytes(data)
            if subprocess.run([self._node, _SCRIPT, folder], capture_output=True).returncode:
                self._tell("This Node.js cannot run Pyodide, so the site will start more slowly.")
                self._node = None
                return files
            result = Path(folder, "compiled.zip")
            compiled = archives.unzipped(result.read_bytes())
            for earlier in downloads.cache().glob(f"{name}-{'?' * 16}.zip"):
                earlier.unlink(missing_ok=True)
            result.replace(cached)
        return compiled
