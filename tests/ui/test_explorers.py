import pytest

import tutor
from tests.support.driver import Driver, walk
from tutor.widgets import PokerComparer, RankingExplorer, ScoreExplorer


def test_the_hand_is_sorted_anew_and_the_bowers_move():
    driver = Driver(explorer := RankingExplorer(hand="AH JD JH JS AD"))

    def hand():
        return [node[1]["aria-label"] for node in driver.nodes("card")]

    assert hand()[:3] == [
        "jack of hearts, Right Bower",
        "jack of diamonds, Left Bower",
        "ace of hearts, trump",
    ]
    driver.press("trump:C")
    assert hand()[:3] == ["jack of spades, Left Bower", "ace of diamonds", "jack of diamonds"]
    driver.press("trump:None")
    assert explorer.trump is None
    assert not driver.nodes("badge")


def test_a_trump_is_read_as_typed():
    assert RankingExplorer(trump="♦").trump == "D"
    with pytest.raises(tutor.NotationError, match="S, H, D, C"):
        RankingExplorer(trump="X")


@pytest.mark.parametrize(("tricks", "points"), [("2", "−10"), ("4", "30"), ("6", "20"), ("12", "−10")])
def test_the_score_and_its_bar(tricks, points):
    driver = Driver(ScoreExplorer(bid=4, tricks=0))
    driver.press("tricks", tricks)
    assert driver.text("figure") == points
    assert driver.text("marked") == points + tricks


def test_the_deciding_card_is_named_and_marked():
    driver = Driver(PokerComparer("KS KH 9D 7C 4S", "KD KC 9H 8S 2D"))
    marked = [
        node[1]["data-card"]
        for node in driver.nodes("card")
        if any("tt-chosen" in each[1].get("class", "") for each in walk(node))
    ]
    assert marked == ["7C", "8S"]
    assert "8♠ beats 7♣" in driver.text("told")


def test_a_mistyped_hand_gets_a_message_and_stays_as_typed():
    driver = Driver(comparer := PokerComparer())
    driver.press("first", "1S KH 9D 7C 4S")
    assert comparer.first == "1S KH 9D 7C 4S"
    assert "AS" in driver.text("five")


def test_two_hands_that_one_deck_cannot_deal_have_no_winner():
    page = Driver(PokerComparer("AS AH AD AC 2S", "AS AH AD AC 3S"))
    assert "One deck cannot deal both hands: each has A♠, A♥, A♣ and A♦." in page.text("told")
    assert "wins" not in page.text()
    assert not page.nodes("gold")
