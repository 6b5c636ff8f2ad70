"""The club player's Tikkipokka habits."""

from tutor.core.cards import KING, SUITS, Card, Cards
from tutor.games.tikkipokka.engine.poker import COMBINATIONS, evaluate

HIGH = KING  # the lowest card that is kept on its own
STRAIGHT = COMBINATIONS.index("straight")


def lowness(card: Card) -> tuple[int, int]:
    return card.rank, SUITS.index(card.suit or "")


def four_flush(hand: Cards) -> list[Card]:
    """The cards of a suit that the hand has exactly four of, if any."""
    return [card for card in hand if sum(other.suit == card.suit for other in hand) == 4]


def kept(hand: Cards) -> list[Card]:
    """A made hand; else a four-flush; else two pairs or three of a kind; else any pair and the high cards."""
    poker = evaluate(hand)
    if poker.points >= STRAIGHT:
        return list(hand)
    if flush := four_flush(hand):
        return flush
    matched = [card for card in hand if card in poker.combination]
    return matched if poker.points > 1 else [card for card in hand if card in matched or card.rank >= HIGH]
