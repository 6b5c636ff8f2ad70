"""A Flip-Switch deal, move by move."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random
from typing import ClassVar, Self, cast

from tutor.core.cards import Card, Cards, without
from tutor.core.chance import shuffled
from tutor.core.deal import Deal, Setup
from tutor.core.errors import IllegalMove
from tutor.core.events import Dealt, Event, applying
from tutor.core.moves import PLAY, Move, Moves
from tutor.core.tricks import AnyTrick
from tutor.games.flipswitch.engine import events
from tutor.games.flipswitch.engine.moves import FLIP, bid, switch
from tutor.games.flipswitch.engine.rules import MINIMUM_BIDS, HouseRules, score, score_rule, strength
from tutor.games.flipswitch.engine.trick import Effect, Play, Trick, causes_flip, playable, winning_place
from tutor.games.flipswitch.engine.view import FlipSwitchView


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class FlipSwitchDeal(Deal):
    phase_of: ClassVar = {"play": "play", "bid": "bid", "switch": "switch", "flip": "switch"}

    tricks: tuple[Trick, ...]
    trick: Trick
    bids: tuple[int | None, ...]
    turn_up: Card
    _turned: int  # how many cards have left the stock

    @classmethod
    def start(cls, setup: Setup) -> Self:
        phase = "bid" if setup.scored else "play"
        bids = (None,) * len(setup.hands)
        return cls(
            setup,
            previous=None,
            last_move=None,
            phase=phase,
            turn=setup.leader,
            hands=setup.hands,
            trick_winners=(),
            tricks=(),
            trick=(),
            bids=bids,
            turn_up=setup.stock[0],
            _turned=1,
        )

    @property
    def rules(self) -> HouseRules:
        return cast(HouseRules, self.setup.rules)

    @property
    def trump(self) -> str | None:
        """The suit that is trump now, or None."""
        return self.turn_up.suit

    @property
    def stock(self) -> Cards:
        return Cards(self.setup.stock[self._turned :])

    @property
    def scores(self) -> tuple[int, ...] | None:
        if self.turn is not None or not self.setup.scored:
            return None
        return tuple(score(bid or 0, self.trick_winners.count(seat)) for seat, bid in enumerate(self.bids))

    @property
    def _bid_range(self) -> range:
        hand_size = len(self.setup.hands[0])
        return range(0 if self.setup.practice else MINIMUM_BIDS[hand_size], hand_size + 1)

    @property
    def _may_decline(self) -> bool:
        return self.turn_up.suit is None or self.rules.switch == "may"

    def legal_moves(self) -> tuple[Move, ...]:
        if self.turn is None:
            return Moves()
        hand = self.hands[self.turn]
        if self.phase == "play":
            return Moves([PLAY[card] for card in dict.fromkeys(playable(hand, self.trick))])
        if self.phase == "bid":
            return Moves(map(bid, self._bid_range))
        switches = [switch(card) for card in dict.fromkeys(hand)]
        return Moves([*switches, FLIP] if self._may_decline else switches)

    def broken_rule(self, seat: int, move: Move) -> IllegalMove | None:
        if move.kind == "play":
            if move.card not in playable(self.hands[seat], self.trick):
                duty = events.duty(seat, self.hands[seat], self.trick)
                at_stake = events.rules_at_stake(duty, self.hands[seat], move.card)
                return self.refuse(
                    "must-follow", move, *duty.rules, duty=duty, allowed=duty.following, at_stake=at_stake
                )
        elif move.kind == "bid":
            bids = self._bid_range
            if move.tricks < bids[0]:
                return self.refuse("bid-too-low", move, "bid", minimum=bids[0], hand_size=bids[-1])
            if move.tricks > bids[-1]:
                return self.refuse("bid-too-high", move, "order", "bid", hand_size=bids[-1])
        elif move.kind == "flip" and not self._may_decline:
            return self.refuse("must-switch", move, "switch", card=self.turn_up)
        return None

    def after_legal(self, seat: int, move: Move) -> Self:
        if move.kind == "bid":
            bids = (*self.bids[:seat], move.tricks, *self.bids[seat + 1 :])
            phase = "bid" if None in bids else "play"
            turn = (seat + 1) % len(bids)
            return replace(self, previous=self, last_move=move, phase=phase, turn=turn, bids=bids)
        hand, twin = self.hands[seat], self.turn_up
        if move.kind == "switch":
            hand = Cards((*without(hand, move.card), twin))
            return self._lay(move, hand, (), Play(seat, twin, twin, move.card, "switch"))
        if move.kind == "flip":
            return self._lay(move, hand, (), self._flipping(seat, twin))
        card = move.card
        hand = without(hand, card)
        if card is twin and hand and not self.trick:
            led = self._lay(move, hand, (), Play(seat, card, twin, twin))
            return replace(led, phase="switch", turn=seat)
        play = self._flipping(seat, card) if causes_flip(card, twin) else Play(seat, card, twin, twin)
        return self._lay(move, hand, self.trick, play)

    def _flipping(self, seat: int, card: Card) -> Play:
        effect: Effect = "flip" if self.stock else "empty"
        return Play(seat, card, self.turn_up, self.stock[0] if self.stock else self.turn_up, effect)

    def _lay(self, move: Move, hand: Cards, earlier: Trick, play: Play) -> Self:
        turned = self._turned + (play.effect == "flip")
        return self.after_card(move, hand, (*earlier, play), self.bids, play.after, turned)

    def strength(self, card: Card) -> int:
        """The Clown, plain cards by rank, trumps, Benny."""
        return strength(card, self.turn_up.suit, card.suit)

    def moves_to_try(self) -> tuple[Move, ...]:
        assert self.turn is not None
        hand = self.hands[self.turn]
        if self.phase == "bid":
            return tuple(map(bid, range(len(hand) + 1)))
        if self.phase == "switch":
            return (*map(switch, sorted(set(hand))), FLIP)
        return Deal.moves_to_try(self)

    def taken_openly(self, move: Move) -> tuple[Card, ...]:
        return (self.turn_up,) if move.kind == "switch" else ()

    def winning_place(self, trick: AnyTrick) -> int:
        return winning_place(cast(Trick, trick), self.rules)

    def view(self, seat: int) -> FlipSwitchView:
        return FlipSwitchView(
            **self.view_fields(seat),
            rules=self.rules,
            hand_size=self._bid_range[-1],
            bidding=self.setup.scored,
            minimum_bid=self._bid_range[0],
            bids=self.bids,
            turn_up=self.turn_up,
            stock_size=len(self.stock),
        )

    def events(self) -> tuple[Event, ...]:
        before, move, house = self.previous, self.last_move, self.rules
        if before is None or move is None or before.turn is None:
            rules = applying("deal", "turn-up", self.turn_up.suit is None and "no-trump")
            return (Dealt(rules, self.setup.leader, len(self.hands[0]), self.turn_up),)
        seat = before.turn
        if move.kind == "bid":
            last = self.phase == "play"
            total = sum(bid or 0 for bid in self.bids) if last else None
            bids = self._bid_range
            rules = applying("bid", last and "order")
            return (events.Bid(rules, seat, move.tricks, bids[0], bids[-1], total),)
        trick = self.trick or self.tricks[-1]
        found: list[Event] = []
        if move.kind == "play":
            found += events.of_card(trick, before.hands[seat])
        if self.phase == "switch":
            found.append(events.switch_due(trick[0], self._may_decline))
        else:
            found += events.of_effect(trick, house, declined=move.kind == "flip")
        if not self.trick:
            found.append(events.trick_won(trick, house))
        for seat, points in enumerate(self.scores or ()):
            wanted, won = self.bids[seat] or 0, self.trick_winners.count(seat)
            found.append(events.Scored((score_rule(wanted, won),), seat, wanted, won, points))
        return tuple(found)


def guess_stock(named: Setup, moves: Sequence[Move], chance: Random) -> Sequence[Card]:
    """The cards to turn up after the named ones: first those that no move names, in a random order."""
    deck = named.game.deck
    spare = Counter(deck) - Counter(named.stock) - Counter(card for move in moves for card in move.cards)
    # A switch takes the led card's twin from the stock, though it may be played later.
    taken = Counter(card for led, move in pairwise(moves) if move.kind == "switch" for card in led.cards)
    spare |= taken - Counter(named.stock)
    return (*shuffled(spare.elements(), chance), *deck)
