import json
from pathlib import Path

import pytest

from tests.support.driver import Driver, text_of
from tutor.widgets import App

SAVED = Path(__file__).parents[1] / "files" / "saved" / "score-1.json"


def pad(names="Ana Boris Mia Eero", game="flipswitch", **more):
    page = Driver(App(), "#/score", **more)
    page.press(f"game:{game}")
    page.press(f"players:{len(names.split())}")
    for seat, name in enumerate(names.split()):
        page.press(f"name:{seat}", name)
    page.press("start")
    return page


def enter(page, **columns):
    for key, numbers in columns.items():
        for seat, number in enumerate(numbers):
            page.press(f"{key}:{seat}", str(number))
    if "tricks" in columns:
        page.press("enter")


def award(page, tikki, hand, *holders, deuce=False):
    page.press(f"tikki:{tikki}")
    page.press("deuce", str(deuce).lower())
    page.press("hand", hand)
    for place, seat in enumerate(holders):
        page.press(f"tie:{seat}" if place else f"holder:{seat}")
    page.press("enter")


def totals(page):
    *_, last = (node for node in page.nodes() if node[0] == "tr")
    return [text_of(cell) for cell in last[3:]]


def test_it_says_who_deals_and_scores_with_the_arithmetic():
    page = pad()
    assert page.text("dealing") == "Dealer: Eero. First to act: Ana. Cards each: 10. Minimum bid: 3."
    enter(page, bids=[4, 3, 4, 3], tricks=[2, 3, 5, 0])
    assert totals(page) == ["−10", "30", "25", "−15"]
    assert "Mia bid 4 and took 5. That is 1 trick over: 30 − 5 = 25." in page.text("told")
    assert page.text("dealing").startswith("Dealer: Ana. First to act: Boris.")


def test_tricks_that_do_not_add_up_are_refused_and_nothing_is_lost():
    page = pad()
    enter(page, bids=[4, 3, 4, 3], tricks=[2, 3, 5])
    assert "missing for: Eero" in page.text("bad")
    enter(page, tricks=[2, 3, 5, 1])
    assert "add up to 11, but this deal has 10" in page.text("bad")
    page.press("tricks:3", "0")
    page.press("enter")
    assert totals(page) == ["−10", "30", "25", "−15"]


def test_a_correction_can_end_the_match_early_and_be_corrected_again():
    page = pad("Ana Boris", "tikkipokka")
    award(page, 0, "straight-flush", 0)
    award(page, 1, "pair", 1)
    award(page, 1, "high-card", deuce=True)
    assert totals(page) == ["10", "6"]
    page.press("row:1")
    award(page, 0, "flush", 0)
    assert totals(page) == ["17", "0"]
    assert "Ana" in page.text("pad-end")
    assert "ended with deal 2" in page.text()
    assert not page.action("enter")
    page.press("row:1")
    page.press("remove")
    assert totals(page) == ["10", "3"]
    assert not page.nodes("pad-end")


def test_equal_hands_each_score_but_only_where_one_deck_has_them():
    page = pad("Ana Boris Mia", "tikkipokka")
    award(page, 2, "three-of-a-kind", 0, 1)
    assert "One deck cannot" in page.text("bad")
    award(page, 2, "two-pair")
    assert totals(page) == ["2", "2", "2"]


def test_bids_wait_through_the_referee_and_a_new_tab_and_tabs_follow_each_other():
    page = pad()
    enter(page, bids=[4, 3, 4, 3])
    page.open(page.nodes(key="referee")[0][1]["href"])
    assert page.nodes(href="#/score")
    page.storage.pop("work")
    other = Driver(App(), "#/score", page.storage)
    enter(other, tricks=[2, 3, 5, 0])
    page.open("#/score")
    page.press("bids:0", "9")  # from a stale copy
    assert totals(page) == totals(other) == ["−10", "30", "25", "−15"]


def test_an_unfinished_match_is_replaced_only_when_that_is_confirmed():
    page = pad()
    enter(page, bids=[4, 3, 4, 3], tricks=[2, 3, 5, 0])
    page.press("names")
    page.press("name:0", "<b>Anna")
    page.press("start")
    page.press("cancel")
    page.press("rename")
    assert "<b>Anna bid 4" in page.text("told")


def test_a_sheet_in_format_1_opens():
    page = Driver(App(), "#/score", {"score": SAVED.read_text(encoding="utf-8")})
    assert totals(page) == ["−10", "30", "25", "−15"]
    assert page.nodes(key="bids:1")[0][1]["value"] == "5"


@pytest.mark.parametrize("change", [{"format": 2}, {"rows": [{"bids": [1]}]}, {"rows": [{}]}, {"names": 3}])
def test_a_sheet_that_cannot_be_read_is_left_alone(change):
    text = json.dumps(json.loads(SAVED.read_text(encoding="utf-8")) | change)
    page = Driver(App(), "#/score", {"score": text})
    assert "stays as it is" in page.text("bad")
    assert page.storage["score"] == text


def test_the_figures_are_explained_and_mending_a_name_is_the_main_way_on():
    page = pad()
    enter(page, bids=[4, 3, 4, 3], tricks=[2, 3, 5, 0])
    assert "2/4" in page.text("data")
    assert "tricks taken / bid" in page.text("lead")
    page.press("names")
    assert page.text("primary") == "Save the names and go on"


def test_a_second_holder_replaces_the_first():
    page = pad("Ana Boris Mia", "tikkipokka")
    page.press("holder:0")
    award(page, 2, "pair", 1)
    assert totals(page) == ["0", "1", "2"]


def test_a_removed_deal_can_be_put_back_even_after_a_reload():
    page = pad("Ana Boris", "tikkipokka")
    award(page, 0, "pair", 0)
    award(page, 1, "flush", 1)
    before = page.text("data")
    for _ in range(2):
        page.press("row:0")
        page.press("remove")
    page = Driver(App(), "#/score", page.storage)
    page.press("undo")
    page.press("undo")
    assert page.text("data") == before
    assert not page.action("undo")


def dispute(page, typed):
    page.open("#/score/referee/flipswitch")
    page.press("typed", typed)
    page.press("enter")


@pytest.mark.parametrize("new_sheet", [False, True])
def test_the_referee_starts_each_deal_afresh_with_the_pads_players(new_sheet):
    page = pad()
    dispute(page, "9H AC 9H")
    page.press("go")  # the stock ran out
    page.open("#/score")
    dispute(page, "KC 10C")
    assert page.text("headline") == "Boris wins with 9♥"
    page.press("go")
    assert page.nodes(key="leader:1")[0][1]["aria-pressed"] == "true"
    page.open("#/score")
    if new_sheet:
        page.press("names")
        page.press("start")
    else:
        enter(page, bids=[4, 3, 4, 3], tricks=[2, 3, 5, 0])
    dispute(page, "9S AD KD QD 10D")
    assert not page.action("restock")
    assert page.text("headline") == f"{'Ana' if new_sheet else 'Boris'} wins with A♦"
    page.press("leader:3")
    assert page.text("headline") == "Eero wins with A♦"


def test_the_pad_and_the_referee_stand_side_by_side():
    page = Driver(App(), "#/referee")
    assert [text_of(tab) for tab in page.nodes("table-tabs")[0][2:]] == ["Referee", "Score pad"]
    assert page.nodes(key="score")[0][1]["href"] == "#/score"
    page.open("#/score")
    assert page.nodes(key="referee")[0][1]["href"] == "#/referee"
    assert pad().nodes(key="referee")[0][1]["href"] == "#/score/referee/flipswitch"


def test_namesakes_are_told_apart():
    page = pad(names="Ana Boris ana")
    assert "Dealer: ana (3). First to act: Ana (1)." in page.text("dealing")
    page.open("#/score/referee/flipswitch")
    assert [text_of(page.nodes(key=f"leader:{seat}")[0]) for seat in range(3)] == [
        "Ana (1)",
        "Boris",
        "ana (3)",
    ]


def test_a_refusal_names_no_key_of_a_file():
    page = pad(names="Ana " + "x" * 99)
    assert page.text("notice").startswith("A name")
    page.open("#/referee")
    page.press("typed", "9H 9H 9H 9H")
    page.press("enter")
    assert page.text("notice").startswith("card ")
