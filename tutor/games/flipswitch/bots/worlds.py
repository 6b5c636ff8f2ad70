"""Guesses at the hidden cards of a Flip-Switch deal, drawn from all the cards a seat has not seen."""

from collections import Counter
from random import Random

import numpy as np

from tutor.bots.arrays import Array
from tutor.core.cards import Card
from tutor.core.chance import shuffled
from tutor.core.hidden import scattered
from tutor.games.flipswitch.bots import habits
from tutor.games.flipswitch.bots.batch import INDEX, WIDTH, hands_of
from tutor.games.flipswitch.engine.rules import DECK, FACES, SUIT_UNDER
from tutor.games.flipswitch.engine.trick import suit_to_follow
from tutor.games.flipswitch.engine.view import FlipSwitchView

_MIXING_ROUNDS = 32
# How likely a seat is to have passed over a card that a club player would have played: while all its
# plays fit those habits, and once they do not. However often it did, the card keeps the least weight.
_PASSED_OVER, _PASSED_OVER_BY_STRANGER, _LEAST_WEIGHT = 0.25, 0.75, 0.03


def locate(view: FlipSwitchView) -> tuple[Counter[Card], list[list[Card]]]:
    """The unseen cards, and those known to be in each hand: the seat's own, and any taken in a switch."""
    plays = [play for trick in (*view.tricks, view.trick) for play in trick]
    unseen = Counter(DECK)
    unseen[plays[0].before if plays else view.turn_up] -= 1
    known: list[list[Card]] = [[] for _ in range(view.players)]

    def show(seat: int, card: Card) -> None:
        if card in known[seat]:
            known[seat].remove(card)
        else:
            unseen[card] -= 1

    for play in plays:
        show(play.seat, play.card)
        if play.effect == "flip":
            unseen[play.after] -= 1
        elif play.effect == "switch":
            show(play.seat, play.after)
            known[play.seat].append(play.before)
    for card in view.hand:
        show(view.seat, card)
    known[view.seat] = list(view.hand)
    return +unseen, known


def weights(view: FlipSwitchView) -> Array:
    """Seats x faces: how well an unseen card fits each seat's plays; 0 where it has shown a void."""
    possible, passed_over = np.ones((view.players, WIDTH)), np.zeros((view.players, WIDTH))
    odds = np.full((view.players, 1), _PASSED_OVER)
    for number, trick in enumerate((*view.tricks, view.trick)):
        for place, (seat, card, turn_up, _, _) in enumerate(trick):
            if seat == view.seat:
                continue
            if passed_over[seat, INDEX[card]]:
                odds[seat] = _PASSED_OVER_BY_STRANGER
            suit_of, led = SUIT_UNDER[turn_up.suit], suit_to_follow(trick[:place])
            void = led is not None and suit_of[card] not in (led, None)
            if void:
                possible[seat, [INDEX[face] for face in FACES if suit_of[face] == led]] = 0
            bid = view.bids[seat]
            wanting = bid is None or view.trick_winners[:number].count(seat) < bid
            order = habits.preferences(trick[:place], turn_up, view.rules, wanting)
            for face in order[: order.index(card)]:
                passed_over[seat, INDEX[face]] += void or led is None or suit_of[face] in (led, None)
    fit: Array = possible * np.maximum(odds**passed_over, _LEAST_WEIGHT)
    return fit


class FlipSwitchWorlds:
    """Deals the unseen cards to the other hands and the stock.

    Dealing seat by seat can run into a dead end when several seats have voids. So each world starts from
    one deal that fits, and swaps cards at random, as likely as the weights say (Barker's rule).
    """

    def __init__(self, view: FlipSwitchView) -> None:
        unseen, self._known = locate(view)
        self._cards = [INDEX[card] for card in unseen.elements()]
        room = [count - len(known) for count, known in zip(view.hand_counts, self._known, strict=True)]
        self._owners = np.repeat(np.arange(view.players + 1), [*room, view.stock_size])
        self._weights = fit = np.vstack([weights(view), np.ones(WIDTH)]).astype(np.float32)
        voids = [set(np.flatnonzero(row == 0).tolist()) for row in fit]
        self._barred = [voids[owner] for owner in self._owners]
        # By two owners and their two cards: in how many cases of 256 they swap.
        stay, swap = (
            fit[:, None, :, None] * fit[None, :, None, :],
            fit[:, None, None, :] * fit[None, :, :, None],
        )
        self._swaps = np.ceil(255 * swap / (stay + swap + 1e-9)).astype(np.uint8)

    def sample(self, count: int, chance: Random) -> tuple[Array, Array]:
        """Hands (seats x worlds) and the stock (cards x worlds)."""
        fitting = scattered(self._cards, self._barred, chance)
        cards = np.repeat(np.array(fitting, np.uint16)[:, None], count, axis=1)
        pairs = len(cards) // 2
        for _ in range(_MIXING_ROUNDS):
            places = np.array(shuffled(range(len(cards)), chance), np.intp)
            here, there = places[:pairs], places[pairs : 2 * pairs]
            owners = (self._owners[here] * len(self._weights) + self._owners[there]).astype(np.uint16)
            one, other = cards[here], cards[there]
            odds = self._swaps.take((owners[:, None] * WIDTH + one) * WIDTH + other)
            dice = np.frombuffer(chance.randbytes(odds.size), np.uint8).reshape(odds.shape)
            change = (one ^ other) * (dice < odds)
            cards[here], cards[there] = one ^ change, other ^ change
        hands = []
        for seat, known in enumerate(self._known):
            sure = np.array([INDEX[card] for card in known], np.uint16)[:, None].repeat(count, axis=1)
            hands.append(hands_of(np.vstack([sure, cards[self._owners == seat]])))
        return np.array(hands), cards[self._owners == len(hands)].astype(np.int8)
