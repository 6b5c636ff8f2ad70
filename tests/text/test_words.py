import pytest

import tutor
from tutor.core.moves import parse_move
from tutor.games.tikkipokka.engine.poker import COMBINATIONS
from tutor.text import LANGUAGES, words
from tutor.text.voice import Voice


@pytest.mark.parametrize(
    ("lang", "short", "long"),
    [
        ("en", "Q♠ 10♥ Benny Clown", "queen of spades"),
        ("sr", "Q♠ 10♥ Beni Klovn", "dama pik"),
        ("fi", "Q♠ 10♥ Benny Klovni", "patakuningatar"),
    ],
)
def test_cards(lang, short, long):
    cards = tutor.cards("QS 10H BENNY CLOWN")
    assert words.cards_text(cards, lang) == short
    assert tutor.cards(short) == cards  # what is shown can be typed back
    assert words.card_name(cards[0], lang) == long


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_two_things_share_a_name(lang):
    assert len({words.card_name(card, lang) for card in tutor.core.cards.FACES}) == 54
    assert len({words.combination_name(name, lang) for name in COMBINATIONS}) == 9
    assert len({words.suit_name(suit, lang) for suit in (*"SHDC", None)}) == 5


def test_moves():
    moves = ["JD", "bid 4", "switch QC", "flip", "keep AS KS", "keep"]
    shown = ["J♦", "bid 4", "switch Q♣", "flip", "keep A♠ K♠", "keep nothing"]
    assert [words.move_text(parse_move(move), "en") for move in moves] == shown


def test_seats():
    names = ("you", "", "Ana", "Sinä")
    assert [words.seat_name(names, seat, "sr") for seat in range(4)] == ["Ti", "Igrač 2", "Ana", "Ti"]
    assert words.seat_name(names, 2, "en", you=2) == "You"


def test_signed():
    assert [words.signed(points) for points in (-10, 0, 30)] == ["−10", "0", "30"]


def test_a_name_keeps_its_small_letter():
    assert Voice("en", ("ana",)).say("flipswitch-first", 0) == "ana goes first."
