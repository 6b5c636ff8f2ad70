"""A question's table shows what the question is about, and nothing else."""

import pytest

from tests.support.driver import Driver, text_of, walk
from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.course import find
from tutor.widgets import App


def at(route, lang="en"):
    driver = Driver(App(), f"#/{route}", languages=[lang])
    driver.wait()
    return driver


def cards_in(node):
    return [each[1]["data-card"] for each in walk(node) if "data-card" in each[1]]


def test_a_prediction_shows_its_cards_once_and_no_hand():
    driver = at("level/fs-old-trumps")
    assert driver.text("goal") == "Who takes this trick?"
    assert len(driver.nodes("coming")) == 2
    assert not driver.nodes("hand")
    assert "Still to come – Boris: 10♠; Mia: 9♦." in Attempt(find("fs-old-trumps")).settle().goal("en")


def test_a_trick_that_is_all_to_come_says_who_leads():
    (slot,) = [slot for slot in at("level/fs-circus-trick").nodes("slot") if "led" in text_of(slot)]
    assert slot[1]["key"] == f"slot:{find('fs-circus-trick').position.turn}"


def test_a_count_shows_the_table_that_it_asks_about():
    driver = at("level/fs-deal-sizes")
    assert len(driver.nodes("packet")) == 6
    assert not driver.nodes("hand")
    assert not driver.text("strip")


@pytest.mark.parametrize("game", ["flipswitch", "tikkipokka"])
def test_a_count_of_some_cards_shows_those_cards(game):
    driver = at(f"drill/{game}/deck")
    goal = driver.widget._session.screen.inner.lesson.goal
    assert cards_in(driver.nodes("overlay")[0]) == [str(card) for card in goal.cards or ()]


def test_who_leads_next_shows_the_seats_alone():
    driver = at("level/fs-deal-passes-left")
    plates = [text_of(plate) for plate in driver.nodes("round-table")[0][2:-1]]
    assert plates == ["You", "Anawon the last trick", "Borisled first", "Mia"]
    assert driver.text("goal") == "First lead of this deal: Boris. Who leads the next deal?"
    assert not driver.nodes("hand")


def test_poker_hands_that_have_been_played_lie_in_rows():
    driver = at("level/tp-only-the-best")
    assert driver.text("goal") == "How many points do you get for this deal?"
    assert [text_of(row) for row in driver.nodes("told-hand")][1] == "Ana7744J"


def test_only_the_bid_buttons_say_that_a_short_deal_has_no_minimum():
    driver = at("level/fs-first-bid")
    assert driver.text("stage").count("no minimum bid") == driver.text("ask-bid").count("no minimum bid") == 1
    assert "no minimum bid" in Attempt(find("fs-first-bid")).goal("en")  # for paper and for the ear
    for rule in ("match-end", "score-over", "deal"):
        assert "no minimum bid" not in at(f"drill/flipswitch/{rule}").text()


@pytest.mark.parametrize(
    ("lang", "words"), [("en", "bid 3, won 5"), ("sr", "prog. 3, štihovi 5"), ("fi", "lupaus 3, tikit 5")]
)
def test_a_plate_names_the_bid(lang, words):
    driver = at("level/fs-too-many", lang)
    driver.press("option:number 20")
    driver.wait()
    assert words in driver.text("near").replace("\u00a0", " ")


def test_a_hint_to_exchange_marks_the_cards_and_the_button_agrees():
    driver = at("drill/tikkipokka/exchange")
    for _ in range(3):
        driver.press("hint")
        driver.wait()
    assert [node[1]["data-card"] for node in driver.nodes("picked")] == [
        node[1]["data-card"] for node in driver.nodes("hinted") if "data-card" in node[1]
    ]
    driver.press("exchange")
    driver.wait()
    assert driver.nodes("cheer")
