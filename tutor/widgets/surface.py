"""The one anywidget that every public widget is."""

import inspect
from collections.abc import Callable
from copy import copy
from typing import Any

import anywidget
import traitlets

from tutor.art.canvas import Picture
from tutor.art.pictures import rows_picture
from tutor.core.deal import Deal
from tutor.core.errors import TutorError
from tutor.core.match import Match
from tutor.files import fields
from tutor.registry import GAMES
from tutor.text.catalogue import language
from tutor.text.words import game_name
from tutor.ui import routes
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.session import Session
from tutor.widgets import kit, traits

_IPYWIDGETS_KEYWORDS = ("layout", "tooltip", "tabbable", "model_id")


class Surface(anywidget.AnyWidget):
    """Shows a session's page. The game stays in Python: only the drawn page is synced, and only outward."""

    _esm = kit.read("loader.js")
    _kit = traitlets.Unicode().tag(sync=True)
    _page = traitlets.Unicode().tag(sync=True)

    lang = traits.Unicode(help='"en", "sr" or "fi"; unless it is given, the browser\'s language')

    def __init__(
        self, first: Callable[[Visit], Screen], lang: str | None, *, in_app: bool = False, **widget: Any
    ) -> None:
        own = {name: widget.pop(name) for name in list(widget) if name in self._mirrored()}
        known = [*self._keywords(), *_IPYWIDGETS_KEYWORDS]
        fields.table({name: True for name in widget if not self.has_trait(name)}, known)
        visit = Visit("en" if lang is None else language(lang), in_app)
        self._session = Session(visit, first(visit), routes.screen_for)
        self._session.lang_chosen = lang is not None
        for name, value in own.items():
            setattr(self, name, value)
        super().__init__(_page=self._session.page(), _kit=kit.reference(), **widget)
        self._reflect()
        self.on_msg(self._hear)

    @classmethod
    def _mirrored(cls) -> dict[str, traits.Mirrored]:
        return {
            name: trait for name, trait in cls.class_traits().items() if isinstance(trait, traits.Mirrored)
        }

    @classmethod
    def _keywords(cls) -> list[str]:
        named = inspect.signature(cls.__init__).parameters.values()
        return [each.name for each in named if each.kind != each.VAR_KEYWORD][1:]

    def _screen_value(self, name: str) -> object:
        return self._session.visit.lang if name == "lang" else getattr(self._session.first, name)

    def _as_it_would_be_held(self, name: str, value: object) -> object:
        """What the screen would make of a value, tried on a copy so that nothing changes yet."""
        if name == "lang":
            return language(value)
        if isinstance(value, Deal | Match):
            return value
        trial = copy(self._session.first)
        for attribute, held in vars(trial).items():
            if isinstance(held, list | dict):
                vars(trial)[attribute] = copy(held)
        setattr(trial, name, value)
        return getattr(trial, name)

    def _put_on_screen(self, name: str, value: object) -> None:
        now = self._screen_value(name)
        if name == "lang":
            self._session.choose_language(language(value))
        elif type(value) is not type(now) or value != now:
            setattr(self._session.first, name, value)
        self._page = self._session.page()

    def _reflect(self) -> None:
        for trait in self._mirrored().values():
            trait.reflect(self)

    def set_state(self, sync_data: object) -> None:
        """A page could otherwise set any synced trait."""

    def _hear(self, _widget: object, message: object, _buffers: object) -> None:
        if not (exchanged := self._session.exchange(message)):
            return
        page, answer = exchanged
        self._page = page or self._page
        self.send(answer)
        try:
            self._reflect()
        except Exception as error:  # an observer's, which would otherwise reach only a hidden log
            self._session.visit.tell(
                TutorError("ui:observer", problem=f"{type(error).__name__}: {error}"[:300])
            )
            self._page = self._session.page()
            raise

    def __repr__(self) -> str:
        return f"{type(self).__name__}: {self._session.words()}"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """With a still, for wherever the widget cannot run: an exported page, GitHub, a closed kernel."""
        bundle, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return bundle | {"image/svg+xml": self._still().svg, "text/plain": self._session.words()}, metadata

    def _still(self) -> Picture:
        """A screen with no cards of its own, such as a menu, shows those that stand for the games."""
        lang = self._session.visit.lang
        emblems = [(game_name(game.id, lang), game.emblem) for game in GAMES.values()]
        return self._session.screen.still() or rows_picture(emblems, lang)
