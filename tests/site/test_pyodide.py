"""The exported Python, NumPy and tutor under Node, where NumPy's integers default to 32 bits."""

import gzip
import io
import json
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

from tests.site import results
from tests.test_dependencies import imported
from tests.ui.test_coming_back import ROUTES
from tutor.site import archives

HERE = Path(__file__).parent


def import_everything():
    """Code that imports each module of the app, and whatever they import, if only inside a function."""
    sources = {name: text for name, text in archives.app().items() if re.fullmatch(r"tutor/.*\.py", name)}
    modules = {name[:-3].replace("/", ".").removesuffix(".__init__") for name in sources}
    modules |= {module for text in sources.values() for module in imported(text)}
    modules -= {"tqdm"}  # shows the progress of experiments, which no screen runs
    return "".join(f"import {module}\n" for module in sorted(modules))


def test_every_module_imports_and_gives_the_results_that_it_gives_here(site, tmp_path):
    (runtime,), (app,) = site.folder.glob("runtime-*"), site.folder.glob("app-*")
    for path in runtime.iterdir():
        shutil.copy(path, tmp_path / (path.with_suffix(".mjs").name if path.suffix == ".js" else path.name))
    (tmp_path / "python_stdlib.zip").write_bytes(gzip.decompress((runtime / "python.bin").read_bytes()))
    for archive in (runtime / "numpy.zip", io.BytesIO(gzip.decompress((app / "app.bin").read_bytes()))):
        zipfile.ZipFile(archive).extractall(tmp_path / "packages")
    (tmp_path / "packages" / "results.py").write_bytes(
        (HERE / "results.py").read_bytes() + import_everything().encode()
    )

    there = subprocess.run(
        ["node", HERE / "pyodide.mjs", tmp_path, *ROUTES], capture_output=True, timeout=600
    )
    assert there.returncode == 0, there.stderr.decode()[-3000:]
    assert json.loads(there.stdout) == json.loads(results.as_json(*ROUTES))
