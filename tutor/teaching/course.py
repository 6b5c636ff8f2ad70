"""The built-in courses, a folder a stage, and a teacher's folder as one stage more."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tutor import registry
from tutor.core.cards import shorten
from tutor.core.errors import NotationError, TutorError, at
from tutor.files import documents, fields
from tutor.registry import GAMES
from tutor.teaching.lesson import MAX_TITLE, Lesson, Text, read_id

STAGE_FILE = "stage.toml"
FORMAT = 1


@dataclass(frozen=True)
class Stage:
    id: str
    title: Text
    levels: tuple[Lesson, ...]
    quick: tuple[str, ...] = ()  # the ids of the levels on the quick path
    files: tuple[str, ...] = ()  # in a teacher's folder, the file of each level
    problems: tuple[TutorError, ...] = ()  # and one for each file that was left out


@dataclass(frozen=True)
class Course:
    game: str
    stages: tuple[Stage, ...]

    @property
    def levels(self) -> tuple[Lesson, ...]:
        return tuple(level for stage in self.stages for level in stage.levels)

    @property
    def quick_path(self) -> tuple[Lesson, ...]:
        return tuple(level for stage in self.stages for level in stage.levels if level.id in stage.quick)


@cache
def course(game: str) -> Course:
    """The stages are the folders `NN-id`, in the order of their names."""
    game = fields.game(game).id
    return Course(
        game,
        tuple(
            read_stage(path.parent)
            for path in sorted((registry.folder(game) / "course").glob(f"*/{STAGE_FILE}"))
        ),
    )


def built_in() -> tuple[Lesson, ...]:
    return tuple(level for game in GAMES for level in course(game).levels)


def find(id: str, extra: Iterable[Stage] = ()) -> Lesson:
    """A level of either course, or of one of the `extra` stages."""
    for level in (*built_in(), *(level for stage in extra for level in stage.levels)):
        if level.id == id:
            return level
    raise TutorError("lesson:unknown", typed=shorten(id))


def read_stage(folder: Path) -> Stage:
    """A built-in stage, each level in a file named for its id. No deal is built."""
    with at(file=os.fspath(folder / STAGE_FILE)):
        typed = documents.parse(documents.read_file(folder / STAGE_FILE))
        fields.check_format(typed, FORMAT)
        record = fields.table(typed, ("format", "title", "levels", "quick"))
        title = Text.read(fields.required(record, "title"), MAX_TITLE)
        ids = [read_id(id) for id in fields.items(fields.required(record, "levels"))]
        quick = tuple(fields.one_of(id, ids) for id in fields.items(record.get("quick", ())))
    levels = tuple(Lesson.load(folder / f"{id}.toml", lazy=True) for id in ids)
    return Stage(folder.name.partition("-")[2], title, levels, quick)


def read_folder(folder: documents.PathLike) -> Stage:
    """A teacher's lessons, of either game, in the order of their file names."""
    with at(file=os.fspath(folder)):
        try:
            paths = sorted(path for path in Path(folder).iterdir() if path.suffix.lower() == ".toml")
        except OSError:
            raise TutorError("lesson:no-folder") from None
    taken = {level.id for level in built_in()}
    levels, files, problems = [], [], []
    for path in paths:
        if path.name.startswith(".") or not path.is_file():
            continue
        try:
            level = Lesson.load(path)
            with at(file=os.fspath(path), key="id"):
                if level.id in taken:
                    raise NotationError("lesson:id-taken", id=level.id)
        except TutorError as error:
            problems.append(error)
        else:
            taken.add(level.id)
            levels.append(level)
            files.append(os.fspath(path))
    title = Text((("", Path(folder).resolve().name),))
    return Stage("teacher", title, tuple(levels), files=tuple(files), problems=tuple(problems))
