import numpy as np
import pytest

import tutor
from tutor import Move
from tutor.core.moves import parse_move, parse_moves


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("a♠", "AS"),
        (" BID\u00a04 ", "bid 4"),
        ("Switch q♣", "switch QC"),
        ("FLIP", "flip"),
        ("Keep as, ks; th", "keep AS KS 10H"),
        ("keep", "keep"),
        ("(bid4).", "bid 4"),
        ("bid: 4", "bid 4"),
        ("bid -1", "bid -1"),
        ("“К♥”", "KH"),
        ("keep [AhKd]", "keep AH KD"),
        ("switchQ♣!", "switch QC"),
        (np.array("AS"), "AS"),
    ],
)
def test_notation(typed, clean):
    assert str(parse_move(typed)) == clean
    assert parse_move(clean) == parse_move(typed)


@pytest.mark.parametrize(
    "typed",
    ["", "bid", "bid four", "bid 3.5", "bid 3 4", "switch", "switch AS KS", "flip AS", "AS KS", 4, None],
)
def test_what_is_not_a_move_is_refused(typed):
    with pytest.raises(tutor.NotationError, match="is not a move"):
        parse_move(typed)


def test_kept_cards_may_be_named_in_any_order():
    assert len({parse_move("keep AS KS"), parse_move("keep KS AS")}) == 1
    assert len(set(parse_moves(["AS", "keep AS", "switch AS"]))) == 3


def test_moves_in_one_text():
    moves = parse_moves("bid 3 bid 4, 9H switch QC flip keep AS KS keep; AS\nkeep QS\r\nKS")
    assert "|".join(map(str, moves)) == "bid 3|bid 4|9H|switch QC|flip|keep AS KS|keep|AS|keep QS|KS"


def test_cards_that_run_together_are_a_move_each():
    assert parse_moves("bid 3. Ah10d, (К♥)") == parse_moves(np.array(["bid 3", "AH", "10D", "KH"]))


def test_a_move_made_by_hand_is_the_move_of_its_notation():
    assert Move("play", ["as"]) == parse_move("AS")
    assert type(Move("bid", tricks=np.int64(3)).tricks) is int


@pytest.mark.parametrize(
    "fields",
    [
        {"kind": "pass"},
        {"kind": ["AS"]},
        {"kind": "play"},
        {"kind": "play", "cards": "AS KS"},
        {"kind": "play", "cards": "AS", "tricks": 1},
        {"kind": "flip", "cards": "AS"},
        {"kind": "bid", "tricks": 3.5},
        {"kind": "bid", "tricks": True},
    ],
)
def test_a_move_without_a_notation_cannot_be_made(fields):
    with pytest.raises(tutor.NotationError):
        Move(**fields)


def test_cards_and_moves_are_searched_by_text_or_card():
    deal = tutor.new_deal("flipswitch", hands=["JD JD AC", "9C 9S 9D"], hand_size=3, bidding=False)
    for held in (deal.hands[0], deal.view(0).hand, deal.legal_moves(), deal.view(0).legal_moves()):
        assert all(card in held for card in ("JD", "j♦", tutor.Card("AC")))
        assert "9C" not in held
        assert held[held.index("AC")] in (tutor.Card("AC"), Move("play", "AC"))
        with pytest.raises(tutor.NotationError):
            held.count("JX")
    assert deal.hands[0].count("JD") == 2
    assert "AC" in deal.play("AC").moves
    assert "AC" in tutor.solve(deal)[0].line
    assert "bid 3" in tutor.new_deal("flipswitch").legal_moves()
    assert "keep" in tutor.new_deal("tikkipokka").legal_moves()
