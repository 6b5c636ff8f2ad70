"""Uses the app in a real browser, as a learner would."""

import json


def settle(page):
    """Wait until Python has answered everything that the page has sent."""
    page.wait_for_function("document.querySelector('.tt') && !document.querySelector('.tt[data-busy]')")


def visit(page, server, route="", query=""):
    page.goto(f"{server.url}{query}{route}")
    settle(page)


def go(page, route):
    """Move to another page of the app without a reload."""
    page.evaluate(
        "route => { history.pushState(null, '', route); dispatchEvent(new Event('popstate')) }", route
    )
    settle(page)


def control(page, key):
    return page.locator(f".tt [data-key='{key}']")


def press(page, key):
    control(page, key).click()
    settle(page)


def play_card(page, card):
    page.locator(f".tt-hand [data-card='{card}'][data-on]").first.click()
    settle(page)


def assert_fits(page):
    """The page needs no sideways scrolling."""
    assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")


def store(page, **texts):
    """Put things in the browser's storage before the first visit, and only then."""
    script = "if (location.host && !localStorage.length) for (const [key, text] of Object.entries(%s)) "
    page.add_init_script(script % json.dumps(texts) + "localStorage.setItem('trick-tutor:' + key, text)")


def stored(page, key):
    """A site's own, or else the host's."""
    own, hosts = (
        "localStorage[`trick-tutor:${key}@${location.pathname}`]",
        "localStorage.getItem(`trick-tutor:${key}`)",
    )
    return page.evaluate(f"key => {own} ?? {hosts}", key)


def reload(page):
    page.reload()
    settle(page)


def hurry(page):
    """Cut the table's pauses short, for tests that play whole matches. The watchdog's long waits stay."""
    page.add_init_script(
        "{ const wait = setTimeout; window.setTimeout = (run, ms, ...rest) => "
        "wait(run, String(run).includes('timer.on') ? 0 : ms, ...rest) }"
    )


LEGAL_MOVE = ".tt-tray [data-key=exchange], .tt-bids button, .tt-hand [data-on]:not(.tt-dimmed)"
_FIRST_ON_SHOW = """(selectors) => selectors.find(
    (each) => document.querySelector(".tt:not([data-busy])")?.querySelector(each)?.checkVisibility())"""


def play_until(page, selector):
    """Make the first legal move at every turn, until something matches the selector."""
    wanted = [selector, "[data-key=exchange]", LEGAL_MOVE]
    for _ in range(2000):
        found = page.wait_for_function(_FIRST_ON_SHOW, arg=wanted).json_value()
        if found == selector:
            return
        page.locator(found).first.click()
    raise AssertionError(f"{selector} never came")
