"""Puts the site together, and puts it in its folder whole or not at all."""

import hashlib
import json
import re
import secrets
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED

from tutor.files import documents
from tutor.site import ExportError, archives, downloads, page
from tutor.site.archives import Files
from tutor.site.bytecode import Compiler
from tutor.teaching.folders import CourseFolder
from tutor.ui import assets

FORMAT = 1
RECORD = "trick-tutor-site.json"  # marks a folder as an export, and names what the export wrote in it

_STATIC = Path(__file__).with_name("static")
_SCRATCH = re.compile(r"\.export[a-z0-9_]{8}")  # the folder in which an export is put together
_BEFORE_PLAY = ("pyodide", "python.bin", "app.bin", "lessons.bin")  # how the worker's first files begin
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
    # Only usual extensions, since IIS serves no other.
    runtime = {
        name.replace(".mjs", ".js"): data for name, data in pyodide.items() if not name.endswith(".zip")
    }
    runtime["python.bin"] = archives.packed(compiler.compiled("Python", stdlib))
    runtime["numpy.zip"] = archives.zipped(compiler.compiled("NumPy", archives.numpy(wheel)), ZIP_DEFLATED)
    app = {name: (_STATIC / name).read_bytes() for name in ("icon-192.png", "icon-512.png")}
    app["host.js"] = page.script("offline.js", "host.js").encode()
    app["worker.js"] = page.script("download.js", "worker.js").encode()
    app["app.bin"] = archives.packed(compiler.compiled("Trick Tutor", archives.app()))
    app["tutor.js"] = assets.script().encode()
    app["manifest.json"] = json.dumps(_MANIFEST).encode()
    if lessons:
        app["lessons.bin"] = archives.packed(archives.lessons(lessons))

    places = {"runtime": f"runtime-{_digest(runtime)}/", "app": f"app-{_digest(app)}/"}
    kept = _under(places["runtime"], runtime) | _under(places["app"], app)
    files: dict[str, dict[str, Any]] = {
        path: {
            "size": len(data),
            "sha256": hashlib.sha256(data).hexdigest(),
            "first": path.partition("/")[2].startswith(_BEFORE_PLAY),
        }
        for path, data in kept.items()
    }
    needed = sum(file["size"] for file in files.values() if file["first"])
    site = places | {"files": files, "bytes": needed, "lessons": lessons and lessons.path.name}
    keeper = page.script("download.js", "service-worker.js")
    version = _digest({"index.html": page.index(site).encode(), "service-worker.js": keeper.encode()})
    constants = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(files)};\n"
    return {
        **kept,
        **_under("licences/", archives.licences(wheel)),
        "service-worker.js": (constants + keeper).encode(),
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
    if all(map(_SCRATCH.fullmatch, present)):
        return set()
    try:
        return present & set(json.loads((folder / RECORD).read_bytes())["written"])
    except (OSError, ValueError, LookupError, TypeError):
        raise ExportError(
            f"{folder} is not empty and is not an earlier export, so it is left alone. Name a new folder."
        ) from None


def _write(folder: Path, files: Files, earlier: set[str]) -> None:
    written = sorted({name.partition("/")[0] for name in files})
    if folder.exists() and (taken := {path.name for path in folder.iterdir()} & {*written} - earlier):
        raise ExportError(f"{folder / min(taken)} is not from an earlier export. Move it away.")
    is_new, record = not folder.exists(), folder / RECORD
    before = record.read_bytes() if record.exists() else None
    # Not a temporary directory, since on Windows what is made in one stays its owner's alone.
    scratch = folder / f".export{secrets.token_hex(4)}"
    new, old = scratch / "new", scratch / "old"
    old.mkdir(parents=True)
    try:
        for name, data in files.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(data)
        _note_written(record, {*written, *earlier})  # so that the next export can take over a killed one
        _move_all(
            [(folder / name, old / name) for name in earlier]
            + [(path, folder / path.name) for path in new.iterdir()]
        )
    except BaseException:
        shutil.rmtree(folder if is_new else scratch)
        if before is None:
            record.unlink(missing_ok=True)
        else:
            record.write_bytes(before)
        raise
    _note_written(record, {*written})
    for path in folder.iterdir():
        if _SCRATCH.fullmatch(path.name):
            shutil.rmtree(path)


def _note_written(record: Path, names: set[str]) -> None:
    documents.write_file(record, json.dumps({"format": FORMAT, "written": sorted(names)}))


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
