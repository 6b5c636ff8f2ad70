"""Deals written down as they were played."""

import pytest
from hypothesis import given

import tutor
from tests.games.scripts import positions
from tutor.files import deals, store
from tutor.registry import GAMES
from tutor.text.errors import describe


def written(moves, stock="9H", **keys):
    return tutor.new_deal(
        "flipswitch", **{"players": 2, "bidding": False, "seed": 0} | keys, stock=stock, moves=moves
    )


def refused(*given, **keys):
    with pytest.raises(tutor.TutorError) as caught:
        written(*given, **keys)
    return caught.value


def test_each_card_goes_to_the_seat_that_plays_it():
    deal = written("AC 10S 9H KC AD", "9H QS", players=4)
    assert [str(hand[0]) for hand in deal.history()[0].hands] == ["AC", "10S", "9H", "KC"]
    assert deal.trick == ((1, *tutor.cards("AD QS QS"), None),)


@pytest.mark.parametrize("game", GAMES)
def test_any_real_play_can_be_written_down(game):
    @given(positions(game))
    def check(deal):
        record = deals.to_record(deal) | {"players": deal.players, "hands": None}
        turned = deal.setup.stock[: len(deal.setup.stock) - len(deal.stock)]
        found = deals.from_record(record | {"stock": turned if deal.turned else ""})
        assert (found.moves, found.tricks, found.trick) == (deal.moves, deal.tricks, deal.trick)
        assert found.scores == deal.scores
        assert store.loads(store.dumps(found)) == found

    check()


def test_a_revoke_names_both_cards_and_the_move_that_proves_it():
    error = refused("AH 9S AS 10S AC JD", names=["Ana", "Boris"])
    assert (error.rules, error.place["entry"]) == (("follow-suit", "left-bower-suit"), 2)
    told = describe(error)
    assert "J♦ is the Left Bower" in told
    assert "not 9♠. J♦ was in that hand at the time: it comes out later, in move 6." in told
    assert all("6" in describe(error, lang) for lang in ("sr", "fi"))


def test_a_play_is_judged_under_the_trump_of_its_moment():
    # J♦ is a heart only once hearts are trump.
    assert written("AH 9C AC CLOWN AD JD", "9S 10H").trick_winners == (0, 0, 1)
    assert refused("AH 9C AC CLOWN AD JD", "10H 9S").place["entry"] == 2


def test_a_card_placed_in_a_switch_was_held_and_the_card_taken_was_not():
    assert written("AC 10H 9H switch QD KH AS 9H").setup.hands[1][:3] == tutor.cards("10H 9H QD")
    assert "Q♣ was in that hand" in str(refused("AC 10H 9H switch QC"))


def test_a_failure_to_beat_is_proved_by_a_drawn_card():
    with pytest.raises(tutor.IllegalMove, match=r"K♠, not 3♠.*move 6") as caught:
        tutor.new_deal("tikkipokka", players=2, moves="keep 5S; keep 3S; 5S 3S AH KS")
    assert caught.value.rule == "must-beat"


@pytest.mark.parametrize(
    ("moves", "keys", "code", "entry"),
    [
        ("AS AS KS AS", {}, "card-too-often", 4),
        ("AH 9H KS 9H", {}, "card-too-often", 4),
        ("AS KS", {"bidding": True}, "wrong-phase", 1),
        ("AS KS QS", {"hand_size": 1}, "deal-over", 3),
        ("9H flip", {}, "must-switch", 2),
        ("AS 2S", {}, "card-not-in-deck", 2),
    ],
)
def test_a_slip_of_the_pen_is_placed(moves, keys, code, entry):
    error = refused(moves, **keys)
    assert (error.code, error.place["entry"]) == (code, entry)


def test_a_turn_up_that_is_left_out_is_one_that_fits():
    assert str(written("QD switch AS KD AH QD", "").history()[0].turn_up) == "QD"


def test_a_file_whose_moves_name_only_its_stock_keeps_its_cards():
    record = {"players": 2, "stock": "5S AH KH QH JH 3S", "moves": "keep; keep; 5S 3S", "seed": 3}
    assert tutor.new_deal("tikkipokka", **record) == tutor.new_deal("tikkipokka", hands=["", ""], **record)
