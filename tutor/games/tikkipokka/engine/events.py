"""Tikkipokka events, worked out on request so that plain play stays fast."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from tutor.core.cards import Card, Cards
from tutor.core.events import Event, TrickTaken, applying
from tutor.games.tikkipokka.engine.poker import PokerHand, is_wheel
from tutor.games.tikkipokka.engine.rules import HAND_SIZE, Play, Trick, playable, tikki_points, winning_play

Role = Literal["leads", "beats", "follows", "discards"]


@dataclass(frozen=True, slots=True)
class Exchanged(Event):
    count: int


@dataclass(frozen=True, slots=True)
class Drew(Event):
    secret: ClassVar[bool] = True
    discarded: Cards
    drawn: Cards
    hand: PokerHand


@dataclass(frozen=True, slots=True)
class Duty(Event):
    """What the trick asks of a hand. "must-beat" is among the rules when it bars a card of the led suit."""

    secret: ClassVar[bool] = True
    best: Card
    allowed: Cards


@dataclass(frozen=True, slots=True)
class Played(Event):
    card: Card
    role: Role
    best: Card | None  # the card to beat, before this one


@dataclass(frozen=True, slots=True)
class TrickWon(TrickTaken):
    number: int  # from 1
    points: int  # 0 before the fifth trick
    losing_twos: Trick  # in the fifth trick


@dataclass(frozen=True, slots=True)
class Showdown(Event):
    """The poker hands compared. `seat` is the first of `best`, which score nothing with high card."""

    award: ClassVar[bool] = True

    hands: tuple[PokerHand, ...]
    best: tuple[int, ...]
    runner_up: int | None
    points: int


def duty(seat: int, hand: tuple[Card, ...], trick: Trick) -> Duty:
    best, allowed = winning_play(trick).card, Cards(sorted(playable(hand, trick)))
    following = [card for card in hand if card.suit == best.suit]
    rules = applying("follow-suit", len(allowed) < len(following) and "must-beat")
    return Duty(rules, seat, best, allowed)


def of_card(trick: Trick, hand: tuple[Card, ...] = ()) -> list[Event]:
    """The trick's last card, played from `hand` if that is known."""
    earlier, (seat, card) = trick[:-1], trick[-1]
    if not earlier:
        return [Played(("order",), seat, card, "leads", None)]
    best = winning_play(earlier).card
    role: Role = "discards" if card.suit != best.suit else "beats" if card.rank > best.rank else "follows"
    played = Played(("follow-suit",), seat, card, role, best)
    return [played, duty(seat, hand, earlier)] if len(playable(hand, earlier)) < len(hand) else [played]


def trick_won(trick: Trick, number: int) -> TrickWon:
    seat, card = winner = winning_play(trick)
    if number < HAND_SIZE:
        return TrickWon(("trick-winner",), seat, card, number, 0, ())
    twos: tuple[Play, ...] = tuple(play for play in trick if play.card.rank == 2 and play != winner)
    rules = applying("trick-winner", "last-trick", (card.rank == 2 or bool(twos)) and "deuce-finish")
    return TrickWon(rules, seat, card, number, tikki_points(card), twos)


def showdown(hands: Sequence[PokerHand]) -> Showdown:
    top = max(hands)
    best = tuple(seat for seat, hand in enumerate(hands) if hand == top)
    runner_up = max(
        (seat for seat in range(len(hands)) if seat not in best), key=hands.__getitem__, default=None
    )
    close = [hand for hand in hands if hand.points == top.points]
    rules = applying(
        "poker-hand",
        "poker-points",
        any(map(is_wheel, close)) and "wheel",
        top.points > 0 and len(close) > 1 and "poker-ties",
    )
    return Showdown(rules, best[0], tuple(hands), best, runner_up, top.points)
