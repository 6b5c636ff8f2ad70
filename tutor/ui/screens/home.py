"""The opening page."""

from functools import partial

from tutor.teaching.course import course, taught_games
from tutor.text.words import game_name
from tutor.ui import stored_progress
from tutor.ui.kit.controls import button, link, shape
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.visit import Page, Visit, Wrapper
from tutor.ui.screens.courses import all_courses, courses_page
from tutor.ui.screens.level.placement import CoursePlacement
from tutor.ui.screens.level.puzzle import PuzzleScreen
from tutor.ui.screens.resuming import where_you_were
from tutor.ui.screens.stage import stage_path, teachers_stages


class _Welcome(CoursePlacement):
    opens_editor = False

    def head(self, *more: Child) -> Child:
        visit, game = self.visit, self.lesson.game
        others = [
            link([game_name(id, visit.lang), " ›"], f"learn/{id}") for id in taught_games() if id != game
        ]
        return h("div.welcome", visit.heading(game_name(game, visit.lang)), others)

    def afterword(self) -> Child:
        return None


class _FirstTrick(PuzzleScreen):
    """A card to play at once, and one way on, whether or not it is played."""

    def text(self) -> Child:
        untouched = self.attempt.last_answer is None
        return [untouched and h("p.lead", self.say(f"learn-about-{self.lesson.game}")), super().text()]

    def controls(self) -> Child:
        whole = course(self.lesson.game)
        label = [self.say("learn-in-minutes", count=whole.minutes), shape("next")]
        start = partial(self.visit.go, f"quick/{whole.quick[0]}")
        focus = self.stamp if self.attempt.status == "solved" else None
        return h(
            "div.buttons",
            self.attempt.status == "failed" and self.retry_button(),
            button(label, "onward", start, "primary", data_focus=focus),
        )


class HomeScreen(Wrapper):
    """The courses. A newcomer gets the first game's first trick above them."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        progress = stored_progress.progress(visit)
        known = progress.stars or stored_progress.trouble(visit) or where_you_were(visit, progress)
        self.newcomer = not (known or teachers_stages(visit))
        self.rebuild()

    def rebuild(self) -> None:
        self.inner = Page(self.visit, courses_page)
        if self.newcomer and not where_you_were(self.visit, stored_progress.progress(self.visit)):
            stage = course(taught_games()[0]).stages[0]
            self.inner = trick = _FirstTrick(_Welcome(self.visit, stage.levels[0], stage_path(stage)))
            trick.attempt.settle()

    def draw(self) -> Node:
        if isinstance(self.inner, Page):
            return self.inner.draw()
        return h("div.page", self.inner.draw(), all_courses(self.visit, leads=False))
