"""Finds and launches Chromium. `python -m tests.support.browsers` tries to get one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

MISSING = (
    "NO BROWSER: the browser tests cannot run. Install Chromium or Chrome, or name one in TUTOR_BROWSER."
)
_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
_PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/opt/google/chrome/chrome",
    *(
        os.path.expandvars(rf"%{root}%\Google\Chrome\Application\chrome.exe")
        for root in ("ProgramFiles", "ProgramFiles(x86)", "LocalAppData")
    ),
]
_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # No name is looked up. One leads to loopback, where a page is then no secure context, as on a LAN.
    "--host-resolver-rules=MAP classroom.test 127.0.0.1,MAP * ~NOTFOUND,EXCLUDE 127.0.0.1,EXCLUDE localhost",
    "--no-proxy-server",
]
# Fewer processes, less garbage collection, and no compiling for speed that a short visit never repays.
_LEAN = [
    "--in-process-gpu",
    "--js-flags=--single-threaded-gc --no-turbofan --min-semi-space-size=64 --initial-old-space-size=256",
]
# The cards' art is never shown where it lies, and has more elements than most pages.
_AXE = """async (within) => {
    const where = { include: [within ?? "html"], exclude: ["#tt-faces"] };
    return (await axe.run(where, { resultTypes: ["violations"], preload: false })).violations;
}"""


def require(found, lack):
    """What is missing skips a test, except in CI."""
    import pytest  # the benchmarks use this module without it

    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(lack)


def find(playwright, *, lean=False):
    """The path of a browser, or None. A `lean` one is Chromium's engine alone, which costs much less."""
    if chosen := os.environ.get("TUTOR_BROWSER"):
        return shutil.which(chosen)
    names = ["chromium-headless-shell"] * lean + [*_NAMES, *_PLACES, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright, *, lean=False):
    """A headless browser that makes no request of its own, or None."""
    path = find(playwright, lean=lean)
    return playwright.chromium.launch(executable_path=path, args=_QUIET + _LEAN * lean) if path else None


def as_on_a_lan(url):
    """The same loopback server under a name, so that the page lacks what browsers deny to plain HTTP."""
    return url.replace("127.0.0.1", "classroom.test")


def watch(context):
    """A list that gathers the console errors, uncaught errors and requests to other hosts of a context."""
    problems = []

    def on_console(message):
        if message.type == "error":
            problems.append(f"console: {message.text} ({message.location['url']})")

    def on_request(request):
        url = urlsplit(request.url)
        if url.scheme.startswith("http") and url.hostname not in ("127.0.0.1", "localhost", "classroom.test"):
            problems.append(f"request to another host: {request.url}")

    context.on("console", on_console)
    context.on("weberror", lambda error: problems.append(f"uncaught: {error.error.stack or error.error}"))
    context.on("request", on_request)
    return problems


def axe(page, within=None):
    """Assert that axe finds no violation in the page, or in the part that the selector `within` names."""
    from axe_playwright_python.base import AXE_SCRIPT

    if not page.evaluate("'axe' in window"):  # once a page, or it would be compiled anew for each look
        page.evaluate(AXE_SCRIPT)
    violations = page.evaluate(_AXE, within)
    report = [
        f"{violation['id']}: {node['html'][:200]}\n{node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"]
    ]
    assert not report, "\n".join(report)


def _get_one():
    with sync_playwright() as playwright:
        if not find(playwright) and "TUTOR_BROWSER" not in os.environ:
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
        path = find(playwright, lean=True)
    print(f"Browser tests use {Path(path)}" if path else MISSING)


if __name__ == "__main__":
    _get_one()
