import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import assert_fits, control, go, press, settle, visit
from tutor.registry import GAMES
from tutor.text import LANGUAGES

KINDS_OF_PAGE = [
    "rules",
    "rules/flipswitch/deal",
    "rules/flipswitch/promotion",
    "rules/tikkipokka/deck",
    "glossary",
    "summary/tikkipokka",
]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_kind_of_page_fits_a_phone_and_passes_axe(new_page, app, axe, lang):
    page = new_page(360, 700)
    visit(page, app, "#/rules", f"?lang={lang}")
    if lang == "sr":
        page.evaluate("document.body.dataset.jpThemeLight = 'false'")
    for route in KINDS_OF_PAGE:
        go(page, f"#/{route}")
        assert_fits(page)
        axe(page)


def test_each_summary_prints_on_one_a4_page(page, app):
    visit(page, app, "#/glossary")
    margins = dict.fromkeys(("top", "right", "bottom", "left"), "20mm")

    def sheets():
        return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4", margin=margins)))

    assert sheets() > 1  # the glossary, which shows that pages are being counted
    for game in GAMES:
        go(page, f"#/summary/{game}")
        for lang in LANGUAGES:
            press(page, f"lang:{lang}")
            assert sheets() == 1, (game, lang)
    page.evaluate("() => { window.print = () => { window.printed = true } }")
    press(page, "print")
    assert page.evaluate("window.printed")


def test_a_rule_is_read_and_its_example_stepped_by_keyboard(page, app):
    visit(page, app, "#/rules")
    page.locator("[href='#/rules/flipswitch/promotion']").press("Enter")
    expect(page.locator("h1")).to_be_focused()
    page.keyboard.press("ArrowRight")
    winner = page.locator(".tt-slot [data-card].tt-winning")
    expect(page.locator(".tt-slot [data-card]")).to_have_count(4)
    expect(winner).to_have_attribute("data-card", "10S")
    control(page, "reading:rival").press("Enter")
    expect(winner).to_have_attribute("data-card", "AC")
    page.locator(".tt-to-next").press("Enter")
    settle(page)
    assert page.url.endswith("#/rules/flipswitch/led-suit-after-flip")
