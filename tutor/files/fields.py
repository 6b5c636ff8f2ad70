"""The values in a record, read as people type them."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from itertools import islice
from typing import Any

from tutor.core.cards import MAX_ITEMS, check_count, shorten
from tutor.core.deal import Deal, Game, TableRules
from tutor.core.errors import NotationError, TutorError, at
from tutor.core.values import as_whole_number, plain
from tutor.registry import GAMES

MAX_NAME = 40
MAX_SEED = 2**63 - 1  # the largest TOML integer


def table(value: object, keys: Collection[str]) -> dict[str, Any]:
    """A table with its keys in their clean form, all of them known. A value of None counts as left out."""
    clean: dict[str, Any] = {}
    for typed, item in mapping(value).items():
        key = _clean_key(typed)
        with at(key=shorten(typed)):
            if key not in keys:
                if close := get_close_matches(key[:MAX_NAME], list(keys), n=1):
                    raise NotationError("key-misspelt", typed=shorten(typed), meant=close[0])
                raise NotationError("key-unknown", typed=shorten(typed), choices=", ".join(keys))
            if key in clean:
                raise NotationError("key-twice")
        if item is not None:
            clean[key] = item
    return clean


def mapping(value: object) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping):
        raise NotationError("not-a-table", typed=shorten(value))
    return value


def _clean_key(key: object) -> str:
    return re.sub(r"[\s-]+", "_", (key if isinstance(key, str) else shorten(key)).strip().lower())


def peek(record: object, key: str) -> Any:
    """One value of a record whose keys have not been checked yet, or None."""
    return next((value for typed, value in mapping(record).items() if _clean_key(typed) == key), None)


def stray_key(table: object, keys: Iterable[str]) -> str | None:
    """The first of `keys` that is in `table`, as a line added below a TOML heading would be."""
    given = {_clean_key(typed) for typed, value in mapping(table).items() if value is not None}
    return next((key for key in keys if key in given), None)


def required(record: Mapping[str, Any], key: str) -> Any:
    if key not in record:
        raise NotationError("key-missing", key=key)
    return record[key]


def kind_of(record: object, *kinds: str) -> str:
    """What a record holds, which must be one of `kinds`. A deal need not say."""
    typed = peek(record, "kind")
    with at(key="kind"):
        kind = "deal" if typed is None else one_of(typed, ("deal", "lesson", "match", "progress", "class"))
        if kind not in kinds:
            raise NotationError("wrong-kind", found=kind, wanted=kinds[0])
    return kind


def check_format(record: object, newest: int) -> None:
    """Call this before `table`: a newer format may well have keys that this one lacks."""
    found = peek(record, "format")
    with at(key="format"):
        if found is not None and (number := whole_number(found, 1, MAX_SEED)) > newest:
            raise NotationError("format-newer", found=str(number), newest=str(newest))


def check_depth(value: object, limit: int) -> None:
    level = [value]
    for _ in range(limit):
        nests = [item.values() if isinstance(item, Mapping) else item for item in level if _nests(item)]
        level = [item for nest in nests for item in nest]  # type: ignore[attr-defined]
    if any(map(_nests, level)):
        raise NotationError("too-deep", limit=limit)


def _nests(value: object) -> bool:
    return isinstance(value, Mapping | list | tuple)


def whole_number(value: object, least: int, most: int) -> int:
    number = None if isinstance(plain(value), bool) else as_whole_number(value)
    if number is None or not least <= number <= most:
        raise NotationError("number-range", typed=shorten(value), least=str(least), most=str(most))
    return number


def seed(value: object) -> int:
    with at(key="seed"):
        return whole_number(value, -MAX_SEED, MAX_SEED)


def deal(value: object) -> Deal:
    if not isinstance(value, Deal):
        raise TutorError("not-a-deal", typed=shorten(value))
    return value


def one_of(value: object, choices: Collection[str]) -> str:
    word = unicodedata.normalize("NFKC", shorten(value)).strip().lower()
    if word not in choices:
        raise NotationError("choice-unknown", typed=shorten(value), choices=", ".join(choices))
    return word


def yes_or_no(value: object) -> bool:
    return one_of(value, ("true", "false")) == "true"


def items(value: object) -> list[Any]:
    value = plain(value)
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise NotationError("not-a-list", typed=shorten(value))
    if isinstance(value, list | tuple):
        return list(value)
    found = list(islice(value, MAX_ITEMS + 1))  # it may have no end
    check_count(len(found))
    return found


def name(value: object) -> str:
    if not isinstance(value, str):
        raise NotationError("not-text", typed=shorten(value))
    if len(value) > MAX_NAME:
        raise NotationError("name-too-long", limit=MAX_NAME)
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in value):
        raise NotationError("name-unprintable", typed=shorten(value))
    return without_direction(value).strip()


def without_direction(text: str) -> str:
    """Less the unseen marks that would turn round, or break off, the words that follow it."""
    return re.sub("[\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]", "", str(text))


def game(value: object) -> Game:
    letters = re.sub("[^a-z]", "", unicodedata.normalize("NFKD", shorten(value)).lower())
    for known in GAMES.values():
        if letters in (re.sub("[^a-z]", "", known.id), *known.aliases):
            return known
    raise NotationError("choice-unknown", typed=shorten(value), choices=", ".join(GAMES))


def house_rules(value: object, game: Game) -> TableRules:
    if isinstance(value, TableRules):
        value = value.changed()
    readings = game.usual_rules.readings
    if not readings and isinstance(value, Mapping) and any(typed is not None for typed in value.values()):
        raise NotationError("no-house-rules", game=game.id)
    options = table({} if value is None else value, readings)
    for key, typed in options.items():
        with at(key=key):
            default, _ = readings[key]
            options[key] = yes_or_no(typed) if isinstance(default, bool) else one_of(typed, readings[key])
    return replace(game.usual_rules, **options)
