import pytest

import tutor
from tests.support.driver import Driver, text_of
from tests.support.editor import Editor
from tutor import widgets
from tutor.analysis import solving
from tutor.files import store
from tutor.text.words import signed


def think(driver):
    driver.press("best-play")
    driver.wait()
    return driver


def on_cards(driver):
    badges = {
        node[1]["data-card"]: node[2:] for node in driver.nodes("hand")[0][2:] if "data-card" in node[1]
    }
    return {
        card: text_of(badge)
        for card, parts in badges.items()
        for badge in parts
        if "worth" in badge[1].get("class", "")
    }


def solved(deal):
    return {str(row.move): signed(row.points) for row in tutor.solve(deal)}


@pytest.fixture(scope="module")
def slip():
    """A seeded ending in which the leader, "You", is sure of the bid, and then lets it go."""
    for seed in range(200):
        deal = tutor.new_deal(
            "flipswitch", names=["You", "Ana", "Mia"], hand_size=3, seed=seed, moves="bid 1 bid 1 bid 1"
        )
        rows = tutor.solve(deal)
        if rows[0].points == 30 > rows[-1].points:
            return deal.play(rows[-1].move)
    raise AssertionError("no such seed")


def test_the_example_gets_its_answer_and_the_line_that_proves_it():
    editor = Editor()
    editor.press("begin:last-trick")
    deal, rows = editor.screen.deal, tutor.solve(editor.screen.deal)
    assert on_cards(think(editor)) == solved(deal)
    assert rows[0].points > rows[-1].points
    assert "Seeing all the cards, " in editor.text("best-play")
    editor.press(f"line:{rows[0].move}")
    editor.wait()
    assert editor.screen.play.shown.scores[0] == rows[0].points
    editor.press("undo")
    assert editor.screen.deal == deal


@pytest.mark.parametrize("step", [3, 4], ids=["before", "after"])
def test_a_swing_is_told(slip, step):
    driver = think(Driver(widgets.Stepper(slip, step=step)))
    assert on_cards(driver) == solved(slip.history()[step])
    assert "you can no longer be sure of your bid." in driver.text("best-play")


def test_a_line_is_played_out_aside_and_back_closes_it(slip):
    widget, best = widgets.Stepper(slip, step=3), tutor.solve(slip.previous)[0]
    driver = think(Driver(widget))
    driver.press(f"line:{best.move}")
    driver.wait()
    assert "30" in text_of(driver.nodes(data_seat=0)[0])
    assert (widget.deal, widget.step, driver.page["layers"]) == (slip, 3, 1)
    driver.back()
    assert on_cards(driver) == solved(slip.previous)


def test_closed_hands_stay_closed(slip):
    driver = Driver(widgets.Stepper(slip, step=4, open_hands=False))
    seen = [node[1]["data-card"] for node in driver.nodes() if "data-card" in node[1]]
    think(driver)
    assert [node[1]["data-card"] for node in driver.nodes() if "data-card" in node[1]] == seen
    assert not driver.nodes("worth") + driver.nodes("best-worth")
    assert "Open the hands" in driver.text("best-play")


def test_a_level_does_not_offer_it(slip):
    level = {"id": "w", "title": "W", "prompt": "Look.", "goal": "watch", "deal": slip}
    driver = Driver(widgets.Lesson(level))
    assert driver.action("next")
    assert not driver.nodes(key="best-play")


def test_a_typed_hand_gets_the_coachs_bid_as_an_estimate(monkeypatch):
    monkeypatch.setattr(solving, "MAX_POSITIONS", 30_000)
    editor = Editor(
        'game = "flipswitch"\nhands = ["JH JD AH KH QH AS AC 9D 10C 9S", "", "", ""]\nstock = "9H"'
    )
    editor.press("best-play")
    editor.tick()
    assert editor.action("bid:3")  # the table answers meanwhile
    assert "Trying every line" in editor.text("best-play")
    editor.wait()
    best = tutor.advise(editor.screen.deal.view(0)).best
    assert "estimate" in editor.text("best-play")
    assert "tt-best-worth" in editor.nodes(key=f"bid:{best.tricks}")[0][3][1]["class"]


@pytest.mark.slow
def test_each_keep_has_its_result():
    deal = tutor.new_deal("tikkipokka", players=2, seed=3, moves="keep")
    editor = think(Editor(store.dumps(deal)))
    lines = {
        node[1]["key"][5:]: text_of(node[3])
        for node in editor.nodes("small")
        if node[1]["key"].startswith("line:")
    }
    assert lines == solved(deal)
    assert text_of(editor.nodes(key="exchange")[0][3]) == lines["keep"]


def test_the_review_has_it_and_comes_back_with_it():
    driver = Driver(widgets.App(), "#/play")
    for key in ("game:tikkipokka", "players:2", "start"):
        driver.press(key)
    while not driver.action("review"):
        cards = [card for card in driver.nodes("card") if "data-lands" in card[1]]
        driver.do(driver.action("exchange") or (cards[0][1] if cards else driver.page["timer"])["on"])
    driver.press("review")
    driver.wait()
    for key in ("trick:0", "next", "next"):
        driver.press(key)
    if not on_cards(think(driver)):  # the other seat leads
        driver.press("next")
        driver.wait()
    figures = on_cards(driver)
    driver.press(f"line:{next(iter(figures))}")
    driver = Driver(widgets.App(), driver.route, driver.storage)
    driver.wait()
    assert "not what happened" in driver.text("stage-text")
    driver.back()
    driver.wait()
    assert on_cards(driver) == figures


def test_a_small_typed_hand_gets_the_coachs_bid_beside_the_sure_figures():
    editor = think(Editor('game = "flipswitch"\nhand_size = 3\nhands = ["JH AS 9C", "", ""]\nstock = "9H"'))
    best = tutor.advise(editor.screen.deal.view(0)).best
    assert editor.action(f"line:{best}")
    assert f"the coach’s estimate is that “{best}” is best" in editor.text("best-play")
