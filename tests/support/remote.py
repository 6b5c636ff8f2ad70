"""A Driver whose widget is in a server's kernel, at the other end of the real websocket."""

import json
from types import SimpleNamespace

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1

from tests.support.driver import Driver


def hear(visitor, method):
    """The messages to the visitor's widget, up to and including the next one with this method."""
    heard = []
    while not heard or heard[-1].get("method") != method:
        frame = visitor.socket.recv()
        if not frame:
            raise ConnectionError("the server hung up")
        content = json.loads(deserialize_msg_from_ws_v1(frame)[1][3])
        if content.get("comm_id") == visitor.widget_id:
            heard.append(content["data"])
    return heard


def fetch_state(visitor):
    """The widget's whole state, which is the first thing that a page asks for."""
    visitor.send("comm_msg", {"comm_id": visitor.widget_id, "data": {"method": "request_state"}})
    return hear(visitor, "update")[-1]["state"]


class RemoteDriver(Driver):
    """Takes a connected Visitor in place of the widget. `changed` says whether the last message redrew it."""

    def __init__(self, visitor, route="", **browser):
        self.visitor = visitor
        self.page = json.loads(fetch_state(visitor)["_page"])
        super().__init__(SimpleNamespace(), route, **browser)

    def send(self, **message):
        self.visitor.tell({"view": "test", **message})
        *updates, answer = hear(self.visitor, "custom")
        before = self.page
        for update in updates:
            if "_page" in update["state"]:
                self.page = json.loads(update["state"]["_page"])
        self.changed = self.page != before
        self._answered(answer["content"])

    def start_match(self, opponents, game="flipswitch", pace="normal"):
        """Start a four-player match, from any page."""
        self.open("#/play")
        if self.action("leave"):
            self.press("leave")
        for key in (f"game:{game}", "players:4", f"opponents:{opponents}", f"pace:{pace}", "start"):
            self.press(key)
