import pytest

import tutor


def choice(level, deal):
    return str(tutor.new_bot(level).choose(deal.view(deal.turn)))


@pytest.mark.parametrize(
    ("hand", "kept"),
    [
        ("8S 8H 2C 5D JD", "8S 8H"),
        ("9H 7H 4H 2H QS", "9H 7H 4H 2H"),
        ("AS 9H 7C 4D 2D", "AS"),
        ("6S 5H 4C 3D 2D", "6S 5H 4C 3D 2D"),
    ],
)
def test_club_keeps_pairs_four_flushes_high_cards_and_made_hands(hand, kept):
    assert choice("club", tutor.new_deal("tikkipokka", hands=[hand, ""])) == f"keep {kept}"


def test_club_saves_its_best_card_for_the_last_trick():
    hands = ["AS 9H 7C 4D 2D", "KH 3H 5C 6C 8D"]
    deal = tutor.new_deal("tikkipokka", hands=hands, moves=[f"keep {hand}" for hand in hands])
    while deal.turn is not None:
        deal = deal.play(choice("club", deal))
    assert {str(play.card) for play in deal.tricks[-1]} >= {"AS"}
