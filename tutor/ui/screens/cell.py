"""What a notebook's `Lesson` shows: a course, or some levels in turn with no way out of them."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeAlias

from tutor.core.cards import shorten
from tutor.core.errors import NotationError, TutorError, at
from tutor.files import fields
from tutor.registry import GAMES
from tutor.teaching.authoring import read_lesson
from tutor.teaching.course import built_in, course, find
from tutor.teaching.folders import read_course
from tutor.teaching.goals.task import need
from tutor.teaching.lesson import Lesson
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.visit import Page, Screen, Visit, Wrapper
from tutor.ui.screens.courses import MapScreen, folder_page
from tutor.ui.screens.level import LevelScreen
from tutor.ui.screens.level.placement import CoursePlacement, Placement
from tutor.ui.screens.stage import stage_path

Level: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]


class _InCell(Placement):
    opens_editor = False
    place = ""  # among several levels
    go_on: Callable[[], object] | None = None

    def crumb(self, *more: Child) -> Child:
        return Placement.crumb(self, self.place and h("span.place", self.place), *more)

    def afterword(self) -> Child:
        return None

    def onward(self) -> Any:
        return ("learn-next-level", self.go_on) if self.go_on else None


class _BuiltInCell(_InCell, CoursePlacement):
    """Its stars are kept, as in its course."""


class LevelsScreen(Wrapper):
    inner: LevelScreen

    def __init__(self, visit: Visit, lessons: Sequence[Lesson]) -> None:
        super().__init__(visit)
        self.placements = [self._placement(lesson) for lesson in lessons]
        for number, placement in enumerate(self.placements, 1):
            placement.place = f"{number} / {len(lessons)}" if lessons[1:] else ""
            placement.go_on = partial(self._turn_to, number) if number < len(lessons) else None
        self.number = 0
        self.rebuild()

    def _placement(self, lesson: Lesson) -> _InCell:
        for stage in course(lesson.game).stages:
            if any(level is lesson for level in stage.levels):
                return _BuiltInCell(self.visit, lesson, stage_path(stage))
        return _InCell(self.visit, lesson)

    def _turn_to(self, number: int) -> None:
        self.number = number
        self.visit.turned = True
        self.rebuild()

    def rebuild(self) -> None:
        self.inner = LevelScreen(self.placements[self.number])

    def still_words(self) -> str:
        return self.inner.still_words()


def lesson_screen(visit: Visit, level: Level | Sequence[Level]) -> Screen:
    if isinstance(level, list | tuple):
        need(level, "no-levels")
        lessons = []
        for number, each in enumerate(fields.items(level), 1):
            with at(entry=number):
                lessons.append(_lesson(each))
        return LevelsScreen(visit, lessons)
    if isinstance(level, str | os.PathLike):
        if os.path.isdir(level) and level not in (*GAMES, *(each.id for each in built_in())):
            visit.stages = read_course(level).stages
            need(visit.stages, "empty-folder")
            return Page(visit, folder_page)
        if game := _game(level):
            return MapScreen(visit, game)
    return LevelsScreen(visit, [_lesson(level)])


def _is_file(level: object) -> bool:
    """An id has no dot or slash, so whatever has one is a file."""
    if isinstance(level, str):
        return any(sign in level for sign in (".", "/", os.sep))
    return isinstance(level, os.PathLike)


def _game(level: object) -> str | None:
    with suppress(TutorError):
        return None if _is_file(level) else fields.game(level).id
    return None


def _lesson(level: Any) -> Lesson:
    if isinstance(level, Mapping) or _is_file(level):
        return read_lesson(level)
    if not isinstance(level, str):
        raise NotationError("lesson:unknown", typed=shorten(level))
    return find(level)
