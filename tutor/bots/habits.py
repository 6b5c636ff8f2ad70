"""How the two levels that do not search choose a move."""

from random import Random

from tutor.core.deal import View
from tutor.core.moves import Move
from tutor.core.tricks import Play
from tutor.registry import Part


class Habits(Part):
    """The defaults suit a game in which every move is a card and every trick is wanted."""

    module = "bots.habits"
    searches = False  # whether the game has `bots.rollouts`; without them the expert plays as the club does

    def beginner(self, view: View, chance: Random) -> Move:
        """Any legal move."""
        moves = view.legal_moves()
        return moves[int(chance.random() * len(moves))]

    def club(self, view: View) -> Move:
        """Lead high, win cheaply, or else throw the lowest card."""
        rising = sorted(view.legal_moves(), key=lambda move: move.card.rank)
        if not view.trick:
            return rising[-1]
        for move in rising:
            if view.winning_place((*view.trick, Play(view.seat, move.card))) == len(view.trick):
                return move
        return rising[0]


def habit(view: View) -> Move:
    """The club player's move."""
    return Habits.of(view.game).club(view)
