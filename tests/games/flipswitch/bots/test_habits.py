import pytest

import tutor


def choice(level, deal):
    return str(tutor.new_bot(level).choose(deal.view(deal.turn)))


@pytest.mark.parametrize(("bid", "card"), [(1, "KC"), (0, "10C")])
def test_club_wins_cheaply_while_short_and_ducks_high_after(bid, card):
    moves = ["bid 1", f"bid {bid}", "QC"]
    deal = tutor.new_deal("flipswitch", hands=["QC", "AC KC 10C 9C"], stock="9H", hand_size=4, moves=moves)
    assert choice("club", deal) == card


def test_club_bids_more_on_a_strong_hand():
    def bid(hand):
        return int(choice("club", tutor.new_deal("flipswitch", hands=[hand, "", "", ""], stock="9H"))[4:])

    assert bid("9S 9S 10S 10S 9C 9C 10C 10C 9D CLOWN") == 3
    assert 5 <= bid("BENNY BENNY JH JH JD JD AH AS 9C 9D") <= 8
