"""Short ways to work the deal editor through a Driver."""

import base64

from tests.support.driver import Driver
from tutor.widgets import App

TRICK = """
game = "flipswitch"
names = ["Vera", "Ana", "Boris", "Mia"]
hands = ["AC JD 10S", "KH QS 9D", "9H AH QD", "10C KC AD"]
stock = "9H KS"
hand_size = 3
bidding = false
moves = ["AC", "KH", "9H", "10C"]
"""


class Editor(Driver):
    def __init__(self, text=None, storage=None, route="#/deals", **more):
        super().__init__(App(), route, storage, **more)
        if text is not None:
            self.upload(text)

    @property
    def screen(self):
        return self.widget._session.screen

    @property
    def document(self):
        return self.screen.state.document

    @property
    def moves(self):
        return " ".join(map(str, self.screen.deal.moves))

    def click(self, *keys):
        for key in keys:
            self.press(key)

    def value(self, key):
        return self.nodes(key=key)[0][1]["value"]

    def upload(self, content):
        if not self.action("upload"):
            self.press("tab:share")
        data = content.encode() if isinstance(content, str) else content
        self.press("upload", base64.b64encode(data).decode())

    def write(self, lang="en", **texts):
        self.press(f"writing:{lang}")
        for key, text in texts.items():
            self.press(f"text:{key}:{lang}", text)

    def next_visit(self, route=""):
        """In a new tab of the same browser."""
        return Editor(storage={key: text for key, text in self.storage.items() if key != "work"}, route=route)

    def reloaded(self):
        return Editor(storage=self.storage, route=self.route)
