import pytest

import tutor
from tests.support.worked import WORKED, case_deals, trick_deal
from tutor.registry import GAMES
from tutor.text import LANGUAGES
from tutor.text.words import rule_title


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_case_explains_in_every_language(game):
    cases = list(case_deals(game))
    assert cases
    for case, deal in cases:
        stories = [tutor.explain(deal, lang) for lang in LANGUAGES]
        for (seat, *_), move, *steps in zip(case["steps"], deal.moves, *stories, strict=True):
            assert {(step.seat, step.move, step.rules) for step in steps} == {(seat, move, steps[0].rules)}
            assert len({step.text for step in steps}) == len(LANGUAGES)
            for lang, step in zip(LANGUAGES, steps, strict=True):
                assert all(rule_title(game, rule, lang) in step._more for rule in step.rules)
                assert not [rule for rule in step.rules if "-" in rule != "turn-up" and rule in step.text]


@pytest.mark.parametrize("game", GAMES)
def test_nineteen_steps_in_twenty_have_at_most_45_words(game):
    lengths = sorted(len(step.text.split()) for _, deal in case_deals(game) for step in tutor.explain(deal))
    assert lengths[len(lengths) * 95 // 100] <= 45


@pytest.mark.parametrize(("cards", "turn_ups", "winner", "rule", "rivals"), WORKED)
def test_worked_trick(cards, turn_ups, winner, rule, rivals):
    assert any(rule in step.rules for step in tutor.explain(trick_deal(cards, turn_ups)))
    for house, seat in {(): winner, **{(house,): seat for house, seat in rivals.items()}}.items():
        deal = trick_deal(cards, turn_ups, **dict(house))
        assert deal.trick_winners == (seat,)
        assert f"{deal.names[seat]} takes the trick" in tutor.explain(deal)[-1].text


def test_a_flip_belongs_to_the_move_that_caused_it():
    steps = tutor.explain(trick_deal("AC KH 9H 10C", "9H QS"))
    assert ["twin-flip" in step.rules for step in steps] == [False, False, True, False]
    assert steps[2].rules == ("follow-suit", "twin-flip", "old-trumps")


def test_a_ruling_is_named_only_where_it_decides():
    steps = tutor.explain(trick_deal("AC 10S 9H KC", "9H QS"))
    assert steps[2].text.endswith("Our ruling: Trump at trick’s end.")
    assert "Our ruling" not in tutor.explain(trick_deal("AC KH BENNY 10C", "9H QS"))[2].text


def test_what_a_flip_did_is_true_at_that_moment():
    assert "can win" not in tutor.explain(trick_deal("KH AH BENNY", "9H QS"))[-1]._more
    steps = tutor.explain(trick_deal("AD JC CLOWN CLOWN", "9C QH QC"))
    assert "J♣ is a discard now, and cannot win as trump stands." in steps[2].text
    assert "takes the trick with J♣" in steps[3].text


def test_it_prints_as_a_story():
    assert str(tutor.explain(trick_deal("AC KC", "9H"))).splitlines()[:2] == [
        "The turn-up is 9♥, so hearts are trump. Ana goes first.",
        "1. Ana leads A♣.",
    ]


def test_names_stay_text_in_a_notebook():
    story = tutor.explain(trick_deal("AC KC", "9H", names=["<b>Ana</b>", "Boris"]))
    for shown in (story, story[0]):
        assert "&lt;b&gt;Ana" in shown._repr_html_()
        assert "<b>" not in shown._repr_html_()


def test_bad_input():
    with pytest.raises(tutor.TutorError, match="A deal is needed here, not “Match”"):
        tutor.explain(tutor.new_match("tikkipokka"))
    with pytest.raises(tutor.NotationError, match="en, sr, fi"):
        tutor.explain(tutor.new_deal("tikkipokka"), "de")
