"""The club player's Tikkipokka habits."""

from random import Random

from tutor.bots.habits import Habits
from tutor.core.cards import KING, SUITS, Card, Cards
from tutor.core.deal import View
from tutor.core.moves import Move
from tutor.games.tikkipokka.engine.moves import keep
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


class TikkipokkaHabits(Habits):
    searches = True

    def beginner(self, view: View, chance: Random) -> Move:
        """Keep what already scores, and play any legal card."""
        if view.phase == "exchange":
            return keep(sorted(evaluate(view.hand).combination))
        return super().beginner(view, chance)

    def club(self, view: View) -> Move:
        if view.phase == "exchange":
            return keep(kept(view.hand))
        # The lowest card allowed, which saves the best for the last trick.
        return min(view.legal_moves(), key=lambda move: lowness(move.card))


PART = TikkipokkaHabits
