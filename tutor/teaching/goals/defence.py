"""Opponents who keep to the script until the learner lets a sure goal slip, and then punish that."""

from collections.abc import Callable
from contextlib import suppress

from tutor.analysis.defence import refutation, sure_moves
from tutor.analysis.solving import Pausing, PositionTooLarge, finish
from tutor.analysis.trees import Tree
from tutor.core.deal import Deal
from tutor.core.moves import Move


class Defence:
    """`aim` puts the goal to the solver, as a tree and the points to reach in it."""

    def __init__(
        self, start: Deal, scripted: Callable[[Deal], Move], aim: Callable[[Deal], tuple[Tree, int]]
    ) -> None:
        self._start = start
        self._scripted = scripted
        self._aim = aim
        # For each of the learner's turns, the moves that are sure; None if it is too large to tell.
        self.sure: dict[Deal, tuple[Move, ...] | None] = {}
        self._replies: dict[tuple[Deal, Move], tuple[Move, ...]] = {}

    def think(self, deal: Deal, move: Move | None = None) -> Pausing[None]:
        """Work out, a slice at a time, all that the other methods need for this turn and this move."""
        if deal not in self.sure:
            tree, points = self._aim(deal)
            try:
                self.sure[deal] = yield from sure_moves(deal, points, tree)
            except PositionTooLarge:
                self.sure[deal] = None
        if move and (deal, move) not in self._replies:
            replies: tuple[Move, ...] = ()
            if self._was_sure(deal) and move not in (self.sure[deal] or ()):
                tree, points = self._aim(deal)
                with suppress(PositionTooLarge):
                    replies = yield from refutation(deal, move, points, tree, self._scripted)
            self._replies[deal, move] = replies

    def _was_sure(self, deal: Deal) -> bool:
        """Whether the learner has had a sure move, at this turn or an earlier one."""
        return any(self.sure.get(turn) for turn in deal.history()[len(self._start.moves) :])

    def passing(self, deal: Deal) -> tuple[Move, ...] | None:
        """The only moves that can still pass; None if that is up to the script."""
        finish(self.think(deal))
        return self.sure[deal] if self._was_sure(deal) else None

    def replies(self, deal: Deal, move: Move) -> tuple[Move, ...]:
        """The refutation of a move, up to the learner's next turn; nothing if the script stands."""
        finish(self.think(deal, move))
        return self._replies[deal, move]
