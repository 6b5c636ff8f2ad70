"""Try moves in sampled Flip-Switch worlds, and play each deal out by the club player's habits."""

from collections.abc import Sequence
from random import Random

import numpy as np

from tutor.bots.arrays import Array, Continuation, Outcomes, each_repeated
from tutor.core.cards import BENNY
from tutor.core.moves import Move
from tutor.games.flipswitch.bots import habits
from tutor.games.flipswitch.bots.batch import DECLINE, INDEX, TRUMPS, FlipSwitchBatch, scores
from tutor.games.flipswitch.bots.policies import habit_bids, habit_cards, habit_switches
from tutor.games.flipswitch.bots.worlds import FlipSwitchWorlds
from tutor.games.flipswitch.engine.view import FlipSwitchView

_BATCH = 5000  # deals played at once
_BENNYS = (1 | 1 << 32) << INDEX[BENNY]


class FlipSwitchRollouts:
    def __init__(self, view: FlipSwitchView) -> None:
        self._view = view
        self._worlds = FlipSwitchWorlds(view)
        self.most_tricks = view.hand_size

    def lines(self, move: Move) -> list[Continuation]:
        view = self._view
        if not habits.wants_tricks(view):
            return [Continuation(move)]
        leads = (False, True) if len(view.hand) > 2 else (False,)
        savings = (None, BENNY) if view.bidding and BENNY in view.hand else (None,)
        return [Continuation(move, low, saved) for saved in savings for low in leads]

    def run(self, lines: Sequence[Continuation], chance: Random) -> Outcomes:
        """Every line in the same fresh worlds."""
        view = self._view
        moves = [line.move for line in lines]
        count = min(_BATCH // len(moves), 1500)
        hands, stock = self._worlds.sample(count, chance)
        bids = np.tile(expected_bids(view, hands), len(moves))
        batch = FlipSwitchBatch.seen_from(view, np.tile(hands, len(moves)), np.tile(stock, len(moves)))
        saved = each_repeated([_BENNYS if line.saved else 0 for line in lines], count)
        leads_low = np.zeros(bids.shape, bool)
        leads_low[view.seat] = np.repeat([line.other_lead for line in lines], count)
        if view.phase == "bid":
            bids[view.seat] = each_repeated([move.tricks for move in moves], count)
        else:
            cards = each_repeated([INDEX[move.card] if move.cards else DECLINE for move in moves], count)
            (batch.switch if view.phase == "switch" else batch.play)(cards)

        def step() -> None:
            """The switches that are due, or else one card in every deal."""
            wanting = batch.won < bids
            in_hand = np.bitwise_count(batch.hands[view.seat] & saved)
            wanting[view.seat] = batch.won[view.seat] + in_hand < bids[view.seat]
            if len(batch.switching):
                batch.switch(habit_switches(batch, wanting.take(batch.leader[batch.switching])))
            else:
                batch.play(habit_cards(batch, wanting.take(batch.actor), leads_low.take(batch.actor)))

        while batch.tricks_left == view.hand_size - len(view.tricks):
            step()
        took = batch.leader // batch.size == view.seat
        while batch.tricks_left:
            step()
        points = scores(bids, batch.won, view.hand_size) if view.bidding else batch.won
        shape = len(moves), count
        return Outcomes(points.reshape(-1, *shape), batch.won[view.seat].reshape(shape), took.reshape(shape))


def expected_bids(view: FlipSwitchView, hands: Array) -> Array:
    """The bids made, and a club player's for the seats to come. Without bids, every trick is wanted."""
    bids = np.full(hands.shape, view.hand_size, np.int8)
    for seat, bid in enumerate(view.bids if view.bidding else ()):
        bids[seat] = habit_bids(view, hands[seat], TRUMPS.index(view.trump)) if bid is None else bid
    return bids
