"""What one Flip-Switch seat knows."""

from dataclasses import dataclass
from typing import ClassVar, cast

from tutor.core.cards import Card
from tutor.core.deal import View
from tutor.core.tricks import AnyTrick
from tutor.games.flipswitch.engine.rules import DECK, SUIT_UNDER, HouseRules, strength
from tutor.games.flipswitch.engine.trick import Play, Trick, is_open, winning_place


@dataclass(frozen=True, slots=True)
class FlipSwitchView(View):
    """Each play holds the turn-ups around it, so the tricks tell every flip and both cards of a switch."""

    deck: ClassVar = DECK

    rules: HouseRules
    hand_size: int
    bidding: bool
    minimum_bid: int
    bids: tuple[int | None, ...]
    turn_up: Card
    stock_size: int  # face-down cards under the turn-up
    tricks: tuple[Trick, ...]
    trick: Trick

    @property
    def trump(self) -> str | None:
        return self.turn_up.suit

    def suit_of(self, card: Card | str) -> str | None:
        """The suit that a card counts as now: trump for the Left Bower, and None for a joker."""
        return SUIT_UNDER[self.trump][self.read_card(card)]

    def strength(self, card: Card | str) -> int:
        """From the weakest up: the Clown, plain cards by rank, trumps with the Bowers on top, Benny."""
        card = self.read_card(card)
        return strength(card, self.trump, card.suit)

    def winning_place(self, trick: AnyTrick) -> int:
        return winning_place(cast(Trick, trick), self.rules)

    @property
    def winning(self) -> Play | None:
        if is_open(self.trick):
            return None
        return self.trick[self.winning_place(self.trick)]

    @property
    def house_rules(self) -> HouseRules:
        return self.rules
