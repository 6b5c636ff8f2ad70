"""One stage, built in or a teacher's, and its levels."""

import unicodedata
from functools import cache
from itertools import zip_longest
from urllib.parse import quote, unquote

from tutor.core.cards import shorten
from tutor.core.errors import NotationError
from tutor.teaching.course import Stage, course, find, taught_games
from tutor.teaching.folders import read_course, served_folder
from tutor.teaching.lesson import Lesson
from tutor.teaching.progress import Progress
from tutor.text import say
from tutor.text.errors import describe
from tutor.ui import stored_progress
from tutor.ui.kit.controls import back_link, link, shape
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import panel, row
from tutor.ui.kit.prose import rich, stars
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.learners import whose_turn
from tutor.ui.screens.level import LevelScreen
from tutor.ui.screens.level.placement import CoursePlacement, Path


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


def stage_path(stage: Stage) -> Path:
    levels = {}
    for level, file in zip_longest(stage.levels, stage.files):
        borrowed = file == ""  # by a teacher's stage, through which it is then reached
        levels[f"{stage_route(stage) if borrowed else 'level'}/{level.id}"] = level
    return Path(stage.title, levels)


def quick_paths(game: str) -> tuple[Path, Path]:
    """The quick path, and the rare cases after it."""

    def path(message: str, levels: tuple[Lesson, ...]) -> Path:
        return Path(lambda lang: say(lang, message), {f"quick/{level.id}": level for level in levels})

    return path("learn-quick-path", course(game).quick_path), path("learn-rare-path", course(game).rare_path)


class _QuickPlacement(CoursePlacement):
    def beyond(self) -> tuple[str, str]:
        return "learn-finish", f"ready/{self.lesson.game}"

    def keepsake(self) -> Child:
        return None


class _TeachersPlacement(CoursePlacement):
    def __init__(self, visit: Visit, lesson: Lesson, stage: Stage) -> None:
        super().__init__(visit, lesson, stage_path(stage))
        self.stage = stage
        self.map = stage_route(stage)

    def beyond(self) -> tuple[str, str]:
        stages = teachers_stages(self.visit)
        later = stages[stages.index(self.stage) + 1 :]
        return ("learn-next-stage", stage_route(later[0])) if later else ("learn-to-map", self.map)

    def keepsake(self) -> Child:
        return row(link(self.visit.say("class-hand-in"), "hand-in", "button", "small"))


def level_screen(visit: Visit, id: str, *, quick: bool = False, stage: Stage | None = None) -> Screen:
    lesson = find(id, teachers_stages(visit))
    for path in quick_paths(lesson.game) if quick else ():
        if f"quick/{id}" in path.levels:
            return LevelScreen(_QuickPlacement(visit, lesson, path))
    stages = [*([stage] if stage else []), *course(lesson.game).stages, *teachers_stages(visit)]
    stage = next(stage for stage in stages if lesson in stage.levels)
    if stage.files:
        return LevelScreen(_TeachersPlacement(visit, lesson, stage))
    return LevelScreen(CoursePlacement(visit, lesson, stage_path(stage)))


def level_tiles(visit: Visit, path: Path, progress: Progress, upcoming: str | None) -> Child:
    """`upcoming` is the route to pick out."""
    lang = visit.lang
    tiles = []
    for route, level in path.levels.items():
        label = [h("span", rich(level.title(lang), lang)), stars(visit, progress.stars.get(level.id, 0))]
        tiles.append(h("li", link(label, route, "tile", "upcoming" if route == upcoming else "")))
    return h("ol.tiles", tiles) if tiles else None


def stage_badge(sign: Child, *, done: bool) -> Node:
    return h("span.number", shape("tick") if done else sign, mods=[done and "done"], aria_hidden="true")


def stage_panel(visit: Visit, stage: Stage, progress: Progress, *, alone: bool = False) -> Node:
    """On a page of its own it needs no title, and picks out its next level."""
    path = stage_path(stage)
    left = path.unsolved(progress)
    badge = stage_badge(shape("star"), done=bool(stage.levels) and not left)
    return panel(
        "",
        not alone and h("h2.stage-name", badge, visit.say("learn-teachers", folder=stage.title(visit.lang))),
        level_tiles(visit, path, progress, left[0] if alone and left else None),
        [h("p.note.bad", describe(problem, visit.lang)) for problem in stage.problems],
    )


def stage_page(visit: Visit, stage: Stage) -> Node:
    progress = stored_progress.progress(visit)
    left = stage_path(stage).unsolved(progress)
    ways = row(link(visit.say("class-hand-in"), "hand-in", "button", "" if left else "primary"))
    return h(
        "div.page",
        visit.in_app and h("p", back_link(visit.say("learn-heading"), "learn")),
        visit.heading(stage.title(visit.lang)),
        whose_turn(visit),
        stage_panel(visit, stage, progress, alone=True),
        ways,
    )
