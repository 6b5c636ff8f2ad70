"""What happened in a move, as ids and values. Each game adds events of its own."""

from dataclasses import dataclass
from typing import ClassVar

from tutor.core.cards import Card


@dataclass(frozen=True, slots=True)
class Event:
    """Something that `seat` did or met, and the ids of the rules at work."""

    secret: ClassVar[bool] = False  # only `seat` may be told
    award: ClassVar[bool] = False  # it tells where a finished deal's points came from
    rules: tuple[str, ...]
    seat: int

    def matters_to(self, seat: int) -> bool:
        """Whether a learner in that seat has anything to learn from it."""
        return True


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    """The deal begins, with `seat` to act first."""

    hand_size: int
    turn_up: Card | None


@dataclass(frozen=True, slots=True)
class TrickTaken(Event):
    """`seat` takes a trick with `card`. A game's subclass says why."""

    card: Card


@dataclass(frozen=True, slots=True)
class MatchEnded(Event):
    """The total of `seat` ended the match; `winners` may be other seats."""

    totals: tuple[int, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class LeadPassed(Event):
    """The match goes on, and `seat` leads the next deal."""

    totals: tuple[int, ...]


def applying(*rules: str | bool | None) -> tuple[str, ...]:
    """Collect rule ids written as `condition and "id"`, each once."""
    return tuple(dict.fromkeys(rule for rule in rules if isinstance(rule, str)))
