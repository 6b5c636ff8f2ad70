"""A batch of whole Tikkipokka deals, and what is counted in them."""

from collections.abc import Mapping
from random import Random

import numpy as np

from tutor.bots.arrays import Array, below, shuffled_decks
from tutor.core.cards import Card
from tutor.core.deal import View
from tutor.games.tikkipokka.bots.batch import (
    CARDS,
    INDEX,
    POINTS_SHIFT,
    TikkipokkaBatch,
    lowest,
    refill,
    split,
    strengths,
)
from tutor.games.tikkipokka.bots.exchanges import habit_keeps
from tutor.games.tikkipokka.engine.rules import HAND_SIZE

NUMBERED_DECK = range(len(CARDS))


def play_batch(
    table: View, size: int, chance: Random, fixed: Mapping[int, Card], club: bool
) -> dict[str, Array]:
    decks = shuffled_decks(NUMBERED_DECK, size, chance, {place: INDEX[card] for place, card in fixed.items()})
    hands, exchanged = np.zeros((2, table.players, size), np.int64)
    cards = 1 << decks[: 2 * HAND_SIZE * table.players].astype(np.int64)
    for seat in range(table.players):
        if fixed:
            dealt = cards[HAND_SIZE * seat :][:HAND_SIZE]
            top = HAND_SIZE * table.players + exchanged.sum(axis=0)  # of the stock, after the earlier draws
            stock = np.take_along_axis(cards, top + np.arange(HAND_SIZE)[:, None], axis=0)
        else:  # five cards of its own to draw from are as random as one stock, and quicker
            dealt, stock = np.split(cards[2 * HAND_SIZE * seat :][: 2 * HAND_SIZE], 2)
        if club:
            kept = habit_keeps(dealt.sum(axis=0))
        else:
            kept = (dealt * below(2, dealt.size, chance).reshape(dealt.shape)).sum(axis=0)
        hands[seat], exchanged[seat] = refill(kept, stock), HAND_SIZE - np.bitwise_count(kept)
    batch = TikkipokkaBatch(hands, strengths(hands), 0)
    while batch.cards_left:
        legal = batch.legal()
        batch.play(lowest(legal) if club else _any_card(legal, chance))
    return {
        "score": batch.scores(),
        "exchanged": exchanged,
        "poker": batch.poker >> POINTS_SHIFT,
        "last_trick_winner": batch.winner // size,
        "last_trick_points": batch.tikki(),
    }


def _any_card(legal: Array, chance: Random) -> Array:
    nth = below(np.bitwise_count(legal), len(legal), chance)
    cards: Array = np.choose(nth.astype(np.int8), split(legal))
    return cards
