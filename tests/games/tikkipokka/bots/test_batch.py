"""The batched rules and habits against the engine and the club player, move by move."""

from itertools import pairwise
from random import Random

import numpy as np
import pytest

import tutor
from tests.support.positions import random_deal
from tutor.games.tikkipokka.bots import batch as tikkipokka
from tutor.games.tikkipokka.bots.exchanges import habit_keeps

CLUB = tutor.new_bot("club")


def masks(deals):
    return np.array([[tikkipokka.bits(hand) for hand in deal.hands] for deal in deals]).T.copy()


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("resume_at", [0, 1, 7])
def test_the_batch_agrees_with_the_engine(players, resume_at):
    histories = [random_deal("tikkipokka", seed, players=players, leader=1).history() for seed in range(80)]
    for step in range(players):
        seat = histories[0][step].turn
        kept = np.array([tikkipokka.bits(history[step + 1].last_move.cards) for history in histories])
        stock = [
            np.array([tikkipokka.bits([history[step].stock[n]]) for history in histories]) for n in range(5)
        ]
        after = masks([history[step + 1] for history in histories])
        assert tikkipokka.refill(kept, stock).tolist() == after[seat].tolist()
    first = players + resume_at
    for group in [[history] for history in histories[:15]] if resume_at else [histories]:
        poker = tikkipokka.strengths(masks([history[players] for history in group]))
        hands = masks([history[first] for history in group])
        batch = tikkipokka.TikkipokkaBatch.seen_from(group[0][first].view(0), hands, poker)
        for step in range(first, len(group[0]) - 1):
            deals = [history[step] for history in group]
            assert (batch.actor // batch.size).tolist() == [deal.turn for deal in deals]
            legal = [tikkipokka.bits(move.card for move in deal.legal_moves()) for deal in deals]
            assert batch.legal().tolist() == legal
            usual = [tikkipokka.bits(CLUB.choose(deal.view(deal.turn)).cards) for deal in deals]
            assert tikkipokka.lowest(batch.legal()).tolist() == usual
            batch.play(np.array([tikkipokka.bits(history[step + 1].last_move.cards) for history in group]))
        assert list(map(tuple, batch.scores().T.tolist())) == [history[-1].scores for history in group]


def test_the_batch_pays_tied_hands_and_a_deuce_finish():
    hands = np.array([[tikkipokka.bits(tutor.cards(hand))] for hand in ("AS AH KS 3S 2S", "AC AD KC 3C 2C")])
    batch = tikkipokka.TikkipokkaBatch(hands, tikkipokka.strengths(hands), 0)
    for card in tutor.cards("AS AC AH AD KS KC 3S 3C 2S 2C"):
        batch.play(np.array([tikkipokka.bits([card])]))
    assert batch.scores()[:, 0].tolist() == [4, 1]


def test_batched_poker_and_keeps_agree_with_the_engine_and_the_club():
    chance = Random(0)
    # Thin decks, so that every combination and the wheel come up.
    decks = [tikkipokka.CARDS, tikkipokka.CARDS[-12:], tutor.cards("AS 2S 3S 4S 5S 6S KS AH 5H")]
    hands = sorted((chance.sample(deck, 5) for deck in decks for _ in range(300)), key=tutor.poker_hand)
    ranked, packed = list(map(tutor.poker_hand, hands)), np.array(list(map(tikkipokka.bits, hands)))
    values = tikkipokka.strengths(packed)
    assert {hand.points for hand in ranked} == set(range(9))
    assert (values >> tikkipokka.POINTS_SHIFT).tolist() == [hand.points for hand in ranked]
    assert np.sign(np.diff(values)).tolist() == [low < high for low, high in pairwise(ranked)]
    views = [tutor.new_deal("tikkipokka", hands=[hand, ""]).view(0) for hand in hands]
    assert habit_keeps(packed).tolist() == [tikkipokka.bits(CLUB.choose(view).cards) for view in views]
