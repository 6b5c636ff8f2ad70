from collections import Counter
from xml.etree import ElementTree

import pytest

import tutor
from tests.support.positions import TABLES, random_deal
from tests.support.worked import trick_deal
from tutor.text import LANGUAGES


def face_up(picture):
    return Counter(
        tutor.Card(node.get("data-card"))
        for node in ElementTree.fromstring(picture.svg).iter()
        if node.get("data-card")
    )


def words(picture):
    return list(ElementTree.fromstring(picture.svg).itertext())


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_seat_sees_its_hand_and_the_table_and_no_more(game, players):
    for number, deal in enumerate(random_deal(game, 1, players=players).history()[:-1:3]):
        seat, lang = number % players, LANGUAGES[number % 3]
        own, whole = tutor.picture(deal, seat, lang), tutor.picture(deal, lang=lang)
        assert own == tutor.picture(deal.view(seat), lang=lang)
        table = face_up(whole) - Counter(card for hand in deal.hands for card in hand)
        assert face_up(own) == table + Counter(deal.hands[seat])
        trick = deal.trick or (deal.tricks[-1] if deal.tricks else ())
        turned = (
            [deal.turn_up, *(play.before for play in trick if play.effect in ("flip", "switch"))]
            if game == "flipswitch"
            else []
        )
        assert table == Counter([*(play.card for play in trick), *turned])


def test_it_says_who_played_what_the_flips_and_who_wins():
    picture = tutor.picture(trick_deal("AC KH 9H 10C", "9H QS"))
    title, *drawn = words(picture)
    assert (
        "Turn-up: nine of hearts, queen of spades. Trick: Ana – ace of clubs, Boris – king of hearts" in title
    )
    assert {"Trump: spades ♠", "wins", "Twin", "Ana wins with A♣."} <= set(drawn)


def test_a_finished_tikkipokka_deal_shows_every_poker_hand():
    deal = random_deal("tikkipokka", 2, players=3)
    assert set(face_up(tutor.picture(deal, 0))) == {play.card for trick in deal.tricks for play in trick}


def test_names_stay_text_and_the_file_is_the_svg(tmp_path):
    picture = tutor.picture(tutor.new_deal("tikkipokka", names=["<b>&", "Ana"], seed=1))
    assert "<b>&" in words(picture)
    picture.save(tmp_path / "deal.svg")
    assert (tmp_path / "deal.svg").read_text(encoding="utf-8").strip() == picture.svg == picture._repr_svg_()


@pytest.mark.parametrize("thing", ["as jd", tutor.cards("AS JD"), ["AS", tutor.Card("JD")]])
def test_cards_in_any_form(thing):
    assert face_up(tutor.picture(thing)) == Counter(tutor.cards("AS JD"))


def test_bad_input_is_named():
    deal = tutor.new_deal("tikkipokka", seed=1)
    for arguments, cause in [
        ((deal, 4), "no seat “4”"),
        ((deal.view(0), 1), "Only a deal"),
        (("XX",), "not a card"),
    ]:
        with pytest.raises(tutor.TutorError, match=cause):
            tutor.picture(*arguments)


def test_a_picture_uses_nothing_that_converters_misread():
    svg = tutor.picture("10H AS").svg
    assert "height:auto" not in svg  # CairoSVG draws nothing
    assert "textLength" not in svg  # librsvg ignores it


def test_marks_are_drawn_and_spoken_and_none_shows_a_hidden_card():
    deal = tutor.new_deal("flipswitch", hands=["JD 10C", "AH 9C"], stock="9H", hand_size=2)
    marked = tutor.picture(deal, 0, marks=["10♣", "jd -> Turn-up"])
    assert marked.svg.count("#ff8a3d") == 2
    assert "Marked: ten of clubs" in marked.title
    assert "An arrow from jack of diamonds" in marked.title
    assert "#ff8a3d" in tutor.picture(deal, marks="1:AH").svg
    assert "#ff8a3d" in tutor.picture("JD JH", marks="JD > JH").svg
    with pytest.raises(tutor.TutorError, match="nothing that is in sight"):
        tutor.picture(deal, 0, marks="1:AH")
