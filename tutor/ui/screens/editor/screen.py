"""The editor's screen: its tabs, and what concerns them all."""

from collections.abc import Callable
from functools import partial

from tutor.art.canvas import Picture
from tutor.art.pictures import picture
from tutor.core.deal import Deal
from tutor.core.errors import TutorError
from tutor.files import fields, links
from tutor.text.errors import describe
from tutor.ui.kit.controls import button, link
from tutor.ui.kit.dom import Child, Node, Timer, h
from tutor.ui.kit.prose import rich
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.editor import stored
from tutor.ui.screens.editor.build import BuildTab
from tutor.ui.screens.editor.deal_draft import DealDraft, short_seed
from tutor.ui.screens.editor.document import LETTERS, Document
from tutor.ui.screens.editor.maker import MakerTab
from tutor.ui.screens.editor.play import PlayTab
from tutor.ui.screens.editor.share import ShareTab
from tutor.ui.screens.editor.start import StartTab
from tutor.ui.screens.editor.state import TABS, EditorState, Tab
from tutor.ui.screens.editor.writing_down import WritingDownTab


class EditorScreen(Screen):
    def __init__(
        self, visit: Visit, document: Document | None = None, *, stored_as: str = stored.OWN, link: str = ""
    ) -> None:
        super().__init__(visit)
        stored_as, link = (stored_as, link) if visit.in_app else ("", "")  # a notebook's widget keeps nothing
        document = document or stored.kept(visit.storage).get(stored_as)
        self.state = EditorState(
            visit, document or Document(DealDraft(seed=short_seed())), self._new_tabs, stored_as, link
        )
        self.state.begin()
        self._new_tabs()

    def _new_tabs(self) -> None:
        self.build = BuildTab(self.state)
        self.play = PlayTab(self.state)
        self.maker = MakerTab(self.state)
        self.share = ShareTab(self.state, self.maker)
        self.writing_down = WritingDownTab(self.state, self.build.settings)

    @classmethod
    def on_deal(cls, visit: Visit, deal: Deal | None) -> "EditorScreen":
        return cls(visit, None if deal is None else Document.of(fields.deal(deal)), stored_as="")

    @classmethod
    def on_link(cls, visit: Visit, payload: str) -> "EditorScreen":
        """A link's deal, or by its name, the visitor's changed version of one."""
        if not payload.startswith(stored.VERSION):
            text = links.unpack(payload)
            link = f"{stored.VERSION}{stored.fingerprint(text):x}-"
            return cls(visit, Document.loads(text), stored_as="", link=link)
        if payload not in stored.kept(visit.storage):
            raise TutorError("editor:not-here")
        return cls(visit, stored_as=payload)

    @property
    def deal(self) -> Deal:
        """The deal at the end of the line on the table."""
        return self.state.document.deal

    @deal.setter
    def deal(self, deal: Deal) -> None:
        self.state.open(Document.of(fields.deal(deal)))

    def follow(self) -> None:
        self.state.follow()

    def still(self) -> Picture:
        return picture(self.deal, lang=self.visit.lang)

    def timer(self) -> Timer | None:
        return (self.maker.preview or self._tab()).timer()

    def _tab(self) -> Tab | PlayTab:
        tabs: dict[str, Tab | PlayTab] = {
            "start": StartTab(self.state),
            "build": self.writing_down if self.state.document.writing_down else self.build,
            "play": self.play,
            "share": self.share,
            "lesson": self.maker,
        }
        return tabs[self.state.tab]

    def layers(self) -> list[Callable[[], object]]:
        return [self.maker.close_preview, *self.maker.preview.layers()] if self.maker.preview else []

    def announcement(self) -> str:
        if self.maker.preview:
            return self.maker.preview.announcement()
        heard = self._tab().announcement()
        return f"{self.say(self.state.remark)} {heard}" if self.state.remark else heard

    def draw(self) -> Node:
        state = self.state
        self.play.follow_state()
        if self.maker.preview:
            back = button(
                ["‹ ", self.say("maker-back")],
                "close-preview",
                self.maker.close_preview,
                "small",
            )
            bar = h("div.preview-bar", back, h("span", self.say("maker-previewing")))
            return h("div.page.previewing", bar, self.maker.preview.draw())
        tabs = [
            button(
                self.say(f"editor-tab-{tab}"),
                f"tab:{tab}",
                partial(state.open_tab, tab),
                pressed=tab == state.tab,
            )
            for tab in TABS
        ]
        head = h(
            "div.editor-head",
            self.visit.title(self.say("editor-title")),
            h("div.editor-tabs", tabs, role="group", aria_label=self.say("editor-tabs"), data_arrows=True),
            button(self.say("ui-undo"), "undo", state.undo if state.earlier else None, "small"),
        )
        body = h("div.stack", self._tab().draw(), key=f"pane:{state.tab}")
        remarks = h("div.stack.remarks", self._remarks(), key="remarks")
        # Under the cards while building, or each click there could push the next card away.
        return h("div.page.editor", head, [body, remarks] if state.tab == "build" else [remarks, body])

    def _remarks(self) -> Child:
        state, document, lang = self.state, self.state.document, self.visit.lang
        texts = [self.say(state.remark)] if state.remark else []
        if state.errors and state.tab != "build":
            texts.append(self.say("editor-typed-waits"))
        notes = [[h("p.note", text) for text in texts], self._storage_note()]
        for line in (document.line, *range(len(document.lines))):
            if refusal := document.refusal(line):
                if state.tab == "build":  # short, since there it lies over the cards
                    return [notes, h("p.note.stuck", self.say("editor-moves-wait"))]
                number = len(document.deal_of(line).moves) + 1
                stops = self.say("editor-line-stops", letter=LETTERS[line], number=number)
                why = [" ", rich(describe(refusal, lang, cite=False), lang)]
                drop = button(
                    self.say("editor-drop-moves"),
                    "drop-moves",
                    lambda: state.change(state.document.trimmed()),
                    "small",
                )
                return [notes, h("div.note.stuck", h("p", stops, why), drop)]
        return notes

    def _storage_note(self) -> Child:
        state = self.state
        if state.not_kept:
            overwrite = partial(state.store, replacing=True)
            offer = state.not_kept != "large" and button(
                self.say("editor-overwrite"), "overwrite", overwrite, "small"
            )
            return h("div.note.stuck", h("p", self.say(f"editor-not-kept-{state.not_kept}")), offer)
        if state.link and not state.stored_as:
            versions = [name for name in stored.kept(self.visit.storage) if name.startswith(state.link)]
            if versions:
                mine = link(self.say("editor-open-mine"), stored.route_of(versions[-1]), key="my-version")
                return h("p.note", self.say("editor-changed-before"), " ", mine)
        return None
