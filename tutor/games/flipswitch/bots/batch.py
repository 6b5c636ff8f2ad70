"""Many Flip-Switch deals played in step: a second copy of the rules, held to the engine by a test.

A card is its place in FACES. A hand has that bit set, and the bit 32 higher for a second copy.
A situation is a trump and the card that set the suit to follow, the Clown standing for none yet.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from tutor.bots.arrays import Array, only_where
from tutor.core import cards as deck
from tutor.games.flipswitch.engine.rules import FACES, SUIT_UNDER, HouseRules, is_trump, score, strength
from tutor.games.flipswitch.engine.view import FlipSwitchView

INDEX = {card: index for index, card in enumerate(FACES)}
BENNY, CLOWN = INDEX[deck.BENNY], INDEX[deck.CLOWN]
DECLINE = -1  # in place of a card to switch
WIDTH = len(FACES)
ALL = (1 << WIDTH) - 1
JOKERS = 1 << BENNY | 1 << CLOWN
TRUMPS = (*deck.SUITS, None)
TRUMP_OF = np.array([TRUMPS.index(card.suit) for card in FACES], np.int64)
IS_TRUMP = np.array([[is_trump(card, trump) for card in FACES] for trump in TRUMPS])

_SITUATIONS = [(trump, SUIT_UNDER[trump][setter]) for trump in TRUMPS for setter in FACES]
_FOLLOWING = np.array(
    [
        sum(1 << INDEX[card] for card in FACES if led and SUIT_UNDER[trump][card] == led)
        for trump, led in _SITUATIONS
    ],
    np.int64,
)
# By situation and card: 0 for a Clown, DISCARD for another card that cannot win, and more for the rest.
DISCARD = 1
LEVELS = np.array(
    [[strength(card, *situation) + (card is not deck.CLOWN) for card in FACES] for situation in _SITUATIONS],
    np.int16,
)


class Laid(NamedTuple):
    """One place of a trick, in every deal."""

    card: Array
    trump: Array  # just before the card
    situation: Array  # after its flip or switch
    flipped: Array


def hands_of(cards: Array) -> Array:
    """From places x deals to one hand a deal."""
    hands = np.zeros(cards.shape[1], np.int64)
    for row in cards:
        hands = _with(hands, row.astype(np.int64))
    return hands


def _with(hands: Array, cards: Array) -> Array:
    bits: Array = 1 << cards
    grown: Array = hands | bits | (hands & bits) << 32
    return grown


def _without(hands: Array, cards: Array) -> Array:
    bits = 1 << cards
    copy: Array = np.maximum(hands & bits << 32, bits)  # the second one, if it is held
    return hands ^ copy


def levels(trick: Sequence[Laid], rules: HouseRules) -> list[Array]:
    """Each card's level under the latest trump."""
    row = trick[-1].situation * WIDTH
    values = [LEVELS.take(row + laid.card) for laid in trick]
    for now, later in enumerate(trick):
        if rules.old_trumps == "dead":
            for place in range(now):
                was_trump = IS_TRUMP.take(later.trump * WIDTH + trick[place].card)
                values[place][later.flipped & was_trump] = DISCARD
        if not rules.promotion:
            for place in range(now + 1):
                level_then = LEVELS.take(later.situation * WIDTH + trick[place].card)
                values[place][level_then == DISCARD] = DISCARD
    return values


def winning_places(trick: Sequence[Laid], rules: HouseRules) -> Array:
    best, *others = levels(trick, rules)
    winner = np.zeros(len(best), np.int8)
    for place, value in enumerate(others, 1):
        beats = value > best
        if rules.ties == "last":
            beats |= (value == best) & (value != DISCARD)
        winner, best = np.maximum(winner, beats * np.int8(place)), np.maximum(best, value)
    return winner


def scores(bids: Array, tricks: Array, hand_size: int) -> Array:
    counts = range(hand_size + 1)
    table = np.array([[score(bid, won) for won in counts] for bid in counts], np.int16)
    return table[bids, tricks]


class FlipSwitchBatch:
    """Deals that are all at the same card of the same trick, though not with the same leader.

    Call `play`, and then `switch` if any deals are listed in `switching`.
    """

    def __init__(
        self, rules: HouseRules, hands: Array, turn_up: Array, stock: Array, leader: int, tricks_left: int
    ) -> None:
        """`hands` is seats x deals and `stock` is cards x deals, from the top."""
        self.rules = rules
        self.hands = hands
        self.tricks_left = tricks_left
        self.players, self.size = hands.shape
        self.turn_up = turn_up.astype(np.int64)
        self.trump = TRUMP_OF.take(self.turn_up)
        self.won = np.zeros(hands.shape, np.int8)
        self.trick: list[Laid] = []
        self.last_trick: list[Laid] = []
        self.setter = np.full(self.size, CLOWN, np.int64)
        self._stock = stock
        self._turned = np.zeros(self.size, np.int8)
        self.switching: Array = np.arange(0, dtype=np.intp)
        # Where the leader and the seat to act are in a flattened seats x deals array.
        self.leader = leader * self.size + np.arange(self.size, dtype=np.intp)
        self.actor = self.leader

    @classmethod
    def seen_from(cls, view: FlipSwitchView, hands: Array, stock: Array) -> Self:
        """The moment of a view, with the hidden cards given."""
        size = hands.shape[1]
        leader = view.trick_winners[-1] if view.tricks else view.leader
        turn_up = np.full(size, INDEX[view.turn_up], np.int64)
        batch = cls(view.rules, hands, turn_up, stock, leader, view.hand_size - len(view.tricks))
        batch.won += np.array(view.tricks_won, np.int8)[:, None]
        setter = CLOWN
        for play in view.trick:
            if setter == CLOWN:
                setter = INDEX[play.card]
            situation = TRUMPS.index(play.after.suit) * WIDTH + setter
            numbers = INDEX[play.card], TRUMPS.index(play.before.suit), situation
            card, trump, situations = (np.full(size, number, np.int64) for number in numbers)
            batch.trick.append(Laid(card, trump, situations, np.full(size, play.effect == "flip")))
        batch.setter[:] = setter
        if view.phase == "switch":
            batch.switching = np.arange(size, dtype=np.intp)
        batch.actor = (batch.leader + len(view.trick) * size) % hands.size
        return batch

    def legal(self) -> Array:
        """The faces that the seat to act may play, as bits."""
        held: Array = self.hands.take(self.actor) & ALL
        if not self.trick:
            return held
        following = held & _FOLLOWING.take(self.trick[-1].situation)
        free = JOKERS | only_where(following == 0, ALL)  # a joker always, and anything when void
        cards: Array = following | held & free
        return cards

    def play(self, cards: Array) -> None:
        self.hands.ravel()[self.actor] = _without(self.hands.take(self.actor), cards)
        twins = cards == self.turn_up
        flips = twins | (cards >= BENNY)
        if self.trick:
            self.setter = np.where(self.setter == CLOWN, cards, self.setter)
        else:
            self.setter = cards
            if self.tricks_left > 1:
                self.switching, flips = twins.nonzero()[0], flips & ~twins
        before, flipped = self.trump, np.zeros(self.size, bool)
        self._flip(flips.nonzero()[0], flipped)
        self.trick.append(Laid(cards, before, self.trump * WIDTH + self.setter, flipped))
        if len(self.trick) < self.players:
            self.actor = self._seats_on(self.actor, self.size)
            return
        places = winning_places(self.trick, self.rules).astype(np.intp)
        self.actor = self.leader = self._seats_on(self.leader, places * self.size)
        self.won.ravel()[self.leader] += 1
        self.last_trick = self.trick
        self.trick = []
        self.tricks_left -= 1

    def may_decline(self) -> Array:
        """For each deal in `switching`."""
        return (self.turn_up[self.switching] >= BENNY) | (self.rules.switch == "may")

    def switch(self, placed: Array) -> None:
        """A card, or DECLINE, for each deal in `switching`."""
        lead, placing = self.trick[0], placed != DECLINE
        deals, cards = self.switching[placing], placed[placing]
        seats = self.leader[deals]
        self.hands.ravel()[seats] = _with(_without(self.hands.take(seats), cards), self.turn_up[deals])
        self.turn_up[deals] = cards
        self._flip(self.switching[~placing], lead.flipped)
        self.trick[0] = lead._replace(situation=self.trump * WIDTH + self.setter)
        self.switching = self.switching[:0]

    def _flip(self, deals: Array, flipped: Array) -> None:
        deals = deals[self._turned[deals] < len(self._stock)]
        self.turn_up[deals] = self._stock[self._turned[deals], deals]
        self._turned[deals] += 1
        flipped[deals] = True
        self.trump = TRUMP_OF.take(self.turn_up)

    def _seats_on(self, places: Array, step: int | Array) -> Array:
        moved = places + step
        return moved - (moved >= self.hands.size) * self.hands.size
