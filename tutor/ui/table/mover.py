"""The one controller that makes moves at a table."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from tutor.art.labels import Labels
from tutor.core.cards import Cards
from tutor.core.deal import Deal, View
from tutor.core.errors import IllegalMove, TutorError
from tutor.core.moves import Move
from tutor.text.errors import describe, refusal_line
from tutor.text.narration import Line
from tutor.ui.kit.dom import Timer, stamp
from tutor.ui.kit.state import Kept
from tutor.ui.table.offer import Offer
from tutor.ui.table.parts import TableParts
from tutor.ui.table.places import places
from tutor.ui.table.scene import Scene


class Mover(Kept):
    """Tries a move, keeps its refusal, holds the state of the move controls and runs a bot's timer.

    The screen holds the deal, and gives a function that makes a move in it or raises, as `Deal.play` does:

        scene = self.mover.scene(deal, seat, lang, you=seat)
        self.mover.offer(scene, deal, lang, self.play)
        words = self.mover.trouble(deal, lang, seat) or narrate(deal, lang)

    When its deal changes in any other way, the screen calls `reset`.
    """

    fleeting = ("error",)

    def __init__(self, *, plain: bool = False, since: int = 0) -> None:
        """A `plain` mover sorts hands by printed suit. Cards gone in the first `since` moves leave no gap."""
        self.plain = plain
        self.since = since
        self.clicked: dict[int, int] = {}  # the place clicked for each move, which tells twins apart
        self.reset()

    def reset(self) -> None:
        """Begin a new moment, in which earlier clicks, marks and refusals no longer count."""
        self.stamp = stamp()
        self.kept: set[int] = set()  # the places marked for a move of several cards; a stored name
        self.suggested: Move | None = None  # the hinted move whose cards have been marked for the learner
        self.forget_refusal()

    def forget_refusal(self) -> None:
        self.refused: Move | None = None
        self.error: TutorError | None = None  # why that move was refused, or why a bot has stopped

    def make(
        self, play: Callable[[Move], object], move: Move, refusal: type[TutorError] = IllegalMove
    ) -> None:
        """Try a move. If `play` raises that kind of error, the move and the reason are kept to be told."""
        try:
            play(move)
        except refusal as error:
            self.refused = move
            self.error = error
        else:
            self.reset()

    def let_bot(self, step: Callable[[], object]) -> None:
        """Take a computer player's step. If it raises, as an author's bot may, the table stops."""
        try:
            step()
        except TutorError as error:
            self.error = error

    @property
    def stopped(self) -> bool:
        return self.error is not None and self.refused is None

    def timer(self, seconds: float, step: Callable[[], object], name: str = "") -> Timer | None:
        """The pause before a computer player's step. A `name` tells two pauses of one moment apart."""
        return None if self.stopped else Timer(seconds, self.stamp + name, partial(self.let_bot, step))

    def trouble(self, deal: Deal, lang: str, you: int | None = None) -> list[Line]:
        """Why the last move was refused or a bot has stopped, if either happened."""
        error = self.error
        if self.refused and not error:  # only the move comes back after a reload
            error = deal.why_illegal(self.refused)
        if isinstance(error, IllegalMove):
            return [refusal_line(error, lang, you)]
        return [Line(describe(error, lang), ())] if error else []

    def scene(
        self,
        deal: Deal,
        seat: int,
        lang: str,
        *,
        you: int | None,
        open_hands: bool = False,
        result: bool = True,
        totals: Sequence[int] | None = None,
    ) -> Scene:
        """The table for a deal, with the hand of `seat`. With `result`, a finished deal shows its points."""
        view = deal.view(seat)
        history = deal.history()[self.since :]
        first = history[0].view(seat)
        hand = places(history, seat, self._laid_out(first.hand, first), self.clicked)
        scene = Scene(view, hand, seat, you, totals=totals, scored=result, stamp=self.stamp)
        if open_hands:
            scene.open_hands = [self._laid_out(cards, view) for cards in deal.hands]
        if result and deal.turn is None:
            scene.overlay = TableParts.of(deal.game).result(deal, lang, you, totals)
        return scene

    def _laid_out(self, hand: Cards, view: View) -> Cards:
        return Cards(sorted(hand) if self.plain else Labels.of(view.game).laid_out(hand, view))

    def offer(
        self,
        scene: Scene,
        deal: Deal,
        lang: str,
        play: Callable[[Move], object],
        hinted: Collection[Move] = (),
        *,
        moves: Sequence[Move] = (),
    ) -> None:
        """Put the controls for the seat's move on its scene. `play` gets forbidden cards too.

        `moves` get buttons in place of the legal ones, so that a lesson can let a forbidden one be tried.
        """

        def note_click(place: int) -> None:
            self.clicked[len(deal.moves)] = place

        scene.hinted = {card for move in hinted for card in move.cards}
        for move in hinted:
            if move.form == "cards" and move != self.suggested:
                self.suggested = move
                self.kept = {place for place, card in enumerate(scene.places) if card in scene.hinted}
        moves = moves or scene.view.legal_moves()
        offer = Offer(scene, lang, moves, hinted, self.kept, partial(self.make, play), note_click)
        TableParts.of(deal.game).offer(offer)
