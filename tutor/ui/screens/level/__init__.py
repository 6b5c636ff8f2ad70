"""One lesson, of any kind."""

from tutor.art.canvas import Picture
from tutor.art.pictures import picture
from tutor.ui.kit.visit import Wrapper
from tutor.ui.screens.level.board import Board, question_picture, undrawn_facts
from tutor.ui.screens.level.coached import CoachedScreen
from tutor.ui.screens.level.placement import Placement
from tutor.ui.screens.level.puzzle import PuzzleScreen
from tutor.ui.screens.level.walkthrough import WalkthroughScreen


class LevelScreen(Wrapper):
    """The screen for the lesson's kind. Its `so_far` gives this go's position, mistakes and stars."""

    inner: WalkthroughScreen | CoachedScreen | PuzzleScreen

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement.visit)
        self.lesson = placement.lesson
        if self.lesson.goal.type == "watch":
            self.inner = WalkthroughScreen(placement)
        elif self.lesson.goal.type == "coached":
            self.inner = CoachedScreen(placement)
        else:
            self.inner = PuzzleScreen(placement)

    def still(self) -> Picture:
        lesson, lang = self.lesson, self.visit.lang
        if not lesson.goal.is_judged:
            return picture(lesson.position, None if lesson.open else lesson.seat, lang)
        board = Board(lesson)
        scene = board.at_the_question(lang)
        caption = ". ".join([*undrawn_facts(scene, lang), board.asked.goal(lang)])
        return question_picture(scene, lang, bare=not scene.helping).drawn(caption)

    def still_words(self) -> str:
        title, prompt = self.lesson.title(self.visit.lang), self.lesson.prompt(self.visit.lang)
        return f"{title} {prompt}" if title.endswith(("?", "!", ".")) else f"{title}. {prompt}"
