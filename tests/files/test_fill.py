from collections import Counter

import pytest
from hypothesis import given, settings

import tutor
from tests.games.scripts import positions
from tutor.files import deals, store
from tutor.registry import GAMES

SEEDS = range(20)


def cards_of(deal):
    start = deal.setup
    return " | ".join(map(str, (*start.hands, start.stock)))


def failure(game, **record):
    with pytest.raises(tutor.TutorError) as caught:
        tutor.new_deal(game, **record)
    return caught.value


def test_named_cards_come_first_and_the_rest_of_the_deck_follows():
    deal = tutor.new_deal("tikkipokka", hands=["AS KS", "", "2C"], stock="3D 4D")
    assert [deal.hands[0][:2], deal.hands[2][:1], deal.stock[:2]] == [
        *map(tutor.cards, ("AS KS", "2C", "3D 4D"))
    ]
    assert sorted(card for pile in (*deal.hands, deal.stock) for card in pile) == sorted(
        GAMES[deal.game].deck
    )


def test_the_seed_is_0_unless_python_names_no_hands():
    assert store.loads('game = "flipswitch"') == tutor.new_deal("flipswitch", players=4, seed=0)
    assert tutor.new_deal("flipswitch", hands=["", ""]) == tutor.new_deal("flipswitch", players=2, seed=0)
    assert tutor.new_deal("flipswitch") != tutor.new_deal("flipswitch")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_seat_that_does_not_follow_gets_none_of_the_suit(seed):
    deal = tutor.new_deal(
        "flipswitch", hands=["AH", "9C"], stock="9H", bidding=False, moves="AH 9C", seed=seed
    )
    assert [card for card in deal.hands[1] if card.suit == "H" or str(card) == "JD"] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_a_seat_that_does_not_beat_draws_nothing_higher(seed):
    deal = tutor.new_deal("tikkipokka", hands=["5S", "3S"], moves="keep 5S; keep 3S; 5S 3S", seed=seed)
    assert [card for card in deal.hands[1] if card.suit == "S" and card.rank > 5] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_unnamed_turn_ups_let_the_script_through(seed):
    # The ace must win, though the others would trump it under two suits of four.
    hands, moves = ["AC 9D", "CLOWN", "9H", "9S"], "AC CLOWN 9H 9S 9D"
    deal = tutor.new_deal("flipswitch", hands=hands, bidding=False, moves=moves, seed=seed)
    assert deal.trick_winners == (0,)


def test_a_named_card_that_forbids_a_move_is_the_one_blamed():
    error = failure("flipswitch", hands=["AH", "9C KH"], stock="9H", bidding=False, moves="AH 9C")
    assert (error.rule, error.place["entry"], str(error.values["allowed"])) == ("follow-suit", 2, "KH")


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ({"hands": ["AH", "9C KH"], "moves": "AH 9C"}, "must play K♥, not 9♣"),
        ({"hands": ["AH", "9C KH CLOWN"], "moves": "AH 9C"}, "must play K♥ or a joker, not 9♣"),
        ({"players": 2, "moves": "AD 10S KD QD"}, "must play Q♦, not 10♠"),
    ],
)
def test_a_refusal_is_the_same_whatever_cards_are_filled_in(record, words):
    errors = [failure("flipswitch", stock="9H", bidding=False, seed=seed, **record) for seed in range(8)]
    (message,) = {str(error) for error in errors}
    assert words in message


def test_a_script_that_no_fill_allows_says_why():
    # Two hands of 25 leave one card for the stock: too little room for the suits that the second lacks.
    hands, moves = ["AH AS AC", "9D 10D QD"], "AH 9D AS 10D AC QD"
    error = failure("flipswitch", hands=hands, stock="CLOWN", hand_size=25, bidding=False, moves=moves)
    assert (error.code, error.place) == ("no-fill", {"key": "moves", "entry": 6})
    assert "cannot be filled" in str(error)


@pytest.mark.parametrize(("hands", "stock"), [(["", "AS"], "9H"), (["", ""], "9H AS")])
def test_a_move_never_rests_on_a_lucky_copy_of_a_card_named_elsewhere(hands, stock):
    assert failure("flipswitch", hands=hands, stock=stock, bidding=False, moves="AS").code == "not-held"


def test_a_card_taken_in_a_switch_may_be_played():
    hands, moves = ["9H QC", "10H AS"], "9H switch QC 10H AS 9H"
    deal = tutor.new_deal("flipswitch", hands=hands, stock="9H", hand_size=2, bidding=False, moves=moves)
    assert deal.trick_winners == (1, 1)


def only_what_was_shown(deal):
    """The deal's record, naming just the cards in its moves and the stock that has been used."""
    record, setup = deals.to_record(deal), deal.setup
    stock = setup.stock[: len(setup.stock) - len(deal.stock)]
    hands = [Counter() for _ in setup.hands]
    taken = [Counter() for _ in setup.hands]
    for before, move in zip(deal.history(), deal.moves, strict=False):
        seat = before.turn
        for card in move.cards:
            if taken[seat][card]:
                taken[seat][card] -= 1
            elif hands[seat][card] < setup.hands[seat].count(card):
                hands[seat][card] += 1
        if move.kind == "switch":
            taken[seat][before.turn_up] += 1
    if deal.game == "tikkipokka":  # drawn cards after the last one played need no name
        played = {card for move in deal.moves for card in move.cards}
        stock = stock[: max((place + 1 for place, card in enumerate(stock) if card in played), default=0)]
    return record | {"hands": [list(hand.elements()) for hand in hands], "stock": stock}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_any_real_play_can_be_filled_from_the_cards_it_showed(game):
    @settings(max_examples=100)
    @given(positions(game))
    def check(deal):
        filled = deals.from_record(only_what_was_shown(deal))
        assert (filled.moves, filled.tricks, filled.trick) == (deal.moves, deal.tricks, deal.trick)
        assert store.loads(store.dumps(filled)) == filled

    check()


@pytest.mark.parametrize(
    ("game", "record", "cards"),
    [
        (
            "flipswitch",
            {"players": 4, "seed": 7},
            [
                "9H JH AS JC JS JC JH QD JD AC | KC 9S BENNY 9D AH QH AS 10C 10S 10H | BENNY QC AC KS QD",
                "QS QC 9H 10H JD | 9C 9S KC KD KH AD QH 10S 9D CLOWN | 10D KD AD KS 10D QS 9C CLOWN JS AH",
                "KH 10C",
            ],
        ),
        (
            "tikkipokka",
            {"players": 2, "seed": 7},
            [
                "3S 5S AS QD JC | QH 5C 7D 6H 2S | AD 9S 3H 4H 8S 6C AC JD 10C 4S 3D KH 2C KC 7H QC KD 3C",
                "4C 6D 10D 9C AH 8H 7C 9D 6S 10S 4D 2D 5D 8D 9H KS 5H QS 10H 2H JS 8C 7S JH",
            ],
        ),
        (
            "flipswitch",
            {"hands": ["AH AS", "9C 9D"], "stock": "9H", "bidding": False, "moves": "AH 9C AS 9D", "seed": 7},
            [
                "AH AS JH QD JC KC AD 10S 10D AC AH 9H | 9C 9D QD KD 10C 10D CLOWN KD AD KC CLOWN 9D | 9H",
                "JD JC QC BENNY AS 9C 9S QC 10C AC BENNY JH 9S KH QS KH 10H 10H JD QH QH KS KS QS JS JS",
                "10S",
            ],
        ),
        (
            "flipswitch",
            {
                "hands": ["AC 9D", "CLOWN", "9H", "9S"],
                "bidding": False,
                "moves": "AC CLOWN 9H 9S 9D",
                "seed": 2,
            },
            [
                "AC 9D QS AH 10S QD JD QC CLOWN KS | CLOWN JD 9C QH AS JH QD BENNY JS AH | 9H AS BENNY KH",
                "9H QS 9S QH KS JH | 9S 9D 10S KD 10H KH AD 10D 10H 10D | KD 10C AD 10C AC KC JC JS QC JC",
                "KC 9C",
            ],
        ),
        (
            "tikkipokka",
            {"hands": ["5S AH", "3S 2C"], "moves": "keep 5S AH; keep 3S 2C; 5S 3S AH 2C", "seed": 7},
            [
                "5S AH 6C JD JC | 3S 2C JH KC 2S | QH 4S 9S 8C 4C AD QC 10H AS 6S 3H 6H 3C 6D 7C 8S QD KD",
                "5C 2H 10D 10C KH 7H 4D 9D 3D 10S 9C 7D 5D 8D 8H KS 4H QS 2D AC JS 5H 9H 7S",
            ],
        ),
    ],
)
def test_stored_files_give_the_same_cards_in_every_release(game, record, cards):
    assert cards_of(tutor.new_deal(game, **record)).split() == " ".join(cards).split()
