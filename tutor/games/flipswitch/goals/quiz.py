"""Why a card may be played, and why it ranks above another, under a trump."""

from tutor.core.cards import BENNY, CLOWN, JACK, Card
from tutor.core.events import applying
from tutor.games.flipswitch.engine import events
from tutor.games.flipswitch.engine.rules import SUIT_UNDER, bower, is_trump
from tutor.games.flipswitch.engine.trick import suit_to_follow
from tutor.games.flipswitch.goals.sense import as_flipswitch, trump_of
from tutor.teaching.goals.quiz import Order, PickLegal
from tutor.teaching.goals.task import Phrase, suit


class PickLegalUnderTrump(PickLegal):
    def seems_legal(self, card: Card) -> bool:
        return card not in self.legal and card.suit == suit_to_follow(as_flipswitch(self.start).trick)

    def misread(self) -> tuple[str, ...]:
        """That there is no trump changes what may be played only where a jack could pass for a Bower."""
        cards = [*self.start.hands[self.seat], *(play.card for play in self.start.trick[:1])]
        jacks = any(card.rank == JACK for card in cards)
        return tuple(rule for rule in super().misread() if jacks or rule != "no-trump")

    def why_allowed(self, card: Card) -> Phrase:
        hand, trick = self.start.hands[self.seat], as_flipswitch(self.start).trick
        if card.suit is None:
            return Phrase("allowed-joker", "joker-any-time", card=card)
        if (led := suit_to_follow(trick)) is None:
            return Phrase("allowed-free", "joker-lead", card=card)
        follows = SUIT_UNDER[trump_of(self.start)][card] == led
        if follows and card.suit != led:
            return Phrase("allowed-bower", "left-bower-suit", "bowers", card=card, suit=suit(led))
        # In a void hand, a card that is printed with the led suit can only be the Left Bower.
        if not follows and (printed := [held for held in hand if held.suit == led]):
            return Phrase(
                "allowed-void-bower", "left-bower-suit", "bowers", card=card, bower=printed[0], suit=suit(led)
            )
        duty = events.duty(self.seat, (), trick)
        rules = applying(*duty.rules[::-1], duty.trump is None and "no-trump")
        return Phrase("allowed-follows" if follows else "allowed-void", *rules, card=card, suit=suit(led))


class OrderUnderTrump(Order):
    def plain_suit(self, card: Card) -> str | None:
        return None if is_trump(card, trump_of(self.start)) else card.suit

    def why_above(self, high: Card, low: Card) -> Phrase:
        trump = trump_of(self.start)
        if high is BENNY or low is CLOWN:
            why = rule = "benny" if high is BENNY else "clown"
        elif rank := bower(high, trump):
            why, rule = rank, "bowers"
        elif is_trump(high, trump):
            why, rule = ("trumps", "bowers") if is_trump(low, trump) else ("trump", "trick-winner")
        else:
            why, rule = "plain", "ranking"
        return Phrase(f"above-{why}", rule, high=high, low=low)
