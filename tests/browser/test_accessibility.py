"""The course, match and explorer screens: axe, and the width of a phone and of a page at 200% zoom."""

import pytest

import tutor
from tests.support.pages import assert_fits, go, hurry, play_until, press, store, visit
from tutor.files import links
from tutor.files.store import dumps
from tutor.teaching.course import built_in
from tutor.ui.screens.play.seated import new_seated_match

PAGES = [
    *("", "learn", "learn/flipswitch", "learn/tikkipokka", "progress", "drill/tikkipokka", "nowhere", "play"),
    *("explore/ranking", "explore/score", "explore/poker", "exam/flipswitch", "teach", "hand-in"),
]


# 640 px is a 1280 px window at 200%.
@pytest.mark.parametrize(
    ("lang", "width", "dark"), [("en", 1280, False), ("sr", 640, True), ("fi", 360, False)]
)
def test_every_screen(lang, width, dark, new_page, app, axe):
    page = new_page(width, 720 if width != 640 else 400)
    hurry(page)
    visit(page, app, query=f"?lang={lang}")
    if dark:
        page.evaluate("document.body.dataset.jpThemeLight = 'false'")

    def check():
        axe(page)
        assert_fits(page)

    one_of_each_goal = {level.goal.type: f"level/{level.id}" for level in built_in()}
    for route in [*PAGES, *one_of_each_goal.values()]:
        go(page, f"#/{route}")
        check()
    go(page, "#/play")
    for game, players in (("flipswitch", 7), ("tikkipokka", 4)):
        for key in (f"game:{game}", f"players:{players}", "start", "hint"):
            press(page, key)
        check()
        play_until(page, "[data-key=review][data-on]")
        for window in ("show-cards", "scores", "log", "options"):
            press(page, window)
            check()
            press(page, "leave-now" if window == "options" else "dialog")


@pytest.mark.parametrize("players", range(2, 8))
def test_every_seat_and_card_is_on_a_phones_screen(players, new_page, app):
    page = new_page(360, 640)
    store(page, match=new_seated_match("flipswitch", players, "club", "manual", None, 1).packed())
    visit(page, app, "#/play")
    assert_fits(page)
    boxes = [part.bounding_box() for part in page.locator(".tt-plate, .tt-hand > *, [data-key=next]").all()]
    assert len(boxes) > players + 5
    for place, box in enumerate(boxes):
        assert 0 <= box["x"] <= 360 - box["width"]
        assert 0 <= box["y"] <= 640 - box["height"]
        assert box["width"] >= 44
        for other in boxes[:place]:
            apart = [
                box[at] >= other[at] + other[size] - 0.5 or other[at] >= box[at] + box[size] - 0.5
                for at, size in (("x", "width"), ("y", "height"))
            ]
            assert any(apart)


@pytest.mark.parametrize("lang", ["en", "sr", "fi"])
def test_seven_plates_are_whole_and_open_hands_lie_apart_on_a_phone(lang, new_page, app):
    deal = tutor.new_deal("flipswitch", players=7, seed=2, moves="bid 1 " * 7)
    page = new_page(360, 640)
    visit(page, app, f"#/deal/{links.pack(dumps(deal))}", f"?lang={lang}")
    words = page.locator(".tt-plate :is(.tt-name, .tt-status)")
    assert words.evaluate_all("all => all.map(its => its.scrollWidth <= its.clientWidth)") == [True] * 14
    go(page, "#/level/tp-whole-deal")
    left = page.locator("[data-seat='1'] .tt-card").last.bounding_box()
    right = page.locator("[data-seat='2'] .tt-card").first.bounding_box()
    assert right["x"] - left["x"] - left["width"] > left["width"] / 2
