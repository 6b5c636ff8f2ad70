"""Reasons that several goals give."""

from tutor.core.cards import BENNY, CLOWN
from tutor.core.deal import Deal
from tutor.games.flipswitch.engine import events
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.trick import barred, old_trumps, strengths
from tutor.games.tikkipokka.engine.deal import TikkipokkaDeal
from tutor.games.tikkipokka.engine.events import Showdown, TrickWon
from tutor.games.tikkipokka.engine.poker import PokerHand, evaluate
from tutor.games.tikkipokka.engine.rules import winning_play
from tutor.teaching.goals.task import Option, Remark, suit
from tutor.teaching.lesson import Lesson


def wrong(answer: Option, learner: int) -> Remark:
    if answer.kind != "seat":
        return Remark("result-wrong", answer=answer)
    return Remark("result-wrong-you") if answer.value == learner else Remark("result-wrong-seat", name=answer)


def why_lost(end: Deal, seat: int) -> Remark:
    """Why a seat's card did not take the last finished trick."""
    if isinstance(end, TikkipokkaDeal):
        best = winning_play(end.tricks[-1]).card
        card = next(play.card for play in end.tricks[-1] if play.seat == seat)
        why = "lower" if card.suit == best.suit else "off-suit"
        return Remark(f"loses-{why}", "trick-winner", card=card, best=best)
    assert isinstance(end, FlipSwitchDeal)
    trick, house = end.tricks[-1], end.rules
    place = [play.seat for play in trick].index(seat)
    won, card = events.trick_won(trick, house), trick[place].card
    if card is CLOWN and won.card is not CLOWN:
        why, rule = "clown", "clown"
    elif won.card is BENNY and card is not BENNY:
        why, rule = "benny", "benny"
    elif option := barred(trick, house).get(place):
        why, rule = "house", "promotion" if option == "promotion" else "old-trumps-details"
    elif card is won.card:
        why, rule = "identical", "identical-cards"
    elif place in old_trumps(trick, house):
        why, rule = "old-trump", "old-trumps"
    elif not (value := strengths(trick, house)[place]):
        why, rule = "off-suit", "trick-winner"
    elif won.how == "trump" and value == card.rank:
        why, rule = "trumped", "trick-winner"
    else:
        why, rule = ("bower", "bowers") if won.bower else ("lower", "trick-winner")
    return Remark(f"loses-{why}", rule, card=card, best=won.card)


def trump_now(deal: Deal) -> Remark:
    assert isinstance(deal, FlipSwitchDeal)
    card = deal.turn_up
    if card.suit is None:
        return Remark("result-trump-none", "turn-up", "no-trump", card=card)
    return Remark("result-trump-met", "turn-up", card=card, suit=suit(card.suit))


def poker_hand_of(deal: Deal, seat: int) -> PokerHand:
    assert isinstance(deal, TikkipokkaDeal)
    gone = [play.card for trick in (*deal.tricks, deal.trick) for play in trick if play.seat == seat]
    return evaluate([*deal.hands[seat], *gone])


def prizes(end: Deal, seat: int) -> tuple[int, int]:
    """A seat's points for the tikki and for its poker hand, in a finished Tikkipokka deal."""
    tikki, poker = end.events()[-2:]
    assert isinstance(tikki, TrickWon)
    assert isinstance(poker, Showdown)
    return tikki.points * (tikki.seat == seat), poker.points * (seat in poker.best)


def hands_known(lesson: Lesson) -> bool:
    """Whether a Tikkipokka question rests on poker hands that are partly played, and may be told."""
    kind = lesson.goal.type
    # A prediction announces every card that is left, so it reveals nothing.
    known = kind in ("predict-score", "predict-match") or (kind == "score" and lesson.open)
    return known and lesson.game == "tikkipokka" and bool(lesson.position.trick_winners)


def tikki_only(lesson: Lesson) -> bool:
    """A level on the last trick in which no hand scores. It is told without poker, which comes later."""
    deal, rules = lesson.position, set(lesson.rules)
    if not (hands_known(lesson) and rules and rules <= {"last-trick", "deuce-finish", "trick-winner"}):
        return False
    return not any(poker_hand_of(deal, seat).points for seat in range(deal.players))
