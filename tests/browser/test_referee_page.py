import pytest
from playwright.sync_api import expect

from tests.support.pages import assert_fits, control, press, settle, visit
from tutor.text import LANGUAGES


def tap(page, keys):
    for key in keys.split():
        press(page, key if key[0].islower() else f"pick:{key}")


def in_sight(element):
    """Wholly on the screen, with nothing lying over it."""
    return element.evaluate(
        """element => {
            const box = element.getBoundingClientRect();
            const seen = y => element.contains(document.elementFromPoint(box.left + box.width / 2, y));
            return seen(box.top + 2) && seen(box.bottom - 2);
        }"""
    )


def test_a_trick_with_two_flips_is_settled_on_a_phone(new_page, app):
    page = new_page(360, 700, has_touch=True, motion=True)
    visit(page, app, "#/referee")
    palette, question = page.locator(".tt-faces"), page.locator(".tt-question")
    place = palette.bounding_box()
    for card, then in [
        ("9H", "was led"),
        ("AC", "Player 2"),
        ("KH", "Player 3"),
        ("9H", "causes a flip"),
        ("QS", "Player 4"),
        ("CLOWN", "causes a flip"),
        ("QH", "Player 5"),
    ]:
        control(page, f"pick:{card}").tap()
        settle(page)
        expect(question).to_contain_text(then)
        assert palette.bounding_box() == place
    press(page, "go")
    headline = page.locator(".tt-headline")
    expect(headline).to_have_text("Player 2 wins with K♥")
    expect(page.locator(".tt-verdict")).to_contain_text("would win instead")
    for part in (headline, page.locator(".tt-told p").first, control(page, "edit"), control(page, "go")):
        assert in_sight(part)
    assert_fits(page)

    page.reload()
    expect(headline).to_have_text("Player 2 wins with K♥")
    press(page, "edit")
    assert "#/deal/" in page.url
    expect(page.locator(".tt-winning[data-card]").first).to_have_attribute("data-card", "KH")
    page.go_back()
    expect(headline).to_have_text("Player 2 wins with K♥")
    press(page, "go")
    expect(page.locator(".tt-chain [data-card]")).to_have_attribute("data-card", "QH")
    assert palette.bounding_box() == place


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_step_fits_a_phone_and_passes_axe(new_page, app, axe, lang):
    page = new_page(360, 700, motion=True)
    visit(page, app, "#/referee", f"?lang={lang}")
    if lang == "sr":
        page.evaluate("document.body.dataset.jpThemeLight = 'false'")
    for keys in [
        "9H 9H",
        "QS BENNY 9S 9S 10S 10S JS JS KD KD AD AD JH",  # seven plays, each with a new turn-up
        "again question:legal 9H AH go AD JD 9C 9C 10C 10C JC JC QC QC KC KC",
        "go",
    ]:
        tap(page, keys)
        assert_fits(page)
        page.wait_for_function("!document.getAnimations().length")  # a card arrives larger than it lies
        assert page.locator(".tt-cloth").evaluate("cloth => cloth.scrollWidth <= cloth.clientWidth")
        axe(page)
    control(page, "game").select_option("tikkipokka")
    settle(page)
    assert in_sight(control(page, "go"))
    tap(page, "9C go 4C QC go")
    assert in_sight(page.locator(".tt-headline"))
    axe(page)


def test_a_trick_is_settled_by_keyboard_alone(page, app):
    visit(page, app, "#/referee")

    def reach(selector, key="Tab"):
        for _ in range(60):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            page.keyboard.press(key)
        raise AssertionError(f"{selector} cannot be reached")

    def enter():
        page.keyboard.press("Enter")
        settle(page)

    reach(".tt-face")
    reach("[data-key='pick:9H']", "ArrowRight")
    enter()
    reach("[data-key='typing'] summary")
    enter()
    reach("[data-key='typed']")
    page.keyboard.type("ah jd kh")
    enter()
    reach("[data-key='go']", "Shift+Tab")
    enter()
    expect(page.locator(".tt-headline")).to_have_text("Player 2 wins with J♦")
    expect(page.locator(".tt-headline")).to_be_focused()


def test_no_caption_lies_on_another(new_page, app):
    page = new_page(360, 640)
    visit(page, app, "#/referee", "?lang=sr")
    for key in ("question:legal", "pick:9H", "pick:AC", "go", "pick:KS", "pick:QC", "go"):
        press(page, key)
    winning, illegal = (
        page.locator(f".tt-caption.tt-{state}").bounding_box() for state in ("winning", "illegal")
    )
    assert illegal["y"] + illegal["height"] < winning["y"]
