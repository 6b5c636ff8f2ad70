"""Handing in: a name, and then a link or a file to send to the teacher."""

from dataclasses import replace
from functools import partial

from tutor.core.errors import TutorError
from tutor.files import fields, links
from tutor.teaching.progress import Progress
from tutor.text.words import isolated
from tutor.ui import stored_progress
from tutor.ui.kit.controls import back_link, button, text_field
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import panel, row
from tutor.ui.kit.sharing import link_to_copy
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.learners import may_be_another, tally, who_is_it, whose_turn


class HandInScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.typed_name: str | None = None
        self.doubted = ""  # a name that may be of someone else than the record

    def _type(self, text: str | None) -> None:
        self.typed_name = text
        self.doubted = ""

    def _name(self) -> str:
        return stored_progress.progress(self.visit).name if self.typed_name is None else self.typed_name

    def _sign(self) -> None:
        name = fields.name(self._name())
        if not name:
            raise TutorError("class:no-name")
        if may_be_another(self.visit, Progress(name=name)):
            self.doubted = name
        else:
            stored_progress.update(self.visit, partial(_signed, name))
            self._type(None)

    def _next_step(self) -> Child:
        visit, progress = self.visit, stored_progress.progress(self.visit)
        if self.doubted:
            sign, done = partial(_signed, self.doubted), partial(self._type, None)
            return who_is_it(visit, Progress(name=self.doubted), sign, done, "class-same-rename")
        if not (progress.name and progress.ids and progress.name == self._name()):
            return None
        packed = links.pack(progress.for_file(self.visit.now().date()))
        words = self.say(
            "class-send" if progress.work else "class-send-nothing", name=isolated(progress.name)
        )
        return [
            h("p.note", words, mods=[progress.work and "good"], role="status"),
            link_to_copy(visit, f"class/{packed}"),
            row(stored_progress.export_button(visit, "class-download")),
            h("p.lead", self.say("class-send-again", code=progress.code)),
        ]

    def draw(self) -> Node:
        visit, next_step = self.visit, self._next_step()
        name = text_field(
            self.say("class-your-name"),
            "name",
            self._name(),
            self._type,
            maxlength=fields.MAX_NAME,
            data_enter="sign",
        )
        # Never disabled: a click may arrive together with the text just typed.
        sign = button(self.say("learn-continue"), "sign", self._sign, "" if next_step else "primary")
        progress = stored_progress.progress(visit)
        return h(
            "div.page.hand-in",
            h("p", back_link(self.say("learn-heading"), "learn")),
            visit.heading(self.say("class-hand-in")),
            whose_turn(visit, handing_in=True),
            panel("", h("p", h("strong", tally(visit, progress))), h("div.link-row", name, sign), next_step),
        )


def _signed(name: str, progress: Progress) -> Progress:
    return replace(progress.identified(), name=name)
