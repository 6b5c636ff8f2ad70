"""Laying hidden cards out, so that none lies where the play has shown that it cannot be.

A file's unnamed cards, the bots' seeded moves and a lesson's check depend on every draw and its order.
"""

from collections.abc import Container, Iterable, Sequence
from random import Random
from typing import TypeVar

from tutor.core.chance import shuffled

T = TypeVar("T")


def settle(card: T, placed: dict[int, T], barred: Sequence[Container[T]], order: range) -> bool:
    """Put a card in the first free place that allows it, or else make room for it by moving others.

    `barred` has the cards that each place may not hold. The result is False if no arrangement fits.
    """
    tried: set[int] = set()

    def find_room(card: T) -> bool:
        for place in order:
            if place not in placed and card not in barred[place]:
                placed[place] = card
                return True
        for place in order:
            if place not in tried and card not in barred[place]:
                tried.add(place)
                if find_room(placed[place]):
                    placed[place] = card
                    return True
        return False

    return find_room(card)


def scattered(cards: Iterable[T], barred: Sequence[Container[T]], chance: Random) -> list[T]:
    """A card for each place, at random. Some arrangement must fit, as the real deal does."""
    placed: dict[int, T] = {}
    places = range(len(barred))
    for card in shuffled(cards, chance):
        settle(card, placed, barred, places)
    return [placed[place] for place in places]


def stir(cards: list[T], barred: Sequence[Container[T]], chance: Random) -> None:
    """Swap the cards of an arrangement that fits at random, so that it still fits."""
    for one in list(range(len(cards))) * 3:
        other = int(chance.random() * len(cards))
        if cards[one] not in barred[other] and cards[other] not in barred[one]:
            cards[one], cards[other] = cards[other], cards[one]
