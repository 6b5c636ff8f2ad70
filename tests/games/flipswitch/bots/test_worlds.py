from collections import Counter
from random import Random

import numpy as np
import pytest

import tutor
from tests.support.positions import random_deal
from tutor.games.flipswitch.bots import worlds as flipswitch
from tutor.games.flipswitch.bots.batch import INDEX
from tutor.games.flipswitch.bots.policies import copies
from tutor.games.flipswitch.engine.rules import FACES


def held(deal, seat, count=2000):
    """For each seat, the mean number of each face in its sampled hand."""
    hands, _ = flipswitch.FlipSwitchWorlds(deal.view(seat)).sample(count, Random(0))
    return [dict(zip(FACES, copies(row).mean(axis=0), strict=True)) for row in hands]


def test_worlds_deal_undealt_cards_as_often_as_dealt_ones():
    deal = tutor.new_deal("flipswitch", players=4, seed=3)
    unseen = Counter(card for cards in (*deal.hands[1:], deal.stock) for card in cards)
    only_in_stock = {card for card in deal.stock if not any(card in hand for hand in deal.hands[1:])}
    assert only_in_stock
    for seat in held(deal, 0, 6000)[1:]:
        assert seat == pytest.approx({card: unseen[card] * 10 / 41 for card in FACES}, abs=0.03)


@pytest.mark.slow
@pytest.mark.parametrize(("players", "size"), [(2, 12), (4, 10), (7, 5), (3, 17), (7, 7)])
def test_worlds_hold_the_hidden_cards_and_allow_the_real_deal(players, size):
    for seed in range(4):
        for deal in random_deal("flipswitch", seed, players=players, hand_size=size).history()[seed:-1:4]:
            view = deal.view(deal.turn)
            hands, stock = flipswitch.FlipSwitchWorlds(view).sample(8, Random(0))
            counts = np.array([copies(row) for row in hands], int)
            assert (view.hand_counts == counts.sum(axis=2).T).all()
            hidden = Counter(INDEX[card] for cards in (*deal.hands, deal.stock) for card in cards)
            for world in range(8):
                assert (
                    Counter(dict(enumerate(counts[:, world].sum(axis=0)))) + Counter(stock[:, world])
                    == hidden
                )
            fit, (_, known) = flipswitch.weights(view), flipswitch.locate(view)
            for seat, hand in enumerate(deal.hands):
                assert Counter(known[seat]) <= Counter(hand)
                assert all(fit[seat, INDEX[card]] for card in Counter(hand) - Counter(known[seat]))
                assert counts[seat][:, fit[seat] == 0].sum() <= 8 * len(known[seat])


def practice(**record):
    return tutor.new_deal("flipswitch", hand_size=5, bidding=False, **record)


def test_a_void_is_read_under_the_trump_of_its_moment():
    # Seat 1 shows no hearts while J♦ is one. Then a flip makes J♦ a diamond again.
    deal = practice(hands=["AH", "9C", "CLOWN"], stock="9H QS", moves="AH 9C CLOWN")
    seat = held(deal, 0)[1]
    assert not any(seat[card] for card in tutor.cards("JD JH AH KH QH 10H 9H"))
    assert all(seat[card] for card in tutor.cards("AD 9D JS"))


def test_a_joker_shows_no_void():
    deal = practice(hands=["AH", "CLOWN"], stock="9S QS", moves="AH CLOWN")
    assert held(deal, 0)[1][tutor.Card("KH")] > 0


def test_a_card_taken_in_a_switch_is_in_that_hand_until_it_is_played():
    deal = practice(hands=["10H 9C", "9H QH", "9D"], stock="9H", leader=1, moves="9H; switch QH; 9D 10H")
    assert [seat[tutor.Card("9H")] for seat in held(deal, 0)] == [0, 1, 0]
    deal = practice(hands=["9D", "9H QH"], stock="9H", leader=1, moves="9H; switch QH; 9D 9H")
    assert [seat[tutor.Card("9H")] for seat in held(deal, 0)] == [0, 0]
