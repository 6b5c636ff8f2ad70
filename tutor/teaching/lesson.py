"""The lesson file, for the built-in courses and for teachers alike."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from tutor.core.cards import shorten
from tutor.core.deal import Deal, Game
from tutor.core.errors import NotationError, at
from tutor.core.spelling import words
from tutor.files import deals, documents, fields
from tutor.files.store import LESSON_FORMAT
from tutor.teaching.goals.catalogue import task_for
from tutor.teaching.goals.question import Question
from tutor.teaching.goals.reading import read_goal
from tutor.teaching.goals.task import Task, need
from tutor.text.catalogue import LANGUAGES

DEPTH = deals.DEPTH + 1
MAX_ID = 60
MAX_TITLE = 80
MAX_TEXT = 2000
MAX_MOVES = 200  # more than any deal has
KEYS = (
    *("kind", "format", "id", "title", "prompt", "hint", "closing", "rules", "test"),
    *("seat", "start", "open", "shown", "totals", "goal", "notes", "deal"),
)
_OWN_KEYS = tuple(key for key in KEYS if key not in deals.KEYS)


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

    def to_record(self) -> str | dict[str, str]:
        versions = dict(self.versions)
        return versions.get("", versions)


@dataclass(frozen=True, kw_only=True)
class Lesson(Question):
    """One level: a question and its author's words."""

    id: str
    title: Text
    prompt: Text
    test: bool = False
    hint: Text = Text()
    closing: Text = Text()
    notes: tuple[tuple[int, Text], ...] = ()  # each after that many scripted moves

    @classmethod
    def load(cls, path: documents.PathLike, *, lazy: bool = False) -> Self:
        with at(file=os.fspath(path)):
            return cls.loads(documents.read_file(path), lazy=lazy)

    @classmethod
    def loads(cls, text: str, *, lazy: bool = False) -> Self:
        with documents.locating(text):
            return cls.from_record(documents.parse(text), lazy=lazy)

    @classmethod
    def from_record(cls, typed: Mapping[str, Any], *, lazy: bool = False) -> Self:
        """Read a record, whose `deal` may be a Deal. Unless `lazy`, see that the goal fits the deal."""
        fields.kind_of(typed, "lesson")
        fields.check_format(typed, LESSON_FORMAT)
        fields.check_depth(typed, DEPTH)
        record = fields.table(typed, KEYS)
        _check_order(record)
        for key in ("id", "title", "prompt", "goal", "deal"):
            fields.required(record, key)
        source = record.pop("deal")
        with at(key="deal"):
            if not isinstance(source, Deal):
                source = fields.table(source, deals.KEYS) if lazy else deals.from_record(source)
            game = fields.game(source.game if isinstance(source, Deal) else fields.required(source, "game"))
        values = {}
        for key, value in record.items():
            if key not in ("kind", "format"):
                with at(key=key):
                    values[key] = _value(key, value, game)
        lesson = cls(source=source, **values)
        if not lazy:
            lesson.task()
        return lesson

    def task(self) -> Task:
        """Raises a TutorError, with the key to mend, if the lesson's parts do not fit its deal."""
        moves = len(self.deal.moves)
        with at(key="notes"):
            need(all(number <= moves for number, _ in self.notes), "note-late", most=moves)
        return task_for(self)

    def to_record(self) -> dict[str, Any]:
        """A record that names every card, without the keys that have their defaults."""
        record: dict[str, Any] = {"kind": "lesson", "format": LESSON_FORMAT, "id": self.id}
        for key in KEYS[3:-3]:
            value = getattr(self, key)
            if value or (key == "start" and value is not None):
                plain = value.to_record() if isinstance(value, Text) else value
                record[key] = list(plain) if isinstance(plain, tuple) else plain
        record["goal"] = self.goal.to_record()
        if self.notes:
            record["notes"] = {str(number): text.to_record() for number, text in self.notes}
        return record | {"deal": deals.to_record(self.deal)}

    def dumps(self) -> str:
        return documents.dumps(self.to_record())

    def save(self, path: documents.PathLike) -> None:
        documents.write_file(path, self.dumps())

    @property
    def languages(self) -> tuple[str, ...]:
        """Those in which every text is given. A plain string counts for none."""
        texts = [self.title, self.prompt, self.hint, self.closing, *dict(self.notes).values()]
        return tuple(lang for lang in LANGUAGES if all(lang in dict(text.versions) for text in texts if text))

    def note(self, deal: Deal, lang: str) -> str:
        """The note on the move that led to `deal`, as long as play has kept to the script."""
        moves = deal.moves
        text = dict(self.notes).get(len(moves))
        return text(lang) if text and moves == self.deal.moves[: len(moves)] else ""


def _check_order(record: Mapping[str, Any], within: str = "") -> None:
    for name, table in record.items():
        if isinstance(table, Mapping):
            if key := fields.stray_key(table, _OWN_KEYS):
                with at(key=key):
                    raise NotationError("key-too-low", key=key, table=within + shorten(name))
            _check_order(table, f"{within}{shorten(name)}.")


def read_id(typed: object) -> str:
    word = typed.strip().lower() if isinstance(typed, str) else ""
    if len(word) > MAX_ID or not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", word):
        raise NotationError("lesson:bad-id", typed=shorten(typed), limit=MAX_ID)
    return word


def _value(key: str, typed: object, game: Game) -> Any:
    match key:
        case "id":
            return read_id(typed)
        case "title" | "prompt" | "hint" | "closing":
            text = Text.read(typed, MAX_TITLE if key == "title" else MAX_TEXT)
            if not text and key in ("title", "prompt"):
                raise NotationError("key-missing", key=key)
            return text
        case "rules":
            listed = words(typed) if isinstance(typed, str) else fields.items(typed)
            bare = (shorten(rule).lower().removeprefix(f"{game.id}/") for rule in listed)
            return tuple(dict.fromkeys(fields.one_of(rule, game.rules) for rule in bare))
        case "test" | "open":
            return fields.yes_or_no(typed)
        case "totals":
            return tuple(fields.whole_number(total, -1000, 1000) for total in fields.items(typed))
        case "goal":
            return read_goal(typed, game)
        case "notes":
            if not isinstance(typed, Mapping):
                raise NotationError("not-a-table", typed=shorten(typed))
            notes = {fields.whole_number(number, 0, MAX_MOVES): Text.read(typed[number]) for number in typed}
            return tuple((number, notes[number]) for number in sorted(notes) if notes[number])
    most = {"seat": max(game.hand_sizes) - 1, "start": MAX_MOVES, "shown": len(game.deck)}
    return fields.whole_number(typed, 0, most[key])
