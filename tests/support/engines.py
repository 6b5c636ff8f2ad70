"""Real WebKit and Firefox, which Playwright cannot drive as Debian builds them.

Both take WebDriver's commands: WebKit's driver over HTTP, and Firefox itself over Marionette's socket.
"""

import json
import shutil
import socket
from contextlib import contextmanager

from tests.support import browsers, servers
from tests.support.visitors import http

_FIREFOX_SETTINGS = {
    "marionette.port": 0,
    # It makes no request of its own.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
_SETTLED = "document.querySelector('.tt') && !document.querySelector('.tt[data-busy]')"


class Window:
    """`command(name, **parameters)` gives the result of a WebDriver command."""

    def __init__(self, command):
        self._command = command

    def evaluate(self, expression):
        return self._command("ExecuteScript", script=f"return {expression}", args=[])

    def wait_for(self, selector):
        """Until Python has answered everything, and the selector matches."""
        found = f"Boolean({_SETTLED} && document.querySelector({json.dumps(selector)}))"
        servers.wait_for(lambda: self.evaluate(found), 120)

    def text(self, selector):
        self.wait_for(selector)
        return self.evaluate(f"document.querySelector({json.dumps(selector)}).textContent")

    def open(self, url):
        self._command("Navigate", url=url)

    def reload(self):
        self._command("Refresh")

    def click(self, selector):
        self.wait_for(selector)
        element = f"document.querySelector({json.dumps(selector)})"
        self.evaluate(f"{element}.scrollIntoView({{ block: 'center' }})")
        (id,) = self.evaluate(element).values()
        self._command("ElementClick", id=id)
        self.wait_for(".tt")

    def press(self, *keys):
        for key in keys:
            self.click(f"[data-key='{key}'][data-on]")


@contextmanager
def webkit(home):
    browsers.require(
        shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"),
        "webkit2gtk-driver or xvfb is not installed",
    )
    address, web = f"http://127.0.0.1:{(port := servers.free_port())}", http()
    paths = {
        "Navigate": "url",
        "Refresh": "refresh",
        "ExecuteScript": "execute/sync",
        "ElementClick": "element/{id}/click",
    }

    def post(path, parameters):
        answer = web.post(f"{address}/{path}", json=parameters, timeout=120)
        assert answer.ok, answer.text
        return answer.json()["value"]

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    private = {f"XDG_{name}_HOME": str(home) for name in ("CACHE", "CONFIG", "DATA")}
    no_gpu = dict.fromkeys(("WEBKIT_DISABLE_COMPOSITING_MODE", "WEBKIT_SKIA_ENABLE_CPU_RENDERING"), "1")
    with servers.Server(command, "()", private | no_gpu | {"no_proxy": "127.0.0.1"}):
        servers.wait_for(listens)
        session = "session/" + post("session", {"capabilities": {}})["sessionId"]
        try:
            yield Window(lambda name, **given: post(f"{session}/{paths[name].format(**given)}", given))
        finally:
            web.delete(f"{address}/{session}", timeout=60)


@contextmanager
def firefox(home):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    browsers.require(program, "Firefox is not installed")
    settings = (
        f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in _FIREFOX_SETTINGS.items()
    )
    (home / "user.js").write_text("\n".join(settings))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", home]
    with (
        servers.Server(command, r"Listening on port (\d+)", {"HOME": str(home)}) as process,
        socket.create_connection(("127.0.0.1", int(process.url)), timeout=120) as connection,
        connection.makefile("rb") as stream,
    ):

        def hear():
            """A message is its length, a colon and JSON."""
            length = b""
            while (digit := stream.read(1)).isdigit():
                length += digit
            return json.loads(stream.read(int(length)))

        def ask(name, **parameters):
            message = json.dumps([0, 0, f"WebDriver:{name}", parameters])
            connection.sendall(f"{len(message)}:{message}".encode())
            _, _, error, result = hear()
            assert not error, error
            return result.get("value")

        hear()
        ask("NewSession")
        yield Window(ask)
