"""Flip-Switch's three levels of computer player."""

from random import Random

from tutor.bots.habits import AnyRollouts, Habits
from tutor.core.deal import View
from tutor.core.moves import Move
from tutor.games.flipswitch.bots.habits import choose
from tutor.games.flipswitch.engine.view import FlipSwitchView


class FlipSwitchHabits(Habits):
    def beginner(self, view: View, chance: Random) -> Move:
        """Bid the minimum (1 where that is 0), and play any legal card."""
        if view.phase == "bid":
            return next(move for move in view.legal_moves() if move.tricks)
        return super().beginner(view, chance)

    def club(self, view: FlipSwitchView) -> Move:
        return choose(view)

    def rollouts(self, view: FlipSwitchView) -> AnyRollouts:
        from tutor.games.flipswitch.bots.rollouts import FlipSwitchRollouts  # loads NumPy

        return FlipSwitchRollouts(view)


PART = FlipSwitchHabits
