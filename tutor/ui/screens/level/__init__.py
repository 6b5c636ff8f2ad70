"""One lesson, of any kind."""

from tutor.teaching.lesson import Lesson
from tutor.ui.kit.visit import Screen, Visit, Wrapper
from tutor.ui.screens.level.coached import CoachedScreen
from tutor.ui.screens.level.placement import Placement
from tutor.ui.screens.level.puzzle import PuzzleScreen
from tutor.ui.screens.level.watch import WatchScreen


class LevelScreen(Wrapper):
    """Without a placement the lesson stands alone, as a preview does, and earns nothing."""

    section = "learn"

    def __init__(self, visit: Visit, lesson: Lesson, placement: Placement | None = None) -> None:
        placement = placement or Placement(visit, lesson)
        inner: Screen
        if lesson.goal.type == "watch":
            inner = WatchScreen(placement)
        else:
            inner = CoachedScreen(placement) if lesson.goal.type == "coached" else PuzzleScreen(placement)
        super().__init__(visit, inner)
