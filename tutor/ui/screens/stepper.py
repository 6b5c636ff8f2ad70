"""The one player of scripts: step through a deal, with each move explained and pointed out."""

from functools import partial
from typing import ClassVar

from tutor.art.canvas import Picture
from tutor.art.labels import Labels
from tutor.art.marks import Place, Pointer, named_in, seen_from, spoken_pointers
from tutor.art.pictures import picture
from tutor.core.deal import Deal
from tutor.core.errors import at
from tutor.files import fields
from tutor.text.narration import Line, others_awards, tell
from tutor.text.voice import Voice, joined
from tutor.ui.kit.controls import button, checkbox, shape
from tutor.ui.kit.dom import Child, Node, Timer, h, stamp
from tutor.ui.kit.layout import stage
from tutor.ui.kit.prose import told
from tutor.ui.kit.state import Checked
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.common import last_trick_number
from tutor.ui.screens.deal_contents import Chapter, chapters_of, contents
from tutor.ui.table.felt import table
from tutor.ui.table.mover import Mover
from tutor.ui.table.scene import Scene


def flip_arrows(deal: Deal) -> list[Pointer]:
    """From the card just played to the turn-up, if it has brought a new one."""
    before, trick = deal.previous, deal.trick or (deal.tricks[-1] if deal.tricks else ())
    if before is None or not trick:
        return []
    labels = Labels.of(deal.game)
    turn_ups = labels.turn_ups(deal.view(0), trick)
    if len(turn_ups) == len(labels.turn_ups(before.view(0), before.trick)):
        return []
    return [Pointer(Place("trick", trick[-1].seat, trick[-1].card), Place("turn-up", None, turn_ups[-1]))]


class StepperScreen(Screen):
    """`history` has the position at each step. A subclass may replace any of the parts that `draw` uses."""

    fleeting: ClassVar[tuple[str, ...]] = ("history", "taught")
    taught: tuple[str, ...] = ()  # rules that are named wherever they are at work
    open_hands = Checked(fields.yes_or_no)

    def __init__(
        self, visit: Visit, deal: Deal, *, step: int = 0, seat: int = 0, open_hands: bool = True
    ) -> None:
        super().__init__(visit)
        self.seat = fields.deal(deal).view(seat).seat
        self.you: int | None = None
        self.open_hands = open_hands
        self.mover = Mover()
        self.deal = deal
        with at(key="step"):
            self.step = step

    @property
    def deal(self) -> Deal:
        return self.history[-1]

    @deal.setter
    def deal(self, deal: Deal) -> None:
        self.history = fields.deal(deal).history()
        self.seat = min(self.seat, deal.players - 1)
        self.step = 0

    @property
    def step(self) -> int:
        return self._step

    @step.setter
    def step(self, step: int) -> None:
        self._step = fields.whole_number(step, 0, len(self.history) - 1)
        self.playing = False
        self.stamp = stamp()

    @property
    def shown(self) -> Deal:
        return self.history[self.step]

    @property
    def reach(self) -> int:
        """The furthest step that may be shown."""
        return len(self.history) - 1

    @property
    def hand_shown(self) -> int:
        """The seat whose cards lie below the table."""
        return self.seat

    def go_to(self, step: int) -> None:
        self.step = min(max(step, 0), self.reach)

    def _toggle_autoplay(self) -> None:
        playing = not self.playing
        self.go_to(0 if playing and self.step == self.reach else self.step)
        self.playing = playing

    def _advance(self) -> None:
        self.go_to(self.step + 1)
        self.playing = self.step < self.reach

    def lines(self) -> tuple[Line, ...]:
        deal, events = self.shown, self.shown.events()
        own_move = deal.previous is not None and deal.previous.turn == self.seat
        secrets = own_move or (self.open_hands and self.you is None)  # a learner needs only their own draw
        waiting = others_awards(events, self.you)
        return tell(
            events,
            deal.game,
            deal.names,
            self.visit.lang,
            you=self.you,
            secrets=secrets,
            taught=self.taught,
            waiting=waiting,
        )

    def words(self) -> str:
        """All that is said at this step. The cards that it names are marked."""
        return joined(line.text for line in self.lines())

    def pointers(self) -> list[Pointer]:
        return flip_arrows(self.shown)

    def announcement(self) -> str:
        """A flip's arrow is left out, since the words tell of it."""
        flips, voice = flip_arrows(self.shown), Voice(self.visit.lang, self.deal.names, self.you)
        marks = [pointer for pointer in self.pointers() if pointer not in flips]
        return joined([self.words(), spoken_pointers(marks, voice)])

    def still(self) -> Picture:
        return picture(self.shown, None if self.open_hands else self.seat, self.visit.lang)

    def timer(self) -> Timer | None:
        if not self.playing:
            return None
        reading = 0.9 + len(self.words()) / 45
        return Timer(min(reading, 6), self.stamp, self._advance)

    def head(self) -> Child:
        return self.visit.title(self.say("stepper-title"))

    def text(self) -> Child:
        return told(self.visit, self.deal.game, self.lines())

    def scene(self) -> Scene:
        deal = self.shown
        scene = self.mover.scene(
            deal, self.hand_shown, self.visit.lang, you=self.you, open_hands=self.open_hands
        )
        scene.bottom = self.seat
        place = self.say("stepper-place", number=len(deal.moves), count=len(self.deal.moves))
        show = partial(setattr, self, "open_hands")
        scene.tray = [
            h("span.ask", place),
            checkbox(self.say("stepper-open-hands"), "open-hands", self.open_hands, show),
        ]
        return scene

    def chapters(self) -> list[Chapter]:
        return chapters_of([last_trick_number(deal) for deal in self.history])

    @property
    def known(self) -> Deal:
        """As much of the deal as its contents may tell."""
        return self.deal

    def step_button(
        self, key: str, label: Child, by: int, keys: str, *mods: str, **attributes: object
    ) -> Node:
        """It moves from the step at the time of the click, so that quick presses all count."""
        possible = self.step > 0 if by < 0 else self.step < self.reach
        run = (lambda: self.go_to(self.step + by)) if possible else None
        name = self.say(f"stepper-{key}")
        attributes |= {"aria_label": name, "title": name, "data_keys": keys, "data_repeat": True}
        return button(label, key, run, *mods, stamp="", pressed=None, **attributes)

    def autoplay_button(self) -> Node:
        toggle = self._toggle_autoplay if self.reach else None
        return button(self.say("stepper-autoplay"), "autoplay", toggle, "small", pressed=self.playing)

    def buttons(self) -> list[Child]:
        whole = len(self.history)
        return [
            self.step_button("first", shape("last", "mirrored"), -whole, "Home"),
            self.step_button("back", shape("next", "mirrored"), -1, "ArrowLeft"),
            self.step_button("next", shape("next"), 1, "ArrowRight", "primary"),
            self.step_button("last", shape("last"), whole, "End"),
            self.autoplay_button(),
        ]

    def draw(self) -> Node:
        visit, scene = self.visit, self.scene()
        scene.pointers = self.pointers()
        scene.named = named_in(
            self.words(), seen_from(self.shown, self.hand_shown, self.open_hands), visit.lang
        )
        chapters = contents(visit, self.chapters(), self.known, self.you, self.step, self.go_to)
        controls = h("div.transport", chapters, h("div.buttons", self.buttons()), key="transport")
        return stage(visit, self.head(), table(scene, visit.lang), self.text(), controls, moment=self.stamp)
