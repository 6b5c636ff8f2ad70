"""Tikkipokka's three levels of computer player."""

from random import Random

from tutor.bots.habits import AnyRollouts, Habits
from tutor.core.deal import View
from tutor.core.moves import Move
from tutor.games.tikkipokka.bots.habits import kept, lowness
from tutor.games.tikkipokka.engine.moves import keep
from tutor.games.tikkipokka.engine.poker import evaluate
from tutor.games.tikkipokka.engine.view import TikkipokkaView


class TikkipokkaHabits(Habits):
    def beginner(self, view: View, chance: Random) -> Move:
        """Keep what already scores, and play any legal card."""
        if view.phase == "exchange":
            return keep(sorted(evaluate(view.hand).combination))
        return super().beginner(view, chance)

    def club(self, view: TikkipokkaView) -> Move:
        if view.phase == "exchange":
            return keep(kept(view.hand))
        # The lowest card allowed, which saves the best for the last trick.
        return min(view.legal_moves(), key=lambda move: lowness(move.card))

    def rollouts(self, view: TikkipokkaView) -> AnyRollouts:
        from tutor.games.tikkipokka.bots.rollouts import TikkipokkaRollouts  # loads NumPy

        return TikkipokkaRollouts(view)
