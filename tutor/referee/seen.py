"""One trick as people report it, and what judging one asks of a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from tutor.core.cards import Card, Cards
from tutor.core.deal import Game
from tutor.core.events import Event
from tutor.registry import OwnTrick, Part
from tutor.text.narration import tell
from tutor.text.voice import Line, Voice


class Due(NamedTuple):
    """A turn-up that has yet to be named, and the play that asks for it; the first has none."""

    how: str  # the game's word for it, in the messages `referee-ask-HOW` and `referee-error-HOW-due`
    place: int | None = None  # from 0
    card: Card | None = None
    instead: str | None = None  # the answer that may be given in place of a card
    claim: str = ""  # what that answer claims


@dataclass(frozen=True, slots=True)
class SeenTrick:
    """A trick, whole or partial. A card's place in it is its seat, so seat 0 leads."""

    game: Game
    cards: Cards
    turn_ups: Cards
    house: Any  # the game's own `TableRules`
    names: tuple[str, ...]
    claims: frozenset[str]  # what else the table says, as the keywords of `judge_trick` that are true
    plays: OwnTrick  # they stop short of a play whose turn-up is due
    best: int = 0  # the place of the winning play
    can_be_won: bool = True  # false while an unfinished trick holds no card that can win it
    due: Due | None = None
    hand: Cards | None = None  # of the next player, when a card of theirs is in question

    def told(self, events: Iterable[Event], voice: Voice) -> tuple[Line, ...]:
        return tell(events, self.game.id, self.names, voice.lang)


@dataclass(frozen=True, slots=True)
class Grounds:
    """A verdict on a trick or a card, in the parts that the referee's screen lays out."""

    seen: SeenTrick
    answer: Line
    story: tuple[Line, ...]  # how it came about
    reasons: tuple[Line, ...]
    basis: Line  # its rules are the rulings that it rests on
    rivals: tuple[Line, ...] = ()
    allowed: Cards | None = None  # for a card: the hand's legal cards, each once

    @property
    def lines(self) -> tuple[Line, ...]:
        return (self.answer, *self.story, *self.reasons, self.basis, *self.rivals)


class Refereeing(Part, ABC):
    """A game without this part has no referee."""

    module = "referee.parts"

    @abstractmethod
    def lay_out(self, seen: SeenTrick) -> SeenTrick:
        """The trick with the game's own plays and its winner, as far as its turn-ups reach."""

    @abstractmethod
    def judge_trick(self, seen: SeenTrick, voice: Voice) -> Grounds:
        """Why a whole trick was won, put together by `verdicts.on_trick`."""

    @abstractmethod
    def judge_card(self, seen: SeenTrick, hand: Cards, card: Card, voice: Voice) -> Grounds:
        """Why a card that is not the lead is legal or is not, put together by `verdicts.on_card`."""

    @abstractmethod
    def replay(self, seen: SeenTrick, hands: list[list[Card]], spare: list[Card]) -> dict[str, Any]:
        """A deal record, less its game and names, round what is known of the `hands`."""
