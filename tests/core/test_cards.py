import copy
import pickle

import numpy as np
import pytest

import tutor
from tutor.core.cards import FACES, shorten, without


@pytest.mark.parametrize("card", FACES, ids=str)
def test_a_card_is_read_back_from_its_notation(card):
    assert tutor.Card(str(card)) is tutor.Card(str(card).lower()) is tutor.Card(card) is card


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("♠10 ♥t T♦ k♧ q♢ j♡ A❤️", "10S 10H 10D KC QD JH AH"),
        ("\ufeffAS\u200b ＫＳ", "AS KS"),
        ("", ""),
        ("К♥ ј♦ А♣ Т♠ 9Н 9х 9д 9ц Κ♠", "KH JD AC 10S 9H 9H 9D 9C KS"),
        ("Бени кловн СLOWN ВЕNNY", "BENNY CLOWN CLOWN BENNY"),
        ("AhKd 10h10dTs 9♥10♦ ♠10♥A AsBennyKlovniKd", "AH KD 10H 10D 10S 9H 10D 10S AH AS BENNY CLOWN KD"),
        ("♠AK109 QJ♥ ♦KKlovn", "AS KS 10S 9S QH JH KD CLOWN"),
        ("A ♠ 10 ♥", "AS 10H"),
        ("♠ A ♥ 10", "AS 10H"),
        ("J♠ J♣ 9♦.", "JS JC 9D"),
        ("(AS) [KS]/«QS»: `JS`! **10S**? 9S-9H – 9D.9C…", "AS KS QS JS 10S 9S 9H 9D 9C"),
        (np.array(["AS", "ks"]), "AS KS"),
        (np.array("AS KS"), "AS KS"),
        ([tutor.Card("AS"), "ks qs"], "AS KS QS"),
    ],
)
def test_pasted_and_mixed_cards(typed, clean):
    assert str(tutor.cards(typed)) == clean


@pytest.mark.parametrize(
    "typed", ["", "A", "S", "♠", "T", "ASS", "AS KS", "AhKd", "AKS", "15S", "0S", "100H", None, 10, b"AS"]
)
def test_what_is_not_one_card_is_refused(typed):
    with pytest.raises(tutor.NotationError, match="is not a card"):
        tutor.Card(typed)


@pytest.mark.parametrize(("typed", "meant"), [("1S", "AS"), ("11h", "JH"), ("12♦", "QD"), ("13C", "KC")])
def test_the_numbers_on_finnish_cards_get_a_suggestion(typed, meant):
    with pytest.raises(tutor.NotationError, match=f"Did you mean {meant[0]}") as caught:
        tutor.Card(typed)
    assert caught.value.values["meant"] == meant


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("AS ? KS", "card 2: “?” is not"),
        ("AS ... KS", "card 2"),
        ("A♠K", "“A♠K” is not"),
        ("♠A♥", "“♠A♥” is not"),
        ("кс", "Write KC or KS in Latin"),
        ("џокер", "either joker"),
    ],
)
def test_what_has_no_one_reading_is_not_guessed(typed, said):
    with pytest.raises(tutor.NotationError) as caught:
        tutor.cards(typed)
    assert said in str(caught.value)


@pytest.mark.parametrize("typed", [None, 5, b"AS", {"AS": 1}])
def test_what_is_not_cards_is_refused(typed):
    with pytest.raises(tutor.NotationError, match="Cards are needed"):
        tutor.cards(typed)


def test_a_card_is_one_unchanging_object():
    card = tutor.Card("JD")
    assert (card.rank, card.suit) == (11, "D")
    assert pickle.loads(pickle.dumps(card)) is copy.deepcopy(card) is card
    with pytest.raises(AttributeError):
        card.rank = 14


def test_one_copy_of_a_twin_is_taken_at_a_time():
    assert str(without(tutor.cards("AS KS AS"), tutor.Card("AS"))) == "KS AS"


def test_quoted_input_is_short_and_on_one_line():
    assert shorten("a\nb") == "a b"
    assert shorten("x" * 1000) == "x" * 39 + "…"
    assert shorten(10**5000) == "…"
