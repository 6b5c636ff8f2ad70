from collections import Counter
from itertools import combinations
from math import comb

import pytest

import tutor
from tutor.games.tikkipokka.engine.poker import strength
from tutor.games.tikkipokka.engine.rules import DECK

ALL_HANDS = (1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40)
HANDS = ["AS KS QS JS 2D", "AH 2H 3H 4H 5H", "7S 7H 7C 7D KD", "9C 9D 4C 4H AC"]


def brute_force(hand, keep):
    counts = Counter()
    for drawn in combinations([card for card in DECK if card not in hand], 5 - len(keep)):
        cards = (*keep, *drawn)
        flush = len({card.suit for card in cards}) == 1
        counts[strength(tuple(sorted([card.rank for card in cards])), flush)[0]] += 1
    return tuple(counts[points] for points in range(9))


@pytest.mark.slow
@pytest.mark.parametrize("typed", HANDS)
def test_agrees_with_brute_force(typed):
    hand = tutor.cards(typed)
    for row in tutor.draw_odds(typed):
        if len(row.keep) >= 2 or (typed == HANDS[0] and row.keep == hand[:1]):
            assert row.counts == brute_force(hand, row.keep), row.keep


@pytest.mark.parametrize("typed", HANDS)
def test_the_32_keeps_share_out_every_poker_hand(typed):
    # Each five-card hand is the result of exactly one keep, which pins the keeps too large to list above.
    rows = tutor.draw_odds(typed)
    assert len({frozenset(row.keep) for row in rows}) == len(rows) == 32
    assert all(sum(row.counts) == comb(47, 5 - len(row.keep)) for row in rows)
    assert tuple(map(sum, zip(*(row.counts for row in rows), strict=True))) == ALL_HANDS


def test_the_best_mean_comes_first():
    best = tutor.draw_odds("a♠, k♠, q♠, j♠, 2♦")[0]
    assert (str(best.keep), best.counts) == ("AS KS QS JS", (23, 12, 0, 0, 3, 8, 0, 0, 1))
    assert best.points == pytest.approx(72 / 47)
    assert best.chances[8] == pytest.approx(1 / 47)
