"""Trumps, Bowers and jokers, as the shared goals need them."""

from collections.abc import Sequence
from typing import cast

from tutor.core.cards import BENNY, CLOWN
from tutor.core.deal import Deal
from tutor.core.errors import IllegalMove
from tutor.core.events import Event, applying
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.events import Duty, Flipped, Reread, SwitchDue, Switched, trick_won
from tutor.games.flipswitch.engine.trick import barred, old_trumps, strengths
from tutor.games.flipswitch.goals.misreadings import winning_places
from tutor.teaching.goals.question import Question
from tutor.teaching.goals.sense import CardSense
from tutor.teaching.goals.task import Phrase


def ours(deal: Deal) -> FlipSwitchDeal:
    return cast(FlipSwitchDeal, deal)


def trump_of(deal: Deal) -> str | None:
    return ours(deal).turn_up.suit


class FlipSwitchSense(CardSense):
    basics = ("trick-winner", "turn-up", "ranking")
    ranking_rule = "bowers"

    def why_lost(self, end: Deal, seat: int) -> Phrase:
        trick, house = ours(end).tricks[-1], ours(end).rules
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
        else:
            why, rule = ("bower", "bowers") if won.bower else ("lower", "trick-winner")
        return Phrase(f"loses-{why}", rule, card=card, best=won.card, ties=house.ties)

    def winners_without(self, end: Deal) -> list[tuple[str, int]]:
        trick = ours(end).tricks[-1]
        places = winning_places(trick, ours(end).rules, next(iter(end.stock), None))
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

    def awards(self, question: Question, end: Deal) -> list[Event]:
        return [event for event in super().awards(question, end) if event.seat == question.seat]

    def turning_point(self, rule: str, events: Sequence[Event]) -> list[Event]:
        """The flip or switch, and with it what it did to the trick if the rule is in that."""
        if events and isinstance(events[-1], SwitchDue) and rule in events[-1].rules:
            return [*events]
        turns: list[Event] = [event for event in events if isinstance(event, Flipped | Switched | Reread)]
        return next((turns[: place + 1] for place, event in enumerate(turns) if rule in event.rules), [])

    def reminders(self, question: Question) -> list[Phrase]:
        """A short deal's low bids would seem to break the rule."""
        setup = question.deal.setup
        if question.is_stop and question.position.phase != "bid":
            return []
        return [Phrase("goal-practice")] if setup.practice and setup.scored else []

    def is_idle(self, event: Event, learner: int) -> bool:
        """What else an opponent could have played teaches nothing, unless a Left Bower decided it."""
        return isinstance(event, Duty) and event.seat != learner and not event.left_bower


PART = FlipSwitchSense
