"""Uses the app in a real browser, as a learner would."""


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
