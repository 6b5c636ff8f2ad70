"""`solve` against plain minimax over the engine."""

from collections import Counter
from functools import reduce
from random import Random

import pytest

import tutor
from tests.support.plain_tree import PlainTree
from tests.support.positions import EVERY_RULES, random_deal
from tutor.analysis import solving
from tutor.analysis.parts import Analysis
from tutor.analysis.solving import PositionTooLarge, Solving


def points(deal, seat):
    return deal.scores[seat] if deal.scores else deal.trick_winners.count(seat)


def minimax(deal, seat):
    if deal.turn is None:
        return points(deal, seat)
    values = [minimax(deal.play(move), seat) for move in deal.legal_moves()]
    return max(values) if deal.turn == seat else min(values)


def check_lines(deal):
    rows = tutor.solve(deal)
    assert Counter(row.move for row in rows) == Counter(deal.legal_moves())
    assert [row.points for row in rows] == sorted((row.points for row in rows), reverse=True)
    for row in rows:
        end = reduce(tutor.Deal.play, row.line, deal)
        assert (row.line[0], end.turn, points(end, deal.turn)) == (row.move, None, row.points)
    return rows


def check(deal):
    rows = check_lines(deal)
    assert [row.points for row in rows] == [minimax(deal.play(row.move), deal.turn) for row in rows]
    return rows


def stormy(chance, rules, players, size, bidding):
    """A deal from a few faces, so that it is thick with twins, jacks and jokers."""
    faces = tutor.cards("JH JD 9H AH 9S JS JC AD BENNY CLOWN")
    cards = chance.sample(faces * 2, 2 * len(faces))
    hands = [cards[seat * size :][:size] for seat in range(players)]
    options = {"hand_size": size, "bidding": bidding, "leader": chance.randrange(players), "rules": rules}
    return tutor.new_deal("flipswitch", hands=hands, stock=cards[players * size :], **options)


@pytest.mark.slow
@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
def test_flipswitch_endings_under_every_house_rule(rules):
    chance, seen = Random(str(rules)), set()
    for players, size, bidding in [
        (2, 3, True),
        (2, 4, False),
        (3, 2, True),
        (3, 3, False),
        (5, 2, False),
    ] * 2:
        deal = stormy(chance, rules, players, size, bidding)
        while deal.turn is not None:
            rows = check(deal)
            seen |= {deal.phase, *(move.kind for row in rows for move in row.line)}
            deal = deal.play(chance.choice(deal.legal_moves()))
    assert {"bid", "play", "switch"} <= seen


@pytest.mark.parametrize(("players", "size"), [(2, 25), (3, 17), (4, 10), (7, 7)])
def test_the_end_of_a_long_deal_and_of_its_stock(players, size):
    for seed in range(4):
        deal = random_deal("flipswitch", seed, players=players, hand_size=size, rules=EVERY_RULES[seed * 5])
        for moment in deal.history()[-9:-1]:
            check(moment)


def test_a_switch_is_valued_card_by_card():
    options = {"stock": "9H AS", "hand_size": 3, "bidding": False, "rules": {"switch": "may"}}
    deal = tutor.new_deal("flipswitch", hands=["9H 9C AC", "10H KC AD"], moves="9H", **options)
    assert {str(row.move) for row in check(deal)} == {"switch 9C", "switch AC", "flip"}


def two_suited(seed, players):
    """Few suits, for runs, duties to beat and deuces."""
    deck = [rank + suit for suit in "SHC"[: max(2, players - 1)] for rank in "23456789"]
    cards = Random(seed).sample(deck, 5 * players)
    hands = [cards[seat::players] for seat in range(players)]
    deal = tutor.new_deal("tikkipokka", hands=hands, moves=[f"keep {' '.join(hand)}" for hand in hands])
    chance = Random(seed)
    while deal.turn is not None:
        deal = deal.play(chance.choice(deal.legal_moves()))
    return deal


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_tikkipokka_endings(players):
    prizes = set()
    for seed in range(12):
        for deal in (two_suited(seed, players), random_deal("tikkipokka", seed, players=players)):
            showdown = deal.showdown()
            for moment in deal.history()[-10:-1]:
                poker = showdown.points * (moment.turn in showdown.best)
                prizes |= {row.points - poker for row in check(moment)}
    assert prizes >= ({0, 2, 3} if players == 2 else {0, 2})


@pytest.mark.parametrize("seed", range(3))
def test_an_exchange_is_worth_the_play_that_follows_it(seed):
    def value(deal, seat):
        """After the exchange, by the search that the endings hold to minimax."""
        if deal.phase == "exchange":
            return min(value(deal.play(move), seat) for move in deal.legal_moves())
        tree = Analysis.of("tikkipokka").tree(deal)
        tree.seat = seat
        return max(points for points in tree.possible_points(deal) if sure(tree.node(deal, points)))

    def sure(node):
        return (
            node if isinstance(node, bool) else (any if node[0] else all)(sure(child) for _, child in node[2])
        )

    first = tutor.new_deal("tikkipokka", players=2, seed=seed, leader=seed % 2)
    for deal in (first, first.play("keep")):
        for row in check_lines(deal)[::8]:
            assert row.points == value(deal.play(row.move), deal.turn)


def test_the_tree_of_a_plain_game_asks_the_engine(monkeypatch):
    deal = random_deal("tikkipokka", 1, players=3).history()[-8]
    monkeypatch.setattr(type(Analysis.of("tikkipokka")), "tree", PlainTree)
    check(deal)


def test_slices_and_a_small_memory_change_no_answer(monkeypatch):
    deal = random_deal("flipswitch", 3).history()[-17]
    whole, sliced, calls = tutor.solve(deal), Solving(deal), 0
    monkeypatch.setattr(solving, "MAX_KNOWN", 5)
    while not sliced.work(200):
        calls += 1
    assert calls >= sliced.positions // 1000 > 0
    assert sliced.rows == whole


def test_only_a_large_position_is_refused(monkeypatch):
    monkeypatch.setattr(solving, "MAX_POSITIONS", 100)
    assert tutor.solve(tutor.new_deal("flipswitch", hand_size=4, seed=1))
    assert tutor.solve(random_deal("tikkipokka", 1).history()[4])
    for game, mend in (("flipswitch", "16 cards"), ("tikkipokka", "has exchanged")):
        with pytest.raises(PositionTooLarge, match=f"Play a few more moves.*{mend}"):
            tutor.solve(tutor.new_deal(game, seed=1))


@pytest.mark.parametrize(
    ("deal", "said"), [(random_deal("tikkipokka", 1), "over"), (tutor.new_match("tikkipokka"), r"\.deal")]
)
def test_there_must_be_a_move_to_choose(deal, said):
    with pytest.raises(tutor.TutorError, match=said):
        tutor.solve(deal)
