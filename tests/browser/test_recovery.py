"""A lost kernel, a restarted server and a phone that wakes up."""

from playwright.sync_api import expect

from tests.support import servers
from tests.support.pages import control, press, settle, visit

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
