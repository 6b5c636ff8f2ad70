"""Export, import and reset the learner's progress."""

from functools import partial

from tutor.files import documents
from tutor.teaching.progress import Progress
from tutor.widgets import keeper
from tutor.widgets.kit.controls import button, link, upload
from tutor.widgets.kit.dom import Child, Node, h
from tutor.widgets.kit.layout import panel, row
from tutor.widgets.kit.visit import Dialog, Screen


class ProgressScreen(Screen):
    section = "learn"
    outcome = ""  # a message id

    def _export(self) -> None:
        self.visit.download(
            "trick-tutor-progress.toml", documents.dumps(keeper.progress(self.visit).to_record())
        )

    def _import(self, text: str) -> None:
        self.outcome = ""
        imported = Progress.from_file(text)
        keeper.update(self.visit, lambda old: old.plus(imported))
        self.outcome = "learn-imported"

    def _reset(self) -> None:
        keeper.reset(self.visit)
        self.visit.show(None)
        self.outcome = "learn-was-reset"

    def _confirmation(self) -> tuple[str, Child]:
        cancel = button(self.say("ui-cancel"), "cancel", partial(self.visit.show, None))
        sure = button(self.say("learn-reset-sure"), "reset-sure", self._reset, "primary")
        return self.say("learn-reset"), [h("p", self.say("learn-reset-warning")), row(cancel, sure)]

    def announcement(self) -> str:
        return self.say(self.outcome) if self.outcome else ""

    def draw(self) -> Node:
        visit, stars, trouble = self.visit, keeper.progress(self.visit).stars, keeper.trouble(self.visit)
        unread = None
        if trouble:
            rescue = partial(visit.download, "trick-tutor-unreadable.txt", visit.storage[keeper.KEY])
            unread = [
                h("p.note.bad", self.say(trouble)),
                row(button(self.say("learn-rescue"), "rescue", rescue)),
            ]
        body = panel(
            "",
            h("p", h("strong", self.say("learn-tally", levels=len(stars), stars=sum(stars.values())))),
            h("p", self.say("learn-progress-about")),
            unread,
            row(
                button(self.say("learn-export"), "export", self._export, "primary"),
                upload(self.say("learn-import"), "import", self._import),
                button(self.say("learn-reset"), "reset", partial(visit.show, Dialog(self._confirmation))),
            ),
            h("p.note.good", self.announcement()) if self.outcome else None,
        )
        back = h("p", link(["‹ ", self.say("learn-heading")], "learn"))
        return h("div.page.explorer", visit.heading(self.say("learn-progress-title")), body, back)
