"""A click and a first visit in Chromium: `tutor serve` beside a one-button notebook in stock Voilà.

Both are timed by the page's own clock, in turns, on loopback. A time ends when the first frame after the
DOM shows the result has been rendered.

A click starts at the mouse event. Ours plays a legal card in a four-player Flip-Switch match against club
players, at the manual pace, and ends when Python's whole answer has been drawn: the card in the trick,
and its explanation. The peer's ends with a new label.
Each comes half a second after the last answer, as a person's would. Clicks in quick succession would flatter
us: only then does the peer's websocket wait for a delayed acknowledgement, which ours never does.
A random part of a frame is added, or every click would fall at one point between two frames.

A visit starts at navigation, in a new browser profile, so with an empty cache. Ours ends with a card that can
be played on the opening page, the peer's with its button. Each server has had one visit before. The peer's
requests to other hosts, for its fonts, fail at once and cost it no time.
"""

import random
from statistics import median

import click
from playwright.sync_api import Browser, Page, sync_playwright
from tqdm import trange

from benchmarks import Row, report, stock_voila
from tests.support import browsers, pages, servers

CLICKS = 60
VISITS = 7
CARD = ".tt:not([data-busy]) .tt-hand [data-on]:not(.tt-dimmed)"
PLAYED = ".tt-slot.tt-near .tt-played"  # drawn together with its explanation
BUTTON = "button.jupyter-button"
_REST_MS = 500
_FRAME_MS = 1000 / 60

_CLOCK = """
addEventListener("click", (event) => (window.clicked = event.timeStamp), true);
window.shown = (selector, text) => new Promise((resolve, reject) => {
  const there = () => {
    const found = document.querySelector(selector);
    return found && (text === undefined || found.textContent === text);
  };
  if (there()) throw new Error(`${selector} is there already`);
  const watcher = new MutationObserver(() => {
    if (!there()) return;
    watcher.disconnect();
    // A task posted from an animation frame runs once that frame has been rendered.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    requestAnimationFrame(() => port2.postMessage(null));
  });
  setTimeout(reject, 120000, new Error(`${selector} never showed`));
  watcher.observe(document, { childList: true, subtree: true, attributes: true, characterData: true });
});
"""


def visit(browser: Browser, url: str, ready: str) -> tuple[Page, float]:
    """A page in a new profile, and the milliseconds until `ready` showed."""
    page = browser.new_page(viewport={"width": 1280, "height": 800}, locale="en-US")
    page.set_default_timeout(120_000)
    page.add_init_script(f"{_CLOCK} shown({ready!r}).then((time) => (window.opened = time));")
    page.goto(url, wait_until="commit")
    return page, page.wait_for_function("window.opened", polling=200).json_value()


def opening(browser: Browser, url: str, ready: str) -> float:
    page, milliseconds = visit(browser, url, ready)
    page.goto("about:blank")  # so that it says goodbye
    page.wait_for_timeout(1500)  # what a server does after a visit must not slow the other's
    page.close()
    return milliseconds


def time_click(page: Page, control: str, *result: str) -> float:
    """Milliseconds from a click until its result shows: a selector, and perhaps its text."""
    page.locator(control).first.hover()
    page.evaluate("result => { window.took = shown(...result) }", list(result))
    page.wait_for_timeout(_REST_MS + random.uniform(0, _FRAME_MS))
    page.mouse.down()
    page.mouse.up()
    return page.evaluate("took.then((time) => time - clicked)")


def play_a_card(page: Page) -> float:
    """Bring the match to the learner's next card in a trick, and time its answer."""
    while not page.locator(f"{CARD}[data-lands]").count() or page.locator(PLAYED).count():
        offered = page.eval_on_selector_all(".tt [data-on]", "all => all.map((each) => each.dataset.key)")
        bids = [key for key in offered if key and key.startswith("bid:")][2:]
        steps = [key for key in ("next", "deal-now", "leave", "start", *bids) if key in offered]
        # With no other step on offer, a card is wanted for a switch.
        (pages.control(page, steps[0]) if steps else page.locator(CARD).first).dispatch_event("click")
        pages.settle(page)
    milliseconds = time_click(page, CARD, PLAYED)
    pages.settle(page)
    return milliseconds


def click_rows(prefix: str, table: Page, button: Page, clicks: int) -> list[Row]:
    """Clicks at our table and on the peer's button, in turns. Both pages are then closed."""
    times = [
        (play_a_card(table), time_click(button, BUTTON, BUTTON, str(count + 1)))
        for count in trange(clicks, desc="Clicks", leave=False, disable=None)
    ]
    table.close()
    button.close()
    work = f"{prefix} to Python's whole answer, median of {clicks}, ms (stock Voilà)"
    return [Row(work, *map(median, zip(*times, strict=True)))]


def measure(clicks: int = CLICKS, visits: int = VISITS) -> list[Row]:
    with sync_playwright() as playwright, servers.serve() as ours, stock_voila() as peer:
        browser = browsers.launch(playwright)
        if browser is None:
            raise SystemExit(browsers.MISSING)
        table, _ = visit(browser, ours.url, CARD)
        button, _ = visit(browser, peer.url, BUTTON)
        pages.go(table, "#/play")
        for key in ("game:flipswitch", "players:4", "opponents:club", "pace:manual", "start"):
            pages.press(table, key)
        rows = click_rows("Click", table, button, clicks)
        openings = [
            (opening(browser, ours.url, CARD), opening(browser, peer.url, BUTTON))
            for _ in trange(visits, desc="Visits", leave=False, disable=None)
        ]
        browser.close()
    work = f"Opening to a playable card, median of {visits}, ms (stock Voilà)"
    return [*rows, Row(work, *map(median, zip(*openings, strict=True)), 1)]


@click.command(help=__doc__)
@click.option("--clicks", default=CLICKS, type=click.IntRange(1), show_default=True)
@click.option("--visits", default=VISITS, type=click.IntRange(1), show_default=True)
def main(clicks: int, visits: int) -> None:
    report(measure(clicks, visits))


if __name__ == "__main__":
    main()
