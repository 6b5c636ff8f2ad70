"""Five-card poker hands."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from tutor.core.cards import ACE, Card, Cards, CardsLike, parse_cards
from tutor.core.errors import NotationError

# A combination's place in this list is its points.
COMBINATIONS = (
    "high-card",
    "pair",
    "two-pair",
    "three-of-a-kind",
    "straight",
    "flush",
    "full-house",
    "four-of-a-kind",
    "straight-flush",
)
_POINTS_BY_SHAPE = {(2, 1, 1, 1): 1, (2, 2, 1): 2, (3, 1, 1): 3, (3, 2): 6, (4, 1): 7}
_CARDS_IN_COMBINATION = (0, 2, 4, 3, 5, 5, 5, 4, 5)
_WHEEL = (5, 4, 3, 2, 1)


@dataclass(frozen=True, slots=True, order=True, repr=False)
class PokerHand:
    """Five cards, from `poker_hand`. Hands compare with `<` and `==` as at the table, kickers included.

    Attributes:
        points: 0 to 8.
        name: From "high-card" to "straight-flush".
        cards: All five, in the order in which they are compared.
        combination: Those that are not kickers.
    """

    points: int
    _ranks: tuple[int, ...]
    cards: Cards = field(compare=False)

    @property
    def name(self) -> str:
        return COMBINATIONS[self.points]

    @property
    def combination(self) -> Cards:
        """The cards that make the combination, without kickers."""
        return Cards(self.cards[: _CARDS_IN_COMBINATION[self.points]])

    def __repr__(self) -> str:
        return f"<{self.name}: {self.cards}>"

    def _repr_html_(self) -> str:
        return self.cards._repr_html_()


@cache
def strength(ranks: tuple[int, ...], flush: bool) -> tuple[int, tuple[int, ...]]:
    """The points of five sorted ranks, and the ranks in the order they are compared."""
    ordered = tuple(sorted(ranks, key=lambda rank: (ranks.count(rank), rank), reverse=True))
    shape = tuple(ranks.count(rank) for rank in dict.fromkeys(ordered))
    if shape in _POINTS_BY_SHAPE:
        return _POINTS_BY_SHAPE[shape], ordered
    if ordered == (ACE, 5, 4, 3, 2):
        ordered = _WHEEL
    if ordered[0] - ordered[4] == 4:
        return 8 if flush else 4, ordered
    return 5 if flush else 0, ordered


def evaluate(cards: Sequence[Card]) -> PokerHand:
    """For five different suited cards."""
    flush = len({card.suit for card in cards}) == 1
    points, ranks = strength(tuple(sorted([card.rank for card in cards])), flush)
    ordered = sorted(sorted(cards), key=lambda card: ranks.index(card.rank if card.rank in ranks else 1))
    return PokerHand(points, ranks, Cards(ordered))


def poker_hand(cards: CardsLike) -> PokerHand:
    """Value five cards as a poker hand.

    Args:
        cards: Five different cards, as text or a list.

    Returns:
        A `PokerHand`, which compares with others as hands do at the table.

    Example:
        >>> poker_hand("KS KH 9C 9D 2S").name
        'two-pair'
    """
    hand = parse_cards(cards)
    if len(hand) != 5:
        raise NotationError("poker-five-cards", count=len(hand))
    for card in hand:
        if card.suit is None:
            raise NotationError("joker-not-in-deck", card=card, game="tikkipokka")
        if hand.count(card) > 1:
            raise NotationError("card-too-often", card=card, copies=1)
    return evaluate(hand)


def is_wheel(hand: PokerHand) -> bool:
    return hand._ranks == _WHEEL


def deciding_place(one: PokerHand, other: PokerHand) -> int | None:
    """Where in `cards` two hands of one combination first differ; None for a tie or unlike ones."""
    if one.points != other.points:
        return None
    return next((place for place in range(5) if one._ranks[place] != other._ranks[place]), None)
