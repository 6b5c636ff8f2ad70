"""A lost or slow kernel, a restarted server and a phone that wakes up."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import servers
from tests.support.pages import control, press, settle, store, visit
from tests.support.visitors import http
from tutor.ui.screens.play.seated import new_seated_match

LOST = "WebSocket|ERR_CONNECTION|ERR_EMPTY_RESPONSE|404|[Kk]ernel|Failed to fetch"


def drawn_hand(page):
    return re.sub(r"@\d+", "", page.locator(".tt-hand").inner_html())  # each kernel has its own stamps


def start_a_match(page, server):
    visit(page, server, "#/play")
    for key in ("game:tikkipokka", "pace:manual", "start", "card:0", "card:3"):
        press(page, key)
    return drawn_hand(page)


def assert_resumes(page, hand):
    expect(page.locator(".tt-lost")).to_have_text("", timeout=90_000)
    settle(page)
    assert drawn_hand(page) == hand
    press(page, "exchange")
    expect(page.locator("[data-seat='0']")).to_contain_text("drew 3")


def lose_patience(page):
    """Skip the seconds for which the page waits for an answer."""
    page.clock.fast_forward(9000)


def test_seven_pages_come_back_after_a_restart(new_page):
    pages, port = (
        [new_page(360, 740, allow=f"{LOST}|widget model not found") for _ in range(7)],
        servers.free_port(),
    )
    with servers.serve(port=port) as server:
        pages[0].clock.install()
        hand = start_a_match(pages[0], server)
        for players, page in enumerate(pages[1:], 2):
            page.clock.install()
            visit(page, server, "#/play")
            press(page, f"players:{players}")
    for page in pages:
        control(page, "hint" if page is pages[0] else "lang:en").click()
        lose_patience(page)
        expect(page.locator(".tt-lost")).to_contain_text("The connection is lost")
    with servers.serve(port=port):
        assert_resumes(pages[0], hand)
        for players, page in enumerate(pages[1:], 2):
            expect(page.locator(".tt-lost")).to_have_text("", timeout=90_000)
            expect(control(page, f"players:{players}")).to_have_attribute("aria-pressed", "true")


def test_a_phone_wakes_to_find_its_kernel_gone(new_page, server):
    page = new_page(360, 740, allow=LOST)
    page.clock.install()
    hand = start_a_match(page, server)
    for kernel in server.kernels():
        kernel.kill()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    lose_patience(page)
    expect(page.locator(".tt-lost")).to_contain_text("The connection is lost")
    assert_resumes(page, hand)


@pytest.mark.parametrize("kernel_ends", [False, True], ids=["briefly", "until its kernel is freed"])
def test_a_page_frozen_in_the_middle_of_a_case_goes_on(kernel_ends, new_page, server):
    page = new_page(360, 740, allow=LOST)
    page.clock.install()
    visit(page, server, "#/referee")
    for card in ("9H", "AC", "KH"):
        press(page, f"pick:{card}")
    kernel = page.evaluate("JSON.parse(document.getElementById('jupyter-config-data').text).kernelId")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
    if kernel_ends:
        http().post(f"{server.url}voila/api/shutdown/{kernel}").raise_for_status()
    devtools.send("Page.setWebLifecycleState", {"state": "active"})
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    if kernel_ends:
        with page.expect_event("load"):
            lose_patience(page)
    settle(page)
    for key in ("pick:9H", "pick:QS", "pick:10C", "go"):
        press(page, key)
    expect(page.locator(".tt-headline")).to_have_text("Player 1 wins with A♣")


def test_a_slow_step_is_not_taken_for_a_lost_kernel(page, tmp_path):
    done = tmp_path / "done"
    code = f"""
import os, time
from tutor.widgets import App
app = App()
@app.on_msg
def dawdle(widget, message, buffers):
    while message.get("do", "").startswith("lang") and not os.path.exists({str(done)!r}):
        time.sleep(0.05)
app
"""
    with servers.serve_notebook(
        servers.write_notebook(tmp_path / "slow.ipynb", code), max_visitors=1
    ) as server:
        page.clock.install()
        visit(page, server, "#/level/fs-first-trick")
        page.wait_for_selector("[data-key=hint][data-on]")
        page.evaluate("window.firstVisit = true")
        press(page, "lang:en")  # answered, and then the kernel stays busy
        control(page, "hint").click()
        for _ in range(3):
            with page.expect_response("**/api/kernels/*"):
                lose_patience(page)
        expect(page.locator(".tt-lost")).to_have_text("")
        done.touch()
        expect(page.locator(".tt-hint")).to_be_visible()
        assert page.evaluate("window.firstVisit")


def test_a_legal_card_leaves_the_hand_before_a_slow_answer(page, server):
    store(page, match=on_turn_with_a_forbidden_card().packed())
    visit(page, server, "#/play")
    legal = page.locator(".tt-hand [data-on]:not(.tt-dimmed)").first
    card = legal.get_attribute("data-card")
    with server.paused():
        page.locator(".tt-hand .tt-dimmed").first.click()
        page.wait_for_timeout(300)  # a legal card would have left by now
        expect(page.locator(".tt-ahead")).to_have_count(0)
        legal.click()
        expect(page.locator(".tt-slot.tt-near .tt-ahead")).to_have_attribute("data-card", card)
    settle(page)
    assert page.locator(".tt-stage-text > .tt-told > p").all_inner_texts() != []
    expect(page.locator(".tt-slot.tt-near .tt-played")).to_have_attribute("data-card", card)
    expect(page.locator(".tt-ahead, [data-gone]")).to_have_count(0)


def on_turn_with_a_forbidden_card():
    now = new_seated_match("flipswitch", 4, "club", "manual", None, 1)
    while now.pause or now.deal.phase != "play" or len(now.deal.legal_moves()) > 4:
        now = now.advanced() if now.pause else now.play(now.deal.legal_moves()[0])
    return now
