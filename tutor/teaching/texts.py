"""An author's words, in one language or several."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from tutor.core.cards import shorten
from tutor.core.errors import NotationError
from tutor.files import fields
from tutor.text.catalogue import LANGUAGES, say

MAX_TEXT = 2000


@dataclass(frozen=True, slots=True)
class Text:
    """An author's words, by language: `text("sr")`. The language is "" when the author named none."""

    versions: tuple[tuple[str, str], ...] = ()

    def __call__(self, lang: str) -> str:
        """In `lang`, else in English, else in the first language given; "" if there are no words."""
        versions = dict(self.versions)
        return versions.get(lang) or versions.get("en") or next(iter(versions.values()), "")

    def __bool__(self) -> bool:
        return bool(self.versions)

    @classmethod
    def read(cls, typed: object, limit: int = MAX_TEXT) -> Self:
        given: dict[str, Any] = fields.table(typed, LANGUAGES) if isinstance(typed, Mapping) else {"": typed}
        for text in given.values():
            if not isinstance(text, str) or re.search("[\ud800-\udfff]", text):
                raise NotationError("not-text", typed=shorten(text))
            if len(text) > limit:
                raise NotationError("lesson:text-too-long", limit=limit)
        return cls(tuple((lang, text.strip()) for lang, text in given.items() if text.strip()))

    @classmethod
    def of(cls, message: str, **values: str) -> Self:
        """One of the tutor's own messages, in every language."""
        return cls(tuple((lang, say(lang, message, **values)) for lang in LANGUAGES))

    def to_record(self) -> str | dict[str, str]:
        versions = dict(self.versions)
        return versions.get("", versions)


NO_WORDS = Text()
