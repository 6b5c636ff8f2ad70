"""One widget's conversation with its page: messages in, a page out. It needs no browser to test."""

import logging
import textwrap
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta, timezone
from functools import partial
from pathlib import PurePath
from typing import Any
from urllib.parse import parse_qs

from tutor.core.errors import TutorError
from tutor.teaching.folders import served_folder
from tutor.text.catalogue import best_language
from tutor.ui import stored_progress, stored_report
from tutor.ui.frame import frame
from tutor.ui.kit.dom import Action, Node, h, serialise, stamp, texts
from tutor.ui.kit.prose import spoken
from tutor.ui.kit.storage import KEYS, record_slot
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.unfinished import Unfinished, is_a_learners

log = logging.getLogger("tutor")

_PLACE = record_slot("place")  # the last route, and the language if one was chosen


class Session:
    def __init__(self, visit: Visit, first: Screen, build: Callable[[Visit, str], Screen]) -> None:
        self.visit = visit
        self.first = self.screen = first
        self.route = ""
        self.lang_chosen = False  # by Python or the learner, so the browser's language does not count
        self.owns_page = False  # served on its own, so the address bar and the history are ours
        self.faulty = False
        self._lost = "ui-kernel-silent"  # what the page says when it gets no answer
        self._build = build
        self._unfinished = Unfinished(visit.storage)
        self._actions: dict[str, Action] = {}
        self._body: Node = h("div")
        self._opened = stamp()
        self._stored_route: str | None = None

    def exchange(self, message: object) -> tuple[str | None, dict[str, Any]] | None:
        """All that a host does with a message: it gets the page to show, if any, and the answer to send."""
        if not isinstance(message, dict) or not isinstance(view := message.get("view"), str):
            return None
        page = None
        if "ping" not in message:
            self._receive(message)
            page = self.page()
            if self.owns_page:
                self._guarded(self._store_place)
        effects = self.visit.effects.copy()  # what the browser does besides drawing
        self.visit.effects.clear()
        return page, {"view": view, "effects": effects}

    def _receive(self, message: dict[str, Any]) -> None:
        """A message that is malformed or out of date changes nothing."""
        visit, had_window = self.visit, self.visit.dialog is not None
        match message:
            case {"do": str(key), "value": str(value), "drafts": dict(drafts)}:
                for field, text in drafts.items():
                    if isinstance(text, str) and field in self._actions and self._actions[field].typed:
                        self._guarded(self._actions[field].run, text)
                if key in self._actions:
                    if not key.startswith("tick@"):
                        visit.notice = None
                        self.faulty = False
                    self._act(key, value)
            case {"route": str(route)}:
                visit.notice = None
                self.faulty = False
                self._guarded(self._arrive, route, message.get("layers"))
            case {"stored": str(key), "text": str() | None as text}:
                self._guarded(self._follow, key, text)
            case {"unsaved": bool(unsaved)}:
                visit.unsaved = unsaved
            case {"hello": {"search": str(), "route": str(), "address": str(), "languages": list()} as hello}:
                self._guarded(self._greet, hello)
        self._guarded(self._follow_learner)
        if visit.turned:
            visit.turned = False
            self._opened = stamp()
        if (wanted := visit.wanted) is not None:
            visit.wanted = None
            self._guarded(self._go, wanted, had_window)
        if visit.renamed is not None:
            self._unfinished.note(self.route, None)
            self.route = visit.renamed
            visit.renamed = None
            self._move_address("replace", self.route)

    def _act(self, key: str, value: str = "") -> None:
        before, windows = self.visit.dialog, self._unfinished.windows
        self._guarded(self._actions[key].run, value)
        if self.visit.dialog not in (None, before):
            self._unfinished.windows = [*windows, key] if before else [key]

    def _guarded(self, run: Callable[..., object], *arguments: Any) -> None:
        try:
            run(*arguments)
        except TutorError as error:
            self.visit.tell(error)
        except Exception:
            # Unhandled, it would reach only a log that the learner never sees.
            log.exception("A step of the tutor failed")
            self.visit.tell("ui-fault")
            self.faulty = True

    def _follow(self, key: str, text: str | None) -> None:
        if key == stored_progress.SLOT.key:
            stored_progress.heard_from_another_tab(self.visit, text)
        elif key == stored_report.SLOT.key:
            stored_report.heard_from_another_tab(self.visit, text)
        else:
            self.visit.storage.heard(key, text)
        self.screen.follow()

    def _follow_learner(self) -> None:
        """After a reset or a change of learner, in any tab, nobody goes on with another's exam or level."""
        learners = stored_progress.learners(self.visit)
        if self._unfinished.is_for(learners):
            return
        self._unfinished.note(self.route, self.screen.saved())
        self._unfinished.pass_to(learners)
        if is_a_learners(self.route):
            self._open(self.route, leaving=False)

    def _greet(self, hello: dict[str, Any]) -> None:
        visit, stored = self.visit, hello.get("storage")
        if isinstance(stored, dict):
            for key in KEYS:
                visit.storage.heard(key, stored.get(key))
        if isinstance(minutes := hello.get("utc_offset"), int) and abs(minutes) < 24 * 60:
            visit.zone = timezone(timedelta(minutes=minutes))
        if hello.get("recovers") is True:
            self._lost = "ui-lost-page"
        place = visit.storage.get(_PLACE) or {}
        asked = best_language(parse_qs(hello["search"].lstrip("?")).get("lang", []))
        if not self.lang_chosen:
            wishes = [asked, place.get("lang"), *hello["languages"]]
            visit.lang = best_language(wish for wish in wishes if isinstance(wish, str)) or "en"
        if not (visit.in_app and hello.get("alone") is True):
            self._unfinished.pass_to(stored_progress.learners(visit))
            return self.screen.follow()
        self.owns_page = True
        visit.address = hello["address"]
        if asked:
            self._put_place(lang=asked)
        self._unfinished = Unfinished(visit.storage)
        route = hello["route"]
        self._unfinished.pass_to(stored_progress.learners(visit))
        if not route and isinstance(place.get("route"), str):
            self._move_address("replace", route := place["route"])
        try:
            self._open(route, leaving=False)
        except TutorError:
            self._open("", leaving=False)  # a dead link leaves the learner a page to use
            raise
        for key in (
            self._unfinished.windows if self.route == next(reversed(self._unfinished.screens), None) else ()
        ):
            self.page()
            if key in self._actions:
                self._act(key)

    def _arrive(self, route: str, layers: object) -> None:
        """By a link, or by Back or Forward to an entry of the history that had so many layers open."""
        if _clean(route) != self.route or not isinstance(layers, int):
            self._open(route)
        if isinstance(layers, int):
            for close in reversed(self._layers()[max(layers, 0) :]):
                close()

    def _layers(self) -> list[Callable[[], object]]:
        return self.screen.layers() + ([partial(self.visit.show, None)] if self.visit.dialog else [])

    def _go(self, route: str, from_window: bool) -> None:
        self._open(route)
        self._move_address("replace" if from_window else "push", route)  # Back finds the window closed

    def _move_address(self, how: str, route: str) -> None:
        if self.owns_page:
            self.visit.effects.append({how: f"#/{route}"})

    def _open(self, route: str, *, leaving: bool = True) -> None:
        route = _clean(route)
        if leaving:
            self._unfinished.note(self.route, self.screen.saved())
        self.visit.came_from = self._unfinished.last_route("lesson")
        screen = self._come_back(route) if route or self.visit.in_app else self.first
        self.screen = screen
        self.route = route
        self._opened = stamp()
        self.visit.dialog = None

    def _come_back(self, route: str) -> Screen:
        screen = self._build(self.visit, route)
        if route in self._unfinished.screens:
            try:
                screen.restore(self._unfinished.screens[route])
                screen.draw(), screen.announcement(), screen.timer(), screen.layers()
            except Exception:  # the browser may hold anything
                log.debug("Unfinished work was unfit", exc_info=True)
                return self._build(self.visit, route)
        return screen

    def choose_language(self, lang: str) -> None:
        self.visit.lang = lang
        self.lang_chosen = True
        if self.owns_page:
            self.visit.effects.append({"lang": lang})
            self._put_place(lang=lang)

    def words(self) -> str:
        """What the screen says, as plain text."""
        return self.screen.still_words() or textwrap.shorten(
            " ".join(texts(self._body)), 400, placeholder=" …"
        )

    def page(self) -> str:
        """Draw everything, and note which actions are now on offer."""
        page: dict[str, Any] = {"lang": self.visit.lang, "opened": self._opened, "app": self.visit.in_app}
        page["course"] = PurePath(served_folder()).name
        heard: list[str] = []
        self._guarded(self._draw_screen, page, heard)
        page["lost"] = self.visit.say("ui-lost" if self.owns_page else self._lost)
        page["tree"] = frame(
            self.visit,
            h("div.screen", self._body, key=self._opened),
            route=self.route,
            came_from=self._unfinished.last_route() or "",
            away=self.screen is not self.first,
            landmarks=self.owns_page,
            announcement=spoken(" ".join(heard), self.visit.lang),
            choose_language=self.choose_language,
        )
        text, self._actions = serialise(page)
        return text

    def _draw_screen(self, page: dict[str, Any], heard: list[str]) -> None:
        self._body = self.screen.draw()  # after a fault, the last good drawing stays
        heard.append(self.screen.announcement())
        page["layers"] = len(self._layers())
        timer = None if self.faulty or self.visit.dialog else self.screen.timer()
        if timer:
            page["timer"] = {
                "ms": timer.seconds * 1000,
                "on": Action("tick" + timer.stamp, lambda _: timer.run()),
            }

    def _store_place(self) -> None:
        if not self.visit.dialog:
            self._unfinished.windows = []
        self._unfinished.note(self.route, self.screen.saved())
        self._unfinished.store(self.visit.storage)
        if self.route != self._stored_route:  # not merely because another tab has stored its own
            self._stored_route = self.route
            self._put_place(route=self.route)

    def _put_place(self, **changes: str) -> None:
        storage = self.visit.storage
        with suppress(TutorError):  # a link too long to keep is only not resumed
            storage.put(
                _PLACE, (storage.get(_PLACE) or {}) | changes, replace=storage.trouble(_PLACE) == "damaged"
            )


def _clean(route: str) -> str:
    return route.removeprefix("#").strip("/")
