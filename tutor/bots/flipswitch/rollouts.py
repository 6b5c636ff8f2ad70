"""Try moves in sampled Flip-Switch worlds, and play each deal out by the club player's habits."""

from collections.abc import Sequence
from random import Random

import numpy as np

from tutor.bots.arrays import Array, Outcomes
from tutor.bots.flipswitch import habits
from tutor.bots.flipswitch.batch import DECLINE, INDEX, TRUMPS, Batch, scores
from tutor.bots.flipswitch.policies import WORTH, copies, habit_cards, habit_switches
from tutor.bots.flipswitch.worlds import Worlds
from tutor.core.moves import Move
from tutor.games.flipswitch.view import FlipSwitchView

_BATCH = 5000  # deals played at once


class Rollouts:
    def __init__(self, view: FlipSwitchView) -> None:
        self._view, self._worlds = view, Worlds(view)

    def run(self, moves: Sequence[Move], chance: Random) -> Outcomes:
        """Every move in the same fresh worlds."""
        view, count = self._view, min(_BATCH // len(moves), 1500)
        hands, stock = self._worlds.sample(count, chance)
        bids = np.tile(expected_bids(view, hands), len(moves))
        batch = Batch.seen_from(view, np.tile(hands, len(moves)), np.tile(stock, len(moves)))
        if view.phase == "bid":
            bids[view.seat] = np.repeat([move.tricks for move in moves], count)
        else:
            cards = np.repeat([INDEX[move.card] if move.cards else DECLINE for move in moves], count)
            (batch.switch if view.phase == "switch" else batch.play)(cards)
        while batch.tricks_left == view.hand_size - len(view.tricks):
            step(batch, bids)
        took = batch.leader // batch.size == view.seat
        while batch.tricks_left:
            step(batch, bids)
        points = scores(bids, batch.won, view.hand_size) if view.bidding else batch.won
        shape = len(moves), count
        return Outcomes(points.reshape(-1, *shape), batch.won[view.seat].reshape(shape), took.reshape(shape))


def expected_bids(view: FlipSwitchView, hands: Array) -> Array:
    """The bids made, and a club player's for the seats to come. Without bids, every trick is wanted."""
    bids = np.full(hands.shape, view.hand_size, np.int8)
    for seat, bid in enumerate(view.bids if view.bidding else ()):
        if bid is None:
            likely = habits.likely_tricks(copies(hands[seat]) @ WORTH[:, TRUMPS.index(view.trump)], view)
            bids[seat] = likely.clip(view.minimum_bid, view.hand_size)
        else:
            bids[seat] = bid
    return bids


def step(batch: Batch, bids: Array) -> None:
    """The switches that are due, or else one card in every deal."""
    wanting = batch.won < bids
    if len(batch.switching):
        batch.switch(habit_switches(batch, wanting.take(batch.leader[batch.switching])))
    else:
        batch.play(habit_cards(batch, wanting.take(batch.actor)))
