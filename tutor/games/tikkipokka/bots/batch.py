"""Many Tikkipokka deals played in step: a second copy of the rules, held to the engine by a test.

A card is one bit and a hand is five. Each rank has four bits, the twos lowest.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from typing import Self

import numpy as np

from tutor.bots.arrays import Array, only_where
from tutor.core.cards import ACE, SUITS, Card
from tutor.games.tikkipokka.bots.habits import lowness
from tutor.games.tikkipokka.engine.poker import strength
from tutor.games.tikkipokka.engine.rules import DECK, HAND_SIZE, tikki_points, winning_play
from tutor.games.tikkipokka.engine.view import TikkipokkaView

CARDS = tuple(sorted(DECK, key=lowness))
INDEX = {card: index for index, card in enumerate(CARDS)}
RANKS = range(2, ACE + 1)
EACH_RANK = int("1" * len(RANKS), 16)
SUIT_BITS = np.array([EACH_RANK << suit for suit in range(len(SUITS))], np.int64)
POINTS_SHIFT = 4 * HAND_SIZE  # a strength is the points, then four bits for each rank compared
_TIKKI_POINTS = np.array([tikki_points(card) for card in CARDS], np.int8)


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << INDEX[card] for card in cards)


def lowest(hands: Array) -> Array:
    return hands & -hands


def index_of(cards: Array) -> Array:
    indexes: Array = np.bitwise_count(cards - 1)
    return indexes


def split(hands: Array) -> list[Array]:
    """Five arrays of single cards, lowest first; 0 where a hand has run out."""
    cards = []
    for _ in range(HAND_SIZE):
        cards.append(lowest(hands))
        hands = hands ^ cards[-1]
    return cards


def rank_counts(hands: Array) -> Array:
    """Each rank's four bits become the number of cards of that rank."""
    pairs = hands - (hands >> 1 & 5 * EACH_RANK)
    counts: Array = (pairs & 3 * EACH_RANK) + (pairs >> 2 & 3 * EACH_RANK)
    return counts


@cache
def strength_table() -> tuple[Array, Array]:
    """The 6,175 rank counts of five cards, sorted, and the engine's strength for each: mixed, then suited."""

    def packed(ranks: tuple[int, ...], flush: bool) -> int:
        # Not through its cache, which would keep them all.
        value, ordered = strength.__wrapped__(ranks, flush)
        for rank in ordered:
            value = value << 4 | rank
        return value

    counts, strengths = [], []
    for ranks in combinations_with_replacement(RANKS, HAND_SIZE):
        if ranks[0] != ranks[-1]:
            counts.append(sum(1 << 4 * (rank - 2) for rank in ranks))
            strengths.append(packed(ranks, False))
            strengths.append(packed(ranks, True) if len(set(ranks)) == HAND_SIZE else 0)
    unsorted = np.array(counts, np.int64)
    order = unsorted.argsort()
    return unsorted[order], np.array(strengths, np.int32).reshape(-1, 2)[order]


def strengths(hands: Array) -> Array:
    """Numbers that order five-card hands as poker does."""
    counts, table = strength_table()
    first_suit = SUIT_BITS.take(index_of(lowest(hands)) & 3)
    flush = (hands & ~first_suit) == 0
    values: Array = table.take(counts.searchsorted(rank_counts(hands)) * 2 + flush)
    return values


def refill(kept: Array, stock: Iterable[Array]) -> Array:
    """Bring hands back to five cards from the top of a stock."""
    for cards in stock:
        kept = kept | cards * (np.bitwise_count(kept) < HAND_SIZE)
    return kept


class TikkipokkaBatch:
    """Deals after the exchange, all at the same card of the same trick."""

    def __init__(self, hands: Array, poker: Array, leader: int) -> None:
        """Both arrays are seats x deals; `poker` holds the strengths of the hands as they were at five."""
        self.hands = hands
        self.poker = poker
        self.players, self.size = hands.shape
        self.cards_left = self.players * HAND_SIZE
        # Where the seat to act and the seat now winning are in a flattened seats x deals array.
        self.actor = self.winner = leader * self.size + np.arange(self.size, dtype=np.intp)
        self._best = self._led = np.zeros(self.size, np.int64)

    @classmethod
    def seen_from(cls, view: TikkipokkaView, hands: Array, poker: Array) -> Self:
        """The moment of a view in the play, with the hidden cards given."""
        batch = cls(hands, poker, view.turn or 0)
        batch.cards_left = sum(view.hand_counts)
        if view.trick:
            seat, card = winning_play(view.trick)
            batch.winner = seat * batch.size + np.arange(batch.size, dtype=np.intp)
            batch._best = np.full(batch.size, bits([card]), np.int64)
            batch._led = np.full(batch.size, SUIT_BITS[INDEX[card] & 3], np.int64)
        return batch

    def legal(self) -> Array:
        held: Array = self.hands.take(self.actor)
        if self.cards_left % self.players == 0:
            return held
        following = held & self._led
        beating = following & -self._best
        cards: Array = beating | only_where(beating == 0, following) | only_where(following == 0, held)
        return cards

    def play(self, cards: Array) -> None:
        self.hands.ravel()[self.actor] ^= cards
        if self.cards_left % self.players == 0:
            self._best = cards
            self._led = SUIT_BITS.take(index_of(cards) & 3)
        else:
            best = np.maximum(cards & self._led, self._best)
            self.winner = np.where(best == cards, self.actor, self.winner)
            self._best = best
        self.cards_left -= 1
        moved = self.actor + self.size
        following = moved - (moved >= self.hands.size) * self.hands.size
        self.actor = following if self.cards_left % self.players else self.winner

    def tikki(self) -> Array:
        """The points for the last trick, once it is played."""
        return _TIKKI_POINTS.take(index_of(self._best))

    def scores(self) -> Array:
        best = self.poker.max(axis=0)
        points: Array = (self.poker == best) * (best >> POINTS_SHIFT).astype(np.int8)
        points.ravel()[self.winner] += self.tikki()
        return points
