from dataclasses import replace
from random import Random

import pytest

import tutor
from tests.support.positions import random_deal, reshuffled
from tutor.bots import search
from tutor.teaching.coach import advice as coach
from tutor.teaching.coach import review
from tutor.teaching.coach.remarks import spoken
from tutor.teaching.coach.review import decisions, review_decision


def test_decisions_are_a_seats_real_choices():
    hands = ["AC KC", "QC 9S"]
    deal = tutor.new_deal("flipswitch", hands=hands, stock="9H", hand_size=2, moves="bid 2 bid 0 AC QC KC 9S")
    assert (decisions(deal, 0), decisions(deal, 1)) == ((0, 2), (1,))
    for index in (3, 6, -1, "0"):
        with pytest.raises(tutor.TutorError, match="not a choice"):
            review_decision(deal, index)
    with pytest.raises(tutor.TutorError):
        decisions(deal, 2)


@pytest.mark.parametrize(
    ("game", "record", "better", "least"),
    [
        ("tikkipokka", {"hands": ["AS KS 9S 5S 2S", ""], "moves": ["keep 2S"]}, "keep AS KS 9S 5S 2S", 3),
        (
            "flipswitch",
            {"hands": ["9S 9S 10S 10S 9C 9C 10C 10C 9D CLOWN", "", "", ""], "stock": "9H", "moves": "bid 9"},
            "bid 3",
            25,
        ),
        (
            "flipswitch",
            {"hands": ["KC", "AC 9C"], "stock": "9H", "hand_size": 2, "moves": "bid 1 bid 1 KC 9C"},
            "AC",
            10,
        ),
    ],
)
def test_a_planted_blunder_is_flagged(game, record, better, least):
    deal = tutor.new_deal(game, **record)
    finding = review_decision(deal, len(deal.moves) - 1)
    assert (finding.mistake, finding.played, str(finding.better)) == (True, deal.moves[-1], better)
    assert finding.cost > least
    assert "is better" in spoken(finding.remarks, "en")
    assert "on parempi" in spoken(finding.remarks, "fi")
    assert "," in spoken(finding.remarks, "sr").split(" boda")[0].split()[-1]


def standing_on_a_flush(rival):
    hands = ["AS KS 9S 5S 2S", rival]
    deal = tutor.new_deal("tikkipokka", hands=hands, leader=0, moves=[f"keep {hand}" for hand in hands])
    while deal.turn is not None:
        deal = deal.play(tutor.new_bot("club").choose(deal.view(deal.turn)))
    return deal


def test_a_sound_move_that_lost_is_no_mistake():
    unlucky, lucky = standing_on_a_flush("QH QC QD 3H 3C"), standing_on_a_flush("QH JC 8D 4H 3C")
    assert unlucky.scores[0] < unlucky.scores[1]
    finding = review_decision(unlucky, 0)
    assert (finding.mistake, finding.cost) == (False, 0)
    assert review_decision(lucky, 0) == finding


def test_a_trifling_cost_is_no_mistake():
    hands = ["AS 8H 4H 3C 2D", "KH 3H 5C 6C 8D"]
    start = tutor.new_deal("tikkipokka", hands=hands, moves=[f"keep {hand}" for hand in hands])
    second = tutor.advise(start.view(0)).options[1].move
    finding = review_decision(start.play(second), 2)
    assert finding.better != finding.played
    assert not finding.mistake
    assert "is sound" in spoken(finding.remarks, "en")


def test_a_lead_that_was_only_luck_does_not_survive_fresh_worlds(monkeypatch):
    deal = tutor.new_deal("tikkipokka", hands=["AS KS 9S 5S 2S", ""], moves=["keep AS KS 9S 5S 2S"])
    played, other = coach.weigh(deal.previous.view(0))[:2]
    monkeypatch.setattr(review, "weigh", lambda view: (replace(other, points=played.points + 1), played))
    assert not review_decision(deal, 0).mistake


def test_a_cost_within_its_margin_is_no_mistake(monkeypatch):
    deal = tutor.new_deal("tikkipokka", hands=["AS KS 9S 5S 2S", ""], moves=["keep 2S"])
    assert review_decision(deal, 0).mistake
    exact = search.estimates
    monkeypatch.setattr(search, "estimates", lambda *args: [replace(each, margin=9) for each in exact(*args)])
    assert not review_decision(deal, 0).mistake


@pytest.mark.slow
def test_hidden_cards_and_later_moves_change_no_finding():
    deal = random_deal("flipswitch", 3)
    index = decisions(deal, 1)[2]
    finding, other = review_decision(deal, index), reshuffled(deal.history()[index + 1], 1, Random(0))
    coach._weigh.cache_clear()
    assert other.hands != deal.history()[index + 1].hands
    assert review_decision(other, index) == finding
