"""The zip files that the browser's Python imports from: the standard library, NumPy and the tutor."""

import gzip
import io
import pickle
import re
import tarfile
import zipfile
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from tutor.teaching.folders import CourseFolder
from tutor.text.catalogue import LANGUAGES

Files = dict[str, bytes]

# The parts of Babel's data files that are worth a visitor's download. The rest names countries and the like.
_FROM_BABEL = re.compile("plural|ordinal|number|decimal|percent|locale_id|parent_exceptions")

# What the app imports, by distribution. It needs nothing of Jupyter, and no compiled module but NumPy.
_LIBRARIES = {
    "attrs": "attr",
    "babel": "babel",
    "fluent.runtime": "fluent.runtime",
    "fluent.syntax": "fluent.syntax",
    "markdown-it-py": "markdown_it",
    "mdurl": "mdurl",
    "pytz": "pytz",
    "segno": "segno",
    "tomlkit": "tomlkit",
    "typing-extensions": "typing_extensions",
    "webencodings": "webencodings",
}
_UNUSED_IN_APP = re.compile(
    rf"""tutor/(hosting|widgets|notebooks|ui/static|cli\.py|__main__\.py|site/(?!__init__|browser))
    | babel/(messages/|locale-data/(?!({"|".join(["root", *LANGUAGES])})\.dat))
    | pytz/zoneinfo/
    | .*\.pyi$""",
    re.VERBOSE,
)
# A test under Pyodide imports all that the app names, so it notices if one of these comes to be needed.
_UNUSED_IN_STDLIB = re.compile(
    r"""(_pyrepl|dbm|multiprocessing|sqlite3|unittest|wsgiref|xml/(dom|etree)|xmlrpc)/
    | asyncio/(windows_|proactor_|tools) | email/(_header_value_parser|headerregistry|contentmanager)
    | encodings/(cp(?!437|125)|iso|mac_|euc|big5|gb|shift|koi) | http/(cookie|server) | .*/__main__\.py
    | (_pydatetime|_pyio|argparse|bdb|cProfile|cmd|compileall|concurrent/futures/process|configparser
        |doctest|fileinput|ftplib|imaplib|logging/config|logging/handlers|mailbox|modulefinder|optparse|pdb
        |pickletools|plistlib|poplib|profile|pstats|pyclbr|pydoc|pyodide/console|smtplib|socketserver
        |symtable|tabnanny|timeit|trace|wave)\.py""",
    re.VERBOSE,
)
_UNUSED_IN_NUMPY = re.compile(
    r"""numpy-.*\.dist-info/ | .*/(tests|include|_examples)/ | .*_tests\..*\.so$ | .*\.(pyi|pxd|a)$
    | numpy/(f2py|testing|_pyinstaller)/""",
    re.VERBOSE,
)
_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


def zipped(files: Files, compression: int = zipfile.ZIP_STORED) -> bytes:
    """The same files always give the same bytes, so that a browser keeps what has not changed."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], compression)
    return buffer.getvalue()


def packed(files: Files) -> bytes:
    """A zip that is compressed as a whole, which makes it an eighth smaller. The worker undoes that."""
    return gzip.compress(zipped(files), compresslevel=6, mtime=0)


def unzipped(data: bytes, unused: re.Pattern[str] | None = None) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = [name for name in archive.namelist() if not name.endswith("/")]
        return {name: archive.read(name) for name in names if not (unused and unused.match(name))}


def pyodide(package: Path) -> Files:
    """The files of Pyodide's npm package that run it."""
    with tarfile.open(package) as archive:
        members = {name: archive.extractfile(f"package/{name}") for name in _PYODIDE_FILES}
        return {name: member.read() for name, member in members.items() if member}


def stdlib(whole: bytes) -> Files:
    return unzipped(whole, _UNUSED_IN_STDLIB)


def numpy(wheel: Path) -> Files:
    return unzipped(wheel.read_bytes(), _UNUSED_IN_NUMPY)


def app() -> Files:
    """The tutor and its libraries, as they are installed here."""
    paths = {name: path for module in ("tutor", *_LIBRARIES.values()) for name, path in _module(module)}
    files = {name: path.read_bytes() for name, path in paths.items() if not _UNUSED_IN_APP.match(name)}
    return files | {
        name: _numbers_only(files[name]) for name in files if re.fullmatch(r"babel/.*\.dat", name)
    }


def _numbers_only(table: bytes) -> bytes:
    return pickle.dumps(
        {key: data for key, data in pickle.loads(table).items() if _FROM_BABEL.search(key)}, 4
    )


def lessons(course: CourseFolder) -> Files:
    """Only the files that the course was read from. Pupils' work may well lie beside them."""
    return {path.relative_to(course.path).as_posix(): path.read_bytes() for path in course.files}


def licences(numpy_wheel: Path) -> Files:
    """The licence of everything that the site holds, by project."""
    found = dict(_folder(Path(__file__).with_name("licences"), ""))
    for project in ("trick-tutor", *_LIBRARIES):
        for file in metadata.files(project) or ():
            if file.name.upper().startswith("LICEN"):  # Babel's for Unicode's data lies beside that data
                found[f"{project}/{file.name}"] = Path(file.locate())
    wheel = unzipped(numpy_wheel.read_bytes()).items()
    numpys = {name.partition(".dist-info/licenses/")[2]: text for name, text in wheel}
    texts = {name: path.read_bytes() for name, path in found.items()}
    texts |= {f"numpy/{name}": text for name, text in numpys.items() if name}
    return {name.removesuffix(".txt") + ".txt": text for name, text in texts.items()}


def _module(name: str) -> Iterator[tuple[str, Path]]:
    spec = find_spec(name)
    assert spec
    assert spec.origin
    if spec.submodule_search_locations:
        yield from _folder(Path(spec.origin).parent, name.replace(".", "/") + "/")
    else:
        yield f"{name}.py", Path(spec.origin)


def _folder(folder: Path, prefix: str) -> Iterator[tuple[str, Path]]:
    for path in folder.iterdir():
        if path.is_file() and not path.name.startswith("."):
            yield prefix + path.name, path
        elif path.is_dir() and not path.name.startswith((".", "__pycache__")):
            yield from _folder(path, f"{prefix}{path.name}/")
