"""The felt alone: one deal to play, with one explanation under it."""

from functools import partial

from tutor.art.canvas import Picture
from tutor.art.marks import Place, check_in_sight, pointers, read_marks, seen_from
from tutor.art.pictures import picture
from tutor.core.deal import Deal
from tutor.core.errors import TutorError, at
from tutor.core.moves import Move
from tutor.files import fields
from tutor.text.narration import Line, narrate
from tutor.text.words import seat_name
from tutor.ui.kit.controls import button
from tutor.ui.kit.dom import Node, Timer, h
from tutor.ui.kit.prose import told
from tutor.ui.kit.state import Checked
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.table.felt import table
from tutor.ui.table.mover import Mover
from tutor.ui.table.opponents import PACES, opponents_move, read_opponents, read_pace


class FeltScreen(Screen):
    """With no `opponents` the reader plays every seat."""

    open_hands = Checked(fields.yes_or_no)

    def __init__(
        self,
        visit: Visit,
        deal: Deal,
        seat: int,
        opponents: object,
        *,
        open_hands: bool,
        explain: bool,
        pace: str,
        marks: object = (),
    ) -> None:
        super().__init__(visit)
        self.pace = read_pace(pace)
        self._given = opponents
        self._seat = 0
        self.deal = deal
        self.seat = seat
        self.open_hands = open_hands
        self.marks = marks
        with at(key="explain"):
            self.explain = fields.yes_or_no(explain)

    @property
    def deal(self) -> Deal:
        return self._deal

    @deal.setter
    def deal(self, deal: Deal) -> None:
        players = fields.deal(deal).players
        self.opponents = None if self._given is None else read_opponents(self._given, players)
        self._deal = deal
        self._seat = min(self._seat, players - 1)
        self.mover = Mover(since=len(deal.moves))

    @property
    def seat(self) -> int:
        return self._seat

    @seat.setter
    def seat(self, seat: int) -> None:
        self._seat = self.deal.view(seat).seat
        self.mover = Mover(since=self.mover.since)

    @property
    def marks(self) -> tuple[str, ...]:
        """Each must be in sight when it is set. One whose card has since left the table is not drawn."""
        return self._marks

    @marks.setter
    def marks(self, typed: object) -> None:
        with at(key="marks"):
            marks = read_marks(typed)
            check_in_sight(marks, self._sight())
        self._marks = marks

    @property
    def _holder(self) -> int:
        """The seat whose hand lies at the foot."""
        return self.seat if self.opponents or self.deal.turn is None else self.deal.turn

    def _sight(self) -> list[Place]:
        return seen_from(self.deal, self._holder, self.open_hands)

    @property
    def refusal(self) -> TutorError | None:
        return self.mover.error if self.mover.refused else None

    def _play(self, move: Move) -> None:
        self._deal = self.deal.play(move)
        self.mover.reset()

    @property
    def _waiting(self) -> bool:
        return (
            self.opponents is not None and self.deal.turn not in (None, self.seat) and not self.mover.stopped
        )

    def _let_move(self) -> None:
        assert self.opponents is not None
        self._play(opponents_move(self.opponents, self.deal, self.seat))

    def timer(self) -> Timer | None:
        if not (self._waiting and (seconds := PACES[self.pace])):
            return None
        whole_trick = self.deal.tricks and not self.deal.trick
        return self.mover.timer(seconds["trick" if whole_trick else "opponent"], self._let_move)

    @property
    def _you(self) -> int | None:
        return None if self.opponents is None else self.seat

    def _trouble(self) -> list[Line]:
        return self.mover.trouble(self.deal, self.visit.lang, self._you)

    def _lines(self) -> tuple[Line, ...]:
        return narrate(self.deal, self.visit.lang, you=self._you, secrets=self.open_hands)

    def announcement(self) -> str:
        return " ".join(line.text for line in self._trouble() or self._lines())

    def still(self) -> Picture:
        sight = seen_from(self.deal, self.seat, self.open_hands)
        marks = [mark for mark in self.marks if pointers([mark], sight)]
        return picture(self.deal, None if self.open_hands else self.seat, self.visit.lang, marks=marks)

    def draw(self) -> Node:
        deal, lang, turn = self.deal, self.visit.lang, self.deal.turn
        holder = self._holder
        scene = self.mover.scene(deal, holder, lang, you=self._you, open_hands=self.open_hands)
        scene.bottom = self.seat
        scene.pointers = pointers(self.marks, self._sight())
        if turn == holder:
            self.mover.offer(scene, deal, lang, self._play)
        if turn is not None and (turn != holder or (self.opponents is None and deal.phase == "play")):
            scene.ask = self.say("table-turn-of", name=seat_name(deal.names, turn, lang))
        if self._waiting and self.pace == "manual":
            step = partial(self.mover.let_bot, self._let_move)
            scene.tray = [
                button(self.say("ui-next"), "next", step, stamp=scene.stamp, data_keys="n", data_repeat=True)
            ]
        trouble, words = self._trouble(), None
        if self.explain or self.mover.stopped:
            lines = told(self.visit, deal.game, trouble or self._lines())
            words = h("div.felt-words", h("div.note.bad", lines) if trouble else lines)
        return h("div.lone-table", table(scene, lang), words, mods=[self.open_hands and "wide"])
