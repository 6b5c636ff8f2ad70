"""What the editor's tabs share: the document, its earlier states, and text that is still being typed."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from tutor.core.errors import NotationError, TutorError
from tutor.files import fields, links
from tutor.teaching.lesson import MAX_TEXT
from tutor.text.errors import describe, describe_typed
from tutor.text.words import seat_name
from tutor.ui.kit.controls import text_field
from tutor.ui.kit.dom import Child, Node, Timer, h
from tutor.ui.kit.prose import rich
from tutor.ui.kit.state import Kept
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.editor import stored
from tutor.ui.screens.editor.deal_draft import DealDraft, short_seed
from tutor.ui.screens.editor.document import Document, read_document
from tutor.ui.screens.editor.lesson_draft import LessonDraft

UNDO_STEPS = 100
MAX_SAVED = 200_000  # characters of one thing in the tab's storage, which is written after every action
TABS = ("start", "build", "play", "share", "lesson")


class EditorState(Kept):
    """The browser keeps a document that has a `stored_as` name. A link's gets one when it is changed."""

    fleeting = ("stored_as", "link", "earlier", "errors", "_written_over", "not_kept")

    def __init__(
        self, visit: Visit, document: Document, renew: Callable[[], object], stored_as: str, link: str
    ) -> None:
        self.visit = visit
        self._document = document
        self._first = document
        self.renew = renew  # makes the tabs forget what concerned another deal
        self.stored_as = stored_as
        self.link = link  # how the names of its versions begin
        self.tab = "start"
        self.step = 0  # how many moves of the line are on the table
        self.computers: dict[int, str] = {}  # levels by seat
        self.deal_alone = False  # asked for under Share, though there is a lesson
        self.earlier: list[str] = []  # documents as text, for Undo
        self.typed: dict[str, str] = {}  # the setup's fields by key, as typed
        self.errors: dict[str, TutorError] = {}  # for those of them that the draft has not taken
        self.remark = ""  # a message about the last change
        self.not_kept = ""  # why the browser does not hold the last change
        self._typing = ""
        self._known = stored.fingerprint(document.text)  # of the stored version that this one comes from
        self._written_over: dict[str, Document] | None = None

    @property
    def document(self) -> Document:
        return self._document

    @document.setter
    def document(self, document: Document) -> None:
        old = self._document
        self._document = document
        if (old.draft.game, old.draft.players) != (document.draft.game, document.draft.players):
            self.computers = {}
        if document != old:
            self.store()

    @property
    def draft(self) -> DealDraft:
        return self._document.draft

    @property
    def lesson_draft(self) -> LessonDraft:
        return self._document.lesson_draft

    def store(self, *, replacing: bool = False) -> None:
        storage = self.visit.storage
        name = self.stored_as or (self.link and f"{self.link}{short_seed()}")
        if not name:
            return
        self._written_over = stored.kept(storage)
        try:
            stored.keep(storage, name, self.document, replace=replacing)
            self.not_kept = storage.trouble(stored.SLOT) or ""
        except TutorError:
            self.not_kept = "large"
        if not self.not_kept:
            self._known = stored.fingerprint(stored.kept(storage)[name].text)
            if not self.stored_as:  # so that the link's own address goes on meaning the link's deal
                self.stored_as = name
                self.visit.renamed = stored.route_of(name)

    def follow(self) -> None:
        """Take up a newer version of this document, or else store what the browser lacks of it."""
        kept, before = stored.kept(self.visit.storage), self._written_over
        self._written_over = None
        theirs = kept.get(self.stored_as)
        # The page drops a write that crossed another tab's, though that may have been to another document.
        crossed = before is not None and before != kept and before.get(self.stored_as) == theirs
        if theirs and stored.fingerprint(theirs.text) != self._known and not crossed:
            self._known = stored.fingerprint(theirs.text)
            if theirs != self.document:
                self._remember("another tab")
                self._document = theirs
                self.step = len(theirs.deal.moves)
                self.not_kept = ""
                self._forget_the_deal()
                self.remark = "editor-followed"
        elif self.document != (theirs or self._first) and not self.document.blank:
            self.store()

    def saved(self) -> Any:
        history: list[str] = []
        room = MAX_SAVED
        for text in (self.document.text, *reversed(self.earlier)):
            if (room := room - len(text)) < 0:
                break
            history.insert(0, text)
        # The steps are much alike, so packed they take little more than one.
        return super().saved() | {"history": links.pack(json.dumps(history)), "wrong": list(self.errors)}

    def restore(self, saved: Any) -> None:
        super().restore(saved)
        if history := [str(text) for text in json.loads(links.unpack(saved["history"]))]:
            self._document = read_document(history.pop())
            self.earlier = history
        self.typed = {str(key): str(text) for key, text in self.typed.items()}
        self.computers = dict(self.computers)
        self._with_all_typed(self.draft, saved["wrong"])
        self.follow()

    def say(self, message: str, /, **values: str | int) -> str:
        """With the game, since Finnish has a word for a trick in each."""
        return self.visit.say(message, game=self.draft.game, **values)

    @property
    def you(self) -> int | None:
        """Once there is a lesson, its learner's seat is called "You", as the lesson will call it."""
        lesson = self.lesson_draft
        return lesson.seat if lesson.begun or self.tab == "lesson" else None

    def name(self, seat: int) -> str:
        return seat_name(self.draft.names, seat, self.visit.lang, self.you)

    def open_tab(self, tab: str) -> None:
        self.tab = tab
        self.remark = ""
        self.deal_alone = False
        if tab not in ("start", "build"):  # from here on, moves may rest on the filled cards
            self.document = replace(self.document, draft=self.draft.completed())
        if tab == "share":
            self.document = replace(self.document, lesson_draft=self.lesson_draft.with_id())

    def turn_to(self, tab: str) -> None:
        """Open a tab from further down the page."""
        self.open_tab(tab)
        self.visit.turned = True

    def change(self, document: Document, typing: str = "") -> None:
        """A step that can be undone. A run of typing in one field is one step."""
        if document != self.document:
            self._remember(typing)
            self.document = document
            self.remark = ""

    def put_lesson(self, lesson_draft: LessonDraft, typing: str = "") -> None:
        self.change(replace(self.document, lesson_draft=lesson_draft), typing)

    def set_in_lesson(self, key: str, value: Any) -> None:
        typed = isinstance(value, str)
        changed = replace(self.lesson_draft, **{key: value[:MAX_TEXT] if typed else value})
        self.put_lesson(changed, key if typed else "")

    def _remember(self, typing: str) -> None:
        if not typing or typing != self._typing:
            self.earlier = [*self.earlier[1 - UNDO_STEPS :], self.document.text]
        self._typing = typing

    def undo(self) -> None:
        document = read_document(self.earlier.pop())
        if document.draft != self.draft:
            self.computers = {}
        self.document = document
        self.forget_typed()
        self._typing = self.remark = ""

    def forget_typed(self) -> None:
        self.typed = {}
        self.errors = {}

    def _forget_the_deal(self) -> None:
        self.forget_typed()
        self.computers = {}
        self.renew()

    def open(self, document: Document) -> None:
        """Put another document in this one's place."""
        old = self.document
        self.change(document)
        self.begin()
        self._forget_the_deal()
        if old != document and not old.blank:
            self.remark = "editor-replaced"

    def begin(self) -> None:
        """Go to where there is most to see of a document that has just been opened."""
        document, deal = self.document, self.document.deal
        if document.writing_down or not document.draft.whole:
            self.tab = "start" if document.blank else "build"
        else:
            self.tab = "lesson" if document.lesson_draft.begun else "play"
        # A whole deal is told from its start; anything shorter was saved for the position that it ends in.
        self.step = 0 if deal.turn is None and len(deal.trick_winners) > 2 else len(deal.moves)

    def take_up(self, document: Document) -> None:
        """The same, at the author's click."""
        self.open(document)
        self.visit.turned = True

    def edit(self, changed: DealDraft | Document, settled: str = "") -> None:
        """Change the setup by a click. Mistaken texts stay and are tried again, but for the `settled` one."""
        document = changed if isinstance(changed, Document) else replace(self.document, draft=changed)
        same_seats = document.draft.players == self.draft.players
        self.typed = {key: self.typed[key] for key in self.errors if same_seats and key != settled}
        self.change(replace(document, draft=self._with_all_typed(document.draft, list(self.typed))))

    def reshape(self, changed: DealDraft | Document) -> None:
        """The same, for a change that may leave some placed cards without room."""
        draft = changed.draft if isinstance(changed, Document) else changed
        lost = sum(map(len, draft.placed)) < sum(map(len, self.draft.placed))
        self.edit(changed)
        if lost:
            self.remark = "editor-cards-returned"

    def type(self, key: str, text: str) -> None:
        self.typed[key] = text[: MAX_TEXT + 1]
        draft = self._with_all_typed(self.draft, list(dict.fromkeys([key, *self.errors])))
        self.change(replace(self.document, draft=draft), key)

    def _with_all_typed(self, draft: DealDraft, keys: Sequence[str]) -> DealDraft:
        """The draft with those of these fields that it can take. The others get their `errors`."""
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
        return draft

    def field(self, label: str, key: str, value: object, **more: Any) -> Node:
        """One of the setup's text fields."""
        text = self.typed.get(key, str(value))
        return checked_field(
            self.visit, label, key, text, partial(self.type, key), self.errors.get(key), **more
        )


def _with_typed(draft: DealDraft, key: str, text: str) -> DealDraft:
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


class Tab(Kept, ABC):
    """One of the editor's tabs. Like a screen, it may have a timer and something to announce."""

    fleeting: ClassVar[tuple[str, ...]] = ("state",)

    def __init__(self, state: EditorState) -> None:
        self.state = state
        self.visit = state.visit
        self.say = state.say

    @abstractmethod
    def draw(self) -> Child:
        """What lies under the row of tabs."""

    def timer(self) -> Timer | None:
        return None

    def announcement(self) -> str:
        return ""


def mistake(visit: Visit, error: TutorError | None, words: Callable[..., str] = describe) -> Node | None:
    return h("p.note.bad", rich(words(error, visit.lang), visit.lang), role="alert") if error else None


def checked_field(
    visit: Visit,
    label: str,
    key: str,
    value: str,
    put: Callable[[str], object],
    error: TutorError | None,
    **more: Any,
) -> Node:
    """A text field with its mistake, if any, right under it."""
    field = text_field(label, key, value, put, aria_invalid=error and "true", **more)
    return h("div.checked", field, mistake(visit, error, describe_typed), key=f"field:{key}")
