"""Try moves in sampled Tikkipokka worlds, and play each deal out by the club player's habits."""

from collections.abc import Sequence
from random import Random

import numpy as np

from tutor.bots.arrays import Array, Continuation, Outcomes, each_repeated
from tutor.core.cards import without
from tutor.core.moves import Move
from tutor.games.tikkipokka.bots.batch import TikkipokkaBatch, bits, lowest, refill, strengths
from tutor.games.tikkipokka.bots.habits import lowness
from tutor.games.tikkipokka.bots.worlds import TikkipokkaWorlds
from tutor.games.tikkipokka.engine.view import TikkipokkaView

_BATCH = 12_000  # deals played at once


class TikkipokkaRollouts:
    def __init__(self, view: TikkipokkaView) -> None:
        self._view = view
        self._worlds = TikkipokkaWorlds(view)
        self.most_tricks = 1

    def lines(self, move: Move) -> list[Continuation]:
        if move.kind == "keep" or len(self._view.hand) <= 2:
            return [Continuation(move)]
        rest = sorted(without(self._view.hand, move.card), key=lowness, reverse=True)
        leads = (False, True) if len(rest) > 2 else (False,)
        return [Continuation(move, other, saved) for other in leads for saved in rest]

    def run(self, lines: Sequence[Continuation], chance: Random) -> Outcomes:
        """Every line in the same fresh worlds."""
        view = self._view
        moves = [line.move for line in lines]
        count = min(_BATCH // len(moves), 2000 if view.phase == "exchange" else 600)
        sampled, stock = self._worlds.sample(count, chance)
        hands, poker = np.tile(sampled, len(moves)), np.tile(strengths(sampled), len(moves))
        chosen = each_repeated([bits(move.cards) for move in moves], count)
        if view.phase == "exchange":
            hands[view.seat] = refill(chosen, (np.tile(cards, len(moves)) for cards in stock))
            poker[view.seat] = strengths(hands[view.seat])
            batch = TikkipokkaBatch(hands, poker, view.leader)
        else:
            hands ^= np.array(self._worlds.played, np.int64)[:, None]
            batch = TikkipokkaBatch.seen_from(view, hands, poker)
            batch.play(chosen)
        saved = each_repeated([bits([line.saved] if line.saved else []) for line in lines], count)
        leads_high = np.repeat([line.other_lead for line in lines], count)
        while batch.cards_left % view.players:
            batch.play(self._cards(batch, saved, leads_high))
        took = batch.winner // batch.size == view.seat
        while batch.cards_left:
            batch.play(self._cards(batch, saved, leads_high))
        last_trick = batch.winner // batch.size == view.seat
        shape = len(moves), count
        return Outcomes(batch.scores().reshape(-1, *shape), last_trick.reshape(shape), took.reshape(shape))

    def _cards(self, batch: TikkipokkaBatch, saved: Array, leads_high: Array) -> Array:
        legal = batch.legal()
        spare = legal & ~saved  # only this seat can hold its saved card
        cards = spare | legal * (spare == 0)
        if batch.cards_left % batch.players or not leads_high.any():
            return lowest(cards)
        bit_lengths = np.frexp(cards)[1].astype(np.int64)
        highest = 1 << (bit_lengths - 1)
        return np.where(leads_high & (batch.actor // batch.size == self._view.seat), highest, lowest(cards))
