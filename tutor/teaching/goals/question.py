"""A position and a goal: a lesson without its words."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from tutor.core.cards import Cards
from tutor.core.deal import Deal
from tutor.core.errors import at
from tutor.core.moves import Move
from tutor.files import deals, fields

AMOUNTS = ("exactly", "at_least", "at_most")


@dataclass(frozen=True, slots=True)
class Goal:
    """A goal as its file gives it, with the keys that its task takes; the others are None."""

    type: str
    trick: int | None = None  # from 1
    exactly: int | None = None
    at_least: int | None = None
    at_most: int | None = None
    suit: str | None = None  # S, H, C, D, or "none" for no trump
    cards: Cards | None = None
    combination: str | None = None
    of: str | None = None
    players: int | None = None

    @property
    def is_judged(self) -> bool:
        return self.type not in ("watch", "coached")

    @property
    def predicts(self) -> bool:
        return self.type.startswith("predict-")

    @property
    def predicts_a_move(self) -> bool:
        """Whether it asks what a move brings about. No move tells how the match goes on."""
        return self.predicts and self.type not in ("predict-match", "predict-leader")

    @property
    def amount(self) -> tuple[str, int]:
        """The one bound of a `tricks` or `score` goal."""
        return next((key, number) for key in AMOUNTS if (number := getattr(self, key)) is not None)

    def to_record(self) -> str | dict[str, Any]:
        record = {key: value for key, value in asdict(self).items() if value is not None}
        if self.cards is not None:
            record["cards"] = str(self.cards)
        return record if len(record) > 1 else self.type


@dataclass(frozen=True)
class Question:
    """Its deal is built only when it is first asked for."""

    goal: Goal
    source: Deal | Mapping[str, Any] = field(repr=False, hash=False)  # the script, or its record
    rules: tuple[str, ...] = ()
    seat: int = 0
    start: int | None = None  # scripted moves before the learner takes over; see `position`
    open: bool = False
    shown: int = 0  # cards from the top of the face-down stock that lie face up
    totals: tuple[int, ...] | None = None  # before this deal
    is_stop: bool = False  # of a walkthrough, whose script goes on whatever the answer
    also: tuple[Move, ...] = ()  # moves that pass a stop beside the script's

    @cached_property
    def game(self) -> str:
        return self.source.game if isinstance(self.source, Deal) else fields.game(self.source["game"]).id

    @cached_property
    def deal(self) -> Deal:
        """The deal after the whole script."""
        with at(key="deal"):
            return self.source if isinstance(self.source, Deal) else deals.from_record(self.source)

    @cached_property
    def position(self) -> Deal:
        """The deal at the point where the learner takes over."""
        history = self.deal.history()
        last = len(history) - 1
        if self.start is None:
            if not self.goal.is_judged:
                return history[0]
            return history[max(0, last - 1) if self.goal.predicts else last]
        with at(key="start"):
            return history[fields.whole_number(self.start, 0, last)]

    @cached_property
    def opening(self) -> Deal:
        """Where a puzzle opens, with the trick in progress still to be laid."""
        return next(deal for deal in reversed(self.position.history()) if not deal.trick)

    def shown_stock(self, deal: Deal) -> Cards:
        """The face-up cards that are still on the stock in `deal`, from the top."""
        gone = len(self.deal.history()[0].stock) - len(deal.stock)
        return Cards(deal.stock[: max(0, self.shown - gone)])
