"""The deck, the ranking, bids and scores: the rules that need no trick."""

from dataclasses import dataclass
from typing import Any, Literal

from tutor.core.cards import BENNY, CLOWN, JACK, SUITED, SUITS, Card, card_of
from tutor.core.deal import TableRules

# Each option's default, then its rival reading.
HOUSE_RULES: dict[str, tuple[Any, Any]] = {
    "promotion": (True, False),
    "old_trumps": ("reread", "dead"),
    "ties": ("first", "last"),
    "switch": ("must", "may"),
}


@dataclass(frozen=True, slots=True)
class HouseRules(TableRules):
    readings = HOUSE_RULES

    promotion: bool = True
    old_trumps: Literal["reread", "dead"] = "reread"
    ties: Literal["first", "last"] = "first"
    switch: Literal["must", "may"] = "must"


# True for a written rule, False for our ruling.
RULES = {
    "deck": True,
    "deal": True,
    "turn-up": True,
    "ranking": True,
    "bowers": True,
    "left-bower-suit": False,
    "bid": True,
    "order": False,
    "follow-suit": True,
    "trick-winner": True,
    "identical-cards": False,
    "joker-any-time": True,
    "benny": True,
    "clown": True,
    "joker-lead": False,
    "twin-flip": True,
    "joker-flip": True,
    "old-trumps": True,
    "old-trumps-details": False,
    "promotion": False,
    "led-suit-after-flip": False,
    "one-flip": False,
    "switch": True,
    "joker-switch": True,
    "switch-details": False,
    "no-trump": True,
    "empty-stock": False,
    "score-exact": True,
    "score-under": True,
    "score-over": True,
    "match-end": True,
    "match-tie": False,
}

FACES = (*(card for card in SUITED if card.rank >= 9), BENNY, CLOWN)
DECK = FACES * 2
HAND_SIZES = {2: 12, 3: 12, 4: 10, 5: 8, 6: 7, 7: 5}
MINIMUM_BIDS = {12: 6, 10: 3, 8: 2, 7: 2, 5: 1}
EXACT_SCORE = 30
TRICK_PENALTY = 5
MATCH_TARGET = 100

_SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}
RIGHT_BOWER: dict[str | None, Card] = {suit: card_of(JACK, suit) for suit in SUITS}
LEFT_BOWER: dict[str | None, Card] = {suit: card_of(JACK, _SAME_COLOUR[suit]) for suit in SUITS}

# SUIT_UNDER[trump][card] is the suit that a card counts as; trump is None while a joker is turned up.
SUIT_UNDER = {
    trump: {card: trump if card is LEFT_BOWER.get(trump) else card.suit for card in FACES}
    for trump in (*SUITS, None)
}


def bower(card: Card, trump: str | None) -> Literal["right", "left"] | None:
    if card is RIGHT_BOWER.get(trump):
        return "right"
    return "left" if card is LEFT_BOWER.get(trump) else None


def is_trump(card: Card, trump: str | None) -> bool:
    return trump is not None and SUIT_UNDER[trump][card] == trump


def strength(card: Card, trump: str | None, led: str | None) -> int:
    """How a card ranks in a trick; 0 for one that cannot win."""
    if card.suit is None:
        return 100 if card is BENNY else 0
    if SUIT_UNDER[trump][card] == trump:
        return 20 + (card.rank if card.rank != JACK else 16 if card.suit == trump else 15)
    return card.rank if card.suit == led else 0


def ranking(suit: str, trump: str | None) -> list[Card]:
    """The cards that count as `suit`, best first."""
    cards = [card for card in FACES if SUIT_UNDER[trump][card] == suit]
    return sorted(cards, key=lambda card: -strength(card, trump, suit))


def laid_out(cards: tuple[Card, ...], trump: str | None) -> list[Card]:
    """A hand as a player sorts it: Benny, trumps, the plain suits, the Clown."""

    def place(card: Card) -> tuple[int, int]:
        suit = SUIT_UNDER[trump][card]
        if suit is None:
            return (-1 if card is BENNY else len(SUITS)), 0
        return (SUITS.index(suit) - SUITS.index(trump or "S")) % len(SUITS), -strength(card, trump, suit)

    return sorted(cards, key=place)


def score(bid: int, tricks: int) -> int:
    if tricks < bid:
        return -TRICK_PENALTY * (bid - tricks)
    return EXACT_SCORE - TRICK_PENALTY * (tricks - bid)


def score_rule(bid: int, tricks: int) -> str:
    return "score-exact" if tricks == bid else "score-under" if tricks < bid else "score-over"


def ends_match(total: int) -> bool:
    return abs(total) >= MATCH_TARGET
