"""Matches: whole ones in real Voilà, and interruptions at every kind of pause."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

import tutor
from tests.support.pages import (
    LEGAL_MOVE,
    control,
    hurry,
    play_until,
    press,
    reload,
    settle,
    store,
    stored,
    visit,
)
from tutor.registry import GAMES
from tutor.ui.screens.play.seated import SeatedMatch, new_seated_match


def seated(page):
    settle(page)
    return SeatedMatch.unpacked(stored(page, "match"))


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match(game, page, server, axe):
    hurry(page)
    store(page, match=new_seated_match(game, 3, "club", "fast", None, 1).packed())
    visit(page, server, "#/play")
    play_until(page, ".tt-champion")
    assert seated(page).match.winners
    axe(page)
    press(page, "review")
    expect(page.locator(".tt-verdict")).to_be_visible()
    axe(page)


def paused_at(game, pause):
    """A match in which the learner has moved, stopped at that pause."""
    now = new_seated_match(game, 4, "club", "normal", None, 1)
    while now.pause != pause or not now.undone():
        now = now.advanced() if now.pause else now.play(now.deal.legal_moves()[0])
    return now


def hold_pauses(page):
    """Pauses never run out by themselves; `window.pauses` has every one begun, to be ended late."""
    page.add_init_script(
        "{ const wait = setTimeout; window.pauses = []; window.setTimeout = (run, ms, ...rest) => "
        "String(run).includes('timer.on') ? -pauses.push(run) : wait(run, ms, ...rest) }"
    )


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("pause", ["opponent", "trick", "deal"])
def test_interruptions_during_a_pause(game, pause, page, app):
    before = paused_at(game, pause)
    hold_pauses(page)
    store(page, match=before.packed())
    visit(page, app, "#/play")

    def again():
        page.evaluate("text => localStorage.setItem('trick-tutor:match', text)", before.packed())
        reload(page)

    table = page.locator(".tt-table").inner_html()
    reload(page)
    assert page.locator(".tt-table").inner_html() == table
    page.evaluate("pauses[0](); pauses[0]()")  # as when two views both fire
    assert seated(page) == before.advanced()

    again()
    control(page, "undo").dblclick(delay=60)
    page.evaluate("pauses[0]()")
    assert seated(page) == before.undone()

    for key in ("options", "leave-now", "start"):
        press(page, key)
    fresh = seated(page)
    page.evaluate("pauses[0]()")
    assert seated(page) == fresh
    assert fresh.deal.moves == ()

    if pause == "deal":
        again()
        control(page, "deal-now").dblclick(delay=60)
        page.evaluate("pauses[0]()")
        assert seated(page) == before.dealt()


def test_a_double_click_on_a_twin_plays_one_card(page, app):
    # Ana can only answer, so the learner is on lead again before the second click.
    deal = tutor.new_deal("flipswitch", hands=["AS AS", "9S"], stock="9H", hand_size=2, moves="bid 1 bid 1")
    hurry(page)
    store(page, match=SeatedMatch(tutor.Match((deal,), 0)).packed())
    visit(page, app, "#/play")
    page.locator(LEGAL_MOVE).first.dblclick(delay=200)
    page.wait_for_selector(LEGAL_MOVE)
    assert seated(page).deal.hands[0] == tutor.cards("AS")


def test_a_double_click_marks_a_card_once(page, app):
    store(page, match=new_seated_match("tikkipokka", 2, "club", "manual", None, 1).packed())
    visit(page, app, "#/play")
    control(page, "card:0").dblclick(delay=100)
    settle(page)
    reload(page)
    expect(control(page, "exchange")).to_have_text("Exchange 4 cards")


def test_back_closes_what_is_on_top_before_it_leaves_the_table(page, server):
    store(page, match=replace(paused_at("tikkipokka", "deal"), pace="manual").packed())
    visit(page, server, "#/learn")
    page.get_by_role("link", name="Play", exact=True).click()
    for key in ("review", "play-on", "log"):
        press(page, key)
    for gone in ("dialog[open]", "[data-key=leave]", "[data-key=close-review]"):
        expect(page.locator(gone)).to_be_visible()
        page.go_back()
        expect(page.locator(gone)).to_have_count(0)
        expect(page).to_have_url(f"{server.url}#/play")
    page.go_back()
    expect(page.locator("h1")).to_have_text("Courses")
