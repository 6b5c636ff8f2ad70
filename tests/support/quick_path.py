"""Walks a quick path on the real screens, without a mistake or a hint, and notes all that is shown."""

from dataclasses import dataclass, field

from tests.support import learner
from tests.support.driver import Driver, text_of
from tutor.teaching.course import course
from tutor.widgets import App

WORDS_A_MINUTE = 200
SECONDS_A_DECISION = 8
SECONDS_A_NEXT = 2
BLOCKS = ("h1", "h2", "p", "li", "tr", "a")


def paragraphs(node):
    """Those in view: what waits behind "More" is not."""
    tag, _, *children = node
    parts = [child for child in children if isinstance(child, list)]
    if tag == "details":
        return
    if tag == "tr":
        yield " | ".join(map(text_of, parts))
    elif tag in BLOCKS:
        yield " ".join(spaced(node).split())
    else:
        for part in parts:
            yield from paragraphs(part)


def spaced(node):
    if isinstance(node, str):
        return node
    kind = node[1].get("class", "")
    if "tt-small-card" in kind:
        return f" {node[1]['aria-label'].replace(' ', '-')} "
    return (" " if kind == "tt-tool" else "").join(map(spaced, node[2:]))


@dataclass
class Page:
    """A level, or the last page. Whatever stays on it from one step to the next is read once."""

    read: list = field(default_factory=list)
    decisions: int = 0
    nexts: int = 0

    @property
    def seconds(self):
        words = [word for text in self.read for word in text.split() if word != "|"]
        reading = len(words) * 60 / WORDS_A_MINUTE
        return reading + self.decisions * SECONDS_A_DECISION + self.nexts * SECONDS_A_NEXT


class Walker(Driver):
    def __init__(self, game, lang="en", levels=None):
        self.pages = [Page()]
        self.on_show = []
        self.levels = levels or course(game).quick_path
        super().__init__(App(), f"#/quick/{self.levels[0].id}", languages=[lang])

    def send(self, **message):
        route = self.route
        super().send(**message)
        if self.route != route:
            self.pages.append(Page())
        if not self.nodes("stage"):
            parts = self.nodes("page")
        else:
            parts = [node for name in ("title", "goal", "stage-text", "overlay") for node in self.nodes(name)]
        before, self.on_show = self.on_show, [text for part in parts for text in paragraphs(part)]
        for text in self.on_show:
            # A question that stays when the sentence before it goes is not read again.
            if not any(old == text or old.endswith(f". {text}") for old in before):
                self.pages[-1].read.append(text)

    def do(self, action, value=""):
        """A tap that only picks a card counts as a Next. The decision is the button that follows."""
        picking = any(
            node[1].get("on") == action and "aria-pressed" in node[1] for node in self.nodes("card")
        )
        if action.startswith(("next", "onward")) or picking:
            self.pages[-1].nexts += 1
        elif action != self.page.get("timer", {}).get("on"):
            self.pages[-1].decisions += 1
        super().do(action, value)

    def step_through(self, level):
        answers = iter(learner.stop_clicks(level))
        while not self.nodes("cheer"):
            learner.click(self, next(answers) if self.nodes("asked") else [("key", "next")])

    def walk(self):
        for level in self.levels:
            if level.goal.type == "watch":
                self.step_through(level)
            else:
                learner.solve(self, level)
            self.press("onward")
        return self
