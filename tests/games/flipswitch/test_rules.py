"""A test for each rule, named after its id."""

from collections import Counter
from itertools import permutations

import pytest

import tutor
from tests.games.scripts import cited, flipswitch, legal, played_out, refusal, trick, winning_card
from tutor.core.match import after_deal
from tutor.games.flipswitch.engine.rules import laid_out, ranking, score
from tutor.registry import GAMES

GAME = GAMES["flipswitch"]


def test_every_rule_has_a_test():
    assert [id for id in GAME.rules if "test_" + id.replace("-", "_") not in globals()] == []


def test_the_rulings_are_marked():
    assert {id for id, written in GAME.rules.items() if not written} == {
        *("left-bower-suit", "order", "identical-cards", "joker-lead", "old-trumps-details", "promotion"),
        *("led-suit-after-flip", "one-flip", "switch-details", "empty-stock", "match-tie"),
    }


def test_deck():
    faces = [rank + suit for rank in ("9", "10", "J", "Q", "K", "A") for suit in "SHDC"]
    assert Counter(map(str, GAME.deck)) == dict.fromkeys([*faces, "BENNY", "CLOWN"], 2)


@pytest.mark.parametrize(("players", "size"), [(2, 12), (3, 12), (4, 10), (5, 8), (6, 7), (7, 5)])
def test_deal(players, size):
    deal = tutor.new_deal("flipswitch", players=players, seed=1)
    assert [len(hand) for hand in deal.hands] == [size] * players
    assert len(deal.stock) == 52 - players * size - 1


def test_turn_up():
    view = tutor.new_deal("flipswitch", stock="QD", seed=1).view(2)
    assert (view.phase, str(view.turn_up), view.trump) == ("bid", "QD", "D")
    assert winning_card(trick("AC 9D AS", "QD")) == "9D"


def assert_ranked(cards, stock):
    order = cards.split()
    for one, other in permutations(order, 2):
        assert winning_card(trick(f"{one} {other}", stock)) == min(one, other, key=order.index)


def test_ranking():
    assert_ranked("AC KC QC JC 10C 9C", "9H")


@pytest.mark.parametrize("order", ["JH JD", "JD JH", "JS JC", "JC JS"])
def test_bowers(order):
    suit = order[1]
    order += "".join(f" {rank}{suit}" for rank in ("A", "K", "Q", "10", "9"))
    assert " ".join(map(str, ranking(suit, suit))) == order
    assert_ranked(order, f"9{suit} 10{suit}")  # the nine's flip keeps the suit


def test_bowers_change_inside_a_trick():
    assert winning_card(trick("AD JH JS CLOWN", "9H QC")) == "JS"


def test_left_bower_suit():
    as_a_trump = flipswitch("AH 9C | JD AD", moves="AH")
    assert legal(as_a_trump) == {"JD"}
    assert refusal(as_a_trump, "AD").rules == ("follow-suit", "left-bower-suit")
    assert legal(flipswitch("KD 9C | JD AS", moves="KD")) == {"JD", "AS"}
    assert refusal(flipswitch("KD 9C | JD 9D", moves="KD"), "JD").rules == ("follow-suit", "left-bower-suit")
    assert legal(flipswitch("JD 9C | 10H AD", moves="JD")) == {"10H"}


@pytest.mark.parametrize(
    ("players", "least", "most"), [(2, 6, 12), (3, 6, 12), (4, 3, 10), (5, 2, 8), (6, 2, 7), (7, 1, 5)]
)
def test_bid(players, least, most):
    deal = tutor.new_deal("flipswitch", players=players, seed=1).play(f"bid {most}")
    assert legal(deal) == {f"bid {tricks}" for tricks in range(least, most + 1)}  # no auction
    assert refusal(deal, f"bid {least - 1}").rule == "bid"
    assert refusal(deal, f"bid {most + 1}").rule == "order"


def test_a_practice_deal_allows_a_bid_of_none():
    deal = tutor.new_deal("flipswitch", hand_size=10, seed=1)
    assert "bid 0" in legal(deal)
    assert refusal(deal, "bid -1").rule == "bid"


def test_order():
    moves = "bid 0 bid 1 bid 2 9C 10C AC 9S"
    hands = ["10C KS", "AC 9S", "9C AS"]
    deal = tutor.new_deal("flipswitch", hands=hands, stock="9H", hand_size=2, leader=2, moves=moves)
    assert [step.turn for step in deal.history()] == [2, 0, 1, 2, 0, 1, 1, 2]
    assert deal.view(0).bids == (1, 2, 0)
    for move in ("KS", "bid 1", "flip", "switch AS", "keep"):
        assert refusal(deal, move).rule == "order"
    assert refusal(deal.history()[0], "9C").rule == "order"
    assert refusal(played_out(deal), "AS").rule == "order"


def test_follow_suit():
    deal = flipswitch("KC 9S 9D | 9C AC AH | QD KS 10H", moves="KC")
    assert legal(deal) == {"9C", "AC"}
    assert refusal(deal, "AH").rules == ("follow-suit",)
    assert legal(deal.play("9C")) == {"QD", "KS", "10H"}


def test_trick_winner():
    assert winning_card(trick("QC AS KC AD")) == "KC"
    assert winning_card(trick("AC 10H QH KC")) == "QH"


@pytest.mark.parametrize(
    ("cards", "first", "last"), [("KC AC AC", 1, 2), ("BENNY JH BENNY", 0, 2), ("CLOWN CLOWN", 0, 1)]
)
def test_identical_cards(cards, first, last):
    deal = trick(cards, "9H QH KH")
    assert deal.trick_winners == (first,)
    assert "identical-cards" in cited(deal)
    assert trick(cards, "9H QH KH", ties="last").trick_winners == (last,)


def test_joker_any_time():
    assert legal(flipswitch("AC 9S 9D 10D | KC BENNY CLOWN AS", moves="AC")) == {"KC", "BENNY", "CLOWN"}
    assert legal(flipswitch("AH 9S | BENNY AS", moves="AH")) == {"BENNY", "AS"}


def test_benny():
    assert winning_card(trick("JH BENNY JD", "9H QH")) == "BENNY"


def test_clown():
    assert winning_card(trick("CLOWN 9C", "9H QH")) == winning_card(trick("9C CLOWN", "9H QH")) == "9C"


def test_joker_lead():
    deal = flipswitch("CLOWN 9D | 9C AS | KC AD", "9H QH KH", "CLOWN")
    assert legal(deal) == {"9C", "AS"}
    assert refusal(deal.play("9C"), "AD").rules == ("follow-suit", "joker-lead")
    assert legal(flipswitch("BENNY 9D | 9C AS | KC AD", "9H QH", "BENNY 9C")) == {"KC", "AD"}
    deal = flipswitch("CLOWN 9D | BENNY 9S | 9C AS | KC AD", "9H QH KH", "CLOWN BENNY 9C")
    assert legal(deal) == {"KC", "AD"}


def test_twin_flip():
    deal = trick("AC 9H QS 9D", "9H QS KD")
    assert [str(step.turn_up) for step in deal.history()] == ["9H", "9H", "QS", "KD", "KD"]
    assert winning_card(deal) == "9D"


@pytest.mark.parametrize("joker", ["BENNY", "CLOWN"])
def test_joker_flip(joker):
    assert str(trick(f"{joker} AC", "9H QS").turn_up) == str(trick(f"AC {joker}", "9H QS").turn_up) == "QS"


def test_old_trumps():
    deal = trick("AC KH 9H 10C", "9H QS")
    assert winning_card(deal) == "AC"
    assert "old-trumps" in cited(deal.previous)


def test_old_trumps_details():
    assert winning_card(trick("AC KH CLOWN", "9H QS")) == "AC"
    assert winning_card(trick("AC KH CLOWN", "9H QH")) == "KH"
    assert winning_card(trick("10H KH CLOWN", "9H QS")) == "KH"


def test_dead_old_trumps_may_leave_the_trick_to_the_first_card_that_is_no_clown():
    assert trick("CLOWN 10H AH CLOWN", "9H QH QS", old_trumps="dead").trick_winners == (1,)


def test_promotion():
    assert winning_card(trick("AC 10S 9H", "9H QS")) == "10S"
    assert winning_card(trick("AC 10S 9H", "9H QS", promotion=False)) == "AC"
    assert winning_card(trick("AC 9H", "9H QH")) == "9H"


def test_led_suit_after_flip():
    assert legal(flipswitch("AH 9C | CLOWN 9S | 10H AS", "9H QS", "AH CLOWN")) == {"10H"}
    stops_being_a_bower = flipswitch("JD 9C | CLOWN 9S | 9D AH", "9H QS", "JD CLOWN")
    assert refusal(stops_being_a_bower, "AH").rules == ("follow-suit", "led-suit-after-flip")
    assert legal(flipswitch("JD 9C | CLOWN 10S | 9D AH", "9S QH", "JD CLOWN")) == {"AH"}
    # The twin follows hearts, though its own flip turns the led card into a diamond.
    assert flipswitch("JD 9C | 9H 9D", "9H QS", "JD 9H").trick_winners == (0,)


def test_one_flip():
    assert str(trick("AC CLOWN", "CLOWN QS KD").turn_up) == "QS"
    assert str(trick("AC 9H", "9H BENNY KD").turn_up) == "BENNY"
    assert str(trick("QS CLOWN", "9H QS KD").turn_up) == "QS"
    assert str(trick("AC CLOWN 9H", "9H QS KD").turn_up) == "QS"  # the twin of an old turn-up


def test_switch():
    due = flipswitch("9H QC AS | 10H KS 9D", "9H QS", "9H")
    assert (due.turn, legal(due)) == (0, {"switch QC", "switch AS"})
    assert refusal(due, "flip").rule == "switch"
    assert refusal(due, "QC").rule == "order"
    done = due.play("switch QC")
    assert (str(done.turn_up), str(done.view(0).hand), done.stock) == ("QC", "AS 9H", due.stock)
    assert legal(done) == {"10H"}
    assert str(flipswitch("9H QC | 10H KS", "9H QS", "9H flip", switch="may").turn_up) == "QS"


def test_joker_switch():
    due = flipswitch("BENNY QC | 10H KS", "BENNY QS", "BENNY")
    assert legal(due) == {"switch QC", "flip"}
    assert str(due.play("switch QC").hands[0]) == "BENNY"
    assert str(flipswitch("CLOWN QC | 10H KS", "BENNY QS", "CLOWN").turn_up) == "QS"


def test_switch_details():
    second_trick = flipswitch("AC 9H CLOWN | KC 9S 9D", "9H QS", "AC KC 9H")
    assert legal(second_trick) == {"switch CLOWN"}
    assert refusal(second_trick, "switch 9H").rule == "order"
    assert second_trick.play("switch CLOWN").view(1).trump is None
    assert str(flipswitch("BENNY QC | 10H KS", "BENNY QS", "BENNY flip").turn_up) == "QS"
    assert str(trick("9H KH", "9H QS").turn_up) == "QS"


def test_no_trump():
    assert winning_card(trick("10C JS AH QC JC", "CLOWN")) == "QC"
    assert winning_card(trick("10C 9D CLOWN", "BENNY QD")) == "9D"


def test_empty_stock():
    rest = list(GAME.deck)
    for card in tutor.cards("9H CLOWN 9H AS BENNY"):
        rest.remove(card)
    hands = [["9H", "AS", *rest[:15]], ["CLOWN", *rest[15:31]], ["BENNY", *rest[31:]]]
    deal = tutor.new_deal("flipswitch", hands=hands, stock="9H", hand_size=17, bidding=False)
    assert deal.stock == ()
    deal = deal.play("9H").play("switch AS").play("CLOWN")
    assert str(deal.turn_up) == "AS"
    assert "empty-stock" in cited(deal)


def scored(bid):
    """The points of a seat that takes two tricks of three."""
    moves = f"bid {bid} bid 1 AC 10C KC QC 9S AS"
    deal = tutor.new_deal("flipswitch", hands=["AC KC 9S", "QC 10C AS"], stock="9H", hand_size=3, moves=moves)
    assert deal.previous.scores is None
    return deal.scores[0], next(event.rules for event in deal.events() if hasattr(event, "points"))


def test_score_exact():
    assert scored(2) == (30, ("score-exact",))


def test_score_under():
    assert scored(3) == (-5, ("score-under",))
    assert score(4, 2) == -10


def test_score_over():
    assert scored(0) == (20, ("score-over",))
    assert [score(4, 5), score(4, 6), score(3, 10)] == [25, 20, -5]


def test_there_is_no_score_without_bidding():
    assert trick("AC KC").scores is None


def test_match_end():
    assert after_deal(GAME, (95, -95, 0), leader=2).seat == 0
    assert after_deal(GAME, (95, 100, 0), leader=0).winners == (1,)
    assert after_deal(GAME, (-20, -100, -15), leader=0).winners == (2,)


def test_match_tie():
    assert after_deal(GAME, (100, 115, 0), leader=0).winners == (1,)
    tie = after_deal(GAME, (110, 0, 110), leader=0)
    assert (tie.winners, tie.rules) == ((0, 2), ("match-end", "match-tie"))


@pytest.mark.parametrize(
    ("cards", "stock", "usual", "no_promotion", "dead"),
    [
        ("AH JD KH 10H", "9H", 1, 1, 1),
        ("AC KH 9H 10C", "9H QS", 0, 0, 0),
        ("AC 10S 9H KC", "9H QS", 1, 0, 1),
        ("AC KH 9H 10C", "9H QH", 1, 1, 2),
        ("AC KH CLOWN CLOWN", "9H QS QH", 1, 0, 0),
        ("JH AH 9H 10H", "9H QS", 1, 1, 3),
        ("JD JH CLOWN 9D", "9H QS", 0, 0, 3),
        ("AD JD CLOWN KD", "9S QH", 1, 1, 1),
        ("CLOWN 9C AD KC", "9H QS", 3, 3, 3),
        ("AC BENNY BENNY JD", "9H QS QD", 1, 1, 1),
    ],
)
def test_worked_tricks(cards, stock, usual, no_promotion, dead):
    assert trick(cards, stock).trick_winners == (usual,)
    assert trick(cards, stock, promotion=False).trick_winners == (no_promotion,)
    assert trick(cards, stock, old_trumps="dead").trick_winners == (dead,)


def test_the_worked_trick_with_a_switch():
    deal = flipswitch("9H QC | JD AS | 10H KS | 9C AD", moves="9H switch QC JD 10H 9C")
    assert winning_card(deal) == "9C"
    assert legal(deal.history()[3]) == {"10H"}


def test_a_hand_is_laid_out_with_the_left_bower_among_the_trumps():
    hand = tutor.cards("CLOWN AD 9H JD AS BENNY JH")
    assert " ".join(map(str, laid_out(hand, "H"))) == "BENNY JH JD 9H AD AS CLOWN"
