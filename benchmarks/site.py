"""The exported site in Chromium, beside stock Voilà and a bare Pyodide, timed as in `benchmarks.page`.

`python -m http.server` serves both the site and the bare Pyodide, which is the npm package as it comes, in a
worker that runs `1 + 1`. Each visit has a new profile, so an empty cache, and all take turns. The site's
visit ends twice: when the table that was drawn at export shows, and when a card on it can be played.

The expert's time is that of the worker's answer to a step at the manual pace in which an expert moves,
in four-player Flip-Switch. The first, which loads NumPy, stands apart. Memory is the USS of the tab's process
after those steps, and of a bare Pyodide's after its start.
"""

import tempfile
from pathlib import Path
from statistics import median, quantiles

import click
import psutil
from playwright.sync_api import Browser, Page, sync_playwright
from tqdm import trange

from benchmarks import Row, report, stock_voila
from benchmarks.page import BUTTON, CARD, CLICKS, VISITS, click_rows, opening, visit
from tests.support import browsers, pages, sites
from tutor.site import archives, downloads

MOVES = 60
_BARE = {
    "index.html": b"""<!doctype html><body><script>
        const worker = new Worker("worker.js", { type: "module" });
        worker.onmessage = () => (document.body.innerHTML = "<output>2</output>");
        </script>""",
    "worker.js": b"""import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1 + 1"));""",
}
_STEP = """() => new Promise((resolve) => {
  const start = performance.now();
  const hear = ({ data }) => data.exchanged && resolve(performance.now() - start);
  tutorSite.worker.addEventListener("message", hear);
  document.querySelector("[data-key=next]").click();
})"""


def _site_opening(browser: Browser, url: str) -> tuple[float, float]:
    page, drawn = visit(browser, url, ".tt-hand [data-card]")
    playable = page.evaluate("card => shown(card)", CARD)
    page.close()
    return drawn, playable


def _match(browser: Browser, url: str, opponents: str) -> Page:
    page, _ = visit(browser, url, CARD)
    page.wait_for_selector("#tutor-offline[data-state=kept]")  # the downloads are over
    pages.go(page, "#/play")
    for key in ("game:flipswitch", "players:4", f"opponents:{opponents}", "pace:manual", "start"):
        pages.press(page, key)
    return page


def _expert_steps(page: Page) -> list[float]:
    times = []
    while len(times) <= MOVES:
        offered = page.eval_on_selector_all(".tt [data-on]", "all => all.map((each) => each.dataset.key)")
        if "next" in offered:
            is_a_move = page.locator(".tt-played").count() < 4
            took = page.evaluate(_STEP)
            times += [took] if is_a_move else []
        else:
            steps = [key for key in ("deal-now", "leave", "start") if key in offered]
            (pages.control(page, steps[0]) if steps else page.locator(pages.LEGAL_MOVE).first).dispatch_event(
                "click"
            )
        pages.settle(page)
    return times


def _tab_megabytes(browser: Browser) -> float:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = [psutil.Process(each["id"]) for each in processes if each["type"] == "renderer"]
    return max(tab.memory_full_info().uss for tab in tabs) / 1e6


def measure(clicks: int = CLICKS, visits: int = VISITS) -> list[Row]:
    with tempfile.TemporaryDirectory() as root, sync_playwright() as playwright:
        folder = sites.export(Path(root))
        (folder / "bare").mkdir()
        for name, data in (archives.pyodide(downloads.fetch(downloads.PYODIDE, print)) | _BARE).items():
            (folder / "bare" / name).write_bytes(data)
        browser = browsers.launch(playwright)
        if browser is None:
            raise SystemExit(browsers.MISSING)
        with sites.host(Path(root)) as site, stock_voila() as peer:
            bare, _ = visit(browser, site.url + "bare/", "output")
            bare_memory = _tab_megabytes(browser)
            bare.close()
            table = _match(browser, site.url, "expert")
            first, *steps = _expert_steps(table)
            memory = _tab_megabytes(browser)
            table.close()

            table, (button, _) = _match(browser, site.url, "club"), visit(browser, peer.url, BUTTON)
            clicked = click_rows("Site: click", table, button, clicks)
            openings = [
                (
                    *_site_opening(browser, site.url),
                    opening(browser, peer.url, BUTTON),
                    opening(browser, site.url + "bare/", "output"),
                )
                for _ in trange(visits, desc="Visits", leave=False, disable=None)
            ]
        browser.close()
        megabytes = sites.gzipped_megabytes(folder)
    drawn, playable, voila, pyodide = map(median, zip(*openings, strict=True))
    return [
        Row(f"Site: opening to the table, median of {visits}, ms (stock Voilà)", drawn, voila, 0.25),
        Row(
            f"Site: opening to a playable card, median of {visits}, ms (bare Pyodide)",
            playable,
            pyodide,
            1.25,
        ),
        Row("Site: downloaded by then, gzipped MB", megabytes, most=8),
        *clicked,
        Row("Site: the expert's first move, ms", first),
        Row(f"Site: the expert's move, median of {len(steps)}, ms", median(steps)),
        Row("Site: the expert's move, 95th percentile, ms", quantiles(steps, n=20, method="inclusive")[-1]),
        Row("Site: the tab, USS MB (bare Pyodide)", memory, bare_memory),
    ]


@click.command(help=__doc__)
@click.option("--clicks", default=CLICKS, type=click.IntRange(1), show_default=True)
@click.option("--visits", default=VISITS, type=click.IntRange(1), show_default=True)
def main(clicks: int, visits: int) -> None:
    report(measure(clicks, visits))


if __name__ == "__main__":
    main()
