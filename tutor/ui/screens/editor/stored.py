"""The documents that the browser keeps: the visitor's own, and their changed versions of deals from links."""

import json
import zlib

from tutor.core.errors import TutorError
from tutor.files import documents, fields
from tutor.ui.kit.storage import Slot, Storage
from tutor.ui.screens.editor.document import Document, read_document

FORMAT = 2
OWN = "own"  # the name of the one under Deals
VERSION = "mine-"  # how the others' names begin, which no link's payload does
MOST_VERSIONS = 20


def _read(text: str) -> dict[str, Document]:
    record = documents.parse_json(text)
    fields.check_format(record, FORMAT)
    if not isinstance(named := record.get("documents"), dict):
        raise TutorError("editor:damaged")
    return {name: read_document(json.dumps(saved)) for name, saved in named.items()}


def _write(named: dict[str, Document]) -> str:
    saved = {name: json.loads(each.text) for name, each in named.items()}
    # Only a walkthrough needs the newer format, so an older release can still open the rest.
    has_steps = any("steps" in each["lesson"] for each in saved.values())
    return json.dumps({"format": FORMAT if has_steps else 1, "documents": saved})


SLOT = Slot("editor", _read, _write)


def kept(storage: Storage) -> dict[str, Document]:
    """By name, the latest changed last."""
    return storage.get(SLOT) or {}


def keep(storage: Storage, name: str, document: Document, *, replace: bool) -> None:
    named = {other: each for other, each in kept(storage).items() if other != name} | {name: document}
    for oldest in [other for other in named if other != OWN][:-MOST_VERSIONS]:
        del named[oldest]
    storage.put(SLOT, named, replace=replace)


def route_of(name: str) -> str:
    return "deals" if name == OWN else f"deal/{name}"


def fingerprint(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))
