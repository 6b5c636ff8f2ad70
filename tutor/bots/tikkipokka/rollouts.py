"""Try moves in sampled Tikkipokka worlds, and play each deal out by the club player's habits."""

from collections.abc import Sequence
from random import Random

import numpy as np

from tutor.bots.arrays import Outcomes
from tutor.bots.tikkipokka.batch import Batch, bits, lowest, refill, strengths
from tutor.bots.tikkipokka.worlds import Worlds
from tutor.core.moves import Move
from tutor.games.tikkipokka.view import TikkipokkaView

_BATCH = 12_000  # deals played at once


class Rollouts:
    def __init__(self, view: TikkipokkaView) -> None:
        self._view, self._worlds = view, Worlds(view)

    def run(self, moves: Sequence[Move], chance: Random) -> Outcomes:
        """Every move in the same fresh worlds."""
        view = self._view
        count = min(_BATCH // len(moves), 2000 if view.phase == "exchange" else 600)
        sampled, stock = self._worlds.sample(count, chance)
        hands, poker = np.tile(sampled, len(moves)), np.tile(strengths(sampled), len(moves))
        chosen = np.repeat([bits(move.cards) for move in moves], count)
        if view.phase == "exchange":
            hands[view.seat] = refill(chosen, (np.tile(cards, len(moves)) for cards in stock))
            poker[view.seat] = strengths(hands[view.seat])
            batch = Batch(hands, poker, view.leader)
        else:
            batch = Batch.seen_from(view, hands ^ np.array(self._worlds.played)[:, None], poker)
            batch.play(chosen)
        while batch.cards_left % view.players:
            batch.play(lowest(batch.legal()))
        took = batch.winner // batch.size == view.seat
        while batch.cards_left:
            batch.play(lowest(batch.legal()))
        last_trick = batch.winner // batch.size == view.seat
        shape = len(moves), count
        return Outcomes(batch.scores().reshape(-1, *shape), last_trick.reshape(shape), took.reshape(shape))
