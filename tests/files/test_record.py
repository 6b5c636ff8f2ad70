import pytest

import tutor
from tests.support.positions import TABLES, random_deal


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_record_deals_the_same_deal_again(game, players):
    for deal in random_deal(game, players).history()[::5]:
        assert tutor.new_deal(**deal.record()) == deal


def test_a_record_keeps_every_option():
    options = {"names": ["", "Ana"], "hand_size": 3, "bidding": False, "leader": 1, "rules": {"ties": "last"}}
    deal = tutor.new_deal("flipswitch", **options)
    assert tutor.new_deal(**deal.record()) == deal


@pytest.mark.parametrize("rules", [{"must_beat": False}, {"promotion": False}])
def test_tikkipokka_has_no_house_rules(rules):
    with pytest.raises(tutor.NotationError, match="Tikkipokka has no house rules"):
        tutor.new_deal("tikkipokka", rules=rules)
