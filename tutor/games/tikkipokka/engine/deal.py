"""A Tikkipokka deal, move by move."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations
from typing import ClassVar, Self

from tutor.core.cards import Card, Cards, without
from tutor.core.deal import Deal, Setup
from tutor.core.errors import IllegalMove
from tutor.core.events import Dealt, Event, applying
from tutor.core.moves import PLAY, Move, Moves
from tutor.core.tricks import Play
from tutor.games.tikkipokka.engine import events
from tutor.games.tikkipokka.engine.moves import keep
from tutor.games.tikkipokka.engine.poker import evaluate, is_wheel
from tutor.games.tikkipokka.engine.rules import HAND_SIZE, Trick, playable, tikki_points, winning_play
from tutor.games.tikkipokka.engine.view import TikkipokkaView


@lru_cache(maxsize=16)  # a search plays the same hands out in every order
def _showdown(hands: tuple[frozenset[Card], ...]) -> events.Showdown:
    return events.showdown([evaluate(tuple(hand)) for hand in hands])


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class TikkipokkaDeal(Deal):
    phase_of: ClassVar = {"play": "play", "keep": "exchange"}

    tricks: tuple[Trick, ...]
    trick: Trick
    _discards: tuple[Cards | None, ...]  # None until the seat has exchanged

    @classmethod
    def start(cls, setup: Setup) -> Self:
        discards = (None,) * len(setup.hands)
        return cls(setup, None, None, "exchange", setup.leader, setup.hands, (), (), (), discards)

    @property
    def stock(self) -> Cards:
        return Cards(self.setup.stock[self.drawn :])

    @property
    def drawn(self) -> int:
        return sum(len(cards or ()) for cards in self._discards)

    def put_away(self, seat: int) -> Cards:
        return self._discards[seat] or Cards()

    def plain_reply(self, *, highest: bool = False) -> Move:
        if self.turn is not None and self.phase == "exchange":
            return keep(self.hands[self.turn])
        return Deal.plain_reply(self, highest=highest)

    @property
    def scores(self) -> tuple[int, ...] | None:
        if self.turn is not None:
            return None
        poker, tikki = self.showdown(), winning_play(self.tricks[-1])
        return tuple(
            poker.points * (seat in poker.best) + tikki_points(tikki.card) * (seat == tikki.seat)
            for seat in range(self.players)
        )

    def showdown(self) -> events.Showdown:
        plays = [play for trick in self.tricks for play in trick]
        hands = [[play.card for play in plays if play.seat == seat] for seat in range(self.players)]
        return _showdown(tuple(map(frozenset, hands)))

    def legal_moves(self) -> tuple[Move, ...]:
        if self.turn is None:
            return Moves()
        hand = self.hands[self.turn]
        if self.phase == "play":
            return Moves([PLAY[card] for card in playable(hand, self.trick)])
        in_order = sorted(hand)
        return Moves([keep(cards) for size in range(HAND_SIZE + 1) for cards in combinations(in_order, size)])

    def broken_rule(self, seat: int, move: Move) -> IllegalMove | None:
        if move.kind == "keep":
            twice = [card for card in move.cards if move.cards.count(card) > 1]
            return self.refuse("kept-twice", move, "order", card=twice[0]) if twice else None
        if move.card in playable(self.hands[seat], self.trick):
            return None
        duty = events.duty(seat, self.hands[seat], self.trick)
        if move.card.suit == duty.best.suit:
            return self.refuse("must-beat", move, "must-beat", duty=duty, allowed=duty.allowed)
        return self.refuse("must-follow-plain", move, *duty.rules, duty=duty, allowed=duty.allowed)

    def after_legal(self, seat: int, move: Move) -> Self:
        if move.kind == "keep":
            return self._exchange(seat, move)
        hand = without(self.hands[seat], move.card)
        return self.after_card(move, hand, (*self.trick, Play(seat, move.card)), self._discards)

    def _exchange(self, seat: int, move: Move) -> Self:
        discarded = Cards(sorted(card for card in self.hands[seat] if card not in move.cards))
        hand = Cards((*sorted(move.cards), *self.stock[: len(discarded)]))
        discards = (*self._discards[:seat], discarded, *self._discards[seat + 1 :])
        return replace(
            self,
            previous=self,
            last_move=move,
            phase="exchange" if None in discards else "play",
            turn=(seat + 1) % self.players,
            hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]),
            _discards=discards,
        )

    def view(self, seat: int) -> TikkipokkaView:
        fields = self.view_fields(seat)
        return TikkipokkaView(
            **fields,
            exchanged=tuple(None if cards is None else len(cards) for cards in self._discards),
            discards=self.put_away(fields["seat"]),
        )

    def events(self) -> tuple[Event, ...]:
        before, move = self.previous, self.last_move
        if before is None or move is None or before.turn is None:
            return (Dealt(("deal",), self.setup.leader, HAND_SIZE, None),)
        seat = before.turn
        if move.kind == "keep":
            discarded, hand = self.put_away(seat), evaluate(self.hands[seat])
            drawn = Cards(before.stock[: len(discarded)])
            rules = applying("exchange", "poker-hand", is_wheel(hand) and "wheel")
            return (
                events.Exchanged(
                    applying("exchange", self.phase == "play" and "order"), seat, len(discarded)
                ),
                events.Drew(rules, seat, discarded, drawn, hand),
            )
        found = events.of_card(self.trick or self.tricks[-1], before.hands[seat])
        if not self.trick:
            found.append(events.trick_won(self.tricks[-1], len(self.tricks)))
        if self.turn is None:
            found.append(self.showdown())
        return tuple(found)
