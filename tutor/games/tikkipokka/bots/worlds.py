"""Guesses at the hidden cards of a Tikkipokka deal, drawn from all the cards a seat has not seen."""

from random import Random

import numpy as np

from tutor.bots.arrays import Array, below, weighted
from tutor.games.tikkipokka.bots.batch import CARDS, INDEX, bits
from tutor.games.tikkipokka.bots.exchanges import KEPT_ALONE, habit_keeps, likelihood
from tutor.games.tikkipokka.engine.rules import HAND_SIZE, playable
from tutor.games.tikkipokka.engine.view import TikkipokkaView

_CANDIDATES = 3000  # hands weighed for each seat
# How likely a seat is to have played a card while it held a lower one that it could have played:
# while all its plays fit that habit, and once they do not.
_PASSED_OVER, _PASSED_OVER_BY_STRANGER, _LEAST_WEIGHT = 0.15, 0.7, 0.02


class TikkipokkaWorlds:
    """Weighs each seat's possible hands by its exchange and its plays, and joins those that share no card."""

    def __init__(self, view: TikkipokkaView) -> None:
        self._view = view
        plays = [play for trick in (*view.tricks, view.trick) for play in trick]
        self.played = [bits(card for by, card in plays if by == seat) for seat in range(view.players)]
        seen = {*view.hand, *view.discards, *(play.card for play in plays)}
        unseen = np.array([card not in seen for card in CARDS])
        # The other seats' discards are mostly low, so a low card is less likely to be in play.
        thrown = sum(count or 0 for count in view.exchanged) - len(view.discards)
        throwable = unseen * (1 - KEPT_ALONE)
        self._in_play = unseen * np.maximum(1 - thrown * throwable / throwable.sum(), 0.1)
        self._decks = {
            seat: _deck(self._in_play * weights(view, seat))
            for seat, count in enumerate(view.exchanged)
            if seat != view.seat and count is not None
        }

    def sample(self, count: int, chance: Random) -> tuple[Array, list[Array]]:
        """Five-card hands (seats x worlds) after the others' exchanges, and five for this seat to draw."""
        view = self._view
        hands = np.zeros((view.players, count), np.int64)
        hands[view.seat] = bits(view.hand) | self.played[view.seat]
        if self._decks:
            hands[list(self._decks)] = self._exchanged_hands(count, chance)
        if view.phase != "exchange":
            return hands, []
        taken, deck = hands.sum(axis=0), _deck(self._in_play)
        for seat, exchanged in enumerate(view.exchanged):
            if exchanged is None and seat != view.seat:
                dealt = _fill(hands[seat], taken, deck, chance)
                hands[seat] = _fill(habit_keeps(dealt), taken, deck, chance)
        return hands, [_draw(np.arange(count), taken, deck, chance) for _ in range(HAND_SIZE)]

    def _exchanged_hands(self, count: int, chance: Random) -> Array:
        found: list[Array] = []
        while (missing := count - sum(part.shape[1] for part in found)) > 0:
            pools = [self._candidates(seat, chance) for seat in self._decks]
            # Seats that all claim the same few cards cannot all be believed: each retry trusts them less.
            trust = 0.8 ** (len(found) // 8)
            for _ in range(8):
                hands = np.array([pool[weighted(fit**trust, 2 * count, chance)] for pool, fit in pools])
                apart = np.bitwise_count(np.bitwise_or.reduce(hands)) == HAND_SIZE * len(pools)
                found.append(hands[:, apart])
                if (missing := missing - apart.sum()) <= 0:
                    break
        return np.hstack(found)[:, :count]

    def _candidates(self, seat: int, chance: Random) -> tuple[Array, Array]:
        played = np.full(_CANDIDATES, self.played[seat], np.int64)
        hands = _fill(played, played.copy(), self._decks[seat], chance)
        return hands, likelihood(hands, self._view.exchanged[seat] or 0)


def weights(view: TikkipokkaView, seat: int) -> Array:
    """How well each card fits a seat's plays; 0 for one that it would have had to follow or beat with."""
    possible, passed_over, odds = np.ones(len(CARDS)), np.zeros(len(CARDS)), _PASSED_OVER
    for trick in (*view.tricks, view.trick):
        for place, (by, played) in enumerate(trick):
            if by != seat:
                continue
            if passed_over[INDEX[played]]:
                odds = _PASSED_OVER_BY_STRANGER
            for index, card in enumerate(CARDS):
                allowed = playable((played, card), trick[:place])
                possible[index] *= played in allowed
                passed_over[index] += card in allowed and card.rank < played.rank
    return possible * np.maximum(odds**passed_over, _LEAST_WEIGHT)


def _deck(weights: Array) -> Array:
    """Cards repeated in proportion to their weights, so that drawing one is a single look-up."""
    copies = np.ceil(200 * weights / weights.max()).astype(np.intp)
    return np.repeat(1 << np.arange(len(CARDS), dtype=np.int64), copies)


def _draw(worlds: Array, taken: Array, deck: Array, chance: Random) -> Array:
    """One card not yet taken in each of these worlds, and 0 in the others. It is added to `taken`."""
    cards = np.zeros_like(taken)
    while len(worlds):
        cards[worlds] = drawn = deck.take(below(len(deck), len(worlds), chance))
        worlds = worlds[drawn & taken[worlds] > 0]
    taken |= cards
    return cards


def _fill(hands: Array, taken: Array, deck: Array, chance: Random) -> Array:
    while len(short := (np.bitwise_count(hands) < HAND_SIZE).nonzero()[0]):
        hands = hands | _draw(short, taken, deck, chance)
    return hands
