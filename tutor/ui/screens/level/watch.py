"""A level to step through, with its author's notes."""

from tutor.ui.kit.controls import button
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.prose import cheer, markdown
from tutor.ui.screens.common import editor_button
from tutor.ui.screens.level.placement import Placement
from tutor.ui.screens.stepper import StepperScreen
from tutor.ui.table.scene import Scene


class WatchScreen(StepperScreen):
    def __init__(self, placement: Placement) -> None:
        self.placement, self.lesson = placement, placement.lesson
        self.opening = len(self.lesson.position.moves)
        seat, open_hands = self.lesson.seat, self.lesson.open
        super().__init__(
            placement.visit, self.lesson.deal, step=self.opening, seat=seat, open_hands=open_hands
        )
        self.you = seat

    def go_to(self, step: int) -> None:
        super().go_to(step)
        if self.shown is self.deal:
            self.placement.solved(3)

    def head(self) -> Child:
        return self.placement.head()

    def announcement(self) -> str:
        return f"{super().announcement()} {self.lesson.note(self.shown, self.visit.lang)}"

    def scene(self) -> Scene:
        scene = super().scene()
        scene.stock_shown, scene.totals = self.lesson.shown_stock(self.shown), self.lesson.totals
        return scene

    def text(self) -> Child:
        lesson, lang = self.lesson, self.visit.lang
        note = lesson.note(self.shown, lang)
        praise = cheer(self.visit, 3, "learn-cheer-watched")
        return [
            self.placement.warning(),
            markdown(lesson.prompt(lang), lang) if self.step == self.opening else None,
            h("div.note", markdown(note, lang)) if note else None,
            super().text(),
            self.shown is self.deal
            and h("div.note.good.stack", praise, markdown(lesson.closing(lang), lang)),
            self.shown is self.deal and self.placement.afterword(),
            editor_button(self.visit, self.deal),
        ]

    def last_button(self) -> Child:
        onward = self.placement.onward()
        if onward is None or self.shown is not self.deal:
            return super().last_button()
        return button(self.say(onward[0]), "onward", onward[1], "primary", data_focus=self.stamp)
