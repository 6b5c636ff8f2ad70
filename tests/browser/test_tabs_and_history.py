"""Two tabs on one match, and the browser's Back."""

from playwright.sync_api import expect

from tests.support.pages import control, play_until, press, reload, settle, store, stored, visit
from tutor.ui.screens.play.seated import SeatedMatch, new_seated_match


def at_a_match(page, app, pace="manual"):
    store(page, match=new_seated_match("tikkipokka", 2, "club", pace, None, 1).packed())
    visit(page, app, "#/play")


def back(page):
    page.evaluate(
        "new Promise((done) => { addEventListener('popstate', done, { once: true }); history.back() })"
    )
    settle(page)


def test_two_tabs_on_one_match_follow_each_other_and_a_deaf_one_overwrites_nothing(page, app):
    at_a_match(page, app)
    other = page.context.new_page()
    other.add_init_script(
        "addEventListener('storage', (event) => window.deaf && event.stopImmediatePropagation(), true)"
    )
    visit(other, app, "#/play")
    press(page, "exchange")
    expect(other.locator(".tt-status").last).to_have_text("drew 5")

    other.evaluate("window.deaf = true")
    press(page, "next")
    page.locator(".tt-hand [data-on]").first.click()
    settle(page)
    newer = stored(page, "match")
    press(other, "undo")
    assert stored(page, "match") == newer
    assert len(SeatedMatch.unpacked(newer).deal.moves) == 3
    expect(other.locator(".tt-hand [data-card]")).to_have_count(4)


def test_back_closes_windows_reviews_and_the_lobby_in_a_fresh_tab(page, app):
    at_a_match(page, app, "fast")
    press(page, "scores")
    reload(page)
    expect(page.locator("dialog[open]")).to_be_visible()
    back(page)
    expect(page.locator("dialog")).to_have_count(0)

    press(page, "options")
    press(page, "leave-now")
    expect(page.locator(".tt-lobby")).to_be_visible()
    back(page)
    play_until(page, "[data-key=review][data-on]")
    press(page, "review")
    press(page, "play-on")
    back(page)
    expect(control(page, "close-review")).to_be_visible()
    press(page, "close-review")
    assert page.evaluate("history.state.layers") == 0
    assert page.url.endswith("#/play")


def test_a_look_at_the_rulebook_leaves_a_solved_level_as_it_was(page, app):
    visit(page, app, "#/level/fs-first-trick")
    page.wait_for_selector(".tt-hand [data-on]")
    for _ in range(3):
        press(page, "hint")
    page.locator(".tt-hand .tt-hinted").click()
    page.locator(".tt-note.tt-good .tt-chip").first.wait_for()
    words = page.locator(".tt-stage-text").inner_text()
    page.locator(".tt-note.tt-good .tt-chip").first.click()
    page.get_by_role("link", name="See it in the rulebook").click()
    expect(page.locator(".tt-rule-text")).to_be_visible()
    back(page)
    expect(page.locator("dialog")).to_have_count(0)
    assert page.locator(".tt-stage-text").inner_text() == words
