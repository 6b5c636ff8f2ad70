"""What lies in a folder that someone has given us, in the order in which a file manager shows it."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path, PurePath

from tutor.core.errors import TutorError

# What systems, editors and other tools leave behind.
_LITTER = re.compile(
    r"""\.(DS_Store | localized | directory | Trash.* | git.* | svn | hg | vscode | idea | venv)
    | \.ipynb_checkpoints | __MACOSX | __pycache__ | (eh)?thumbs\.db | desktop\.ini | Icon\r
    | \.[_#~].* | \..*\.sw[op] | ~\$.* | .*~ | \#.*\#""",
    re.IGNORECASE | re.VERBOSE,
)


def is_litter(path: str | PurePath) -> bool:
    return bool(_LITTER.fullmatch(PurePath(path).name))


def natural(name: str) -> list[str | int]:
    """A key by which "Week 2" comes before "Week 10"."""
    parts = re.split(r"(\d+)", unicodedata.normalize("NFC", name).casefold())
    return [int(part) if part.isdecimal() else part for part in parts]


def entries(folder: Path) -> list[Path]:
    """Its files and subfolders, less the litter."""
    try:
        paths = sorted(path for path in folder.iterdir() if not is_litter(path))
    except OSError:
        raise TutorError("lesson:no-folder").at(file=os.fspath(folder)) from None
    return sorted(paths, key=lambda path: natural(path.stem if os.path.isfile(path) else path.name))


def leaves(path: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Every file under a path. A folder that is empty, closed or linked in a circle stands for itself."""
    try:
        inside = entries(path) if os.path.isdir(path) and path.resolve() not in above else []
    except TutorError:
        inside = []
    if not inside:
        yield path
    for entry in inside:
        yield from leaves(entry, (*above, path.resolve()))
