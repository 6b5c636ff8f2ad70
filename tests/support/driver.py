"""Uses a widget as its page would, by messages alone, with no browser."""

import base64
import json


class Driver:
    """`storage` stands for the browser's: pass one driver's to the next to act out a reload."""

    def __init__(self, widget, route="", storage=None, languages=("en",), search="", utc_offset=0):
        self.widget = widget
        self.storage = {} if storage is None else storage
        self.route = route
        self.downloads, self._stale = [], []
        widget.send = self._answered
        hello = {"alone": True, "search": search, "route": route, "address": "http://tutor.test/"}
        self.send(
            hello=hello
            | {"utc_offset": utc_offset, "languages": list(languages), "storage": dict(self.storage)}
        )

    def _answered(self, answer):
        for effect in answer["effects"]:
            if key := effect.get("store"):
                now = self.storage.get(key)
                if now in (effect.get("was", now), effect["text"]):
                    self.storage[key] = effect["text"]
                else:
                    self._stale.append(key)
            elif "download" in effect:
                self.downloads.append((effect["download"], effect["text"]))
            self.route = effect.get("push", effect.get("replace", self.route))

    def send(self, **message):
        self.widget._hear(self.widget, {"view": "test", **message}, [])
        self.page = json.loads(self.widget._page)
        assert not self.widget._session.faulty, "a step raised: see the log"
        while self._stale:  # the page tells Python what another tab has stored
            self.hear(self._stale.pop())

    def hear(self, key):
        """Act out the event by which a tab learns that another has stored something."""
        self.send(stored=key, text=self.storage.get(key))

    def back(self):
        """Press the browser's Back while a window, a review or a preview is open."""
        self.send(route=self.route, layers=self.page["layers"] - 1)

    def nodes(self, css_class=None, **attributes):
        """The elements with a class (without its prefix) and these attributes, as [tag, attributes, ...]."""
        wanted = {name.replace("_", "-"): value for name, value in attributes.items()}
        return [
            node
            for node in walk(self.page["tree"])
            if wanted.items() <= node[1].items()
            and (css_class is None or f"tt-{css_class}" in node[1].get("class", "").split())
        ]

    def text(self, css_class="whole"):
        return " ".join(text_of(node) for node in self.nodes(css_class))

    def action(self, key):
        """What the control with this key would send now; None if it is missing or disabled."""
        return next((node[1].get("on") for node in self.nodes(key=key)), None)

    def do(self, action, value=""):
        self.send(do=action, value=value, drafts={})

    def press(self, key, value=""):
        """Click a button, or give a field a value."""
        assert self.action(key), f"{key} is not on offer"
        self.do(self.action(key), value)

    def drop(self, files):
        """Drop files, given as their names and texts, on the class page."""
        packed = [[name, text and base64.b64encode(text.encode()).decode()] for name, text in files.items()]
        self.press("files", json.dumps([True, packed]))

    def card(self, card):
        """Click a card in the hand."""
        self.do(next(node[1]["on"] for node in self.nodes(data_card=card) if "on" in node[1]))

    def open(self, route):
        self.route = route
        self.send(route=route)

    def tick(self):
        self.do(self.page["timer"]["on"])

    def wait(self, most=500):
        """Let every pause run out."""
        for _ in range(most):
            if "timer" not in self.page:
                return
            self.tick()
        raise AssertionError("the page never came to rest")


def walk(node):
    yield node
    for child in node[2:]:
        if isinstance(child, list):
            yield from walk(child)


def text_of(node):
    return "".join(child if isinstance(child, str) else text_of(child) for child in node[2:])
