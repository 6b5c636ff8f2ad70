"""Fluent catalogues: `locales/<language>/<topic>.ftl` holds the messages whose ids start `<topic>-`."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from tutor import registry
from tutor.core.cards import shorten
from tutor.core.errors import NotationError

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LOCALES = Path(__file__).with_name("locales")
LANGUAGES = ("en", "sr", "fi")


def folders() -> list[Path]:
    return [LOCALES, *(registry.folder(game) / "locales" for game in registry.GAMES)]


def topics() -> list[str]:
    return sorted({path.stem for folder in folders() for path in folder.glob("*/*.ftl")})


def source(lang: str, topic: str) -> str:
    """A topic's shared messages, then those that each game adds."""
    paths = [folder / lang / f"{topic}.ftl" for folder in folders()]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths if path.exists())


@cache
def _bundle(lang: str, topic: str) -> "FluentBundle":
    # Imported late, and one topic at a time, so that `import tutor` and each visitor's kernel stay light.
    from fluent.runtime import FluentBundle
    from fluent.syntax import FluentParser

    bundle = FluentBundle([lang], use_isolating=False)
    bundle.add_resource(FluentParser(with_spans=False).parse(source(lang, topic)))
    return bundle


def preload(lang: str) -> None:
    """Read every topic now instead of on first use."""
    for topic in topics():
        _bundle(lang, topic)


@lru_cache(maxsize=512)  # small, so that a visitor's memory stops growing early
def say(lang: str, message: str, /, **values: str | float) -> str:
    """One whole message. A missing message or value is a bug, and raises."""
    bundle = _bundle(language(lang), message.partition("-")[0])
    pattern = bundle.get_message(message).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise LookupError(f"{lang}/{message}: {errors[0]}")
    return str(text)


def has_message(message: str) -> bool:
    return _bundle("en", message.partition("-")[0]).has_message(message)


def best_language(wishes: Iterable[str]) -> str | None:
    """The first of some tags, such as "sr-Latn-RS", that we have."""
    codes = (wish.strip().lower().replace("_", "-").partition("-")[0] for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), None)


def language(lang: object) -> str:
    found = best_language([lang]) if isinstance(lang, str) else None
    if found is None:
        raise NotationError("choice-unknown", typed=shorten(lang), choices=", ".join(LANGUAGES))
    return found
