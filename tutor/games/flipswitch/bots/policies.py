"""Ways to choose a card in every deal of a batch: by the club player's habits, or at random."""

from functools import cache, reduce
from random import Random

import numpy as np

from tutor.bots.arrays import Array, below, only_where
from tutor.games.flipswitch.bots import habits
from tutor.games.flipswitch.bots.batch import (
    ALL,
    CLOWN,
    DECLINE,
    DISCARD,
    INDEX,
    JOKERS,
    LEVELS,
    TRUMP_OF,
    TRUMPS,
    WIDTH,
    FlipSwitchBatch,
    levels,
)
from tutor.games.flipswitch.engine.rules import FACES
from tutor.games.flipswitch.engine.view import FlipSwitchView

# A set of faces is looked up in two halves, which keeps the tables small.
_HALF = WIDTH // 2
_LOW = (1 << _HALF) - 1
_LEVEL_COUNT = int(LEVELS.max()) + 1
WORTH = np.array([[habits.worth(card, trump) for trump in TRUMPS] for card in FACES], np.int16)


@cache
def _orders() -> tuple[Array, Array, Array]:
    """By trump and direction: the first place held in each half, and the card in each place."""
    upwards = [[INDEX[card] for card in habits.weakest_first(trump)] for trump in TRUMPS]
    cards = np.array([order[::step] for order in upwards for step in (1, -1)], np.int64)
    places = cards.argsort().astype(np.int8)
    halves = []
    for start in (0, _HALF):
        first = np.full((len(cards), 1), WIDTH, np.int8)
        for card in range(start, start + _HALF):
            first = np.hstack([first, np.minimum(first, places[:, card, None])])
        halves.append(first)
    return halves[0], halves[1], cards


@cache
def _winners(ties: str) -> Array:
    """By situation and the best level so far: the faces that would be winning."""
    table = np.zeros((len(LEVELS), _LEVEL_COUNT), np.int64)
    best = np.arange(_LEVEL_COUNT, dtype=np.int16)
    for card in range(WIDTH):
        level = LEVELS[:, card, None]
        wins_tie = (level == best) & (level > DISCARD) & (ties == "last")
        table |= only_where((level > best) | wins_tie, 1 << card)
    return table


def habit_cards(batch: FlipSwitchBatch, wanting: Array, leads_low: Array) -> Array:
    """`habits.preferences`, for the seat to act in each deal, but for a low lead where that is asked."""
    legal = batch.legal()
    if batch.trick:
        best = reduce(np.maximum, levels(batch.trick, batch.rules))
        winners = _winners(batch.rules.ties).take(batch.trick[-1].situation * _LEVEL_COUNT + best)
        liked = legal & (winners ^ only_where(~wanting, ALL))  # the winners, or else the losers
        leading = wanting & (batch.setter == CLOWN)  # after nothing but Clowns
        liked &= ~only_where(leading, JOKERS)
        ducking = ~wanting & (liked > 0)
        downwards = leading | ducking
    else:
        liked = legal & ~only_where(wanting, JOKERS)
        downwards = wanting & ~leads_low
    return _first_card(liked | only_where(liked == 0, legal), batch.trump, downwards)


def _first_card(faces: Array, trump: Array, downwards: Array) -> Array:
    """The weakest of some faces, or the strongest."""
    low, high, cards = _orders()
    order = trump * 2 + downwards
    row = order << _HALF
    place = np.minimum(low.take(row + (faces & _LOW)), high.take(row + (faces >> _HALF)))
    chosen: Array = cards.take(order * WIDTH + place)
    return chosen


def habit_bids(table: FlipSwitchView, hands: Array, trump: Array | int) -> Array:
    """The club player's bid on each of these hands."""
    own = (copies(hands) * WORTH.T[trump]).sum(axis=1, dtype=np.int64)
    likely = habits.likely_tricks(own, WORTH.sum(axis=0, dtype=np.int64)[trump], table.players)
    bids: Array = likely.clip(table.minimum_bid, table.hand_size).astype(np.int8)
    return bids


def copies(hands: Array) -> Array:
    """Hands x faces: how many of each face are held."""
    bits = np.unpackbits(hands.astype("<i8").view(np.uint8).reshape(-1, 8), axis=1, bitorder="little")
    return bits[:, :WIDTH] + bits[:, 32 : 32 + WIDTH]


def habit_switches(batch: FlipSwitchBatch, wanting: Array) -> Array:
    """The card that leaves the strongest hand, or the weakest once the bid is made."""
    held = copies(batch.hands.take(batch.leader[batch.switching]))
    totals = held @ WORTH + WORTH[batch.turn_up[batch.switching]]
    left = totals[:, TRUMP_OF] - WORTH[np.arange(WIDTH), TRUMP_OF]
    liking = np.where(wanting[:, None], left, -left)
    chosen: Array = np.where(held, liking, -10_000).argmax(axis=1).astype(np.int64)
    return chosen


@cache
def _set_bits() -> Array:
    """Row n lists the places of the bits of n, lowest first."""
    table = np.zeros((1, 16), np.int8)
    for bit in range(_HALF):
        more = table.copy()
        more[np.arange(len(table)), np.bitwise_count(np.arange(len(table)))] = bit
        table = np.vstack([table, more])
    return table


def _nth_card(faces: Array, nth: Array) -> Array:
    in_low = np.bitwise_count(faces & _LOW)
    high = nth >= in_low
    start = only_where(high, _HALF)
    half, nth_in_half = faces >> start & _LOW, nth - in_low * high
    cards: Array = _set_bits().take(half * 16 + nth_in_half) + start
    return cards


def random_cards(batch: FlipSwitchBatch, chance: Random) -> Array:
    """Each distinct legal move is as likely as any other."""
    legal = batch.legal()
    return _nth_card(legal, below(np.bitwise_count(legal), batch.size, chance))


def random_switches(batch: FlipSwitchBatch, chance: Random) -> Array:
    held = batch.hands.take(batch.leader[batch.switching]) & ALL
    count = np.bitwise_count(held)
    nth = below(count + batch.may_decline(), len(held), chance)
    return np.where(nth == count, DECLINE, _nth_card(held, nth))
