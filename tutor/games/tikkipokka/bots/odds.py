"""Exact odds of a draw, counted by ranks rather than by listing the 2.6 million hands."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import comb

import numpy as np

from tutor.art.results import results_table
from tutor.bots.arrays import Array
from tutor.core.cards import SUITS, Card, Cards, CardsLike, parse_cards
from tutor.games.tikkipokka.bots.batch import POINTS_SHIFT, RANKS, strength_table
from tutor.games.tikkipokka.engine.poker import COMBINATIONS, poker_hand
from tutor.games.tikkipokka.engine.rules import HAND_SIZE
from tutor.text.words import cards_text

_KEEPS_SHOWN = 8
_CHOOSE = np.array([[comb(left, wanted) for wanted in range(5)] for left in range(5)], np.int32)


@dataclass(frozen=True, slots=True)
class Draw:
    """One way to exchange, from `draw_odds`.

    Attributes:
        keep: The cards kept.
        counts: For 0 to 8 poker points, how many of the possible draws end in such a hand.
        chances: The same as shares of all the draws.
        points: The mean poker points.
    """

    keep: Cards
    counts: tuple[int, ...]

    @property
    def chances(self) -> tuple[float, ...]:
        return tuple(count / sum(self.counts) for count in self.counts)

    @property
    def points(self) -> float:
        """The mean points of the hand drawn, whether or not it is the best at the table."""
        return sum(points * chance for points, chance in enumerate(self.chances))


class _Draws(tuple[Draw, ...]):
    def _repr_html_(self) -> str:
        rows = [
            [cards_text(draw.keep, "en") or "nothing", f"{draw.points:.2f}", *map(_percent, draw.chances)]
            for draw in self[:_KEEPS_SHOWN]
        ]
        names = [name.replace("-", " ").capitalize() for name in COMBINATIONS]
        caption = f"The best {_KEEPS_SHOWN} of {len(self)} keeps, and the hand after the draw."
        return results_table(caption, ["Keep", "Mean points", *names], rows)


def _percent(chance: float) -> str:
    """Blank only for what cannot happen."""
    if not chance:
        return ""
    return f"{chance:.1%}" if chance >= 0.001 else f"{100 * chance:.1g}%"


@cache
def _shapes() -> tuple[Array, Array, Array, Array, Array]:
    """Ranks x shapes of five cards, and their points; then each set of five ranks, mixed and suited."""
    counts, strengths = strength_table()
    points = (strengths >> POINTS_SHIFT).astype(np.int8)
    single = points[:, 1] > 0
    shapes = np.array([(counts >> 4 * place & 15).astype(np.int8) for place in range(len(RANKS))])
    return shapes, points[:, 0], counts[single], points[single, 0], points[single, 1]


def draw_odds(cards: CardsLike) -> tuple[Draw, ...]:
    """Count every draw from the other 47 cards, for each way to exchange a Tikkipokka hand.

    Args:
        cards: The five cards of the hand.

    Returns:
        A `Draw` for each of the 32 keeps, the highest mean points first.

    Example:
        >>> draw_odds("AS KS QS JS 2D")[0].keep
        AS KS QS JS
    """
    hand = parse_cards(cards)
    poker_hand(hand)  # refuses anything but five cards of the deck
    left = [len(SUITS) - sum(card.rank == rank for card in hand) for rank in RANKS]
    keeps = [Cards(kept) for size in range(HAND_SIZE, -1, -1) for kept in combinations(hand, size)]
    return _Draws(
        sorted((Draw(kept, _count(hand, kept, left)) for kept in keeps), key=lambda row: -row.points)
    )


def _ranks(cards: list[Card] | Cards) -> int:
    return sum(1 << 4 * (card.rank - 2) for card in cards)


def _count(hand: Cards, kept: Cards, left: list[int]) -> tuple[int, ...]:
    shapes, points, rank_sets, mixed, suited = _shapes()
    held = np.array([sum(card.rank == rank for card in kept) for rank in RANKS], np.int8)[:, None]
    fitting = (shapes >= held).all(axis=0)
    ways = np.ones(fitting.sum(), np.int32)
    for available, wanted in zip(left, shapes[:, fitting] - held, strict=True):
        ways *= _CHOOSE[available].take(wanted)
    counts = np.bincount(points[fitting], ways, len(COMBINATIONS))
    # So far the flushes are counted as if their suits were mixed.
    for suit in SUITS:
        if all(card.suit == suit for card in kept):
            flushes = rank_sets & _ranks([card for card in hand if card.suit == suit]) == _ranks(kept)
            counts += np.bincount(suited[flushes], minlength=len(counts))
            counts -= np.bincount(mixed[flushes], minlength=len(counts))
    return tuple(map(int, counts))
