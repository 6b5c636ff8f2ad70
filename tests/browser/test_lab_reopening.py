"""A notebook that was run and saved, on the second day."""

import nbformat
from playwright.sync_api import expect

from tests.support import notebook, servers

WIDGET = "application/vnd.jupyter.widget-view+json"
CELLS = [
    'Hand("AS KH", selectable=True)',
    'ipywidgets.VBox([ipywidgets.Label("Mine"), ipywidgets.HBox([Hand("JD"), ScoreExplorer()])])',
    "ipywidgets.IntSlider()",
]


def outputs(path):
    return [output for cell in nbformat.read(path, 4).cells for output in cell.outputs]


def save_by_key(page, path):
    before = path.stat().st_mtime_ns
    with page.expect_response(lambda answer: answer.request.method == "PUT" and path.name in answer.url):
        page.keyboard.press("ControlOrMeta+s")
    servers.wait_for(lambda: path.stat().st_mtime_ns != before)


def test_it_is_live_while_its_kernel_is_and_then_has_pictures_and_loses_nothing(new_page, lab):
    page, name = new_page(1280, 1600, allow=notebook.CLOSED_EARLY), notebook.write(lab, *CELLS)
    path = lab.folder / name
    with notebook.running(page, lab, name):
        hand, *_ = notebook.widgets(page, 3)
        expect(page.locator(".widget-slider")).to_be_visible()
        hand.locator("[data-card=KH]").click()
        save_by_key(page, path)
        page.reload()
        notebook.widgets(page, 3)
        notebook.wait_for_kernel(page, name)
    as_saved = outputs(path)
    assert [WIDGET in output.data for output in as_saved] == [True] * 3

    path.write_text(path.read_text().replace("Mine", "Ours"))  # no longer trusted, like a colleague's
    as_saved = outputs(path)
    with notebook.opened(page, lab, name):
        for _ in range(2):  # the second time, with a kernel that has not run it
            pictures = page.locator(".jp-OutputArea img")
            expect(pictures).to_have_count(3)
            expect(pictures.first).to_have_attribute("alt", "ace of spades, king of hearts")
            for picture in pictures.all():
                expect(picture).not_to_have_js_property("naturalWidth", 0)
            expect(page.locator(".jp-OutputArea").last).to_contain_text("IntSlider(value=0)")
            page.reload()
            notebook.wait_for_kernel(page, name)
        page.locator(".jp-InputPrompt").first.click()
        save_by_key(page, path)
    assert outputs(path) == as_saved
