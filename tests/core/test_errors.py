import pickle

import pytest

import tutor
from tutor.core.errors import at


def test_unreadable_and_forbidden_are_different_value_errors():
    deal = tutor.new_deal("flipswitch", seed=1)
    for move, kind in (("bid one", tutor.NotationError), ("bid 1", tutor.IllegalMove)):
        with pytest.raises(tutor.TutorError) as caught:
            deal.play(move)
        assert type(caught.value) is kind
        assert isinstance(caught.value, ValueError)


def test_the_innermost_place_stands():
    with pytest.raises(tutor.TutorError) as caught, at(file="a.toml", key="deal"), at(key="stock"):
        tutor.cards("AS XX")
    assert caught.value.place == {"file": "a.toml", "key": "stock", "word": 2}


@pytest.mark.slow
def test_an_error_can_cross_to_another_process():
    with pytest.raises(tutor.IllegalMove) as caught:
        tutor.new_deal("flipswitch", hands=["AH", "JD AD"], stock="9H", bidding=False, moves="AH AD")
    copied = pickle.loads(pickle.dumps(caught.value))
    assert (type(copied), copied.rule, str(copied)) == (tutor.IllegalMove, "follow-suit", str(caught.value))
