"""A deal as `solve` searches it: can one seat be sure of so many points, whatever the others do?"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import TypeAlias

from tutor.core.deal import Deal
from tutor.core.moves import Move
from tutor.registry import OwnDeal

ALWAYS_SOLVED = 16  # cards in all the hands

# The answer, or a position still to search: whether the seat is to move, a key to keep its answer under
# (or None), and its moves. The likeliest to suit the mover come first; equal ones may be left out.
Node: TypeAlias = "bool | tuple[bool, Hashable, Branches]"
Branches: TypeAlias = Iterator[tuple[Move, Node]]


class Tree:
    """The tree for the seat to act in one deal. Each game has its own, which restates the rules for speed."""

    too_large = "bot:too-large"  # the error that says how to make the question smaller

    def __init__(self, deal: Deal) -> None:
        self.seat = deal.turn or 0
        self.known: dict[Hashable, bool] = {}  # the search fills it, and may empty it

    def always_solved(self, deal: Deal) -> bool:
        """Whether the position is small enough to search without a budget."""
        return sum(map(len, deal.hands)) <= ALWAYS_SOLVED

    def possible_points(self, deal: OwnDeal) -> Sequence[int]:
        """Every score that the seat might end with once it has moved, rising. A few too many do no harm."""
        raise NotImplementedError

    def node(self, deal: OwnDeal, points: int) -> Node:
        """Whether the seat is sure of `points` or more. A plain answer means that no move can change it."""
        raise NotImplementedError


class GoalTree(Tree):
    """For any aim in place of points. `decided` says whether it is met, or None while that is open."""

    def __init__(self, deal: Deal, decided: Callable[[Deal], bool | None]) -> None:
        super().__init__(deal)
        self._decided = decided

    def always_solved(self, deal: Deal) -> bool:
        return False

    def node(self, deal: Deal, points: int) -> Node:
        if (met := self._decided(deal)) is not None:
            return met
        seat = deal.turn or 0
        branches = ((move, self.node(deal.after_legal(seat, move), points)) for move in deal.legal_moves())
        return seat == self.seat, None, branches
