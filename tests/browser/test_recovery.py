"""A lost or slow kernel, a restarted server and a phone that wakes up."""

from playwright.sync_api import expect

from tests.support import servers
from tests.support.pages import control, press, settle, store, visit
from tutor.ui.screens.play.seated import new_seated_match

LOST = "WebSocket|ERR_CONNECTION|ERR_EMPTY_RESPONSE|404|[Kk]ernel|Failed to fetch"


def start_a_match(page, server):
    visit(page, server, "#/play")
    for key in ("game:tikkipokka", "pace:manual", "start", "card:0", "card:3"):
        press(page, key)
    return page.locator(".tt-hand").inner_html()


def assert_resumes(page, hand):
    expect(page.locator(".tt-lost")).to_have_text("", timeout=90_000)
    settle(page)
    assert page.locator(".tt-hand").inner_html() == hand
    press(page, "exchange")
    expect(page.locator("[data-seat='0']")).to_contain_text("drew 3")


def test_a_restarted_server(new_page):
    page, port = new_page(allow=LOST), servers.free_port()
    with servers.serve(port=port) as server:
        hand = start_a_match(page, server)
    control(page, "hint").click()
    expect(page.locator(".tt-lost")).to_contain_text("The connection is lost")
    with servers.serve(port=port):
        assert_resumes(page, hand)


def test_a_phone_wakes_to_find_its_kernel_gone(new_page):
    page = new_page(360, 740, allow=LOST)
    with servers.serve() as server:
        hand = start_a_match(page, server)
        for kernel in server.kernels():
            kernel.kill()
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator(".tt-lost")).to_contain_text("The connection is lost")
        assert_resumes(page, hand)


def test_a_slow_step_is_not_taken_for_a_lost_kernel(page, tmp_path):
    code = (
        "import time; from tutor.widgets import App; from tutor.teaching.attempt import Attempt\n"
        "hint = Attempt.next_hint; Attempt.next_hint = lambda self: (time.sleep(12), hint(self))\n"
        "App()"
    )
    with servers.serve_notebook(servers.write_notebook(tmp_path / "slow.ipynb", code)) as server:
        visit(page, server)
        page.evaluate("window.firstVisit = true")
        press(page, "hint")
        expect(page.locator(".tt-hint")).to_be_visible()
        assert page.evaluate("window.firstVisit")


def test_a_legal_card_leaves_the_hand_before_a_slow_answer(page):
    with servers.serve() as server:
        store(page, match=on_turn_with_a_forbidden_card().packed())
        visit(page, server, "#/play")
        legal = page.locator(".tt-hand [data-on]:not(.tt-dimmed)").first
        card = legal.get_attribute("data-card")
        kernels = server.kernels()
        for kernel in kernels:
            kernel.suspend()
        page.locator(".tt-hand .tt-dimmed").first.click()
        expect(page.locator(".tt-ahead")).to_have_count(0)
        legal.click()
        expect(page.locator(".tt-slot.tt-near .tt-ahead")).to_have_attribute("data-card", card)
        for kernel in kernels:
            kernel.resume()
        settle(page)
        expect(page.locator(".tt-slot.tt-near .tt-played")).to_have_attribute("data-card", card)
        expect(page.locator(".tt-ahead, [data-gone]")).to_have_count(0)


def on_turn_with_a_forbidden_card():
    now = new_seated_match("flipswitch", 4, "club", "manual", None, 1)
    while now.pause or now.deal.phase != "play" or len(now.deal.legal_moves()) > 4:
        now = now.advanced() if now.pause else now.play(now.deal.legal_moves()[0])
    return now
