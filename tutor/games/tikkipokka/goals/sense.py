"""The tikki and the poker hands, as the goals need them."""

from tutor.core.deal import Deal
from tutor.games.tikkipokka.engine.events import Showdown, TrickWon
from tutor.games.tikkipokka.engine.poker import PokerHand, evaluate


def poker_hand_of(deal: Deal, seat: int) -> PokerHand:
    gone = [play.card for trick in (*deal.tricks, deal.trick) for play in trick if play.seat == seat]
    return evaluate([*deal.hands[seat], *gone])


def prizes(end: Deal, seat: int) -> tuple[int, int]:
    """A seat's points for the tikki and for its poker hand, in a finished deal."""
    tikki, poker = end.events()[-2:]
    assert isinstance(tikki, TrickWon)
    assert isinstance(poker, Showdown)
    return tikki.points if tikki.seat == seat else 0, poker.points if seat in poker.best else 0
