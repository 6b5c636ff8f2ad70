"""Browsers that are set up differently."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.pages import control, go, press, visit


def contrast(locator, **options):
    """Between the lightest and the darkest pixel that it is really painted with."""
    greys = Image.open(io.BytesIO(locator.screenshot(**options))).convert("L").getextrema()
    darkest, lightest = ((grey / 255) ** 2.2 + 0.05 for grey in greys)
    return lightest / darkest


def middle_colour(locator):
    picture = Image.open(io.BytesIO(locator.screenshot())).convert("L")
    return picture.getpixel((6, picture.height // 2))


@pytest.mark.parametrize("setting", ["automatic dark", "automatic light", "forced dark", "forced light"])
def test_black_suits_and_chosen_buttons_show(new_page, app, setting):
    kind, scheme = setting.split()
    page = new_page(color_scheme=scheme, forced_colors="active" if kind == "forced" else "none")
    if kind == "automatic":
        page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    visit(page, app, "#/referee")
    assert contrast(control(page, "pick:AS").locator(".tt-shape")) > 4.5
    assert contrast(control(page, "pick:BENNY").locator(".tt-shape")) > 4.5
    chosen, other = (middle_colour(control(page, f"question:{key}")) for key in ("winner", "legal"))
    assert abs(chosen - other) > (
        30 if setting == "automatic light" else 80
    )  # there the browser picks the greys
    for card in ("9H", "AC", "KC"):
        press(page, f"pick:{card}")
    press(page, "go")
    assert contrast(page.locator(".tt-told .tt-shape-C").first) > 4.5
    index = page.locator(".tt-laid [data-card=AC]").bounding_box()
    corner = index | {"x": index["x"] + 4, "y": index["y"] + 4, "width": 20, "height": 20}
    assert contrast(page, clip=corner) > 4.5


@pytest.mark.parametrize(("scheme", "paper"), [("dark", "rgb(23, 27, 32)"), ("light", "rgb(246, 243, 234)")])
def test_the_app_follows_the_devices_theme_and_prints_light(new_page, app, scheme, paper):
    page = new_page(360, 640, color_scheme=scheme)
    visit(page, app, "#/summary/tikkipokka")
    expect(page.locator(".tt")).to_have_css("background-color", paper)
    page.emulate_media(media="print")
    expect(page.locator(".tt")).to_have_css("color", "rgb(28, 34, 48)")


def test_caps_lock_small_fields_and_an_older_browsers_containment(new_page, app):
    page = new_page(360, 640)
    visit(page, app, "#/level/fs-first-trick")
    page.wait_for_selector("[data-key=hint][data-on]")
    page.keyboard.press("H")
    expect(control(page, "hint")).to_contain_text("1/3")

    sizes = "(fields) => fields.map((field) => parseFloat(getComputedStyle(field).fontSize))"
    for route, *keys in (["#/referee"], ["#/score"], ["#/deals", "tab:build"], ["#/deals", "tab:share"]):
        go(page, route)
        for key in keys:
            press(page, key)
        assert min(page.locator("select, textarea, [type=text]").evaluate_all(sizes)) >= 16

    go(page, "#/glossary")
    go(page, "#/nowhere")
    page.evaluate(
        "document.querySelectorAll('*').forEach((each) => "
        "getComputedStyle(each).containerType !== 'normal' && (each.style.contain = 'layout inline-size'))"
    )
    page.evaluate("scrollTo(0, 2000)")
    expect(page.locator(".tt-notice")).to_be_in_viewport()
