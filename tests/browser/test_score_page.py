"""A whole match of each game on the score pad, and a teacher's pages, on a phone."""

import json
import re
from itertools import pairwise

from playwright.sync_api import expect

from tests.support.pages import assert_fits, control, go, press, reload, settle, store, visit


def choose(page, key, value):
    control(page, key).select_option(str(value))
    settle(page)


def sit_down(page, app, game, names):
    visit(page, app, "#/score")
    press(page, f"game:{game}")
    press(page, f"players:{len(names)}")
    for seat, name in enumerate(names):
        control(page, f"name:{seat}").fill(name)
    press(page, "start")


def test_seven_names_are_whole_and_their_totals_apart(new_page, app):
    names = ["Milica", "Jelena", "Miroslav", "Aleksandra", "Eero", "Marjatta", "Ana"]
    row = {"bids": [5] * 7, "tricks": [5, 0, 0, 0, 0, 0, 0]}
    sheet = {"format": 1, "game": "flipswitch", "names": names, "rows": [row] * 4, "entry": {}}
    page = new_page(360, 640)
    store(page, score=json.dumps(sheet))
    visit(page, app, "#/score")
    cut = "all => all.filter(its => its.scrollWidth > its.clientWidth || its.scrollHeight > its.clientHeight)"
    assert page.locator("thead .tt-name").evaluate_all(cut) == []
    totals = [total.bounding_box() for total in page.locator("tr:last-child strong").all()]
    assert len(totals) == 7
    assert all(right["x"] - left["x"] - left["width"] >= 4 for left, right in pairwise(totals))


def test_a_flipswitch_match_of_seven_with_a_reload_and_a_dispute(new_page, app, axe):
    page = new_page(360, 740)
    sit_down(page, app, "flipswitch", ["Aleksandra", "Boris", "Mia", "Eero", "Jelena", "Otto", "Vera"])
    for deal in range(4):
        for seat in range(7):
            choose(page, f"bids:{seat}", 5 if seat == 0 else 1)
        if deal == 1:
            press(page, "referee")
            page.get_by_role("link", name="Score pad").click()
            reload(page)
        for seat in range(7):
            choose(page, f"tricks:{seat}", 5 if seat == 0 else 0)
        press(page, "enter")
    expect(page.locator(".tt-pad-end")).to_contain_text(re.compile("Aleksandra.*120"))
    assert_fits(page)
    axe(page)


def test_a_tikkipokka_match(new_page, app, axe):
    page = new_page(360, 740, locale="fi")
    sit_down(page, app, "tikkipokka", ["Aino", "Eero", "Otto"])
    axe(page)
    for _ in range(2):
        press(page, "tikki:1")
        choose(page, "hand", "full-house")
        press(page, "holder:1")
        assert_fits(page)
        press(page, "enter")
    expect(page.locator(".tt-pad-end")).to_contain_text(re.compile("Eero.*16"))


def test_a_class_report_from_several_files_a_stages_page_and_its_worksheet(new_page, app, axe):
    page = new_page(360, 740)
    visit(page, app, "#/class")
    texts = {
        "ana.toml": 'kind = "progress"\n[stars]\nfs-benny = 3',
        "<b>.toml": "?",
        "eero.toml": 'kind = "progress"',
    }
    control(page, "files").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in texts.items()]
    )
    expect(page.locator("h2", has_text="Pupils: 2")).to_be_visible()
    expect(page.locator(".tt-bad")).to_contain_text("<b>.toml")
    for route in ("#/class", "#/stage/flipswitch/tricks", "#/worksheet/tikkipokka/duty-to-beat"):
        go(page, route)
        assert_fits(page)
        axe(page)
    pages = len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4")))
    parts = page.locator(".tt-worksheet-part").count()
    assert parts < pages <= parts + 2  # the first part and the key may each run to a second page
