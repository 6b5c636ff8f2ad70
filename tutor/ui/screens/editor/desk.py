"""What the editor's tabs share: the work, its earlier states, and text that is still being typed."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tutor.core.errors import NotationError, TutorError
from tutor.files import fields
from tutor.teaching.lesson import MAX_TEXT
from tutor.text.errors import describe
from tutor.text.words import seat_name
from tutor.ui.kit.controls import text_field
from tutor.ui.kit.dom import Node, h
from tutor.ui.kit.prose import rich
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.editor.draft import Draft
from tutor.ui.screens.editor.work import Work

UNDO_STEPS = 100
TABS = ("start", "build", "play", "share", "lesson")


class Desk:
    def __init__(self, visit: Visit, work: Work) -> None:
        self.visit, self.work = visit, work
        self.opened = False  # on a deal from a link or a game
        self.tab = "start"
        self.step = 0  # how many moves of the line are on the table
        self.earlier: list[Work] = []
        self.typed: dict[str, str] = {}  # the setup's fields by key, as typed
        self.errors: dict[str, TutorError] = {}  # for those of them that the draft has not taken
        self.remark = ""  # a message about the last change
        self._typing = ""

    def say(self, message: str, /, **values: str | int) -> str:
        """With the game, since Finnish has a word for a trick in each."""
        return self.visit.say(message, game=self.work.draft.game, **values)

    def name(self, seat: int) -> str:
        return seat_name(self.work.draft.names, seat, self.visit.lang)

    def open_tab(self, tab: str) -> None:
        self.tab, self.remark = tab, ""
        if tab not in ("start", "build"):  # from here on, moves may rest on the filled cards
            self.work = replace(self.work, draft=self.work.draft.completed())

    def turn_to(self, tab: str) -> None:
        """Open a tab from further down the page."""
        self.open_tab(tab)
        self.visit.turned = True

    def change(self, work: Work, typing: str = "") -> None:
        """A step that can be undone. A run of typing in one field is one step."""
        if work != self.work:
            if not typing or typing != self._typing:
                self.earlier = [*self.earlier[1 - UNDO_STEPS :], self.work]
            self.work, self._typing, self.remark = work, typing, ""

    def undo(self) -> None:
        self.work, self.typed, self.errors = self.earlier.pop(), {}, {}
        self._typing = self.remark = ""

    def open(self, work: Work, tab: str | None = None) -> None:
        """Put other work on the desk."""
        old = self.work
        self.change(work)
        self.typed, self.errors = {}, {}
        self.open_tab(tab or ("play" if work.plan.start is None else "lesson"))
        # A whole deal is told from its start; anything shorter was saved for the position that it ends in.
        deal = work.deal
        self.step = 0 if deal.turn is None and len(deal.trick_winners) > 2 else len(deal.moves)
        if old != work and (any(old.lines) or any(old.draft.placed) or old.plan.texts):
            self.remark = "editor-replaced"

    def take_up(self, work: Work, tab: str | None = None) -> None:
        """The same, at the author's click."""
        self.open(work, tab)
        self.visit.turned = True

    def edit(self, draft: Draft) -> None:
        """Change the setup by a click. A mistaken text stays in its field, and is tried again."""
        same_seats = draft.players == self.work.draft.players
        self.typed = {key: self.typed[key] for key in self.errors if same_seats}
        self._take_typed(draft, list(self.typed))

    def reshape(self, draft: Draft) -> None:
        """The same, for a change that may leave some placed cards without room."""
        lost = sum(map(len, draft.placed)) < sum(map(len, self.work.draft.placed))
        self.edit(draft)
        if lost:
            self.remark = "editor-cards-returned"

    def type(self, key: str, text: str) -> None:
        self.typed[key] = text[: MAX_TEXT + 1]
        self._take_typed(self.work.draft, list(dict.fromkeys([key, *self.errors])), key)

    def _take_typed(self, draft: Draft, keys: Sequence[str], typing: str = "") -> None:
        # Two hands that trade cards are each wrong alone, so first try all the rows at once.
        if len(rows := [key for key in keys if key.startswith("cards:")]) > 1:
            with suppress(TutorError):
                together = draft
                for key, text in [*((key, "") for key in rows), *((key, self.typed[key]) for key in rows)]:
                    together = _with_typed(together, key, text)
                draft = together
        self.errors = {}
        for key in keys:
            try:
                draft = _with_typed(draft, key, self.typed[key])
            except TutorError as error:
                self.errors[key] = error
        self.change(replace(self.work, draft=draft), typing)

    def field(self, label: str, key: str, value: object, **more: Any) -> Node:
        """One of the setup's text fields."""
        text = self.typed.get(key, str(value))
        return checked_field(
            self.visit, label, key, text, lambda typed: self.type(key, typed), self.errors.get(key), **more
        )


def _with_typed(draft: Draft, key: str, text: str) -> Draft:
    if len(text) > MAX_TEXT and not key.startswith("name:"):
        raise NotationError("lesson:text-too-long", limit=MAX_TEXT)
    match key.split(":"):
        case ["cards", row] if int(row) in draft.rows:
            return draft.with_cards(int(row), text)
        case ["name", seat] if int(seat) in range(draft.players):
            return draft.with_name(int(seat), text)
        case ["seed"]:
            return draft.shuffled(fields.whole_number(text.strip() or 0, -fields.MAX_SEED, fields.MAX_SEED))
    raise KeyError(key)


def mistake(visit: Visit, error: TutorError | None) -> Node | None:
    return h("p.note.bad", rich(describe(error, visit.lang), visit.lang), role="alert") if error else None


def checked_field(
    visit: Visit,
    label: str,
    key: str,
    value: str,
    put: Callable[[str], object],
    error: TutorError | None,
    rows: int = 1,
    **more: object,
) -> Node:
    """A text field with its mistake, if any, right under it."""
    field = text_field(label, key, value, put, rows=rows, aria_invalid=error and "true", **more)
    return h("div.checked", field, mistake(visit, error), key=f"field:{key}")
