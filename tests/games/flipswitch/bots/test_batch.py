"""The batched rules and habits against the engine and the club player, move by move."""

from collections import Counter
from random import Random

import numpy as np
import pytest

import tutor
from tests.support.positions import EVERY_RULES, random_deal
from tutor.games.flipswitch.bots import batch as flipswitch
from tutor.games.flipswitch.bots import policies, rollouts
from tutor.games.flipswitch.engine.rules import FACES

CLUB = tutor.new_bot("club")


def indexes(rows):
    return np.array([[flipswitch.INDEX[card] for card in row] for row in rows], np.int64).T


def hands_of(deals):
    seats = range(deals[0].players)
    return np.array(
        [[flipswitch.hands_of(indexes([deal.hands[seat]]))[0] for deal in deals] for seat in seats]
    )


def code(move):
    return flipswitch.INDEX[move.card] if move.cards else flipswitch.DECLINE


def play_beside(batch, deals, chance):
    """Play random moves in both, comparing everything, and return the engine's finished deals."""
    bids = np.array([deal.bids for deal in deals]).T
    while batch.tricks_left:
        acting = batch.switching.tolist() or range(len(deals))
        assert batch.switching.tolist() == [n for n, deal in enumerate(deals) if deal.phase == "switch"]
        legal = [deals[n].legal_moves() for n in acting]
        usual = [code(CLUB.choose(deals[n].view(deals[n].turn))) for n in acting]
        moves, wanting = [chance.choice(options) for options in legal], batch.won < bids
        if len(batch.switching):
            assert batch.may_decline().tolist() == [str(options[-1]) == "flip" for options in legal]
            assert policies.habit_switches(batch, wanting.take(batch.leader[acting])).tolist() == usual
            drawn = policies.random_switches(batch, chance)
            batch.switch(np.array([code(move) for move in moves]))
        else:
            assert (batch.actor // batch.size).tolist() == [deal.turn for deal in deals]
            assert batch.legal().tolist() == [sum(1 << code(move) for move in options) for options in legal]
            assert policies.habit_cards(batch, wanting.take(batch.actor), np.False_).tolist() == usual
            drawn = policies.random_cards(batch, chance)
            batch.play(np.array([code(move) for move in moves]))
        assert all(card in map(code, options) for card, options in zip(drawn, legal, strict=True))
        for n, move in zip(acting, moves, strict=True):
            deals[n] = deals[n].play(move)
        assert batch.hands.tolist() == hands_of(deals).tolist()
        assert [FACES[card] for card in batch.turn_up] == [deal.turn_up for deal in deals]
        assert batch.won.T.tolist() == [list(deal.view(0).tricks_won) for deal in deals]
    scores = flipswitch.scores(bids, batch.won, len(deals[0].tricks))
    assert list(map(tuple, scores.T.tolist())) == [deal.scores for deal in deals]
    return deals


@pytest.mark.slow
@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
def test_the_batch_agrees_with_the_engine_under_every_house_rule(rules):
    chance, effects = Random(str(rules)), Counter()
    # The last two have stocks that run out.
    for players, size in ((2, 12), (3, 12), (4, 10), (5, 8), (6, 7), (7, 5), (7, 7), (3, 17)):
        deals = []
        for _ in range(5):
            seed = chance.randrange(10**9)
            deal = tutor.new_deal(
                "flipswitch", players=players, hand_size=size, rules=rules, seed=seed, leader=1
            )
            for _ in range(players):
                deal = deal.play(f"bid {chance.randrange(4)}")
            deals.append(deal)
        turn_ups = indexes([deal.turn_up] for deal in deals)[0]
        stock = indexes(deal.stock for deal in deals)
        batch = flipswitch.FlipSwitchBatch(deals[0].setup.rules, hands_of(deals), turn_ups, stock, 1, size)
        for deal in play_beside(batch, deals, chance):
            effects.update(play.effect for trick in deal.tricks for play in trick)
    assert {"flip", "switch", "empty"} <= set(effects)


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
def test_the_batch_finds_the_winner_of_tricks_thick_with_jokers_and_twins(rules):
    chance, faces = Random(1), tutor.cards("JH JD 9H 9S JS BENNY CLOWN") * 2
    for players in (2, 4, 6):
        deals = []
        for _ in range(25):
            cards = chance.sample(faces, len(faces))
            hands, bids = cards[:players], ["bid 1"] * players
            options = {"hands": hands, "stock": cards[players:], "moves": bids, "rules": rules}
            deals.append(tutor.new_deal("flipswitch", hand_size=1, **options))
        turn_ups = indexes([deal.turn_up] for deal in deals)[0]
        stock = indexes(deal.stock for deal in deals)
        batch = flipswitch.FlipSwitchBatch(deals[0].setup.rules, hands_of(deals), turn_ups, stock, 0, 1)
        assert all(deal.turn is None for deal in play_beside(batch, deals, chance))


@pytest.mark.parametrize("rules", [EVERY_RULES[0], EVERY_RULES[-1]], ids=str)
def test_the_batch_resumes_from_any_moment_of_a_view(rules):
    phases = set()
    for seed in range(8):
        for deal in random_deal("flipswitch", seed, players=5, hand_size=4, rules=rules).history()[5:-1]:
            batch = flipswitch.FlipSwitchBatch.seen_from(
                deal.view(deal.turn), hands_of([deal]), indexes([deal.stock])
            )
            play_beside(batch, [deal], Random(seed))
            phases.add(deal.phase)
    assert phases == {"play", "switch"}


@pytest.mark.parametrize("players", range(2, 8))
def test_the_bids_still_to_come_are_the_club_players(players):
    for seed in range(20):
        deal = start = tutor.new_deal(
            "flipswitch", players=players, seed=seed, hand_size=7 if seed % 2 else None
        )
        while deal.phase == "bid":
            deal = deal.play(CLUB.choose(deal.view(deal.turn)))
        assert tuple(rollouts.expected_bids(start.view(0), hands_of([start]))[:, 0]) == deal.bids
