"""The served app's Python, script and styles, joined by a bare websocket in place of Voilà and a kernel.

A page opens at a sixth of the cost. Tests of a screen use this; those of a host use the real one.
"""

import asyncio
import json
import threading
from contextlib import contextmanager
from types import SimpleNamespace

from tornado import httpserver, netutil, web, websocket

from tutor.ui.routes import app_session
from tutor.widgets.kit import script, styles

_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Trick Tutor</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<style>%s</style><body data-voila="voila"><div id="app"></div>
<script type="module">%s
const socket = new WebSocket(`ws://${location.host}/socket`);
const heard = {};
const model = {
  get: () => model.page,
  on: (event, hear) => (heard[event] = hear),
  send: (message) => socket.send(JSON.stringify(message)),
};
socket.onmessage = ({ data }) => {
  const [page, answer] = JSON.parse(data);
  model.page = page ?? model.page;
  if (!answer) return render(model, document.getElementById("app"), new AbortController().signal);
  heard["change:_page"]();
  heard["msg:custom"](answer);
};
</script>"""


class _Page(web.RequestHandler):
    def get(self):
        self.write(_PAGE % (styles(), script()))


class _Visitor(websocket.WebSocketHandler):
    def open(self):
        self.set_nodelay(True)
        self.session = app_session()
        self.write_message(json.dumps([self.session.page(), None]))

    def on_message(self, message):
        self.write_message(json.dumps(self.session.exchange(json.loads(message))))


@contextmanager
def plain_host():
    """Runs in a thread of this process, at `.url`."""
    sockets, over = netutil.bind_sockets(0, "127.0.0.1"), threading.Event()

    async def serve():
        server = httpserver.HTTPServer(web.Application([("/", _Page), ("/socket", _Visitor)]))
        server.add_sockets(sockets)
        await asyncio.to_thread(over.wait)
        server.stop()

    thread = threading.Thread(target=asyncio.run, args=(serve(),))
    thread.start()
    try:
        yield SimpleNamespace(url=f"http://127.0.0.1:{sockets[0].getsockname()[1]}/")
    finally:
        over.set()
        thread.join()
