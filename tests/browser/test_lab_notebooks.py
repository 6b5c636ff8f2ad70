"""Our own notebooks in real JupyterLab, as a learner meets them."""

from playwright.sync_api import expect

from tests.support import composed, learner, notebook
from tests.support.pages import settle
from tutor.teaching.course import course


def solve(view, lesson):
    for kind, answer in learner.solution(lesson):
        for what, name in learner.clicks(kind, answer):
            target = f"[data-key='{name}']" if what == "key" else f".tt-hand [data-card='{name}']"
            view.locator(f"{target}[data-on]:not([aria-pressed=true])").first.click()
            settle(view.page)
    expect(view.locator(".tt-cheer")).to_be_visible()


def card(view, name):
    return view.locator(f".tt-hand [data-card='{name}']")


def test_a_course_shows_its_pictures_before_it_is_run(lab_page, lab):
    with notebook.opened(lab_page, lab, "tikkipokka.ipynb"):
        picture = lab_page.locator(".jp-OutputArea img").first
        expect(picture).to_have_js_property("naturalWidth", 640, timeout=60_000)
        expect(lab_page.get_by_text("model not found")).to_have_count(0)


def test_start_has_a_card_on_its_first_screen_and_leads_on(new_page, lab):
    page, level = new_page(height=720, allow=notebook.CLOSED_EARLY), course("flipswitch").levels[0]
    with notebook.running(page, lab, "start-fi.ipynb"):
        (view,) = notebook.widgets(page, 1)
        expect(view.locator(".tt-title")).to_have_text(level.title("fi"))
        expect(page.get_by_role("heading", name="Trick Tutor")).to_be_in_viewport()
        expect(card(view, "AC")).to_be_in_viewport(ratio=1)
        solve(view, level)
        page.get_by_role("link", name="Koko sovelluksessa").click()
        notebook.run_all_cells(page, "app.ipynb")
        expect(
            page.locator(".tt-course", has_text="Flip-Switch").get_by_role("progressbar")
        ).to_have_attribute("value", "1", timeout=60_000)


def test_an_author_links_a_hand_hears_a_table_unlocks_a_quiz_and_plays_a_bot(lab_page, lab):
    page = lab_page
    page.set_viewport_size({"width": 1280, "height": 4400})  # Lab draws only the cells in view
    with notebook.running(page, lab, notebook.write(lab, *composed.CELLS)):
        hand, table, quiz, _ = notebook.widgets(page, 4)
        expect(hand.locator("[data-card=JD]")).to_contain_text("Left")
        page.locator(".widget-dropdown select").select_option("clubs")
        expect(hand.locator("[data-card=JS]")).to_contain_text("Left")

        remark = page.locator(".jp-OutputArea div.widget-label")
        card(table, "AD").click()
        expect(remark).to_contain_text("Look again")
        card(table, "JD").click()
        expect(remark).to_have_text("Tricks for you so far: 1")

        card(quiz, "AC").click()
        *_, unlocked, game = notebook.widgets(page, 5)
        expect(unlocked.locator(".tt-title")).to_have_text("Leave it")

        game.get_by_role("button", name="Exchange").click()
        for left in range(5, 0, -1):
            playable = game.locator(".tt-hand [data-card][data-on]:not([class*=dimmed])")
            expect(game.locator(".tt-hand [data-card]")).to_have_count(left)
            settle(page)
            playable.first.click()
        expect(game).to_contain_text("the last trick")
        expect(page.locator(".jp-OutputArea [data-mime-type*=stderr], .tt-lost:not(:empty)")).to_have_count(0)
