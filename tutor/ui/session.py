"""One widget's conversation with its page: messages in, a page out. It needs no browser to test."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import parse_qs

from tutor.core.errors import TutorError
from tutor.text.catalogue import best_language
from tutor.ui import stored_progress
from tutor.ui.frame import frame
from tutor.ui.kit.dom import Action, Node, h, serialise, stamp
from tutor.ui.kit.prose import spoken
from tutor.ui.kit.visit import Screen, Visit

log = logging.getLogger("tutor")

REMEMBERED_SCREENS = 4


class Session:
    def __init__(self, visit: Visit, first: Screen, build: Callable[[Visit, str], Screen]) -> None:
        self.visit = visit
        self.first = self.screen = first
        self.route = ""
        self.lang_chosen = False  # by Python or the learner, so the browser's language does not count
        self.owns_page = False  # served on its own, so the address bar and the history are ours
        self._build = build
        self._work: dict[str, Any] = {}  # unfinished work by route, oldest first
        self._actions: dict[str, Action] = {}
        self._body: Node = h("div")
        self._opened = stamp()
        self._faulty = self._warned = False
        self._place: tuple[str, object] | None = None

    def receive(self, message: object) -> None:
        """Act on a message from the page. One that is malformed or out of date changes nothing."""
        match message:
            case {"do": str(key), "value": str(value), "drafts": dict(drafts)}:
                for field, text in drafts.items():
                    if isinstance(text, str) and field in self._actions and self._actions[field].typed:
                        self._guarded(self._actions[field].run, text)
                if action := self._actions.get(key):
                    if not key.startswith("tick@"):
                        self.visit.notice, self._faulty = None, False
                    self._guarded(action.run, value)
            case {"route": str(route)}:
                self.visit.notice, self._faulty = None, False
                self._guarded(self._open, route)
            case {"stored": stored_progress.KEY, "text": str() | None as text}:
                stored_progress.heard_from_another_tab(self.visit, text)
            case {"stored": str(key), "text": str() | None as text}:
                self.visit.heard(key, text)
            case {"unsaved": str()} if not self._warned:
                self._warned = True
                self.visit.tell("ui-no-storage")
            case {"hello": {"search": str(), "route": str(), "address": str(), "languages": list()} as hello}:
                self._guarded(self._greet, hello)
        if self.visit.turned:
            self.visit.turned, self._opened = False, stamp()
        if wanted := self.visit.wanted:
            self.visit.wanted = None
            self._guarded(self._go, *wanted)

    def _guarded(self, run: Callable[..., object], *arguments: Any) -> None:
        try:
            run(*arguments)
        except TutorError as error:
            self.visit.tell(error)
        except Exception:
            # Unhandled, it would reach only a log that the learner never sees.
            log.exception("A step of the tutor failed")
            self.visit.tell("ui-fault")
            self._faulty = True

    def _greet(self, hello: dict[str, Any]) -> None:
        visit, stored = self.visit, hello.get("storage")
        if isinstance(stored, dict):
            visit.storage = {key: text for key, text in stored.items() if isinstance(text, str)}
        place = visit.recall("place")
        if not self.lang_chosen:
            wishes = [
                *parse_qs(hello["search"].lstrip("?")).get("lang", []),
                place.get("lang"),
                *hello["languages"],
            ]
            visit.lang = best_language(wish for wish in wishes if isinstance(wish, str)) or "en"
        if visit.in_app and hello.get("alone") is True:
            self.owns_page, visit.address = True, hello["address"]
            work = visit.recall("work").get("screens")
            self._work = work if isinstance(work, dict) else {}
            route = hello["route"]
            if not route and isinstance(place.get("route"), str):
                route = f"#/{place['route']}"
                visit.effects.append({"replace": route})
            self._guarded(partial(self._open, leaving=False), "")  # where a dead link leaves the learner
            if route.strip("#/"):
                self._open(route)

    def _go(self, route: str, screen: Screen | None) -> None:
        self._open(route, screen)
        if self.owns_page:
            self.visit.effects.append({"push": f"#/{route}"})

    def _open(self, route: str, screen: Screen | None = None, *, leaving: bool = True) -> None:
        route = route.removeprefix("#").strip("/")
        if leaving:
            self._note_work()
        if screen is None:
            screen = self._build(self.visit, route) if route or self.visit.in_app else self.first
            if route in self._work and screen is not self.first:
                try:
                    screen.restore(self._work[route])
                except (ValueError, TypeError, LookupError):
                    screen = self._build(self.visit, route)
        self.screen, self.route, self._opened, self.visit.dialog = screen, route, stamp(), None

    def _note_work(self) -> None:
        self._work.pop(self.route, None)
        if (saved := self.screen.saved()) is not None:
            self._work[self.route] = saved
        # Counted by kind, so that a run of levels does not push out a deal that is being built.
        kind = self.route.partition("/")[0]
        alike = [route for route in self._work if route.partition("/")[0] == kind]
        for route in alike[:-REMEMBERED_SCREENS]:
            del self._work[route]

    def choose_language(self, lang: str) -> None:
        self.visit.lang, self.lang_chosen = lang, True
        if self.owns_page:
            self.visit.effects.append({"lang": lang})

    def page(self) -> str:
        """Draw everything, and note which actions are now on offer."""
        page: dict[str, Any] = {"lang": self.visit.lang, "opened": self._opened, "app": self.visit.in_app}
        heard: list[str] = []
        self._guarded(self._draw_screen, page, heard)
        page["lost"] = self.visit.say("ui-lost" if self.owns_page else "ui-kernel-silent")
        page["tree"] = frame(
            self.visit,
            h("div.screen", self._body, key=self._opened),
            section=self.screen.section,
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
        timer = None if self._faulty or self.visit.dialog else self.screen.timer()
        if timer:
            page["timer"] = {
                "ms": timer.seconds * 1000,
                "on": Action("tick" + timer.stamp, lambda _: timer.run()),
            }

    def effects(self) -> list[dict[str, Any]]:
        """What the browser should do besides drawing: store, download, or change the address."""
        if self.owns_page:
            self._guarded(self._store_place)
        effects, self.visit.effects = self.visit.effects, []
        return effects

    def _store_place(self) -> None:
        self._note_work()
        self.visit.remember("work", screens=self._work)
        place = self.route, self.visit.lang if self.lang_chosen else self.visit.recall("place").get("lang")
        if place != self._place:  # not merely because another tab has stored its own
            self._place = place
            self.visit.remember("place", route=place[0], lang=place[1])
