"""The level that ends a course: a whole deal, with the coach at hand."""

from tutor.ui.kit.controls import button
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.prose import cheer, markdown, rich
from tutor.ui.screens.level.placement import Placement
from tutor.ui.screens.play.seated import SeatedMatch
from tutor.ui.screens.play.table import TableScreen


class CoachedScreen(TableScreen):
    def __init__(self, placement: Placement) -> None:
        self.placement, self.lesson = placement, placement.lesson
        self.opening = SeatedMatch.for_one_deal(self.lesson.position, self.lesson.seat)
        leave = placement.onward() or ("learn-restart", lambda: self.become(self.opening))
        super().__init__(placement.visit, self.opening, leave, self._count)

    def _count(self, seated: SeatedMatch) -> None:
        if seated.over:
            self.placement.solved(3)  # for playing it out: the result is partly luck

    def title(self) -> Child:
        return rich(self.lesson.title(self.visit.lang), self.visit.lang)

    def subtitle(self) -> Child:
        """The way past the deal is far from the button that leads on, so a second tap skips nothing."""
        onward = self.placement.onward()
        skip = onward[1] if onward and not self.seated.over else None
        return self.placement.crumb(onward and button(self.say("learn-skip"), "skip", skip, "quiet", "skip"))

    def may_leave(self) -> bool:
        return self.seated.over or not self.placement.onward()

    def foreword(self) -> Child:
        lang = self.visit.lang
        if self.seated.over:
            praise = cheer(self.visit, 3, "learn-cheer-played")
            return h(
                "div.note.good.stack",
                praise,
                markdown(self.lesson.closing(lang), lang),
                self.placement.afterword(),
            )
        if self.seated.undone():
            return None
        return self.placement.warning(), markdown(self.lesson.prompt(lang), lang)
