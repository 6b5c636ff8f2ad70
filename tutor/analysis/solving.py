"""The best play with every card known, against seats that unite."""

import sys
from bisect import bisect_left
from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar, cast

from tutor.analysis.parts import Analysis
from tutor.analysis.trees import ALWAYS_SOLVED, Node, Tree
from tutor.art.results import results_table
from tutor.bots.habits import habit
from tutor.core.deal import Deal
from tutor.core.errors import TutorError
from tutor.core.moves import Move, Moves
from tutor.files import fields
from tutor.text.words import move_text, signed

MAX_POSITIONS = 400_000
MAX_KNOWN = 100_000  # answers kept at once, which bounds the memory
SLICE = 5_000  # positions in some tens of milliseconds

_ENGINE_MOVE = 50  # positions that take as long as one move of a line

T = TypeVar("T")
Pausing: TypeAlias = Generator[None, None, T]
_NO_MORE = None, None


class PositionTooLarge(TutorError):
    """The budget of positions ran out."""


@dataclass(frozen=True, slots=True)
class Solution:
    """What one move is worth with best play, from `solve`.

    Attributes:
        move: The move.
        points: The most that its seat can be sure of after it.
        line: Moves to the end of the deal, beginning with this one, in which it scores exactly that.
    """

    move: Move
    points: int
    line: tuple[Move, ...]


class _Solutions(tuple[Solution, ...]):
    unit = "Points"

    def _repr_html_(self) -> str:
        rows = [
            [
                move_text(row.move, "en"),
                signed(row.points),
                ", ".join(move_text(move, "en") for move in row.line[1:]),
            ]
            for row in self
        ]
        caption = "What each move is sure of, with every card known and all the others against it."
        return results_table(caption, ["Move", self.unit, "Best play after it"], rows)


def solve(deal: Deal) -> tuple[Solution, ...]:
    """Find the best play with every card known, if all the others unite against the seat to act.

    Args:
        deal: A deal that is not over.

    Returns:
        An exact `Solution` for each legal move, best first. Without bids, its points are the seat's tricks
        in the whole deal.

    Raises:
        TutorError: The position is too large to search.

    Example:
        >>> deal = new_deal("flipswitch", hands=["AH 9C", "JD AC"], stock="10H", hand_size=2, bidding=False)
        >>> solve(deal.play("AH"))
        (Solution(move=JD, points=2, line=(JD, AC, 9C)),)
    """
    solving = Solving(deal)
    while not solving.work():
        pass
    solutions = _Solutions(solving.rows)
    if not deal.setup.scored:
        solutions.unit = "Tricks"
    return solutions


def finish(steps: Pausing[T]) -> T:
    """Do some work without its pauses."""
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            return cast(T, finished.value)


class Solving:
    """`solve` a slice at a time, for a screen that must not freeze. How it is sliced changes nothing."""

    def __init__(self, deal: Deal, tree: Tree | None = None) -> None:
        if fields.deal(deal).turn is None:
            raise TutorError("bot:deal-over")
        self.rows: tuple[Solution, ...] = ()
        self.positions = 0
        self._tree = tree or Analysis.of(deal.game).tree(deal)
        self._limit = sys.maxsize if self._tree.always_solved(deal) else MAX_POSITIONS
        self._pause_after(SLICE)
        self._steps = self._solve(deal)

    def work(self, positions: int = SLICE) -> bool:
        """Search that many more positions. True once `rows` is ready. Raises PositionTooLarge."""
        self._pause_after(positions)
        next(self._steps, None)
        return bool(self.rows)

    def is_sure(self, later: Deal, points: int) -> bool:
        """Whether the seat is sure of `points` in a later position: one question, in place of `work`."""
        self.positions = 0
        self._pause_after(SLICE)
        return finish(self.ask(later, points))

    def ask(self, later: Deal, points: int) -> Pausing[bool]:
        """`is_sure` a slice at a time. All the questions share one budget."""
        return self._answer(self._tree.node(later, points))

    def _pause_after(self, positions: int) -> None:
        self._pause_at = min(self.positions + positions, self._limit)

    def _solve(self, deal: Deal) -> Pausing[None]:
        rows: list[Solution] = []
        for move in deal.legal_moves():
            after = deal.play(move)
            points = yield from self._points(after, guess=rows[-1].points if rows else 0)
            line = yield from self._line(after, points)
            rows.append(Solution(move, points, Moves([move, *line])))
        self.rows = tuple(sorted(rows, key=lambda row: -row.points))

    def _points(self, deal: Deal, guess: int) -> Pausing[int]:
        """Yes-or-no questions cut off far more than one for the value, so ask from the guess outwards."""
        possible = self._tree.possible_points(deal)
        sure, impossible = 0, len(possible)  # places in `possible`
        place = bisect_left(possible, guess)
        while impossible - sure > 1:
            place = min(max(place, sure + 1), impossible - 1)
            if (yield from self.ask(deal, possible[place])):
                sure = place
            else:
                impossible = place
        return possible[sure]

    def _line(self, deal: Deal, points: int) -> Pausing[list[Move]]:
        """The seat's moves keep it sure of its points, and the others' keep it from more."""
        line = []
        while deal.turn is not None:
            own_turn = deal.turn == self._tree.seat
            node = self._tree.node(deal, points if own_turn else points + 1)
            if isinstance(node, bool):
                move = habit(deal.view(deal.turn))
            else:
                move, child = next(branches := node[2])
                for other in branches:  # the last one left needs no search
                    if (yield from self._answer(child)) is own_turn:
                        break
                    move, child = other
            line.append(move)
            self.positions += _ENGINE_MOVE
            deal = deal.after_legal(deal.turn, move)
        return line

    def _answer(self, node: Node) -> Pausing[bool]:
        """Depth first, on a stack of its own so that it can pause anywhere."""
        if isinstance(node, bool):
            return node
        known, stack = self._tree.known, []
        own_turn, key, branches = node
        while True:
            self.positions += 1
            if self.positions >= self._pause_at:
                if self.positions >= self._limit:
                    raise PositionTooLarge(self._tree.too_large, limit=self._limit, cards=ALWAYS_SOLVED)
                self._pause_after(SLICE)
                yield
            child = next(branches, _NO_MORE)[1]
            if type(child) is tuple:
                stack.append(node)
                own_turn, key, branches = node = child
            elif child is own_turn or child is None:  # a move that suits the mover, or none left to try
                answer = own_turn if child is own_turn else not own_turn
                while True:  # hand the answer up for as long as it suits the mover there
                    if key is not None:
                        if len(known) >= MAX_KNOWN:
                            known.clear()
                        known[key] = answer
                    if not stack:
                        return answer
                    own_turn, key, branches = node = stack.pop()
                    if answer is not own_turn:
                        break
