"""The one anywidget that every public widget is."""

from collections.abc import Callable
from typing import Any, ClassVar

import anywidget
import traitlets

from tutor.text.catalogue import language
from tutor.ui import routes
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.session import Session
from tutor.widgets import kit


class Surface(anywidget.AnyWidget):
    """Shows a session's page. The game stays in Python: only the drawn page is synced, and only outward."""

    _esm = kit.read("loader.js")
    _kit = traitlets.Unicode().tag(sync=True)
    _page = traitlets.Unicode().tag(sync=True)
    _mirrored: ClassVar[tuple[str, ...]] = ()  # traits that stand for attributes of the first screen

    lang = traitlets.Unicode("en", help='"en", "sr" or "fi"; unless it is given, the browser\'s language')

    def __init__(
        self, first: Callable[[Visit], Screen], lang: str | None, *, in_app: bool = False, **widget: Any
    ) -> None:
        visit = Visit("en" if lang is None else language(lang), in_app)
        self._session = Session(visit, first(visit), routes.screen_for)
        self._session.lang_chosen = lang is not None
        super().__init__(_page=self._session.page(), _kit=kit.reference(), **widget)
        self._reflect()
        self.observe(self._set_from_python, ["lang", *self._mirrored])
        self.on_msg(self._hear)

    @traitlets.validate("lang")
    def _known_language(self, proposal: Any) -> str:
        return language(proposal["value"])

    def set_state(self, sync_data: object) -> None:
        """A page could otherwise set any synced trait."""

    def _hear(self, _widget: object, message: object, _buffers: object) -> None:
        if exchanged := self._session.exchange(message):
            page, answer = exchanged
            self._page = page or self._page
            self.send(answer)
            self._reflect()

    def _reflect(self) -> None:
        """Copy the screen's state to the traits, which tells their observers."""
        self._reflected = {name: getattr(self._session.first, name) for name in self._mirrored}
        self._reflected["lang"] = self._session.visit.lang
        for name in list(self._reflected):
            setattr(self, name, self._reflected[name])

    def _set_from_python(self, change: Any) -> None:
        name, value = change["name"], change["new"]
        if value is self._reflected[name] or value == self._reflected[name]:
            return
        try:
            if name == "lang":
                self._session.choose_language(value)
            else:
                setattr(self._session.first, name, value)
        finally:
            self._reflect()  # a refused value goes back to what the screen has
        self._page = self._session.page()
