"""Our own notebooks in real JupyterLab, as a learner meets them."""

import pytest
from playwright.sync_api import expect

from tests.support import learner, notebook
from tests.support.browsers import run_all_cells
from tests.support.pages import settle
from tutor.registry import GAMES
from tutor.teaching.course import course


def solve(view, lesson):
    for kind, answer in learner.solution(lesson):
        for what, name in learner.clicks(kind, answer):
            target = f"[data-key='{name}']" if what == "key" else f".tt-hand [data-card='{name}']"
            view.locator(f"{target}[data-on]:not([aria-pressed=true])").first.click()
            settle(view.page)
    expect(view.locator("[data-key=onward]")).to_be_visible()


def test_start_has_a_live_lesson_in_the_browsers_language_and_leads_on(new_page, lab):
    page, level = new_page(locale="fi"), course("flipswitch").levels[0]
    with notebook.running(page, lab, "start.ipynb"):
        (view,) = notebook.widgets(page, 1)
        expect(view.locator(".tt-title")).to_have_text(level.title("fi"))
        solve(view, level)
        page.get_by_text("Srpski · Suomi").last.click()
        page.locator(".jp-RenderedMarkdown [lang=fi]").get_by_role("link", name="Koko sovelluksessa").click()
        # Until then, the status bar's "Idle" is the first notebook's.
        expect(page.locator("#jp-main-statusbar")).to_contain_text("app.ipynb")
        expect(page.get_by_role("tabpanel", name="app.ipynb").locator("[data-status=idle]")).to_be_attached()
        run_all_cells(page)
        expect(
            page.locator(".tt-course", has_text="Flip-Switch").get_by_role("progressbar")
        ).to_have_attribute("value", "1")


@pytest.mark.parametrize("game", GAMES)
def test_a_course_notebook_is_played_by_clicking_and_its_map_counts_the_stars(game, page, lab):
    first, second = course(game).levels[:2]
    with notebook.running(page, lab, f"{game}.ipynb"):
        page.get_by_role("link", name="Back to the top").click()
        course_map, view = (page.locator(".jp-CodeCell").nth(place).locator(".tt") for place in (0, 1))
        expect(view.locator(".tt-title")).to_have_text(first.title("en"), timeout=60_000)
        solve(view, first)
        view.locator("[data-key=onward]").click()
        expect(view.locator(".tt-title")).to_have_text(second.title("en"))
        solve(view, second)
        expect(course_map).to_contain_text("Levels solved: 2 of")
        course_map.locator(".tt-tiles a[href*='/level/']").last.click()  # far down a widget that now shrinks
        expect(course_map.locator(".tt-table")).to_be_in_viewport(ratio=0.9)
        expect(page.locator(".jp-OutputArea [data-mime-type*=stderr], .tt-lost:not(:empty)")).to_have_count(0)
