"""Tikkipokka's own move."""

from collections.abc import Iterable

from tutor.core.cards import Card, Cards
from tutor.core.moves import Move, declare

declare("keep", "cards", "keep AS KS")


def keep(cards: Iterable[Card]) -> Move:
    return Move("keep", Cards(cards))
