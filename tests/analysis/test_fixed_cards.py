"""`simulate` and `find_deals` with `hands` and `stock`."""

from collections import Counter
from random import Random

import numpy as np
import pytest

import tutor
from tutor.analysis.experiments import play_out
from tutor.bots.arrays import shuffled_decks


@pytest.mark.parametrize(("game", "players"), [("flipswitch", 2), ("flipswitch", 5), ("tikkipokka", 4)])
@pytest.mark.parametrize("seed", range(4))
def test_with_every_card_named_a_batch_scores_as_the_engine_does(game, players, seed):
    deal = tutor.new_deal(game, players=players, seed=seed)
    scores = tutor.simulate(**deal.record(), deals=3, bot="club").scores
    assert scores.tolist() == [list(play_out(deal, [tutor.new_bot("club")] * players).scores)] * 3


def test_the_other_cards_are_equally_likely_in_each_free_place():
    decks = shuffled_decks([0, 0, 1, 1, 2, 3], 8000, Random(1), {1: 0, 4: 3})
    assert (np.sort(decks, axis=0).T == [0, 0, 1, 1, 2, 3]).all()
    assert (decks[[1, 4]].T == [0, 3]).all()
    for place in (0, 2, 3, 5):
        assert np.bincount(decks[place]) / 8000 == pytest.approx([0.25, 0.5, 0.25], abs=0.02)


def test_a_short_hand_is_its_own_seats_and_the_stock_is_drawn_in_turn():
    hands = ["AS AH AD AC", "KS QS JS 10S 2H"]
    columns = tutor.simulate(
        "tikkipokka", hands=[hands[1], hands[0]], stock="9S", deals=50, bot="club"
    ).columns
    assert (set(columns["poker_0"]), set(columns["poker_1"])) == ({8}, {7})


def test_found_deals_hold_the_named_cards_and_differ_in_the_rest():
    found = tutor.find_deals("flipswitch", "switch", count=3, hands=iter(["", "BENNY BENNY"]), stock="9H QS")
    starts = [deal.history()[0] for deal in found]
    assert len(set(starts)) == 3
    for deal in starts:
        assert Counter(map(str, deal.hands[1]))["BENNY"] == 2
        assert (deal.players, str(deal.turn_up), str(deal.stock[0])) == (2, "9H", "QS")


@pytest.mark.parametrize(
    "given",
    [
        {"hands": ["BENNY BENNY", "BENNY"]},
        {"hands": ["9H 9H", ""], "stock": "9H"},
        {"hands": ["2S", ""]},
        {"hands": ["AS", ""], "players": 4},
        {"hands": ["AS"]},
        {"stock": "AS AS KS KS QS QS JS JS 10S 10S 9S 9S AH"},
    ],
)
def test_impossible_cards_are_refused_as_a_deal_refuses_them(given):
    with pytest.raises(tutor.TutorError) as refusal:
        tutor.new_deal("flipswitch", **given)
    for call in (tutor.simulate, lambda game, **given: tutor.find_deals(game, "switch", **given)):
        with pytest.raises(tutor.TutorError) as error:
            call("flipswitch", **given)
        assert str(error.value) == str(refusal.value)


@pytest.mark.parametrize(("game", "total"), [("flipswitch", -11100), ("tikkipokka", 541)])
def test_with_no_card_fixed_a_seed_gives_the_deals_of_the_first_release(game, total):
    assert tutor.simulate(game, players=3, deals=500, seed=4).columns["score_0"].sum() == total
