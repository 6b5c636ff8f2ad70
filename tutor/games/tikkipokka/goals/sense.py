"""The tikki and the poker hands, as the shared goals need them."""

from tutor.core.deal import Deal
from tutor.core.events import Event
from tutor.games.tikkipokka.engine.events import Showdown, TrickWon
from tutor.games.tikkipokka.engine.poker import PokerHand, evaluate
from tutor.teaching.goals.question import Question
from tutor.teaching.goals.sense import CardSense
from tutor.teaching.goals.task import Phrase, seat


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


class TikkipokkaSense(CardSense):
    def awards(self, question: Question, end: Deal) -> list[Event]:
        tikki, poker = end.events()[-2:]
        return [tikki] if tikki_only(question) else [tikki, poker]

    def reminders(self, question: Question) -> list[Phrase]:
        if tikki_only(question):
            return [Phrase("goal-tikki-only")]
        if not hands_known(question):
            return []
        deal = question.position
        hands = tuple((seat(number), poker_hand_of(deal, number).cards) for number in range(deal.players))
        return [Phrase("goal-hands", hands=hands)]


PART = TikkipokkaSense
