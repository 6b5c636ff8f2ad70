"""One stage, built in or a teacher's, and its levels."""

import unicodedata
from collections.abc import Callable, Mapping
from functools import cache, partial
from urllib.parse import quote, unquote

from tutor.core.cards import shorten
from tutor.core.errors import NotationError
from tutor.teaching.course import Stage, course, find, taught_games
from tutor.teaching.folders import read_course, served_folder
from tutor.teaching.lesson import Lesson
from tutor.teaching.progress import Progress
from tutor.text.errors import describe
from tutor.ui import stored_progress
from tutor.ui.kit.controls import link, shape
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import panel, row
from tutor.ui.kit.prose import rich, stars
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.learners import whose_turn
from tutor.ui.screens.level import LevelScreen
from tutor.ui.screens.level.placement import CoursePlacement


@cache
def served_stages() -> tuple[Stage, ...]:
    folder = served_folder()
    return read_course(folder).stages if folder else ()


def teachers_stages(visit: Visit) -> tuple[Stage, ...]:
    return served_stages() if visit.stages is None else visit.stages


def find_stage(visit: Visit, owner: str, name: str) -> Stage:
    stages = course(owner).stages if owner in taught_games() else teachers_stages(visit)
    id = unicodedata.normalize("NFC", f"{owner}/{unquote(name)}")
    for stage in stages:
        if stage.id == id:
            return stage
    raise NotationError("ui:no-page", typed=shorten(unquote(name)))


def stage_route(stage: Stage) -> str:
    return f"stage/{quote(stage.id)}"


def level_route(stage: Stage, level: Lesson) -> str:
    """A level that a teacher's stage borrows from another is reached through that stage."""
    borrowed = stage.files and not stage.files[stage.levels.index(level)]
    return f"{stage_route(stage) if borrowed else 'level'}/{level.id}"


class _TeachersPlacement(CoursePlacement):
    def __init__(self, visit: Visit, lesson: Lesson, stage: Stage) -> None:
        super().__init__(visit, lesson, stage)
        self.map = stage_route(stage)

    def onward(self) -> tuple[str, Callable[[], object]]:
        later = self.stage.levels[self.stage.levels.index(self.lesson) + 1 :]
        if later:
            return "learn-next-level", partial(self.visit.go, level_route(self.stage, later[0]))
        if following := _stage_after(self.visit, self.stage):
            return "learn-next-stage", partial(self.visit.go, stage_route(following))
        return "learn-to-map", partial(self.visit.go, self.map)

    def keepsake(self) -> Child:
        return row(link(self.visit.say("class-hand-in"), "hand-in", "button", "small"))


def _stage_after(visit: Visit, stage: Stage) -> Stage | None:
    stages = teachers_stages(visit)
    return next(iter(stages[stages.index(stage) + 1 :]), None)


def level_screen(visit: Visit, id: str, *, quick: bool = False, stage: Stage | None = None) -> Screen:
    lesson = find(id, teachers_stages(visit))
    stages = [*([stage] if stage else []), *course(lesson.game).stages, *teachers_stages(visit)]
    stage = next(stage for stage in stages if lesson in stage.levels)
    if stage.files:
        return LevelScreen(visit, lesson, _TeachersPlacement(visit, lesson, stage))
    return LevelScreen(visit, lesson, CoursePlacement(visit, lesson, stage, quick=quick))


def level_tiles(
    visit: Visit, levels: Mapping[str, Lesson], progress: Progress, upcoming: str | None
) -> Child:
    """`levels` are by their routes, and `upcoming` is the route to pick out."""
    lang, tiles = visit.lang, []
    for route, level in levels.items():
        label = [h("span", rich(level.title(lang), lang)), stars(visit, progress.stars.get(level.id, 0))]
        tiles.append(h("li", link(label, route, "tile", "upcoming" if route == upcoming else "")))
    return h("ol.tiles", tiles) if tiles else None


def stage_badge(sign: Child, *, done: bool) -> Node:
    return h("span.number", shape("tick") if done else sign, mods=[done and "done"], aria_hidden="true")


def stage_panel(visit: Visit, stage: Stage, progress: Progress, *, alone: bool = False) -> Node:
    """On a page of its own it needs no title, and picks out its next level."""
    levels = {level_route(stage, level): level for level in stage.levels}
    left = [route for route, level in levels.items() if level.id not in progress.stars]
    badge = stage_badge(shape("star"), done=bool(levels) and not left)
    return panel(
        "",
        not alone and h("h2.stage-name", badge, visit.say("learn-teachers", folder=stage.title(visit.lang))),
        level_tiles(visit, levels, progress, left[0] if alone and left else None),
        [h("p.note.bad", describe(problem, visit.lang)) for problem in stage.problems],
    )


class StageScreen(Screen):
    section = "learn"

    def __init__(self, visit: Visit, stage: Stage) -> None:
        super().__init__(visit)
        self.stage = stage

    def draw(self) -> Node:
        visit, stage, progress = self.visit, self.stage, stored_progress.progress(self.visit)
        upcoming = next((level for level in stage.levels if level.id not in progress.stars), None)
        ways = row(link(self.say("class-hand-in"), "hand-in", "button", "" if upcoming else "primary"))
        return h(
            "div.page",
            visit.in_app and h("p", link(["‹ ", self.say("learn-heading")], "learn")),
            visit.heading(stage.title(visit.lang)),
            whose_turn(visit),
            stage_panel(visit, stage, progress, alone=True),
            ways,
        )
