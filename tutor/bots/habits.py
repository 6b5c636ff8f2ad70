"""How the two levels that do not search choose a move."""

from random import Random

from tutor.core.deal import View
from tutor.core.moves import Move
from tutor.registry import Part


class Habits(Part):
    module = "bots.habits"
    searches = False  # whether the game has `bots.rollouts`; without them the expert plays as the club does

    def beginner(self, view: View, chance: Random) -> Move:
        """Any legal move."""
        moves = view.legal_moves()
        return moves[int(chance.random() * len(moves))]

    def club(self, view: View) -> Move:
        """The move that sound habits give, with no search."""
        raise NotImplementedError


def habit(view: View) -> Move:
    """The club player's move."""
    return Habits.of(view.game).club(view)
