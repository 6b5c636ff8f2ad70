"""Tikkipokka's tricks and the prize for the last one."""

from typing import TypeAlias

from tutor.core.cards import SUITED, Card
from tutor.core.tricks import Play as Play

# True for a written rule, False for our ruling.
RULES = {
    "deck": False,
    "deal": True,
    "exchange": True,
    "order": False,
    "follow-suit": True,
    "must-beat": True,
    "trick-winner": True,
    "last-trick": True,
    "deuce-finish": True,
    "poker-hand": True,
    "poker-points": True,
    "wheel": True,
    "poker-ties": True,
    "lead-rotation": True,
    "match-end": True,
}

DECK = SUITED
HAND_SIZE = 5
HAND_SIZES = dict.fromkeys((2, 3, 4), HAND_SIZE)
MATCH_TARGET = 15


Trick: TypeAlias = tuple[Play, ...]


def winning_play(trick: Trick) -> Play:
    led = trick[0].card.suit
    return max(trick, key=lambda play: play.card.rank if play.card.suit == led else 0)


def playable(hand: tuple[Card, ...], trick: Trick) -> tuple[Card, ...]:
    if not trick:
        return hand
    best = winning_play(trick).card
    following = tuple([card for card in hand if card.suit == best.suit])
    return tuple([card for card in following if card.rank > best.rank]) or following or hand


def tikki_points(winning_card: Card) -> int:
    return 3 if winning_card.rank == 2 else 2


def ends_match(total: int) -> bool:
    return total >= MATCH_TARGET
