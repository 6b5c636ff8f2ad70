import json

import pytest

import tutor
from tests.support import learner
from tests.support.driver import Driver
from tutor.core.match import Match
from tutor.files import links
from tutor.registry import GAMES
from tutor.teaching.progress import Progress
from tutor.text.words import card_name, card_text
from tutor.ui.screens.play.seated import SeatedMatch, new_seated_match
from tutor.widgets import App, Play

TABLES = [(game.id, players) for game in GAMES.values() for players in game.hand_sizes]


def at_table(game="flipswitch", **deal):
    play = Play(game)
    play.match = Match((tutor.new_deal(game, **deal),), 0)
    return Driver(play), play


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_whole_match(game, players):
    driver = Driver(play := Play(game, players=players, seed=players))
    learner.play_out(driver, lambda: driver.nodes("champion"))
    assert play.match.winners
    assert "timer" not in driver.page
    assert driver.action("deal-now") is None
    driver.press("scores")
    assert len([node for node in driver.nodes() if node[1].get("scope") == "row"]) > len(play.match.deals)
    assert ("tricks taken / bid" in driver.text("dialog")) == (game == "flipswitch")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_no_hidden_card_is_in_the_widget_state(game):
    driver = Driver(
        play := Play(game, seed=3),
        storage={"notes": json.dumps({"format": 1, "met": [f"{game}/{rule}" for rule in GAMES[game].rules]})},
    )

    def check():
        deal = play.match.deal
        known = {
            card for moment in deal.history() for card in (*moment.hands[0], getattr(moment, "turn_up", None))
        }
        known |= {card for move in deal.moves if move.kind != "keep" for card in move.cards}
        driver.press("log")
        # The ranking names every trump, whoever holds it.
        state = play.get_state()["_page"]
        for ranking in driver.nodes("ranking"):
            state = state.replace(json.dumps(ranking, separators=(",", ":")), "")
        driver.press("dialog")
        for card in set(GAMES[game].deck) - known:
            words = [
                f'"{card}"',
                f"face-{card}",
                *([card_name(card, "en"), json.dumps(card_text(card, "en"))[1:-1]] if card.suit else []),
            ]
            assert not [word for word in words if word in state]
        return deal.turn is None

    learner.play_out(driver, check)
    assert {key for key in play.get_state() if not key.startswith("_")} == {"layout", "tabbable", "tooltip"}


def test_a_click_acts_once_and_takes_the_twin_that_was_clicked():
    driver, play = at_table(hands=["AS AS KS", "9S"], stock="9H", hand_size=3, bidding=False)
    click = driver.action("card:1")
    driver.do(click)
    driver.do(click)
    assert len(play.match.deal.moves) == 1
    assert [node[1].get("data-card") for node in driver.nodes("hand")[0][2:]] == ["AS", None, "KS"]


def test_a_forbidden_card_gets_its_reason():
    driver, play = at_table(
        hands=["JD AS", "AH"], stock="9H", hand_size=2, bidding=False, leader=1, moves="AH"
    )
    assert driver.nodes(data_card="JD")[0][1]["aria-label"] == "jack of diamonds, Left Bower, playable"
    driver.card("AS")
    assert "Left Bower" in driver.text("bad")
    assert len(play.match.deal.moves) == 1


def test_the_exchange_button_counts_the_unmarked_cards():
    driver, play = at_table("tikkipokka", hands=["AS AH 9C 4D 2S", ""])
    assert "Exchange 5 cards" in driver.text("tray")
    for card in ("AS", "AH", "9C", "9C"):
        driver.card(card)
    assert "Exchange 3 cards" in driver.text("tray")
    places = [node[1]["key"] for node in driver.nodes("picked")]
    driver.press("exchange")
    assert str(play.match.deal.last_move) == "keep AS AH"
    assert [driver.nodes(key=place)[0][1]["data-card"] for place in places] == ["AS", "AH"]


def test_undo_returns_to_the_learners_move_and_the_same_cards_follow():
    driver = Driver(play := Play("tikkipokka", seed=2))
    driver.press("exchange")
    late = driver.page["timer"]["on"]
    driver.wait()
    first = play.match
    driver.press("undo")
    driver.do(late)
    assert play.match.deal.moves == ()
    driver.press("exchange")
    driver.wait()
    assert play.match == first


def test_a_late_tick_does_not_land_in_a_new_match():
    driver = Driver(play := Play(seed=1))
    driver.press("bid:3")
    late = driver.page["timer"]["on"]
    for key in ("options", "leave-now", "start", "bid:3"):
        driver.press(key)
    driver.do(late)
    assert len(play.match.deal.moves) == 1


def test_with_no_automatic_advance_nothing_moves_until_asked():
    driver = Driver(play := Play("tikkipokka", pace="manual", seed=1))
    learner.play_out(driver, lambda: "timer" in driver.page or len(play.match.deals) == 2)
    assert len(play.match.deals) == 2


def test_house_rules_from_the_form_reach_the_deal():
    driver = Driver(App(), "#/play")
    for key, value in [("players:7", ""), ("ties", "last"), ("promotion", "False"), ("start", "")]:
        driver.press(key, value)
    view = SeatedMatch.unpacked(driver.storage["match"]).deal.view(0)
    assert (view.players, view.rules.ties, view.rules.promotion) == (7, "last", False)


def test_a_reload_at_any_moment_shows_the_same_table_and_goes_on():
    storage = {"match": new_seated_match("tikkipokka", 2, "club", "normal", None, 5).packed()}
    driver, pauses = Driver(App(), "#/play", storage), set()

    def reloaded():
        again = Driver(app := App(), "#/play", dict(storage))
        assert again.text("table") == driver.text("table")
        assert again.page.get("timer", {}).get("ms") == driver.page.get("timer", {}).get("ms")
        app.close()
        seated = SeatedMatch.unpacked(storage["match"])
        pauses.add(seated.pause)
        return len(seated.match.deals) == 2

    learner.play_out(driver, reloaded)
    assert pauses == {None, "opponent", "trick", "deal"}


@pytest.mark.parametrize(
    ("text", "word"), [("1.xyz", "damaged"), (links.pack('{"kind":"match","format":2}'), "newer")]
)
def test_an_unreadable_match_is_kept_until_another_is_started(text, word):
    driver = Driver(App(), "#/play", {"match": text})
    assert word in driver.text("bad")
    assert driver.storage["match"] == text


def test_a_rule_gets_a_note_only_the_first_time():
    driver = Driver(Play(seed=1))
    driver.press("bid:3")
    assert "Bid your tricks" in driver.text("first-time")
    again = Driver(Play(seed=2), storage=driver.storage)
    again.press("bid:3")
    assert "Bid your tricks" not in again.text("first-time")


def test_a_rule_that_a_solved_level_taught_is_not_called_new():
    driver = Driver(Play(seed=1), storage={"progress": Progress({"fs-first-bid": 3}).for_browser()})
    driver.press("bid:3")
    assert "Bid your tricks" not in driver.text("first-time")


def test_a_deal_ends_with_the_learners_own_points():
    driver = Driver(Play(seed=1, pace="manual"))
    learner.play_out(driver, lambda: driver.action("deal-now"))
    assert driver.text("stage-text").startswith("You bid 3")


def test_a_hint_gives_every_bid_its_points_and_a_chart():
    driver = Driver(play := Play(seed=1))
    driver.press("hint")
    advice = tutor.advise(play.match.deal.view(0))
    assert advice.text in driver.text("advice")
    assert len(driver.nodes(scope="row")) == 8
    assert driver.nodes("chart")
    assert driver.nodes("hinted")[0][1]["key"] == f"bid:{advice.best.tricks}"


def test_the_exchange_hint_has_the_odds_of_all_32_keeps():
    driver, _ = at_table("tikkipokka", hands=["AS KS QS JS 2D", ""])
    driver.press("hint")
    driver.press("all-keeps")
    rows = driver.nodes("keeps")[0][2][2][3][2:]
    assert len(rows) == 32
    # Four spades to a royal flush: 12 pairs, 3 straights, 8 flushes and 1 straight flush in 47 draws.
    assert ["48.9", "25.5", "–", "–", "6.4", "17.0", "–", "–", "2.1"] in [
        [cell[2] for cell in row[4:]] for row in rows
    ]


@pytest.mark.slow
def test_the_review_finds_a_wild_bid_and_playing_on_leaves_the_match_alone():
    driver = Driver(play := Play(seed=1, pace="manual"))
    driver.press("bid:10")
    learner.play_out(driver, lambda: driver.action("review"))
    played = play.match
    driver.press("review")
    driver.wait()
    assert "A bid of 10 costs" in driver.text("bad")
    driver.press("play-on")
    learner.play_out(driver, lambda: driver.action("review"))
    driver.press("leave")
    driver.press("close-review")
    assert play.match == played
    assert driver.action("deal-now")


def test_a_finished_match_shows_the_standings_best_first():
    driver = Driver(play := Play("tikkipokka", players=3, seed=3))
    learner.play_out(driver, lambda: driver.nodes("champion"))
    totals = [int(row[3][2][2]) for row in driver.nodes("data")[0][2][3][2:]]
    assert totals == sorted(play.match.totals, reverse=True)
