"""Flip-Switch's goals and drills, and why an answer is wrong."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from tutor.core.cards import BENNY, CLOWN, JACK
from tutor.core.deal import Deal
from tutor.core.errors import IllegalMove
from tutor.core.events import Event, applying
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.events import Duty, Flipped, Reread, SwitchDue, Switched, trick_won
from tutor.games.flipswitch.engine.trick import barred, old_trumps, strengths
from tutor.games.flipswitch.goals import decisions, quiz, scores, trumps
from tutor.games.flipswitch.goals.misreadings import winning_places
from tutor.teaching.goals.parts import Goals
from tutor.teaching.goals.question import Question
from tutor.teaching.goals.task import Drawn, Phrase

if TYPE_CHECKING:
    from tutor.teaching.drills.making import Maker


class FlipSwitchGoals(Goals):
    tasks: ClassVar = {
        "tricks": scores.TakeTricks,
        "pick-legal": quiz.PickLegalUnderTrump,
        "order": quiz.OrderUnderTrump,
        "predict-suit": trumps.PredictSuitUnderTrump,
        "predict-score": scores.PredictBidScore,
        "trump": trumps.MakeTrump,
        "predict-trump": trumps.PredictTrump,
        "bid": decisions.SureBid,
        "switch": decisions.MostTrumps,
    }
    counts: ClassVar = {"minimum-bid": scores.CountMinimumBid}

    def drills(self) -> "Mapping[str, Sequence[Maker]]":
        from tutor.games.flipswitch.drills.catalogue import DRILLS  # late, since a level needs none of them

        return DRILLS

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

    def broken_by(self, deal: Deal, refusal: IllegalMove) -> tuple[str, ...]:
        duty = refusal.values.get("duty")
        if not isinstance(duty, Duty):
            return refusal.rules[::-1]
        # By the printed suits the card follows, or the hand is void.
        printed = [card for card in deal.hands[duty.seat] if card.suit == duty.setting.suit]
        by_print = not printed or refusal.values["move"].card in printed
        rules = [rule for rule in duty.rules[::-1] if rule != "left-bower-suit" or by_print]
        return applying(*rules, "left-bower-suit" in rules and "bowers", duty.trump is None and "no-trump")

    def turning_point(self, rule: str, events: Sequence[Event]) -> list[Event]:
        """The flip or switch, and with it what it did to the trick if the rule is in that."""
        if events and isinstance(events[-1], SwitchDue) and rule in events[-1].rules:
            return [*events]
        turns: list[Event] = [event for event in events if isinstance(event, Flipped | Switched | Reread)]
        return next((turns[: place + 1] for place, event in enumerate(turns) if rule in event.rules), [])

    def reminders(self, question: Question) -> list[Phrase]:
        """A short deal's low bids would seem to break the rule."""
        bidding = question.position.phase == "bid" and question.goal.type != "count"
        return [Drawn("goal-practice")] if bidding and question.deal.setup.practice else []


PART = FlipSwitchGoals
