"""Why a card did not take a trick, under trumps, jokers and flips."""

from tutor.core.cards import BENNY, CLOWN, JACK
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.events import trick_won
from tutor.games.flipswitch.engine.trick import barred, old_trumps, strengths
from tutor.games.flipswitch.goals.misreadings import winning_places
from tutor.teaching.goals.play import OneTrick, OnWinner
from tutor.teaching.goals.predict import PredictWinner
from tutor.teaching.goals.task import Phrase


class UnderTrump(OnWinner):
    def why_lost(self, end: FlipSwitchDeal, seat: int) -> Phrase:
        trick, house = end.tricks[-1], end.rules
        place = [play.seat for play in trick].index(seat)
        won, card = trick_won(trick, house), trick[place].card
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
            why, rule = "no-trump-off-suit", "trick-winner"
        elif won.how == "trump" and value == card.rank:
            why, rule = ("promoted", "promotion") if won.promoted else ("trumped", "trick-winner")
        elif won.bower and card.rank == JACK:
            why, rule = "left-bower", "bowers"
        else:
            why, rule = ("bower", "bowers") if won.bower else ("lower", "trick-winner")
        return Phrase(f"loses-{why}", rule, card=card, best=won.card, ties=house.ties)

    def winners_without(self, end: FlipSwitchDeal) -> list[tuple[str, int]]:
        trick = end.tricks[-1]
        places = winning_places(trick, end.rules, next(iter(end.stock), None))
        return [(rule, trick[place].seat) for rule, place in places]


class OneTrickUnderTrump(UnderTrump, OneTrick):
    pass


class PredictWinnerUnderTrump(UnderTrump, PredictWinner):
    pass
