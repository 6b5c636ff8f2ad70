from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise
from math import comb, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tutor
from tutor import poker_hand
from tutor.core.cards import SUITED, SUITS, card_of
from tutor.games.tikkipokka.engine.poker import deciding_place, evaluate, strength

BY_POINTS = [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40]


def test_the_counts_over_all_hands():
    cards = sorted(SUITED, key=lambda card: card.rank)
    ranks, suits = combinations([card.rank for card in cards], 5), combinations([c.suit for c in cards], 5)
    flushes = map({(suit,) * 5 for suit in SUITS}.__contains__, suits)
    strengths = Counter(map(strength, ranks, flushes))
    by_points = [sum(count for (its, _), count in strengths.items() if its == points) for points in range(9)]
    assert (strengths.total(), len(strengths), by_points) == (2_598_960, 7_462, BY_POINTS)


def test_real_hands_of_every_strength_add_up_to_the_same_counts():
    hands = Counter()
    for ranks in combinations_with_replacement(range(2, 15), 5):
        ways = prod(comb(4, copies) for copies in Counter(ranks).values())
        if len(set(ranks)) == 5:
            hands[evaluate([card_of(rank, "S") for rank in ranks])] += 4
            ways -= 4
        if ways:
            hands[evaluate([card_of(rank, suit) for rank, suit in zip(ranks, "SHCDS", strict=True)])] += ways
    assert len(hands) == 7_462
    assert [sum(n for hand, n in hands.items() if hand.points == points) for points in range(9)] == BY_POINTS


def test_hands_are_ordered_by_combination_then_by_ranks_then_by_kickers():
    rising = [
        *("7S 5H 4C 3D 2S", "AS KH QC JD 8S", "AS KH QC JD 9S"),
        *("2S 2H AC KD QS", "3S 3H 5C 4D 2S", "10S 10H AC KD QS", "JS JH 4C 3D 2S", "JS JH 5C 3D 2S"),
        *("QS QH JC JD AS", "KS KH 2C 2D AS", "KS KH 3C 3D 2S", "KS KH 3C 3D 4S"),
        *("2S 2H 2C AD KS", "3S 3H 3C 4D 2S", "AS 2H 3C 4D 5S", "AS KH QC JD 10S"),
        *("7S 5S 4S 3S 2S", "AS KS QS JS 9S", "2S 2H 2C AD AS", "3S 3H 3C 2D 2S"),
        *("2S 2H 2C 2D AS", "3S 3H 3C 3D 2S", "AS 2S 3S 4S 5S", "2S 3S 4S 5S 6S", "AS KS QS JS 10s"),
    ]
    assert [pair for pair in pairwise(rising) if not poker_hand(pair[0]) < poker_hand(pair[1])] == []


@given(st.lists(st.sampled_from(SUITED), min_size=5, max_size=5, unique=True), st.permutations(SUITS))
def test_neither_order_nor_suits_change_a_hand(cards, suits):
    renamed = [card_of(card.rank, suits[SUITS.index(card.suit)]) for card in reversed(cards)]
    assert len({poker_hand(cards), poker_hand(renamed)}) == 1
    assert sorted(poker_hand(cards).cards) == sorted(cards)


@pytest.mark.parametrize(
    ("cards", "combination"),
    [("AS JH 8C 5D 3S", ""), ("AS 4H JD 4C JS", "JS JD 4H 4C"), ("KD 7S 7H 2S 7C", "7S 7H 7C")],
)
def test_the_combination_leaves_out_the_kickers(cards, combination):
    assert str(poker_hand(cards).combination) == combination


def test_the_deciding_card():
    nines = poker_hand("9S 9H AC 7D 3S")
    others = ["9C 9D AH 8S 2H", "9C 9D AH 7S 3H", "2S 2H 2C 7D 3S"]
    assert [deciding_place(nines, poker_hand(other)) for other in others] == [3, None, None]


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ("AS KS QS JS", "poker-five-cards"),
        ("AS KS QS JS 10S 9S", "poker-five-cards"),
        ("AS AS QS JS 10S", "card-too-often"),
        ("BENNY KS QS JS 10S", "joker-not-in-deck"),
    ],
)
def test_what_is_no_poker_hand_is_refused(cards, code):
    with pytest.raises(tutor.NotationError) as caught:
        poker_hand(cards)
    assert caught.value.code == code
