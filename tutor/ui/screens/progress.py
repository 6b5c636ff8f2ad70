"""Export, import and reset the learner's progress."""

from functools import partial

from tutor.teaching.progress import Progress
from tutor.ui import stored_progress
from tutor.ui.kit.controls import back_link, button, confirm, link, upload
from tutor.ui.kit.dom import Node, h
from tutor.ui.kit.layout import panel, row
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.learners import learner_name, may_be_another, tally, who_is_it, whose_turn


class ProgressScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.outcome = ""  # a message id
        self.doubted = ""  # the text of a file that may be someone else's

    def _import(self, text: str) -> None:
        self.outcome = self.doubted = ""
        imported = Progress.from_file(text)
        if may_be_another(self.visit, imported):
            self.doubted = text
        else:
            stored_progress.update(self.visit, lambda old: old.with_import(imported))
            self._imported()

    def _imported(self) -> None:
        self.outcome = "learn-imported"
        self.doubted = ""

    def _question(self) -> Node:
        imported = Progress.from_file(self.doubted)
        return who_is_it(
            self.visit, imported, lambda old: old.with_import(imported), self._imported, "class-same-import"
        )

    def _reset(self) -> None:
        stored_progress.reset(self.visit)
        self.outcome = "learn-was-reset"
        self.doubted = ""

    def _confirm_reset(self) -> None:
        learners = stored_progress.learners(self.visit)
        warning = self.say("learn-reset-warning")
        if learners.others:
            warning = self.say("class-reset-warning", name=learner_name(self.visit, learners.current))
        confirm(self.visit, "learn-reset", warning, "learn-reset-sure", "reset-sure", self._reset)

    def announcement(self) -> str:
        return self.say(self.outcome) if self.outcome else ""

    def draw(self) -> Node:
        visit = self.visit
        progress, trouble = stored_progress.progress(visit), stored_progress.trouble(visit)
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
            h("p", h("strong", tally(visit, progress))),
            not (visit.unsaved or trouble)
            and [h("p", self.say("learn-progress-about")), h("p", self.say("learn-safari"))],
            unread,
            row(
                stored_progress.export_button(visit, "learn-export", "primary"),
                link(self.say("class-hand-in"), "hand-in", "button"),
                upload(self.say("learn-import"), "import", self._import),
                button(self.say("learn-reset"), "reset", self._confirm_reset),
            ),
            self._question() if self.doubted else None,
            h("p.note.good", self.announcement()) if self.outcome else None,
        )
        back = h("p", back_link(self.say("learn-heading"), "learn"))
        return h(
            "div.page.explorer",
            visit.heading(self.say("learn-progress-title")),
            whose_turn(visit),
            body,
            back,
        )
