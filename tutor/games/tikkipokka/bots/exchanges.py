"""What other seats keep: the club player's habit for a batch, and what the size of an exchange gives away."""

from itertools import combinations

import numpy as np

from tutor.bots.arrays import Array
from tutor.core.cards import ACE, JACK, KING, QUEEN
from tutor.games.tikkipokka.bots import batch
from tutor.games.tikkipokka.bots.batch import CARDS, EACH_RANK, POINTS_SHIFT, SUIT_BITS
from tutor.games.tikkipokka.bots.habits import HIGH, STRAIGHT
from tutor.games.tikkipokka.engine.rules import HAND_SIZE

_HIGH_CARDS = batch.bits(card for card in CARDS if card.rank >= HIGH)
# How readily a sound player keeps a card that has no partner.
KEPT_ALONE = np.array([{ACE: 0.95, KING: 0.8, QUEEN: 0.2, JACK: 0.06}.get(card.rank, 0.02) for card in CARDS])
_WHIM = 0.0002  # any hand may follow any exchange


def _matched(hands: Array) -> Array:
    counts = batch.rank_counts(hands)
    two_or_more = (counts >> 1 | counts >> 2) & EACH_RANK
    return hands & two_or_more * 0b1111


def _four_flush(hands: Array) -> Array:
    suited = hands & SUIT_BITS[:, None]
    cards: Array = (suited * (np.bitwise_count(suited) == 4)).sum(axis=0)
    return cards


def habit_keeps(hands: Array) -> Array:
    """`habits.kept`, for many hands."""
    points, matched, flush = batch.strengths(hands) >> POINTS_SHIFT, _matched(hands), _four_flush(hands)
    return np.select(
        [points >= STRAIGHT, flush > 0, points > 1], [hands, flush, matched], matched | hands & _HIGH_CARDS
    )


def likelihood(hands: Array, exchanged: int) -> Array:
    """How well five-card hands fit an exchange of that many: the sum, over what may have been kept."""
    if exchanged == 0:
        return (batch.strengths(hands) >> POINTS_SHIFT >= STRAIGHT) + _WHIM
    cards = batch.split(hands)
    alone = [KEPT_ALONE.take(batch.index_of(card)) for card in cards]
    total: Array = np.full(len(hands), _WHIM)
    for places in combinations(range(HAND_SIZE), HAND_SIZE - exchanged):
        kept = sum((cards[place] for place in places), np.zeros_like(hands))
        matched, fit = _matched(kept), np.ones(len(hands))
        for place in places:
            fit *= np.maximum(alone[place], cards[place] & matched > 0)
        total += np.maximum(fit, _four_flush(kept) > 0) if exchanged == 1 else fit
    return total
