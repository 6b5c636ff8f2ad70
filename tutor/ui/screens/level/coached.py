"""The level that ends a course: a whole deal, with the coach at hand."""

from tutor.core.deal import Deal
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.prose import cheer, markdown, rich
from tutor.ui.screens.level.placement import Placement
from tutor.ui.screens.play.seated import SeatedMatch
from tutor.ui.screens.play.table import TableScreen


class CoachedScreen(TableScreen):
    def __init__(self, placement: Placement) -> None:
        self.placement = placement
        self.lesson = placement.lesson
        self.opening = SeatedMatch.for_one_deal(self.lesson.position, self.lesson.seat)
        leave = placement.onward() or ("learn-restart", lambda: self.become(self.opening))
        super().__init__(placement.visit, self.opening, leave, self._count)

    def _count(self, seated: SeatedMatch) -> None:
        if seated.over:
            self.placement.solved(3)  # for playing it out: the result is partly luck

    def so_far(self) -> tuple[Deal, int, int]:
        return self.seated.deal, 0, 3 if self.seated.over else 0

    def title(self) -> Child:
        return rich(self.lesson.title(self.visit.lang), self.visit.lang)

    def subtitle(self) -> Child:
        return self.placement.crumb(self.placement.skip(solved=self.seated.over))

    def may_leave(self) -> bool:
        return self.seated.over or not self.placement.onward()

    def foreword(self) -> Child:
        lang = self.visit.lang
        if self.seated.over:
            praise = cheer(self.visit, 3, "learn-cheer-played")
            closing = markdown(self.lesson.closing(lang), lang)
            return h("div.note.good.stack", praise, closing, self.placement.afterword())
        if self.seated.undone():
            return None
        return self.placement.warning(), markdown(self.lesson.prompt(lang), lang)
