"""What a screen is, and what it may ask of the page around it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timezone
from functools import partial
from typing import Any

from tutor.art.canvas import Picture
from tutor.core.errors import TutorError
from tutor.teaching.course import Stage
from tutor.teaching.learners import Learners
from tutor.teaching.pupils import Pupils
from tutor.text import say
from tutor.text.errors import describe_typed
from tutor.ui.kit.dom import Child, Node, Timer, h
from tutor.ui.kit.state import Kept
from tutor.ui.kit.storage import Storage


@dataclass(frozen=True)
class Dialog:
    """A window over the page. `draw` gives its title and its body, in the language of the moment."""

    draw: Callable[[], tuple[str, Child]]


@dataclass
class Visit:
    """One widget's stay in one browser."""

    lang: str = "en"
    in_app: bool = False  # the whole app, rather than one widget in a notebook cell
    address: str = ""  # what comes before the "#" in a link to this page; "" where it has none
    dialog: Dialog | None = None
    notice: Callable[[], str] | None = None
    effects: list[dict[str, Any]] = field(default_factory=list)  # for the browser, sent after the page
    wanted: str | None = None  # where `go` asked to go
    came_from: str | None = None  # the last route that was not a shared lesson's or the rulebook's
    renamed: str | None = None  # set it to give the screen on show another route, in place of its own
    progress_aside: Learners | None = None  # this visit's, while the browser's own cannot be read
    report_changes: list[tuple[str, Callable[[Pupils], Pupils]]] = field(default_factory=list)  # this tab's
    unsaved: bool = False  # the browser has refused to keep something
    stages: tuple[Stage, ...] | None = None  # a teacher's course, if it is not the one that is served
    copied: str = ""  # the link that was last copied
    zone: timezone | None = None  # the browser's; until it has said, this machine's
    given_sheet: Any = None  # a notebook's score pad, which is not the one in the browser's storage
    turned: bool = False  # set it when a screen shows a new page of its own: the view goes to its top

    def __post_init__(self) -> None:
        self.storage = Storage(self.effects)

    def say(self, message: str, /, **values: str | int) -> str:
        return say(self.lang, message, **values)

    def now(self) -> datetime:
        """The time on the learner's clock, which need not be the server's."""
        return datetime.now().astimezone(self.zone)

    def heading(self, *children: Child) -> Node:
        """A screen's title. In a notebook, the top level is the notebook's own."""
        return h("h1.title" if self.in_app else "h2.title", children, tabindex="-1")

    def title(self, *children: Child) -> Node | None:
        """A heading that only names the screen. In a notebook, the author's prose does that."""
        return self.heading(*children) if self.in_app else None

    def go(self, route: str) -> None:
        self.wanted = route

    def show(self, dialog: Dialog | None) -> None:
        self.dialog = dialog

    def tell(self, what: str | TutorError) -> None:
        """Show a message id or an error until it is closed or the learner acts again."""
        self.notice = lambda: self.say(what) if isinstance(what, str) else describe_typed(what, self.lang)

    def download(self, name: str, text: str) -> None:
        self.effects.append({"download": name, "text": text})


class Screen(Kept, ABC):
    """A controller, whose state is kept as `Kept` says.

    An action that raises TutorError has its message shown, so change state last.
    """

    def __init__(self, visit: Visit) -> None:
        self.visit = visit

    def say(self, message: str, /, **values: str | int) -> str:
        return say(self.visit.lang, message, **values)

    @abstractmethod
    def draw(self) -> Node:
        """The screen as it is now. Called after every action."""

    def timer(self) -> Timer | None:
        """What should happen by itself next. It waits while a dialog is open."""
        return None

    def announcement(self) -> str:
        """What a screen reader should hear; it is read out whenever it changes."""
        return ""

    def still(self) -> Picture | None:
        """What stands for the screen where it cannot run, if its words alone are not enough."""
        return None

    def still_words(self) -> str:
        return self.announcement()

    def layers(self) -> list[Callable[[], object]]:
        """How to close each thing that lies over the screen, lowest first. Back closes the top one."""
        return []

    def follow(self) -> None:
        """Another tab has changed what is stored. A screen that holds a copy takes up the new one."""


class Page(Screen):
    """A screen with no state of its own, which `draw(visit, *arguments)` gives."""

    def __init__(self, visit: Visit, draw: Callable[..., Node], *arguments: object) -> None:
        super().__init__(visit)
        self._draw = partial(draw, visit, *arguments)

    def draw(self) -> Node:
        return self._draw()


class Wrapper(Screen):
    """A screen that shows another."""

    inner: Screen

    def draw(self) -> Node:
        return self.inner.draw()

    def timer(self) -> Timer | None:
        return self.inner.timer()

    def announcement(self) -> str:
        return self.inner.announcement()

    def layers(self) -> list[Callable[[], object]]:
        return self.inner.layers()

    def follow(self) -> None:
        self.inner.follow()

    def still(self) -> Picture | None:
        return self.inner.still()
