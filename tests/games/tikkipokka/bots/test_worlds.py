from random import Random

import numpy as np
import pytest

import tutor
from tests.support.positions import random_deal
from tutor.games.tikkipokka.bots import worlds as tikkipokka
from tutor.games.tikkipokka.bots.batch import CARDS, POINTS_SHIFT, bits, strengths


def tikkipokka_hands(deal, seat=0):
    return tikkipokka.TikkipokkaWorlds(deal.view(seat)).sample(1500, Random(0))


def test_worlds_use_every_unseen_card_and_no_other():
    deal = tutor.new_deal("tikkipokka", players=3, seed=1)
    discards = deal.hands[0]
    deal = deal.play("keep").play("keep").play("keep")
    hands, _ = tikkipokka_hands(deal)
    assert np.bitwise_or.reduce(hands[1]) == bits(set(CARDS) - {*discards, *deal.hands[0]})


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_worlds_share_no_card_and_allow_the_real_deal(players):
    for seed in range(5):
        for deal in random_deal("tikkipokka", seed, players=players).history()[:-1]:
            view = deal.view(deal.turn)
            hands, stock = tikkipokka.TikkipokkaWorlds(view).sample(20, Random(0))
            every = np.bitwise_or.reduce([*hands, *stock])
            assert (np.bitwise_count(every) == 5 * players + len(stock)).all()
            assert not (every & bits(view.discards)).any()
            for seat, hand in enumerate(deal.hands):
                assert all(tikkipokka.weights(view, seat)[CARDS.index(card)] for card in hand)


def test_worlds_read_a_void_and_a_failure_to_beat():
    hands = ["10H AS AC AD KS", "4H 2S 3S 5C 9D", "2C 7S 8S 9C JD"]
    keeps = [f"keep {hand}" for hand in hands]
    sampled, _ = tikkipokka_hands(
        tutor.new_deal("tikkipokka", hands=hands, moves=[*keeps, "10H", "4H", "2C"])
    )
    assert not (sampled[1] & bits(tutor.cards("JH QH KH AH"))).any()
    assert (sampled[1] & bits(tutor.cards("9H"))).any()
    assert not (sampled[2] & bits(card for card in CARDS if card.suit == "H")).any()


def test_worlds_read_the_size_of_an_exchange():
    def points(kept):
        deal = tutor.new_deal("tikkipokka", hands=["2S 4H 6C 8D 10S", ""], moves=[f"keep {kept}"])
        return strengths(tikkipokka_hands(deal, 1)[0][0]) >> POINTS_SHIFT

    assert (points("2S 4H 6C 8D 10S") >= 4).mean() > 0.9
    assert (points("2S 4H") >= 1).mean() > 0.8
    assert (points("") >= 1).mean() < 0.6
