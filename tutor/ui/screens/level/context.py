"""Where a lesson stands: what is said above it, what it earns and what comes after it."""

from collections.abc import Callable
from functools import partial

from tutor.teaching.course import Stage, course
from tutor.teaching.lesson import Lesson
from tutor.ui import stored_progress
from tutor.ui.kit.controls import link
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.prose import rich
from tutor.ui.kit.visit import Visit


class Trail:
    """A lesson on its own."""

    ladder = True  # whether the table may show the ranking of trumps

    def __init__(self, visit: Visit, lesson: Lesson) -> None:
        self.visit, self.lesson = visit, lesson

    def crumb(self) -> Child:
        return None

    def head(self) -> Child:
        return self.crumb(), self.visit.heading(rich(self.lesson.title(self.visit.lang), self.visit.lang))

    def onward(self) -> tuple[str, Callable[[], object]] | None:
        """The message id of the button that leads on, and what it does."""
        return None

    def erred(self, rules: tuple[str, ...]) -> None:
        return

    def solved(self, stars: int) -> None:
        return


class Shared(Trail):
    """One from a link, which may be all that its learner has seen of the tutor."""

    def onward(self) -> tuple[str, Callable[[], object]]:
        return "learn-heading", partial(self.visit.go, "learn")


class Counted(Trail):
    """One whose answers count toward the mastery of its rules."""

    def erred(self, rules: tuple[str, ...]) -> None:
        stored_progress.update(self.visit, lambda old: old.answered(self.lesson.game, rules, right=False))

    def solved(self, stars: int) -> None:
        if stars == 3 and self.lesson.goal.type not in ("watch", "coached"):
            stored_progress.update(
                self.visit, lambda old: old.answered(self.lesson.game, self.lesson.rules, right=True)
            )


class CourseTrail(Counted):
    """A level of a stage, or with `quick`, of its game's quick path."""

    def __init__(self, visit: Visit, lesson: Lesson, stage: Stage, *, quick: bool = False) -> None:
        super().__init__(visit, lesson)
        self.stage, self.quick = stage, quick
        self.prefix = "quick" if quick else "level"
        whole = course(lesson.game)
        self.row = whole.quick_path if quick else stage.levels  # the levels shown as dots
        self.path = whole.levels if not quick and stage in whole.stages else self.row
        if lesson in whole.levels:
            so_far = whole.levels[: whole.levels.index(lesson) + 1]
            self.ladder = any("bowers" in level.rules for level in so_far)
        self.map = f"learn/{lesson.game}"

    def crumb(self) -> Child:
        visit, earned = self.visit, stored_progress.progress(self.visit).stars
        name = visit.say("learn-quick-path") if self.quick else self.stage.title(visit.lang)
        place = visit.say("learn-place", number=self.row.index(self.lesson) + 1, count=len(self.row))
        dots = [
            h("span", mods=[level.id in earned and "done", level is self.lesson and "now"])
            for level in self.row
        ]
        return h(
            "p.crumb",
            link(["‹ ", name], self.map),
            h("span.dots", dots, aria_hidden="true"),
            h("span", place),
        )

    def onward(self) -> tuple[str, Callable[[], object]]:
        later = self.path[self.path.index(self.lesson) + 1 :]
        if not later:
            return "learn-to-map", partial(self.visit.go, self.map)
        message = "learn-next-level" if later[0] in self.row else "learn-next-stage"
        return message, partial(self.visit.go, f"{self.prefix}/{later[0].id}")

    def solved(self, stars: int) -> None:
        super().solved(stars)
        stored_progress.update(self.visit, lambda old: old.starred(self.lesson.id, stars))
