"""Flip-Switch's own moves."""

from functools import lru_cache

from tutor.core.cards import Card, Cards
from tutor.core.moves import Move, declare

declare("bid", "number", "bid 4")
declare("switch", "card", "switch QC")
declare("flip", "word", "flip")

FLIP = Move("flip")


@lru_cache(maxsize=64, typed=True)
def bid(tricks: int) -> Move:
    return Move("bid", tricks=tricks)


def switch(card: Card) -> Move:
    return Move("switch", Cards([card]))
