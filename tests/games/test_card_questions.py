"""What a view says of one card."""

import pytest

import tutor


def view(turn_up):
    deal = tutor.new_deal("flipswitch", stock=turn_up, seed=1)
    assert deal.trump == deal.view(0).trump
    return deal.view(0)


@pytest.mark.parametrize(
    ("turn_up", "suit", "rising"),
    [
        ("9H", "H", "CLOWN 9D 10D QD KD AD 9H 10H QH KH AH JD JH BENNY"),
        ("9S", "D", "CLOWN 10D JD QD AD 9S AS JC JS BENNY"),
        ("BENNY", "D", "CLOWN 9D 10D JD QD KD AD BENNY"),
    ],
)
def test_suits_and_strengths_follow_the_turn_up(turn_up, suit, rising):
    seen = view(turn_up)
    assert [seen.suit_of(card) for card in ("jd", "AC", "BENNY", "CLOWN")] == [suit, "C", None, None]
    strengths = [seen.strength(card) for card in tutor.cards(rising)]
    assert strengths == sorted(set(strengths))


def test_tikkipokka_has_plain_suits_and_ranks():
    seen = tutor.new_deal("tikkipokka", seed=1).view(0)
    assert seen.suit_of("JD") == "D"
    assert seen.strength("2S") < seen.strength("JS") < seen.strength("AS")


@pytest.mark.parametrize(("game", "card"), [("flipswitch", "2S"), ("tikkipokka", "BENNY")])
def test_a_card_of_another_deck_is_refused(game, card):
    seen = tutor.new_deal(game, seed=1).view(0)
    for question in (seen.suit_of, seen.strength):
        with pytest.raises(tutor.TutorError, match=r"(?i)deck|joker"):
            question(card)
