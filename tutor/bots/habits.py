"""What the computer players ask of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Protocol

from tutor.core.deal import View
from tutor.core.moves import Move
from tutor.registry import OwnView, Part

if TYPE_CHECKING:  # it loads NumPy
    from tutor.bots.arrays import Continuation, Outcomes


@dataclass(frozen=True, slots=True)
class Estimate:
    move: Move
    points: float
    margin: float  # half the 95% interval of its difference from the best
    tricks: tuple[float, ...]  # the chance of each number of tricks that count
    this_trick: float  # the chance of taking the trick in play


class AnyRollouts(Protocol):
    """Plays out the deal that one view shows."""

    most_tricks: int  # that can count for a seat

    def lines(self, move: Move) -> "list[Continuation]":
        """The ways to go on after a move that are worth trying."""

    def run(self, lines: "Sequence[Continuation]", chance: Random) -> "Outcomes":
        """Every line in the same fresh worlds."""


class Habits(Part):
    module = "bots.parts"

    def beginner(self, view: View, chance: Random) -> Move:
        """Any legal move."""
        moves = view.legal_moves()
        return moves[int(chance.random() * len(moves))]

    def club(self, view: OwnView) -> Move:
        """The move that sound habits give, with no search."""
        raise NotImplementedError

    def rollouts(self, view: OwnView) -> AnyRollouts:
        """What the expert and the coach search with."""
        raise NotImplementedError


def habit(view: View) -> Move:
    """The club player's move."""
    return Habits.of(view.game).club(view)
