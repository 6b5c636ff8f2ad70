"""Step through a deal, with each move explained."""

from functools import partial
from typing import ClassVar

from tutor.art.canvas import Picture
from tutor.art.pictures import picture
from tutor.core.cards import shorten
from tutor.core.deal import Deal
from tutor.core.errors import TutorError, at
from tutor.files.fields import whole_number, yes_or_no
from tutor.text.narration import Line, narrate
from tutor.ui.kit.controls import button, checkbox, shape, slider
from tutor.ui.kit.dom import Child, Node, Timer, h, stamp
from tutor.ui.kit.layout import stage
from tutor.ui.kit.prose import told
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.table.felt import table
from tutor.ui.table.mover import Mover
from tutor.ui.table.scene import Scene


def checked_deal(deal: object) -> Deal:
    if not isinstance(deal, Deal):
        raise TutorError("ui:not-a-deal", typed=shorten(deal))
    return deal


class StepperScreen(Screen):
    """Subclasses may replace `head`, `text`, `scene`, `more_controls` and `last_button`."""

    fleeting: ClassVar[tuple[str, ...]] = ("history",)

    def __init__(
        self, visit: Visit, deal: Deal, *, step: int = 0, seat: int = 0, open_hands: bool = True
    ) -> None:
        super().__init__(visit)
        self.seat = checked_deal(deal).view(seat).seat
        self.you: int | None = None
        self.open_hands = open_hands
        self.mover = Mover()
        self.deal = deal
        self.step = step

    @property
    def deal(self) -> Deal:
        return self.history[-1]

    @deal.setter
    def deal(self, deal: Deal) -> None:
        self.history = checked_deal(deal).history()
        self.seat = min(self.seat, deal.players - 1)
        self.step = 0

    @property
    def step(self) -> int:
        """How many moves have been shown."""
        return self._step

    @step.setter
    def step(self, step: int) -> None:
        self._step = whole_number(step, 0, len(self.history) - 1)
        self.playing = False
        self.stamp = stamp()

    @property
    def open_hands(self) -> bool:
        return self._open_hands

    @open_hands.setter
    def open_hands(self, shown: bool) -> None:
        with at(key="open_hands"):
            self._open_hands = yes_or_no(shown)

    @property
    def shown(self) -> Deal:
        return self.history[self.step]

    @property
    def hand_shown(self) -> int:
        """The seat whose cards lie below the table."""
        return self.seat

    def go_to(self, step: int) -> None:
        self.step = min(max(step, 0), len(self.history) - 1)

    def _toggle_autoplay(self) -> None:
        playing = not self.playing
        self.go_to(0 if playing and self.shown is self.deal else self.step)
        self.playing = playing

    def _advance(self) -> None:
        self.go_to(self.step + 1)
        self.playing = self.shown is not self.deal

    def lines(self) -> tuple[Line, ...]:
        own_move = self.step > 0 and self.history[self.step - 1].turn == self.seat
        return narrate(self.shown, self.visit.lang, you=self.you, secrets=self.open_hands or own_move)

    def announcement(self) -> str:
        return " ".join(line.text for line in self.lines())

    def still(self) -> Picture:
        return picture(self.shown, None if self.open_hands else self.seat, self.visit.lang)

    def timer(self) -> Timer | None:
        reading = 0.9 + len(self.announcement()) / 45
        return Timer(min(reading, 6), self.stamp, self._advance) if self.playing else None

    def head(self) -> Child:
        return self.visit.title(self.say("stepper-title"))

    def text(self) -> Child:
        return told(self.visit, self.deal.game, self.lines())

    def scene(self) -> Scene:
        scene = self.mover.scene(
            self.shown, self.hand_shown, self.visit.lang, you=self.you, open_hands=self.open_hands
        )
        scene.bottom = self.seat
        scene.tray = [
            h("span.ask", self.say("stepper-place", number=self.step, count=len(self.history) - 1)),
            checkbox(
                self.say("stepper-open-hands"),
                "open-hands",
                self.open_hands,
                partial(setattr, self, "open_hands"),
            ),
        ]
        return scene

    def more_controls(self) -> Child:
        return None

    def last_button(self) -> Child:
        autoplay = self._toggle_autoplay if len(self.history) > 1 else None
        return button(self.say("stepper-autoplay"), "autoplay", autoplay, pressed=self.playing)

    def draw(self) -> Node:
        controls = [self.more_controls(), self._transport()]
        felt = table(self.scene(), self.visit.lang)
        return stage(self.visit, self.head(), felt, self.text(), controls, moment=self.stamp)

    def _transport(self) -> Node:
        last = len(self.history) - 1

        def mover(key: str, message: str, icon: Node, by: int, keys: str, *mods: str) -> Node:
            # Relative to the step at the time of the click, so that quick presses all count.
            possible = self.step > 0 if by < 0 else self.step < last
            run = (lambda: self.go_to(self.step + by)) if possible else None
            label = self.say(message)
            return button(
                icon, key, run, *mods, aria_label=label, title=label, data_keys=keys, data_repeat=True
            )

        buttons = [
            mover("first", "stepper-first", shape("last", "mirrored"), -last, "Home"),
            mover("back", "ui-back", shape("next", "mirrored"), -1, "ArrowLeft"),
            mover("next", "ui-next", shape("next"), 1, "ArrowRight", "primary"),
            mover("last", "stepper-last", shape("last"), last, "End"),
            self.last_button(),
        ]
        track = slider(self.say("stepper-move"), "step", self.step, last, self.go_to)
        return h("div.transport", track, h("div.buttons", buttons), key="transport")
