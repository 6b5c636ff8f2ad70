"""The opening page and the course maps."""

from collections.abc import Sequence

from tutor.art.canvas import Picture
from tutor.art.pictures import rows_picture
from tutor.files import links
from tutor.registry import GAMES
from tutor.teaching.course import course, taught_games
from tutor.teaching.drills import drilled_rules
from tutor.teaching.goals.task import need
from tutor.teaching.lesson import Lesson
from tutor.teaching.progress import Progress
from tutor.text.words import game_name
from tutor.ui import stored_progress
from tutor.ui.kit.controls import link, progress_bar, shape, upload
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import row
from tutor.ui.kit.visit import Screen, Visit, Wrapper
from tutor.ui.screens.exam import exam_panel
from tutor.ui.screens.learners import whose_turn
from tutor.ui.screens.level.placement import CoursePlacement
from tutor.ui.screens.level.puzzle import PuzzleScreen
from tutor.ui.screens.mastery import mastery_panel, weak_spots_panel
from tutor.ui.screens.stage import stage_panel, teachers_stages
from tutor.ui.table.felt import fan


def _first_unsolved(levels: Sequence[Lesson], progress: Progress) -> Lesson:
    return next((level for level in levels if level.id not in progress.stars), levels[0])


def _course_card(visit: Visit, game: str, progress: Progress, *, on_map: bool = False) -> Node:
    whole, name = course(game), game_name(game, visit.lang)
    solved = sum(level.id in progress.stars for level in whole.levels)
    earned = sum(progress.stars.get(level.id, 0) for level in whole.levels)
    count = visit.say("learn-solved", solved=solved, count=len(whole.levels))
    start = f"level/{_first_unsolved(whole.levels, progress).id}"
    quick = f"quick/{_first_unsolved(whole.quick_path or whole.levels, progress).id}"
    words = h(
        "div.stack",
        visit.heading(name) if on_map else h("h2", name),
        h("p", visit.say(f"learn-about-{game}")),
        h(
            "div.field",
            progress_bar(count, solved, len(whole.levels)),
            h("span.label", count, " · ", shape("star", "lit"), " ", earned),
        ),
        row(
            link(
                visit.say("learn-continue" if solved else "learn-start"),
                start,
                "button",
                "primary",
                key=f"start:{game}",
            ),
            bool(whole.quick)
            and link(
                visit.say("learn-in-minutes", count=whole.minutes), quick, "button", key=f"quick:{game}"
            ),
            on_map
            and bool(drilled_rules(game))
            and link(visit.say("exam-name"), f"exam/{game}", "button", key=f"exam:{game}"),
            not on_map and link(visit.say("learn-all-levels"), f"learn/{game}", "button", key=f"map:{game}"),
        ),
    )
    return h("div.panel.course", h("div.baize", fan(game, visit.lang)), words, mods=[on_map and "banner"])


def _footer(visit: Visit) -> Child:
    def open_lesson(text: str) -> None:
        visit.go(f"lesson/{links.pack(text)}")

    trouble = stored_progress.trouble(visit)
    ways = row(
        bool(teachers_stages(visit)) and link(visit.say("class-hand-in"), "hand-in", "button"),
        link(visit.say("learn-progress"), "progress", "button"),
        upload(visit.say("learn-open-file"), "open-lesson", open_lesson),
    )
    return [h("p.note.bad", visit.say(trouble)) if trouble else None, ways]


def _all_courses(visit: Visit) -> Child:
    progress = stored_progress.progress(visit)
    return [
        whose_turn(visit),
        [stage_panel(visit, stage, None, progress, None) for stage in teachers_stages(visit)],
        h("div.columns", [_course_card(visit, game, progress) for game in taught_games()]),
        _footer(visit),
    ]


class CoursesScreen(Screen):
    section = "learn"

    def draw(self) -> Node:
        return h("div.page", self.visit.heading(self.say("learn-heading")), _all_courses(self.visit))


class FolderScreen(Screen):
    """A teacher's course alone."""

    def draw(self) -> Node:
        visit, progress = self.visit, stored_progress.progress(self.visit)
        stages = [stage_panel(visit, stage, None, progress, None) for stage in teachers_stages(visit)]
        return h(
            "div.page", whose_turn(visit), stages, row(link(self.say("class-hand-in"), "hand-in", "button"))
        )


class MapScreen(Screen):
    section = "learn"

    def __init__(self, visit: Visit, game: str) -> None:
        super().__init__(visit)
        need(course(game).stages, "no-course")
        self.course = course(game)

    def still(self) -> Picture:
        game, lang = self.course.game, self.visit.lang
        return rows_picture([(game_name(game, lang), GAMES[game].emblem)], lang)

    def draw(self) -> Node:
        visit, game, progress = self.visit, self.course.game, stored_progress.progress(self.visit)
        upcoming = _first_unsolved(self.course.levels, progress)
        stages = [
            stage_panel(visit, stage, number, progress, upcoming)
            for number, stage in enumerate(self.course.stages, 1)
        ]
        return h(
            "div.page",
            whose_turn(visit),
            _course_card(visit, game, progress, on_map=True),
            weak_spots_panel(visit, game, progress),
            [stage_panel(visit, stage, None, progress, None) for stage in teachers_stages(visit)],
            stages,
            exam_panel(visit, game, progress),
            mastery_panel(visit, game, progress),
            _footer(visit),
        )


class _Welcome(CoursePlacement):
    def head(self, *more: Child) -> Child:
        return [
            self.visit.heading(self.visit.say("learn-welcome")),
            h("p.lead.welcome", self.visit.say("learn-welcome-about")),
        ]


class HomeScreen(Wrapper):
    """The courses. A newcomer gets a card to play at once, above them."""

    section = "learn"

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, CoursesScreen(visit))
        known = stored_progress.progress(visit).stars or stored_progress.trouble(visit)
        self.newcomer = not (known or teachers_stages(visit))
        self.rebuild()

    def rebuild(self) -> None:
        self.inner = CoursesScreen(self.visit)
        if self.newcomer:
            stage = course(taught_games()[0]).stages[0]
            self.inner = puzzle = PuzzleScreen(_Welcome(self.visit, stage.levels[0], stage))
            puzzle.attempt.settle()

    def draw(self) -> Node:
        page = self.inner.draw()
        return h("div.page", page, _all_courses(self.visit)) if self.newcomer else page
