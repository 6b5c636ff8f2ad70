"""Flip-Switch's three levels of computer player."""

from random import Random

from tutor.bots.habits import AnyRollouts, Habits
from tutor.core.cards import Card
from tutor.core.deal import View
from tutor.core.moves import Move
from tutor.games.flipswitch.bots.habits import hand_worth, likely_tricks, preferences, wants_tricks, worth
from tutor.games.flipswitch.engine.moves import FLIP, bid
from tutor.games.flipswitch.engine.rules import FACES
from tutor.games.flipswitch.engine.view import FlipSwitchView


class FlipSwitchHabits(Habits):
    def beginner(self, view: View, chance: Random) -> Move:
        """Bid the minimum (1 where that is 0), and play any legal card."""
        if view.phase == "bid":
            return next(move for move in view.legal_moves() if move.tricks)
        return super().beginner(view, chance)

    def club(self, view: FlipSwitchView) -> Move:
        moves = view.legal_moves()
        if view.phase == "bid":
            worths = hand_worth(view.hand, view.trump), hand_worth(FACES, view.trump)
            # Rounded down, as a trick too many costs 5 and a trick too few 35.
            likely = int(likely_tricks(*worths, view.players))
            return bid(min(max(view.minimum_bid, likely), view.hand_size))
        if view.phase == "switch":
            best = max if wants_tricks(view) else min
            return best((move for move in moves if move != FLIP), key=lambda move: _left(view, move.card))
        order = preferences(view.trick, view.turn_up, view.rules, wants_tricks(view))
        return min(moves, key=lambda move: order.index(move.card))

    def rollouts(self, view: FlipSwitchView) -> AnyRollouts:
        from tutor.games.flipswitch.bots.rollouts import FlipSwitchRollouts  # loads NumPy

        return FlipSwitchRollouts(view)


def _left(view: FlipSwitchView, placed: Card) -> int:
    """The worth of the hand after a switch."""
    return hand_worth((*view.hand, view.turn_up), placed.suit) - worth(placed, placed.suit)
