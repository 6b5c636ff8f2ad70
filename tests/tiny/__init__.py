"""A tiny plain trick game. It lives here alone, to prove that shared code needs no edit for a new game."""

from tutor.core.cards import SUITED
from tutor.core.deal import PLAIN_RULES, Deal, Game


def ends_match(total):
    return total >= 5


DECK = tuple(card for card in SUITED if card.rank >= 11)
GAME = Game("tiny", DECK, {2: 4, 3: 4, 4: 3}, PLAIN_RULES, Deal.start, ends_match)
