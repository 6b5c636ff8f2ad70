"""A test for each rule, named after its id."""

import pytest

import tutor
from tests.games.scripts import cited, legal, played_out, refusal, tikkipokka
from tutor import poker_hand
from tutor.core.match import after_deal
from tutor.registry import GAMES

GAME = GAMES["tikkipokka"]
HANDS = ["KS KH 9C 6D 3S", "AC QC 4C 10H 7S", "8S 8D JC 5C 2D"]
FOUR_TRICKS = "AS 4S KS 9S QH 3H JH 8H"


def test_every_rule_has_a_test():
    assert [id for id in GAME.rules if "test_" + id.replace("-", "_") not in globals()] == []


def test_the_rulings_are_marked():
    assert {id for id, written in GAME.rules.items() if not written} == {"deck", "order"}


def test_deck():
    ranks = [*map(str, range(2, 11)), *"JQKA"]
    assert sorted(map(str, GAME.deck)) == sorted(rank + suit for rank in ranks for suit in "SHDC")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_deal(players):
    assert [len(hand) for hand in tutor.new_deal("tikkipokka", players=players).hands] == [5] * players


def test_exchange():
    deal = tutor.new_deal("tikkipokka", hands=HANDS, stock="KD 8H 2C 2S 2H")
    assert len(legal(deal)) == 32
    assert str(deal.play("keep KH KS").view(0).hand) == "KS KH 8H 2C KD"
    assert set(deal.play("keep").hands[0]) == set(tutor.cards("KD 8H 2C 2S 2H"))
    assert deal.play("keep " + HANDS[0]).stock == deal.stock
    assert [refusal(deal, move).code for move in ("keep AC", "keep KS KS")] == ["not-held", "kept-twice"]
    assert refusal(tikkipokka("|".join(HANDS)), "keep KS").rule == "order"  # only once


def test_order():
    moves = ["keep AC QC 4C 10H", "keep 8S 8D JC", "keep " + HANDS[0]]
    deal = tutor.new_deal("tikkipokka", hands=HANDS, stock="KD 8H 2C", leader=1, moves=moves)
    assert [step.turn for step in deal.history()] == [1, 2, 0, 1]
    assert [str(deal.view(seat).hand) for seat in (1, 2)] == ["10H AC QC 4C KD", "8S 8H JC 2C 8D"]
    assert (deal.view(0).exchanged, deal.view(0).discards) == ((0, 1, 2), ())
    assert not set(tutor.cards("7S 5C 2D")) & set(deal.stock)
    assert refusal(deal.history()[0], "AC").rule == refusal(deal, "7S").rule == "order"
    assert refusal(deal, "bid 1").rule == "order"


def test_follow_suit():
    deal = tikkipokka("|".join(HANDS), "KS")
    assert legal(deal) == {"7S"}
    assert refusal(deal, "AC").rule == "follow-suit"
    assert legal(tikkipokka("|".join(HANDS), "6D")) == set(HANDS[1].split())


def test_must_beat():
    deal = tikkipokka("|".join(HANDS), "9C")
    assert legal(deal) == {"AC", "QC"}
    assert refusal(deal, "4C").rule == "must-beat"
    assert refusal(deal, "7S").rule == "follow-suit"
    assert legal(deal.play("QC")) == {"JC", "5C"}  # the jack beats the lead, but not the queen
    assert legal(tikkipokka("|".join(HANDS), "6D AC")) == {"8D"}  # a discard is not the card to beat


def test_trick_winner():
    deal = tikkipokka("|".join(HANDS), "6D AC 8D")
    assert (deal.trick_winners, deal.turn) == ((2,), 2)
    assert tikkipokka("KS 2H 3H 4H 6H | AS 2C 3C 4C 6C", "KS AS").trick_winners == (1,)


def test_last_trick():
    deal = tikkipokka("AS KS QH JH 5C | 9S 4S 8H 3H 7C", FOUR_TRICKS + " 5C 7C")
    assert (deal.trick_winners, deal.scores, deal.previous.scores) == ((0, 0, 0, 0, 1), (0, 2), None)


def test_deuce_finish():
    assert tikkipokka("AS KS QH JH 2C | 9S 4S 8H 3H KD", FOUR_TRICKS + " 2C KD").scores == (3, 0)
    losing = tikkipokka("AS KS QH JH 5C | 9S 4S 8H 3H 2C", FOUR_TRICKS + " 5C 2C")
    assert losing.scores == (2, 0)
    assert "deuce-finish" in cited(losing)


def poker_points(deal):
    deal = played_out(deal)
    tikki = next(event for event in deal.events() if "last-trick" in event.rules)
    return [points - tikki.points * (seat == tikki.seat) for seat, points in enumerate(deal.scores)]


def test_poker_hand():
    hands, moves = ["AS AH QH JS 10C", "9S 9H 4S 5H 7C"], ["keep AS AH QH JS 10C", "keep 9S 9H 4S 7C"]
    assert poker_points(tutor.new_deal("tikkipokka", hands=hands, stock="4H", moves=moves)) == [0, 2]


LADDER = [
    *("AS JH 8C 5D 3S", "QS QH 9C 6D 2S", "JS JD 4H 4C AS", "7S 7H 7C KD 2S", "9S 8H 7C 6D 5S"),
    *("KH 10H 8H 5H 2H", "10S 10H 10C 6D 6S", "5S 5H 5C 5D JS", "JC 10C 9C 8C 7C"),
]


@pytest.mark.parametrize(("points", "hand"), list(enumerate(LADDER)))
def test_poker_points(points, hand):
    assert poker_points(tikkipokka(f"{hand} | 9D 7D 4D 3D 2C")) == [points, 0]


def test_wheel():
    wheel = poker_hand("AS 2H 3C 4D 5S")
    assert (wheel.points, str(wheel.cards)) == (4, "5S 4D 3C 2H AS")
    assert poker_hand("AS AH AC KD QS") < wheel < poker_hand("2S 3H 4C 5D 6S")
    assert poker_hand("AS 2S 3S 4S 5S").points == 8
    assert poker_hand("QS KH AC 2D 3S").points == 0


def test_poker_ties():
    assert poker_points(tikkipokka("9S 9H AC 7D 3S | 9C 9D AH 7S 4H")) == [0, 1]
    assert poker_points(tikkipokka("9S 9H AC 7D 4S | 2S 2H KC QD JS | 9C 9D AH 7S 4H")) == [1, 0, 1]
    assert poker_points(tikkipokka("KS KH AC 7D 4S | 9S 9H QC 7H 4C | 9C 9D QH 7S 4H")) == [1, 0, 0]


def test_lead_rotation():
    match = tutor.new_match("tikkipokka", players=2, seed=1)
    leaders = []
    for _ in range(3):
        leaders.append(match.deal.turn)
        while match.deal.turn is not None:
            match = match.play(match.deal.legal_moves()[0])
        match = match.next_deal()
    assert leaders == [0, 1, 0]


def test_match_end():
    assert after_deal(GAME, (14, 14, 0), leader=0).seat == 1
    assert after_deal(GAME, (15, 14, 0), leader=0).winners == (0,)
    assert after_deal(GAME, (15, 17, 17), leader=0).winners == (1, 2)
