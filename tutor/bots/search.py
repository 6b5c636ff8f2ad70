"""The expert's search."""

from random import Random

from tutor.bots.players import habit
from tutor.core.deal import View
from tutor.core.moves import Move


def best_move(view: View, chance: Random) -> Move:
    return habit(view)
