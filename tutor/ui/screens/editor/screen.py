"""The editor's screen: its tabs, and what concerns them all."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from tutor.core.deal import Deal
from tutor.files import fields, links
from tutor.teaching.lesson import MAX_MOVES
from tutor.text import LANGUAGES
from tutor.text.errors import describe
from tutor.ui.kit.controls import button
from tutor.ui.kit.dom import Child, Node, Timer, h
from tutor.ui.kit.prose import rich
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.editor.build import BuildTab
from tutor.ui.screens.editor.desk import TABS, Desk
from tutor.ui.screens.editor.draft import STOCK, Draft
from tutor.ui.screens.editor.maker import MakerTab
from tutor.ui.screens.editor.play import PlayTab
from tutor.ui.screens.editor.share import ShareTab
from tutor.ui.screens.editor.start import draw_start, short_seed
from tutor.ui.screens.editor.work import LETTERS, Work
from tutor.ui.screens.stepper import checked_deal

FORMAT = 1  # of the saved work
MAX_SAVED = 200_000  # characters; the work goes to the browser's small storage after every action


class EditorScreen(Screen):
    section = "deals"

    def __init__(self, visit: Visit, work: Work | None = None) -> None:
        super().__init__(visit)
        self.desk = desk = Desk(visit, Work(Draft(seed=short_seed())))
        self.build, self.play, self.share, self.maker = (
            BuildTab(desk),
            PlayTab(desk),
            ShareTab(desk),
            MakerTab(desk),
        )
        if work is not None:
            desk.open(work)
            desk.earlier, desk.opened = [], True

    @classmethod
    def on_deal(cls, visit: Visit, deal: Deal | None) -> "EditorScreen":
        return cls(visit, None if deal is None else Work.of(checked_deal(deal)))

    @classmethod
    def on_link(cls, visit: Visit, payload: str) -> "EditorScreen":
        return cls(visit, Work.loads(links.unpack(payload)))

    @property
    def deal(self) -> Deal:
        """The deal at the end of the line on the table."""
        return self.desk.work.deal

    @deal.setter
    def deal(self, deal: Deal) -> None:
        self.desk.open(Work.of(checked_deal(deal)))
        self.maker.preview, self.play.computers = None, {}

    def timer(self) -> Timer | None:
        if self.maker.preview:
            return self.maker.preview.timer()
        return self.play.timer() if self.desk.tab == "play" else self.maker.timer()

    def layers(self) -> list[Callable[[], object]]:
        return [self.maker.close_preview] if self.maker.preview else []

    def announcement(self) -> str:
        if self.maker.preview:
            return self.maker.preview.announcement()
        heard = {"play": self.play.announcement, "lesson": self.maker.announcement}.get(self.desk.tab, str)()
        return f"{self.say(self.desk.remark)} {heard}" if self.desk.remark else heard

    def draw(self) -> Node:
        desk = self.desk
        self.play.follow_desk()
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
                partial(desk.open_tab, tab),
                pressed=tab == desk.tab,
            )
            for tab in TABS
        ]
        head = h(
            "div.editor-head",
            self.visit.heading(self.say("editor-title")),
            h("div.editor-tabs", tabs, role="group", aria_label=self.say("editor-tabs"), data_arrows=True),
            button(self.say("ui-undo"), "undo", desk.undo if desk.earlier else None, "small"),
        )
        others: dict[str, BuildTab | PlayTab | ShareTab | MakerTab]
        others = {"build": self.build, "play": self.play, "share": self.share, "lesson": self.maker}
        body = draw_start(desk) if desk.tab == "start" else others[desk.tab].draw()
        remarks = h("div.stack.remarks", self._remarks(), key="remarks")
        body = h("div.stack", body, key=f"pane:{desk.tab}")
        # Under the cards while building, or each click there could push the next card away.
        return h("div.page.editor", head, [body, remarks] if desk.tab == "build" else [remarks, body])

    def _remarks(self) -> Child:
        desk, work, lang = self.desk, self.desk.work, self.visit.lang
        texts = [self.say(desk.remark)] if desk.remark else []
        if desk.errors and desk.tab != "build":
            texts.append(self.say("editor-typed-waits"))
        if len(json.dumps(work.plan.texts)) > MAX_SAVED:
            texts.append(self.say("editor-too-large-to-keep"))
        notes = [h("p.note", text) for text in texts]
        for line in (work.line, *range(len(work.lines))):
            if refusal := work.refusal(line):
                if desk.tab == "build":  # short, since there it lies over the cards
                    return [notes, h("p.note.stuck", self.say("editor-moves-wait"))]
                number = len(work.deal_of(line).moves) + 1
                stops = self.say("editor-line-stops", letter=LETTERS[line], number=number)
                why = [" ", rich(describe(refusal, lang, cite=False), lang)]
                drop = button(
                    self.say("editor-drop-moves"),
                    "drop-moves",
                    lambda: desk.change(desk.work.trimmed()),
                    "small",
                )
                return [notes, h("div.note.stuck", h("p", stops, why), drop)]
        return notes

    def saved(self) -> Any:
        desk, preview = self.desk, self.maker.preview
        state = {
            "format": FORMAT,
            "work": desk.work.saved(),
            "place": [desk.tab, desk.step, self.build.row, self.maker.writing, self.maker.note],
            "computers": self.play.saved(),
            "typed": {key: desk.typed[key] for key in desk.errors},
            "preview": preview and [preview.saved()],
            "earlier": [work.saved() for work in desk.earlier[-1:]],
            "file": self.share.text,
        }
        # What matters least is left out first.
        if len(json.dumps(state["file"])) > MAX_SAVED:
            state["file"] = None
        if len(json.dumps(state)) > MAX_SAVED:
            state["earlier"] = []
        if len(json.dumps(desk.work.plan.texts)) > MAX_SAVED:
            state["work"]["plan"]["texts"], state["preview"] = {}, None
        return state

    def restore(self, saved: Any) -> None:
        desk = self.desk
        fields.check_format(saved, FORMAT)
        desk.work = Work.restore(saved["work"])
        for key, text in dict(saved["typed"]).items():
            desk.type(str(key), str(text))
        desk.earlier = [Work.restore(work) for work in saved["earlier"]]
        tab, step, row, writing, note = saved["place"]
        desk.tab, desk.step = fields.one_of(tab, TABS), fields.whole_number(step, 0, MAX_MOVES)
        self.build.row = fields.whole_number(row, STOCK, MAX_MOVES)
        self.maker.writing = fields.one_of(writing, ("", *LANGUAGES))
        self.maker.note = fields.whole_number(note, 0, MAX_MOVES)
        self.play.restore(saved["computers"])
        self.share.type(None if saved["file"] is None else str(saved["file"]))
        if saved["preview"]:
            self.maker.open_preview()
            if self.maker.preview and saved["preview"][0] is not None:
                self.maker.preview.restore(saved["preview"][0])
