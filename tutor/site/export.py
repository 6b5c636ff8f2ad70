"""Puts the site together, and puts it in its folder whole or not at all."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from zipfile import ZIP_DEFLATED

from tutor.site import ExportError, archives, downloads, page
from tutor.site.archives import Files
from tutor.site.bytecode import Compiler
from tutor.teaching.folders import CourseFolder
from tutor.ui import assets

FORMAT = 1
RECORD = "trick-tutor-site.json"  # marks a folder as an export, and names what the export wrote in it

_STATIC = Path(__file__).with_name("static")
_BEFORE_PLAY = ("pyodide.asm.wasm", "pyodide-lock.json", "python.pack", "app.pack", "lessons.pack")
_MANIFEST = {
    "name": "Trick Tutor",
    "start_url": "../",
    "scope": "../",
    "display": "standalone",
    "background_color": "#f6f3ea",
    "theme_color": "#14573f",
    "icons": [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in (192, 512)
    ],
}


def export(
    folder: Path, lessons: CourseFolder | None, runtime: Path | None, tell: Callable[[str], None]
) -> None:
    folder = folder.resolve()
    earlier = _earlier_export(folder)
    _write(folder, _site(lessons, runtime, tell), earlier)


def _site(lessons: CourseFolder | None, fetched: Path | None, tell: Callable[[str], None]) -> Files:
    package, wheel = (
        downloads.find(download, fetched) if fetched else downloads.fetch(download, tell)
        for download in (downloads.PYODIDE, downloads.NUMPY)
    )
    pyodide = archives.pyodide(package)
    compiler = Compiler(pyodide, tell)
    stdlib = archives.stdlib(pyodide["python_stdlib.zip"])
    # As .js, since many hosts give .mjs a type that browsers refuse.
    runtime = {
        name.replace(".mjs", ".js"): data for name, data in pyodide.items() if not name.endswith(".zip")
    }
    runtime["python.pack"] = archives.packed(compiler.compiled("Python", stdlib))
    runtime["numpy.zip"] = archives.zipped(compiler.compiled("NumPy", archives.numpy(wheel)), ZIP_DEFLATED)
    app = {
        name: (_STATIC / name).read_bytes()
        for name in ("host.js", "worker.js", "icon-192.png", "icon-512.png")
    }
    app["app.pack"] = archives.packed(compiler.compiled("Trick Tutor", archives.app()))
    app["tutor.js"] = assets.script().encode()
    app["manifest.json"] = json.dumps(_MANIFEST).encode()
    if lessons:
        app["lessons.pack"] = archives.packed(archives.lessons(lessons))

    places = {"runtime": f"runtime-{_digest(runtime)}/", "app": f"app-{_digest(app)}/"}
    kept = _under(places["runtime"], runtime) | _under(places["app"], app)
    needed = sum(len(data) for name, data in (runtime | app).items() if name in _BEFORE_PLAY)
    site = places | {"bytes": needed, "lessons": lessons and lessons.path.name}
    version = _digest(kept | {"index.html": page.index(site).encode()})
    constants = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(sorted(kept))};\n"
    return {
        **kept,
        **_under("licences/", archives.licences(wheel)),
        "service-worker.js": constants.encode() + (_STATIC / "service-worker.js").read_bytes(),
        "index.html": page.index(site | {"version": version}).encode(),
        ".nojekyll": b"",  # GitHub Pages then publishes the files as they are
    }


def _digest(files: Files) -> str:
    digests = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    return hashlib.sha256(json.dumps(digests, sort_keys=True).encode()).hexdigest()[:12]


def _under(prefix: str, files: Files) -> Files:
    return {prefix + name: data for name, data in files.items()}


def _earlier_export(folder: Path) -> set[str]:
    """What an earlier export left in the folder. Anything else there, such as .git, is the user's."""
    present = {path.name for path in folder.iterdir()} if folder.exists() else set()
    if not present:
        return set()
    try:
        return present & {RECORD, *json.loads((folder / RECORD).read_bytes())["written"]}
    except (OSError, ValueError, LookupError, TypeError):
        raise ExportError(
            f"{folder} is not empty and is not an earlier export, so it is left alone. Name a new folder."
        ) from None


def _write(folder: Path, files: Files, earlier: set[str]) -> None:
    written = sorted({name.partition("/")[0] for name in files})
    if folder.exists() and (taken := {path.name for path in folder.iterdir()} & {*written} - earlier):
        raise ExportError(f"{folder / min(taken)} is not from an earlier export. Move it away.")
    files = files | {RECORD: json.dumps({"format": FORMAT, "written": written}).encode()}
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with tempfile.TemporaryDirectory(dir=folder, prefix=".export") as scratch:
            new, old = Path(scratch, "new"), Path(scratch, "old")
            old.mkdir()
            for name, data in files.items():
                (new / name).parent.mkdir(parents=True, exist_ok=True)
                (new / name).write_bytes(data)
            _move_all(
                [(folder / name, old / name) for name in earlier]
                + [(path, folder / path.name) for path in new.iterdir()]
            )
    except BaseException:
        if is_new:
            shutil.rmtree(folder)
        raise


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in moves:
            source.rename(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        raise
