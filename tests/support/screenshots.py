"""Retakes the manual's screenshots from the real server: `python -m tests.support.screenshots`."""

import base64
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import sync_playwright

import tutor
from tests.support import browsers, servers
from tests.support.pages import go, play_card, press, settle, store, visit
from tutor.teaching.course import course
from tutor.teaching.progress import Progress
from tutor.ui.screens.play.seated import new_seated_match

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def finished_deal():
    seated = new_seated_match("tikkipokka", 4, "club", "manual", None, 11)
    while (turn := seated.deal.turn) is not None:
        seated = seated.play(tutor.new_bot().choose(seated.deal.view(turn)))
    return replace(seated, gathered=True)


def to_the_next_stop(page):
    page.keyboard.press("End")
    settle(page)


def take(browser, server):
    def opened(route, width=1280, height=720, **stored):
        page = browser.new_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
        store(page, **stored)
        visit(page, server, route)
        return page

    page = opened("#/level/fs-whole-deal")
    to_the_next_stop(page)
    play_card(page, "JH")
    to_the_next_stop(page)
    press(page, "option:seat 2")
    page.screenshot(path=IMAGES / "table.png")

    stars = {level.id: 3 - number % 4 // 3 for number, level in enumerate(course("flipswitch").levels[:15])}
    opened("#/learn/flipswitch", progress=Progress(stars).for_browser()).screenshot(
        path=IMAGES / "course.png"
    )

    page = opened("#/play", match=new_seated_match("flipswitch", 4, "club", "manual", None, 5).packed())
    press(page, "hint")
    page.screenshot(path=IMAGES / "match.png")

    page = opened("#/quick/fs-two-twins", 360, 740, match=finished_deal().packed())
    to_the_next_stop(page)
    page.get_by_role("button", name="Spades", exact=True).click()
    settle(page)
    phones = [page.screenshot()]
    go(page, "#/play")
    phones.append(page.screenshot())
    go(page, "#/referee")
    for card in ("9H", "AC", "KH", "9H"):
        press(page, f"pick:{card}")
    phones.append(page.screenshot())
    page.set_viewport_size({"width": 1120, "height": 740})
    pictures = "".join(
        f'<img src="data:image/png;base64,{base64.b64encode(png).decode()}">' for png in phones
    )
    page.goto("about:blank")
    page.set_content(f'<body style="margin:0;display:flex;gap:20px">{pictures}')
    page.screenshot(path=IMAGES / "phones.png")


if __name__ == "__main__":
    with sync_playwright() as playwright, servers.serve() as running:
        take(browsers.launch(playwright), running)
