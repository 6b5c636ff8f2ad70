"""Where the notebooks are: inside the package when installed, beside it in a checkout."""

from contextlib import suppress
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
INSTALLED = (_PACKAGE / "notebooks").is_dir()
FOLDER = (_PACKAGE if INSTALLED else _PACKAGE.parent) / "notebooks"


def copy_to(folder: Path) -> None:
    """Copy the notebooks that `folder` lacks. Those it has may hold the user's edits, and stay."""
    folder.mkdir(parents=True, exist_ok=True)
    for notebook in FOLDER.glob("*.ipynb"):
        content = notebook.read_bytes()
        with suppress(FileExistsError), (folder / notebook.name).open("xb") as copy:
            copy.write(content)
