import pytest

import tutor
from tutor.analysis import solving
from tutor.analysis.solving import PositionTooLarge, Solving
from tutor.games.flipswitch.analysis.tree import FlipSwitchTree


@pytest.mark.parametrize(
    ("flipped", "shown", "answers"),
    [("9C", 0, [False, True]), ("9C", 1, [True, True]), ("9S", 0, [False, True]), ("9S", 1, [False, False])],
)
def test_an_unshown_flip_leaves_the_answer_open(flipped, shown, answers):
    options = {"stock": ["9H", flipped], "hand_size": 1, "bidding": False}
    deal = tutor.new_deal("flipswitch", hands=["AC", "CLOWN", "10S"], **options)
    trees = [FlipSwitchTree(deal, shown, if_unshown) for if_unshown in (False, True)]
    assert [Solving(deal, tree).is_sure(deal, 1) for tree in trees] == answers


def test_one_question_has_the_same_budget(monkeypatch):
    monkeypatch.setattr(solving, "MAX_POSITIONS", 10)
    deal = tutor.new_deal("flipswitch", seed=1, bidding=False)
    with pytest.raises(PositionTooLarge):
        Solving(deal).is_sure(deal, 3)
