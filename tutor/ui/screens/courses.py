"""The list of courses, and each course's map."""

from tutor.art.canvas import Picture
from tutor.art.pictures import rows_picture
from tutor.files import links
from tutor.registry import GAMES
from tutor.teaching.course import course, taught_games
from tutor.teaching.goals.task import need
from tutor.teaching.progress import Progress
from tutor.text.words import game_name
from tutor.ui import stored_progress
from tutor.ui.kit.controls import link, progress_bar, shape, upload
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import folded_panel, row
from tutor.ui.kit.prose import rich
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.exam import exam_link
from tutor.ui.screens.learners import whose_turn
from tutor.ui.screens.level.placement import Path
from tutor.ui.screens.mastery import mastery_panel, weak_spots_panel
from tutor.ui.screens.resuming import Spot, next_in_course, where_you_were
from tutor.ui.screens.stage import (
    level_tiles,
    quick_paths,
    stage_badge,
    stage_panel,
    stage_path,
    teachers_stages,
)
from tutor.ui.table.felt import fan


def _go_on(visit: Visit, spot: Spot) -> Node:
    lang, level, routes = visit.lang, spot.path.levels[spot.route], list(spot.path.levels)
    place = visit.say("learn-place", number=routes.index(spot.route) + 1, count=len(routes))
    words = h(
        "span.go-on-words",
        h("strong", visit.say("learn-go-on")),
        h("span", rich(level.title(lang), lang)),
        h("small", f"{game_name(level.game, lang)} · {spot.path.name(lang)} · {place}"),
    )
    return link([words, shape("next")], spot.route, "go-on", key="go-on")


def _way_in(visit: Visit, game: str, progress: Progress, *, primary: bool) -> Child:
    """The quick path for someone who has not begun the course, and else its next level."""
    spot, whole = next_in_course(visit, game, progress), course(game)
    if spot is None:
        return None
    begins = bool(whole.quick) and spot.route == f"quick/{whole.quick[0]}"
    label = visit.say("learn-in-minutes", count=whole.minutes) if begins else visit.say("learn-continue")
    key = f"quick:{game}" if begins else f"start:{game}"
    return link(label, spot.route, "button", "primary" if primary else "", key=key)


def _course_card(visit: Visit, game: str, progress: Progress, *, primary: bool, on_map: bool = False) -> Node:
    levels, name = course(game).levels, game_name(game, visit.lang)
    solved = sum(level.id in progress.stars for level in levels)
    earned = sum(progress.stars.get(level.id, 0) for level in levels)
    count = visit.say("learn-solved", solved=solved, count=len(levels))
    tally = h("span.label", count, " · ", shape("star", "lit"), " ", earned)
    return h(
        "div.panel.course",
        h("div.baize", fan(game, visit.lang)),
        visit.heading(name) if on_map else h("h2", name),
        h("p", visit.say(f"learn-about-{game}")),
        h("div.field", progress_bar(count, solved, len(levels)), tally) if solved else None,
        row(
            _way_in(visit, game, progress, primary=primary),
            not on_map
            and link(visit.say("learn-all-levels"), f"learn/{game}", "aside-link", key=f"map:{game}"),
        ),
        mods=[on_map and "banner"],
    )


def _footer(visit: Visit) -> Child:
    def open_lesson(text: str) -> None:
        visit.go(f"lesson/{links.pack(text)}")

    trouble = stored_progress.trouble(visit)
    ways = h(
        "div.row.footer",
        link(visit.say("learn-progress"), "progress", "button"),
        upload(visit.say("learn-open-file"), "open-lesson", open_lesson),
    )
    return [h("p.note.bad", visit.say(trouble)) if trouble else None, ways]


def _from_the_teacher(visit: Visit, progress: Progress) -> Child:
    stages = [stage_panel(visit, stage, progress) for stage in teachers_stages(visit)]
    return stages and [stages, row(link(visit.say("class-hand-in"), "hand-in", "button"))]


def all_courses(visit: Visit, *, leads: bool = True) -> Child:
    """One thing stands out as the way on, unless something above these `leads` instead."""
    progress, games = stored_progress.progress(visit), taught_games()
    spot = where_you_were(visit, progress)
    first = games[0] if leads and not (spot or teachers_stages(visit)) else None
    return [
        whose_turn(visit),
        _go_on(visit, spot) if spot else None,
        _from_the_teacher(visit, progress),
        h("div.columns", [_course_card(visit, game, progress, primary=game == first) for game in games]),
        _footer(visit),
    ]


def courses_page(visit: Visit) -> Node:
    return h("div.page.explorer", visit.heading(visit.say("learn-heading")), all_courses(visit))


def folder_page(visit: Visit) -> Node:
    """A teacher's course alone."""
    return h("div.page", whose_turn(visit), _from_the_teacher(visit, stored_progress.progress(visit)))


class MapScreen(Screen):
    """A line for each path through the course. Only the one that the learner is on lies open."""

    def __init__(self, visit: Visit, game: str) -> None:
        super().__init__(visit)
        need(course(game).stages, "no-course")
        self.course = course(game)

    def still(self) -> Picture:
        game, lang = self.course.game, self.visit.lang
        return rows_picture([(game_name(game, lang), GAMES[game].emblem)], lang)

    def _path(self, path: Path, sign: Child, progress: Progress, spot: Spot | None) -> Child:
        if not path.levels:
            return None
        count, left = len(path.levels), len(path.unsolved(progress))
        upcoming = spot.route if spot and spot.route in path.levels else None
        head = [
            h("h2.stage-name", stage_badge(sign, done=not left), path.name(self.visit.lang)),
            h("span.label", self.say("learn-place", number=count - left, count=count)),
        ]
        return folded_panel(head, level_tiles(self.visit, path, progress, upcoming), opened=bool(upcoming))

    def draw(self) -> Node:
        visit, game, progress = self.visit, self.course.game, stored_progress.progress(self.visit)
        spot = next_in_course(visit, game, progress)
        quick, rare = quick_paths(game)
        stages = [
            self._path(stage_path(stage), number, progress, spot)
            for number, stage in enumerate(self.course.stages, 1)
        ]
        paths = h(
            "div.paths",
            weak_spots_panel(visit, game, progress),
            self._path(quick, shape("next"), progress, spot),
            self._path(rare, "+", progress, spot),
            exam_link(visit, game, progress),
            h("p.label", self.say("learn-all-levels")),
            stages,
            mastery_panel(visit, game, progress),
        )
        banner = _course_card(visit, game, progress, primary=True, on_map=True)
        return h("div.page", whose_turn(visit), h("div.course-map", banner, paths), _footer(visit))
