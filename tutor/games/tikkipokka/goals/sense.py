"""The tikki and the poker hands, as the goals need them."""

from tutor.core.cards import Cards
from tutor.core.deal import Deal
from tutor.games.tikkipokka.engine.events import Showdown, TrickWon
from tutor.games.tikkipokka.engine.poker import PokerHand, evaluate
from tutor.teaching.goals.question import Question


def poker_hand_of(deal: Deal, seat: int) -> PokerHand:
    gone = [play.card for trick in (*deal.tricks, deal.trick) for play in trick if play.seat == seat]
    return evaluate([*deal.hands[seat], *gone])


def prizes(end: Deal, seat: int) -> tuple[int, int]:
    """A seat's points for the tikki and for its poker hand, in a finished deal."""
    tikki, poker = end.events()[-2:]
    assert isinstance(tikki, TrickWon)
    assert isinstance(poker, Showdown)
    return tikki.points * (tikki.seat == seat), poker.points * (seat in poker.best)


def hands_known(question: Question) -> bool:
    """Whether a question rests on poker hands that are partly played, and may be told."""
    kind = question.goal.type
    # A prediction announces every card that is left, so it reveals nothing.
    known = kind in ("predict-score", "predict-match") or (kind == "score" and question.open)
    return known and bool(question.position.trick_winners)


def tikki_only(question: Question) -> bool:
    """A level on the last trick in which no hand scores. It is told without poker, which comes later."""
    deal, rules = question.position, set(question.rules)
    if not (hands_known(question) and rules and rules <= {"last-trick", "deuce-finish", "trick-winner"}):
        return False
    return not any(poker_hand_of(deal, seat).points for seat in range(deal.players))


def poker_hands_told(question: Question) -> list[Cards]:
    if not hands_known(question) or tikki_only(question):
        return []
    deal = question.position
    return [Cards(poker_hand_of(deal, seat).cards) for seat in range(deal.players)]
