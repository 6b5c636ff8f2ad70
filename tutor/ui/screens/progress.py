"""Export, import and reset the learner's progress."""

from dataclasses import replace
from datetime import date
from functools import partial

from tutor.core.errors import TutorError
from tutor.files import fields, links
from tutor.teaching.progress import Progress
from tutor.ui import stored_progress
from tutor.ui.kit.controls import button, link, text_field, upload
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import panel, row
from tutor.ui.kit.sharing import link_to_copy
from tutor.ui.kit.visit import Dialog, Screen, Visit


class ProgressScreen(Screen):
    section = "learn"

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.outcome = ""  # a message id
        self.typed_name: str | None = None

    def _sign(self) -> None:
        if self.typed_name is not None:
            name = fields.name(self.typed_name)
            stored_progress.update(self.visit, lambda old: replace(old, name=name))

    def _hand_in(self) -> None:
        self._sign()
        if not stored_progress.progress(self.visit).name:
            raise TutorError("class:no-name")
        self.visit.show(Dialog(self._link))

    def _link(self) -> tuple[str, Child]:
        packed = links.pack(stored_progress.progress(self.visit).for_file(date.today()))
        return self.say("class-hand-in-link"), [
            h("p", self.say("class-link-about")),
            link_to_copy(self.visit, f"class/{packed}"),
        ]

    def _export(self) -> None:
        self._sign()
        stored_progress.export(self.visit)

    def _import(self, text: str) -> None:
        self.outcome = ""
        imported = Progress.from_file(text)
        stored_progress.update(self.visit, lambda old: old.plus(imported))
        self.outcome = "learn-imported"

    def _reset(self) -> None:
        stored_progress.reset(self.visit)
        self.visit.show(None)
        self.outcome, self.typed_name = "learn-was-reset", None

    def _confirmation(self) -> tuple[str, Child]:
        cancel = button(self.say("ui-cancel"), "cancel", partial(self.visit.show, None))
        sure = button(self.say("learn-reset-sure"), "reset-sure", self._reset, "primary")
        return self.say("learn-reset"), [h("p", self.say("learn-reset-warning")), row(cancel, sure)]

    def announcement(self) -> str:
        return self.say(self.outcome) if self.outcome else ""

    def draw(self) -> Node:
        visit = self.visit
        progress, trouble = stored_progress.progress(visit), stored_progress.trouble(visit)
        stars, name = progress.stars, progress.name if self.typed_name is None else self.typed_name
        unread = None
        if trouble:
            rescue = partial(
                visit.download, "trick-tutor-unreadable.txt", visit.storage.text(stored_progress.SLOT) or ""
            )
            unread = [
                h("p.note.bad", self.say(trouble)),
                row(button(self.say("learn-rescue"), "rescue", rescue)),
            ]
        body = panel(
            "",
            h("p", h("strong", self.say("learn-tally", levels=len(stars), stars=sum(stars.values())))),
            h("p", self.say("learn-progress-about")),
            h("p", self.say("learn-safari")),
            unread,
            text_field(
                self.say("learn-name"),
                "name",
                name,
                partial(setattr, self, "typed_name"),
                maxlength=fields.MAX_NAME,
            ),
            row(
                button(self.say("learn-export"), "export", self._export, "primary"),
                button(self.say("class-hand-in-link"), "hand-in", self._hand_in),
                upload(self.say("learn-import"), "import", self._import),
                button(self.say("learn-reset"), "reset", partial(visit.show, Dialog(self._confirmation))),
            ),
            h("p.note.good", self.announcement()) if self.outcome else None,
        )
        back = h("p", link(["‹ ", self.say("learn-heading")], "learn"))
        return h("div.page.explorer", visit.heading(self.say("learn-progress-title")), body, back)
