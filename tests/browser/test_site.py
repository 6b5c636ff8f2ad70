"""The exported site, served under a path by `python -m http.server`."""

import csv
import io
import os
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from tests.support import browsers, servers, sites
from tests.support.browsers import as_on_a_lan
from tests.support.pages import (
    LEGAL_MOVE,
    assert_fits,
    control,
    go,
    play_card,
    press,
    reload,
    settle,
    store,
    stored,
    visit,
)
from tutor import cli
from tutor.teaching.progress import Progress
from tutor.ui.screens.play.seated import new_seated_match

OFFLINE = "ERR_CONNECTION_REFUSED|ERR_FAILED|fetching the script"


def wait_until_cached(page):
    expect(page.locator("#tutor-offline")).to_have_text("Ready to use offline.", timeout=60_000)


def cache_names(page):
    return page.evaluate("caches.keys()")


def cached(page, name):
    """The addresses in a cache. Ask only of one that stays: opening a deleted cache makes it anew."""
    return page.evaluate("async (name) => (await (await caches.open(name)).keys()).map((r) => r.url)", name)


def start_against_the_expert(page):
    go(page, "#/play")
    for key in ("game:flipswitch", "opponents:expert", "pace:fast", "start"):
        press(page, key)


def test_homework_is_done_offline_and_a_new_export_loses_none_of_it(site, new_page, tmp_path):
    shutil.copytree(site.folder, tmp_path / sites.PATH)
    page, port = new_page(360, 740, allow=OFFLINE), servers.free_port()
    with sites.host(tmp_path, port) as host:
        visit(page, host, "#/level/take-both")
        for card in ("AC", "9C"):
            play_card(page, card)
        expect(page.locator(".tt-cheer")).to_be_visible()
        wait_until_cached(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.reload()
    settle(page)
    expect(page.locator(".tt-cheer")).to_be_visible()
    start_against_the_expert(page)
    while page.locator(".tt-hand [data-card]").count() > 8:  # the second card shows that a trick is over
        page.locator(LEGAL_MOVE).first.click()
        settle(page)
    expect(page.locator(".tt-notice")).to_have_count(0)
    go(page, "#/hand-in")
    control(page, "name").fill("Ana")
    press(page, "sign")
    with page.expect_download() as download:
        press(page, "export")
    (row,) = csv.DictReader(
        io.StringIO(CliRunner().invoke(cli.main, ["report", "--csv", str(download.value.path())]).stdout)
    )
    assert (row["name"], row["take-both"]) == ("Ana", "3")
    go(page, "#/teach")
    press(page, "share:course/homework")
    expect(page.locator(".tt-qr")).to_be_visible()

    (before,), match = cache_names(page), stored(page, "match")
    (app,) = sites.export(tmp_path).glob("app-*")
    with sites.host(tmp_path, port) as host:
        page.reload()
        settle(page)
        (after,) = servers.wait_for(lambda: len(now := cache_names(page)) == 1 and now != [before] and now)
    assert {url.split("/")[-2] for url in cached(page, after) if "/app-" in url} == {app.name}
    assert Progress.from_browser(stored(page, "progress")).stars == {"take-both": 3}
    assert stored(page, "match") == match


def test_the_page_is_drawn_before_python_and_works_without_a_service_worker(site, new_page, axe):
    page, held = new_page(360, 740, locale="fi"), []
    page.context.route("**/app.bin", lambda route: held.append(route))
    page.goto(as_on_a_lan(site.url))
    expect(page.locator("#tutor-progress")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "fi")
    before = page.locator(".tt-frame").inner_text(), page.locator("main").bounding_box()
    assert_fits(page)
    servers.wait_for(lambda: page.title() and held)
    held[0].continue_()
    settle(page)
    assert (page.locator(".tt-frame").inner_text(), page.locator("main").bounding_box()) == before
    expect(page.locator("#tutor-progress")).to_be_hidden()
    assert page.evaluate("navigator.serviceWorker") is None
    axe(page)


def test_the_site_can_be_installed(site, playwright):
    chromium = browsers.launch(playwright)  # the lean one installs nothing, and so objects to nothing
    browsers.require(chromium, browsers.MISSING)
    with chromium:
        page = chromium.new_page()
        page.context.route("**/app.bin", lambda route: None)
        page.goto(site.url)
        devtools = page.context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["manifest"]["startUrl"] == site.url
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_a_hint_waits_for_numpy_and_says_so_if_it_cannot_be_had(site, new_page):
    page, asked = new_page(allow="404|ERR_ABORTED", service_workers="block"), []

    def answer(route):
        if route.request.resource_type == "xhr":  # the download in the background never arrives
            asked.append(route)
            route.fulfill(status=404) if len(asked) <= 2 else route.continue_()

    page.context.route("**/numpy.zip", answer)
    store(page, match=new_seated_match("tikkipokka", 2, "beginner", "manual", None, 1).packed())
    visit(page, site, "#/play")
    control(page, "hint").click()
    expect(page.locator("#tutor-status")).to_contain_text("could not be downloaded")
    with page.expect_event("load"):
        page.get_by_role("button", name="Try again").click()
    settle(page)
    press(page, "hint")
    expect(page.locator(".tt-stage-text")).to_contain_text("Coach")
    assert len(asked) == 3


@pytest.mark.parametrize(
    "file", ["worker.js", "tutor.js", "pyodide.js", "pyodide.asm.wasm", "python.bin", "app.bin"]
)
def test_a_failed_download_gets_a_message_and_a_retry(site, new_page, file):
    page = new_page(allow=".")
    page.context.route(f"**/{file}", lambda route: route.abort())
    page.goto(site.url)
    expect(page.locator("#tutor-status")).to_contain_text("could not be downloaded")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()


@pytest.mark.parametrize("file", ["worker.js", "host.js", "tutor.js", "pyodide.asm.js", "pyodide.asm.wasm"])
def test_a_file_that_is_cut_short_is_a_failed_download(site, new_page, file):
    page, (path,) = new_page(allow="."), site.folder.glob(f"*/{file}")
    page.context.route(f"**/{file}", lambda route: route.fulfill(body=path.read_bytes()[:-90]))
    page.goto(site.url)
    expect(page.locator("#tutor-status")).to_contain_text("could not be downloaded")


def test_a_cut_numpy_is_not_kept_and_heals_once_it_is_mended(site, new_page, tmp_path):
    (numpy,) = shutil.copytree(site.folder, tmp_path / sites.PATH).glob("*/numpy.zip")
    whole, page = numpy.read_bytes(), new_page(allow=".")
    numpy.write_bytes(whole[:100_000])
    os.utime(numpy, (0, 0))  # so old that the browser's own cache trusts its copy
    store(page, match=new_seated_match("tikkipokka", 2, "beginner", "manual", None, 1).packed())
    with sites.host(tmp_path) as host:
        visit(page, host, "#/play")
        expect(page.locator("#tutor-offline")).to_contain_text("Could not be saved")
        control(page, "hint").click()
        expect(page.locator("#tutor-status")).to_contain_text("could not be downloaded")
        numpy.write_bytes(whole)
        reload(page)
        press(page, "hint")
        expect(page.locator(".tt-stage-text")).to_contain_text("Coach")
        wait_until_cached(page)


def test_a_cut_file_in_an_earlier_offline_copy_is_not_carried_over(site, new_page):
    """Release 0.1.0 kept whatever it was sent."""
    page, (numpy,) = new_page(allow="favicon"), site.folder.glob("*/numpy.zip")
    url = site.url + numpy.relative_to(site.folder).as_posix()
    page.goto(f"{site.url}licences/README.txt")
    plant = "async ([name, url]) => (await caches.open(name)).put(url, new Response('cut'))"
    page.evaluate(plant, [f"trick-tutor {site.url} earlier", url])
    visit(page, site, "#/play")
    wait_until_cached(page)
    size = page.evaluate("async (url) => (await (await caches.match(url)).blob()).size", url)
    assert size == numpy.stat().st_size


def test_the_offline_copy_is_found_without_the_service_worker(site, new_page):
    """Offline, Firefox fails a worker's fetch before it asks the service worker."""
    page = new_page(service_workers="block", allow="favicon")
    store(page, match=new_seated_match("tikkipokka", 2, "beginner", "manual", None, 1).packed())
    page.goto(f"{site.url}licences/README.txt")
    files = [site.url + path.relative_to(site.folder).as_posix() for path in site.folder.glob("*-*/*")]
    page.evaluate("async (files) => (await caches.open('copy')).addAll(files)", files)
    page.context.route(re.compile(r"\.(js|bin|zip|wasm)$|lock\.json$"), lambda route: route.abort())
    visit(page, site, "#/play")
    press(page, "hint")
    expect(page.locator(".tt-stage-text")).to_contain_text("Coach")


def test_it_opens_offline_from_a_host_that_redirects_to_the_page(site, new_page):
    class Redirecting(SimpleHTTPRequestHandler):
        def do_GET(self):
            if not self.path.endswith("/"):
                return super().do_GET()
            self.send_response(302)
            self.send_header("Location", f"{self.path}index.html")
            self.end_headers()

    page = new_page(allow=OFFLINE)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Redirecting, directory=site.folder)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        page.goto(url := f"http://127.0.0.1:{host.server_port}/")
        wait_until_cached(page)
        host.shutdown()
    page.goto(url)
    settle(page)
    wait_until_cached(page)


@pytest.mark.parametrize("lack", ["WebAssembly", "newer instructions"])
def test_an_old_browser_is_told_so(site, new_page, lack):
    page = new_page(locale="sr-Latn", allow=".")
    if lack == "WebAssembly":
        page.add_init_script("delete window.WebAssembly")
    else:
        refuse = "WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError());"
        page.add_init_script(  # which reaches a worker only through its script
            f"window.Blob = class extends Blob "
            f"{{ constructor(parts, type) {{ super([{refuse!r}, ...parts], type) }} }}"
        )
    page.goto(site.url)
    expect(page.locator("#tutor-status")).to_contain_text("pregledač je previše star")
