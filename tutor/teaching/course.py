"""The built-in courses, a folder a stage."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from tutor import registry
from tutor.core.cards import shorten
from tutor.core.errors import NotationError, TutorError, at
from tutor.files import documents, fields
from tutor.registry import GAMES
from tutor.teaching.lesson import MAX_TITLE, Lesson, Text, names_in, read_id

COURSE_FILE = "course.toml"
STAGE_FILE = "stage.toml"
FORMAT = 1


@dataclass(frozen=True)
class Stage:
    id: str  # "GAME/NAME", or for a teacher's stage "course/NAME"; links hold it
    title: Text
    levels: tuple[Lesson, ...]
    files: tuple[str, ...] = ()  # in a teacher's folder, the file of each level; "" for a built-in one
    problems: tuple[TutorError, ...] = ()  # and one for each file that was left out


@dataclass(frozen=True)
class Course:
    game: str
    stages: tuple[Stage, ...]
    quick: tuple[str, ...] = ()  # the ids of the levels on the quick path, in its order
    minutes: int = 0  # that the quick path takes
    rare: tuple[str, ...] = ()  # and of those on the optional path that follows it
    full_deals: tuple[str, ...] = ()  # the levels that the end of the quick path leads on to
    examples: Mapping[str, str] = field(default_factory=dict)  # by level, the rule whose example it shows
    common_rules: tuple[str, ...] = ()  # every exam asks about each, as often as it stands here
    rare_rules: tuple[str, ...] = ()  # an exam asks about two of these

    @property
    def levels(self) -> tuple[Lesson, ...]:
        return tuple(level for stage in self.stages for level in stage.levels)

    @property
    def quick_path(self) -> tuple[Lesson, ...]:
        return self.named(self.quick)

    @property
    def rare_path(self) -> tuple[Lesson, ...]:
        return self.named(self.rare)

    def named(self, ids: Iterable[str]) -> tuple[Lesson, ...]:
        levels = {level.id: level for level in self.levels}
        return tuple(levels[id] for id in ids)


@cache
def course(game: str) -> Course:
    """The stages are the folders `NN-id`, in the order of their names."""
    game = fields.game(game).id
    folder = registry.folder(game) / "course"
    stages = tuple(read_stage(path.parent) for path in sorted(folder.glob(f"*/{STAGE_FILE}")))
    if not (folder / COURSE_FILE).exists():
        return Course(game, stages)
    record = documents.parse(documents.read_file(folder / COURSE_FILE))
    fields.check_format(record, FORMAT)
    del record["format"]
    settings: dict[str, Any] = {
        key: tuple(value) if isinstance(value, list) else value for key, value in record.items()
    }
    return Course(game, stages, **settings)


def taught_games() -> list[str]:
    return [game for game in GAMES if course(game).stages]


def built_in() -> tuple[Lesson, ...]:
    return tuple(level for game in GAMES for level in course(game).levels)


def find(id: str, extra: Iterable[Stage] = ()) -> Lesson:
    """A level of a built-in course, or of one of the `extra` stages."""
    for level in (*built_in(), *(level for stage in extra for level in stage.levels)):
        if level.id == id:
            return level
    raise TutorError("lesson:unknown", typed=shorten(id))


def read_stage_file(path: Path) -> tuple[Text, list[str]]:
    """A stage's title, and the ids of the levels that it lists. Either may be empty."""
    with at(file=os.fspath(path)):
        typed = documents.parse(documents.read_file(path))
        fields.check_format(typed, FORMAT)
        record = fields.table(typed, ("format", "title", "levels"))
        with at(key="title"):
            title = Text.read(record.get("title") or "", MAX_TITLE)
        with at(key="levels"):
            return title, list(dict.fromkeys(map(read_id, names_in(record.get("levels", ())))))


def read_stage(folder: Path) -> Stage:
    """A built-in stage, each level in a file named for its id. No deal is built."""
    title, ids = read_stage_file(folder / STAGE_FILE)
    levels = tuple(Lesson.load(folder / f"{id}.toml", lazy=True) for id in ids)
    return Stage(f"{levels[0].game}/{folder.name.partition('-')[2]}", title, levels)


def id_taken(id: str, file: str, others: Iterable[Lesson] = ()) -> TutorError | None:
    """The error for a file whose id is that of a built-in level, or of one of the `others`."""
    ours = any(Path(file).resolve().is_relative_to(registry.folder(game).resolve()) for game in GAMES)
    if all(level.id != id for level in (*(() if ours else built_in()), *others)):
        return None
    return NotationError("lesson:id-taken", id=id).at(file=file, key="id")
