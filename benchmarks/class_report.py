"""The class page on the exported site in Chromium: 300 pupils' files beside 30.

Every pupil has solved every level and taken four exams. The files are chosen together on an empty report, and
the time runs from the picker's event until the frame after the table with all their rows. The two sizes take
turns, after one round that is not counted.
"""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks import Row, report
from tests.support import browsers, pages, sites
from tests.support.classes import pupil_files

ROUNDS = 5
_WATCH = """(count) => {
  window.took = new Promise((resolve) => addEventListener("input", () => {
    const start = performance.now();
    const look = () => document.querySelectorAll(".tt-pupil").length === count
      ? setTimeout(() => resolve(performance.now() - start)) : requestAnimationFrame(look);
    look();
  }, { once: true, capture: true }));
}"""


def _milliseconds(page: Page, files: list[Path]) -> float:
    page.evaluate(_WATCH, len(files))
    pages.control(page, "files").set_input_files(files)
    took = page.evaluate("took")
    pages.press(page, "clear")
    pages.press(page, "clear-sure")
    return took


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as root, sync_playwright() as playwright:
        sites.export(Path(root))
        files = []
        for name, text in pupil_files(300).items():
            files.append(Path(root, name))
            files[-1].write_text(text, encoding="utf-8")
        browser = browsers.launch(playwright)
        if browser is None:
            raise SystemExit(browsers.MISSING)
        with browser, sites.host(Path(root)) as site:
            page = browser.new_page()
            pages.visit(page, site, "#/class")
            page.wait_for_selector("#tutor-offline[data-state=kept]")  # the downloads are over
            times = [(_milliseconds(page, files), _milliseconds(page, files[:30])) for _ in range(ROUNDS + 1)]
    many, few = map(median, zip(*times[1:], strict=True))
    return [Row(f"Class page: 300 pupils' files, median of {ROUNDS}, ms (30 pupils')", many, few, most=15)]


if __name__ == "__main__":
    report(measure())
