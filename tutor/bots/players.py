"""The three levels of computer player."""

from dataclasses import dataclass, replace
from dataclasses import fields as dataclass_fields
from random import Random
from typing import Protocol

from tutor.bots.habits import Habits
from tutor.core.cards import Card, shorten
from tutor.core.deal import View
from tutor.core.errors import TutorError, at
from tutor.core.moves import Move
from tutor.core.values import plain
from tutor.files import fields

LEVELS = ("beginner", "club", "expert")


@dataclass(frozen=True, slots=True)
class Bot:
    """A computer player, from `new_bot`. One level, seed and view always give the same move.

    Attributes:
        level: "beginner", "club" or "expert".
        seed: What fixes its chance choices.
    """

    level: str
    seed: int

    def choose(self, view: View) -> Move:
        """A legal move for the seat whose view this is."""
        moves = moves_of(view)
        if len(moves) == 1:
            return moves[0]
        habits = Habits.of(view.game)
        if self.level == "beginner":
            return habits.beginner(view, chance_for(view, self.seed))
        if self.level == "club":
            return habits.club(view)
        from tutor.bots.search import best_move  # loads NumPy

        return best_move(view, habits.rollouts(view), chance_for(view, self.seed))


def new_bot(level: str = "club", *, seed: int = 0) -> Bot:
    """Make a computer player for either game.

    Args:
        level: "beginner", "club" or "expert".
        seed: Fixes its chance choices.

    Returns:
        A `Bot`, whose `choose(view)` gives a move.

    Example:
        >>> deal = new_deal("flipswitch", hands=["AH 9C", "JD AC"], stock="10H", hand_size=2, bidding=False)
        >>> new_bot("club").choose(deal.view(0)) in deal.legal_moves()
        True
    """
    with at(key="level"):
        level = fields.one_of(level, LEVELS)
    return Bot(level, fields.seed(seed))


class Player(Protocol):
    def choose(self, view: View) -> Move | Card | str: ...


def read_player(player: object, seed: int) -> Player:
    """One of our levels by name, or a user's own bot."""
    if isinstance(level := plain(player), str):
        return new_bot(level, seed=seed)
    chooses = callable(getattr(plain(player), "choose", None))  # NumPy's values have a `choose` too
    if isinstance(player, type) or not chooses:
        typed = player.__name__ if isinstance(player, type) else player
        raise TutorError("bot:not-a-bot", typed=shorten(typed))
    return player  # type: ignore[return-value]


def moves_of(view: object) -> tuple[Move, ...]:
    """The legal moves of a view that must have some."""
    if not isinstance(view, View):
        raise TutorError("bot:not-a-view", typed=shorten(view))
    if view.turn is None:
        raise TutorError("bot:deal-over")
    if view.turn != view.seat:
        raise TutorError("bot:not-to-move", own=str(view.seat), turn=str(view.turn))
    return view.legal_moves()


def nameless(view: View) -> View:
    """Names change with the language, and must not change a choice."""
    return replace(view, names=("",) * view.players)


def chance_for(view: View, seed: int | str) -> Random:
    """A seed keeps its moves for as long as this text keeps its form, with the tricks last."""
    names = sorted(
        (field.name for field in dataclass_fields(view)), key=lambda name: name in ("tricks", "trick")
    )
    known = nameless(view)
    shown = ", ".join(f"{name}={getattr(known, name)!r}" for name in names)
    return Random(f"{seed} {type(view).__name__}({shown})")
