"""What is kept in the browser, and the one path by which it is written.

A write names the text that it replaces, and the page drops it if the browser holds another by then. The
page then tells us what is there, so a stale tab follows a newer one and never overwrites it.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from tutor.core.errors import TutorError
from tutor.files import documents, fields

T = TypeVar("T")

KEYS = ("progress", "match", "editor", "score", "class", "place", "notes", "work")


@dataclass(frozen=True)
class Slot(Generic[T]):
    """One stored thing. `read` raises TutorError for a text that is damaged, or of a newer format."""

    key: str
    read: Callable[[str], T]
    write: Callable[[T], str]
    sure_to_read: Callable[[T], bool] = lambda _: False  # spares the reading back, where that is slow


def record_slot(key: str, format: int = 1) -> Slot[dict[str, Any]]:
    """A slot for plain JSON data, to which it adds the format's number."""

    def read(text: str) -> dict[str, Any]:
        record = documents.parse_json(text)
        fields.check_format(record, format)
        return record

    return Slot(key, read, lambda record: json.dumps({**record, "format": format}), lambda _: True)


@lru_cache(maxsize=2 * len(KEYS))
def _read(slot: Slot[Any], text: str) -> Any:
    documents.check_size(len(text))
    return slot.read(text)


class Storage:
    def __init__(self, effects: list[dict[str, Any]]) -> None:
        self._effects = effects
        self._texts: dict[str, str] = {}  # the browser's, as last heard or written
        self._written: dict[str, str] = {}  # known to be readable

    def heard(self, key: object, text: object) -> None:
        """The page says what a key holds. Of a text past the limit, enough is kept to refuse it."""
        if key in KEYS and isinstance(text, str):
            self._texts[key] = text[: documents.MAX_BYTES + 1]
        elif key in KEYS:
            self._texts.pop(key, None)

    def text(self, slot: Slot[Any]) -> str | None:
        return self._texts.get(slot.key)

    def get(self, slot: Slot[T]) -> T | None:
        """None if there is nothing, or nothing readable. Do not change what it gives."""
        with suppress(TutorError, KeyError):
            found: T = _read(slot, self._texts[slot.key])
            return found
        return None

    def trouble(self, slot: Slot[Any]) -> str | None:
        """Why what is there cannot be read: "newer" or "damaged"."""
        try:
            if self.text(slot) not in (None, self._written.get(slot.key)):
                _read(slot, self._texts[slot.key])
        except TutorError as error:
            return "newer" if error.code == "format-newer" else "damaged"
        return None

    def put(self, slot: Slot[T], value: T, *, replace: bool = False) -> bool:
        """Store a value, or raise if it could not be read back.

        False if something unreadable is in its place. That stays, unless the learner asked to `replace` it.
        """
        text, was = slot.write(value), self.text(slot)
        try:
            documents.check_size(len(text))
            if not slot.sure_to_read(value):
                _read(slot, text)
        except TutorError as error:
            raise TutorError("ui:not-kept", cause=error) from None
        if self.trouble(slot) and not replace:
            return False
        if text != was:
            self._texts[slot.key] = self._written[slot.key] = text
            self._effects.append({"store": slot.key, "text": text} | ({} if replace else {"was": was}))
        return True
