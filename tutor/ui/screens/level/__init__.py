"""One lesson, of any kind."""

from tutor.teaching.lesson import Lesson
from tutor.ui.kit.visit import Screen, Visit, Wrapper
from tutor.ui.screens.level.coached import CoachedScreen
from tutor.ui.screens.level.context import Trail
from tutor.ui.screens.level.puzzle import PuzzleScreen
from tutor.ui.screens.level.watch import WatchScreen


class LevelScreen(Wrapper):
    """Without a trail the lesson stands alone, as a preview does, and earns nothing."""

    section = "learn"

    def __init__(self, visit: Visit, lesson: Lesson, trail: Trail | None = None) -> None:
        trail = trail or Trail(visit, lesson)
        inner: Screen
        if lesson.goal.type == "watch":
            inner = WatchScreen(trail)
        else:
            inner = CoachedScreen(trail) if lesson.goal.type == "coached" else PuzzleScreen(trail)
        super().__init__(visit, inner)
