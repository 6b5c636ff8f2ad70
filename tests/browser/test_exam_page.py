"""An exam on a phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import learner
from tests.support.pages import assert_fits, control, press, reload, settle, visit
from tutor.registry import GAMES
from tutor.teaching.exam import QUESTIONS, exam_question


@pytest.mark.parametrize("game", GAMES)
def test_an_exam_is_passed_at_360_px(game, new_page, app, axe):
    page = new_page(360, 740)
    visit(page, app, f"#/learn/{game}")
    press(page, f"exam:{game}")
    press(page, "start")
    work = page.evaluate("Object.entries(sessionStorage).find(([key]) => key.endsWith('work'))[1]")
    seed = json.loads(work)["screens"][f"exam/{game}"]["seed"]
    for number in range(QUESTIONS):
        expect(page.locator("h1")).to_have_text(f"Question {number + 1} of {QUESTIONS}")
        assert_fits(page)
        expect(control(page, "hand-in")).to_be_in_viewport(ratio=1)
        for what, name in learner.exam_clicks(exam_question(game, seed, number), right=number != 4):
            target = f"[data-key='{name}']" if what == "key" else f".tt-hand [data-card='{name}']"
            page.locator(f"{target}[data-on]:not([aria-pressed=true])").first.click()
            settle(page)
        if number == 9:
            reload(page)
            axe(page)
    expect(page.locator(".tt-exam-score")).to_have_text("Passed: 19 of 20 right.")
    assert_fits(page)
    axe(page)
    for leave in (lambda: press(page, "back"), page.go_back):
        press(page, "look:4")
        leave()
        expect(control(page, "look:4")).to_be_focused()
        settle(page)
        assert abs(page.locator(".tt-miss").bounding_box()["y"]) < 20
    press(page, "drill:4")
    assert f"#/drill/{game}/" in page.url
