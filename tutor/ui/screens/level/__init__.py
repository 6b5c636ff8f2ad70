"""One lesson, of any kind."""

from tutor.art.canvas import Picture
from tutor.art.pictures import picture
from tutor.core.deal import Deal
from tutor.teaching.lesson import Lesson
from tutor.ui.kit.visit import Screen, Visit, Wrapper
from tutor.ui.screens.level.board import Board, question_picture, undrawn_facts
from tutor.ui.screens.level.coached import CoachedScreen
from tutor.ui.screens.level.placement import Placement
from tutor.ui.screens.level.puzzle import PuzzleScreen
from tutor.ui.screens.level.walkthrough import WalkthroughScreen


class LevelScreen(Wrapper):
    """Without a placement the lesson stands alone, and earns nothing."""

    section = "learn"

    def __init__(self, visit: Visit, lesson: Lesson, placement: Placement | None = None) -> None:
        placement = placement or Placement(visit, lesson)
        inner: Screen
        if lesson.goal.type == "watch":
            inner = WalkthroughScreen(placement)
        else:
            inner = CoachedScreen(placement) if lesson.goal.type == "coached" else PuzzleScreen(placement)
        super().__init__(visit, inner)
        self.lesson = lesson

    @property
    def deal(self) -> Deal:
        """The position on show."""
        if isinstance(self.inner, PuzzleScreen):
            return self.inner.attempt.deal
        if isinstance(self.inner, CoachedScreen):
            return self.inner.seated.deal
        assert isinstance(self.inner, WalkthroughScreen)
        return self.inner.shown

    @property
    def mistakes(self) -> int:
        """In this go at the level, like `stars`."""
        if isinstance(self.inner, WalkthroughScreen):
            return len(self.inner.answers.missed)
        return len(self.inner.attempt.mistakes) if isinstance(self.inner, PuzzleScreen) else 0

    @property
    def stars(self) -> int:
        """0 until it is solved."""
        match self.inner:
            case PuzzleScreen(attempt=attempt):
                return attempt.stars if attempt.status == "solved" else 0
            case WalkthroughScreen(stars=stars):
                return stars
        return 3 * (isinstance(self.inner, CoachedScreen) and self.inner.seated.over)

    def still(self) -> Picture:
        lesson, lang = self.lesson, self.visit.lang
        if not isinstance(self.inner, PuzzleScreen):
            return picture(lesson.position, None if lesson.open else lesson.seat, lang)
        board = Board(lesson)
        scene = board.at_the_question(lang)
        caption = ". ".join([*undrawn_facts(scene, lang), board.asked.goal(lang)])
        return question_picture(scene, lang, bare=not scene.helping).drawn(caption)

    def still_words(self) -> str:
        title, prompt = self.lesson.title(self.visit.lang), self.lesson.prompt(self.visit.lang)
        return f"{title} {prompt}" if title.endswith(("?", "!", ".")) else f"{title}. {prompt}"
