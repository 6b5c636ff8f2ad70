"""A tiny game that lives here alone, to prove that shared code needs no edit for a new one.

Each seat first wagers 1 or 2, which is a move and a phase that no other game has. Then it follows suit, the
highest card of that suit wins, and each trick scores the seat's wager.
"""

from dataclasses import dataclass, replace
from typing import ClassVar

from tutor.core.cards import SUITED, Card, Cards, without
from tutor.core.deal import Deal, Game, View
from tutor.core.events import Dealt, Event, TrickTaken
from tutor.core.moves import PLAY, Move, Moves, declare
from tutor.core.tricks import Play

declare("wager", "number", "wager 2")

WAGERS = Moves([Move("wager", tricks=1), Move("wager", tricks=2)])
DECK = tuple(card for card in SUITED if card.rank >= 11)
RULES = dict.fromkeys(("deal", "order", "wager", "follow-suit", "trick-winner", "match-end"), True)


@dataclass(frozen=True, slots=True)
class Wagered(Event):
    points: int


@dataclass(frozen=True, slots=True)
class Played(Event):
    card: Card


@dataclass(frozen=True, slots=True)
class TinyView(View):
    wagers: tuple[int, ...]


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class TinyDeal(Deal):
    phase_of: ClassVar = {"wager": "wager", "play": "play"}

    wagers: tuple[int, ...]  # 0 until it is made

    @classmethod
    def start(cls, setup):
        return cls(setup, None, None, "wager", setup.leader, setup.hands, (), (), (), (0,) * len(setup.hands))

    def legal_moves(self):
        if self.turn is None:
            return Moves()
        if self.phase == "wager":
            return WAGERS
        hand = self.hands[self.turn]
        following = [card for card in hand if self.trick and card.suit == self.trick[0].card.suit]
        return Moves(PLAY[card] for card in following or hand)

    @property
    def scores(self):
        if self.turn is not None:
            return None
        return tuple(wager * self.trick_winners.count(seat) for seat, wager in enumerate(self.wagers))

    def view(self, seat):
        return TinyView(**self.view_fields(seat), wagers=self.wagers)

    def broken_rule(self, seat, move):
        if move in self.legal_moves():
            return None
        if move.kind == "wager":
            return self.refuse("wager-size", move, "wager")
        allowed = Cards(sorted(legal.card for legal in self.legal_moves()))
        return self.refuse("must-follow-led", move, "follow-suit", allowed=allowed)

    def after_legal(self, seat, move):
        if move.kind == "play":
            trick = (*self.trick, Play(seat, move.card))
            return self.after_card(move, without(self.hands[seat], move.card), trick, self.wagers)
        wagers = (*self.wagers[:seat], move.tricks, *self.wagers[seat + 1 :])
        phase = "play" if all(wagers) else "wager"
        turn = (seat + 1) % self.players
        return replace(self, previous=self, last_move=move, phase=phase, turn=turn, wagers=wagers)

    def events(self):
        if self.previous is None:
            return (Dealt(("deal",), self.setup.leader, len(self.hands[0]), None),)
        if self.last_move.kind == "wager":
            return (Wagered(("wager",), self.previous.turn, self.last_move.tricks),)
        trick = self.trick or self.tricks[-1]
        played = Played(("follow-suit" if len(trick) > 1 else "order",), *trick[-1])
        if self.trick:
            return (played,)
        return played, TrickTaken(("trick-winner",), *trick[self.winning_place(trick)])


def ends_match(total):
    return total >= 5


GAME = Game("tiny", DECK, {2: 4, 3: 4, 4: 3}, RULES, TinyDeal.start, ends_match, emblem=DECK[:5])
