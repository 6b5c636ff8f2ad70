"""The Share tab: the lesson if there is one, or else the deal, as a link, a file and text."""

from functools import partial
from typing import Any

from tutor.core.errors import TutorError
from tutor.files import documents, links, store
from tutor.ui.kit.controls import button, choice, link
from tutor.ui.kit.dom import Child, Timer, h
from tutor.ui.kit.layout import panel, row
from tutor.ui.kit.sharing import link_to_copy
from tutor.ui.screens.editor.document import LETTERS, Document
from tutor.ui.screens.editor.maker import MakerTab
from tutor.ui.screens.editor.start import open_file
from tutor.ui.screens.editor.state import MAX_SAVED, EditorState, Tab, checked_field
from tutor.ui.screens.editor.stored import fingerprint


class ShareTab(Tab):
    fleeting = ("maker", "error")

    def __init__(self, state: EditorState, maker: MakerTab) -> None:
        super().__init__(state)
        self.maker = maker
        self.text: str | None = None  # the file as its author has changed it
        self.error: TutorError | None = None
        self._typed_over = 0  # the fingerprint of the file that `text` was

    def saved(self) -> Any:
        too_long = len(self.text or "") > MAX_SAVED
        typed = {"text": None} if too_long else {"refused": self.error is not None}
        return super().saved() | typed | {"copied": self.visit.copied}

    def restore(self, saved: Any) -> None:
        super().restore(saved)
        self.text = None if self.text is None else str(self.text)
        self.visit.copied = str(saved.get("copied", ""))
        self._typed_over = self._typed_over or fingerprint(self._file()[1])
        if saved.get("refused"):
            self._read_text()

    @property
    def kind(self) -> str:
        return "lesson" if self.state.lesson_draft.begun and not self.state.deal_alone else "deal"

    def _file(self) -> tuple[str, str]:
        """Its name and its text; both empty for a lesson that is unfinished."""
        if self.kind == "deal":
            return f"{self.state.draft.game}-deal", store.dumps(self.state.document.deal)
        lesson = self.maker.lesson()[0]
        return (lesson.id, lesson.dumps()) if lesson else ("", "")

    def timer(self) -> Timer | None:
        """No lesson goes out unchecked."""
        if self.kind == "lesson" and (text := self._file()[1]) and self.maker.report() is None:
            return Timer(0.05, f"@check{fingerprint(text)}", self.maker.check)
        return None

    def announcement(self) -> str:
        report = self.maker.report() if self.kind == "lesson" else None
        if report is None:
            return ""
        return self.say("maker-sound" if report.ok else "maker-failed")

    def _download(self) -> None:
        name, text = self._file()
        documents.check_size(len(text.encode()))  # or it could never be opened again
        self.visit.download(f"{name}.toml", text)

    def _type(self, text: str | None) -> None:
        self.text = text and text[: documents.MAX_BYTES + 1]
        self.error = None
        self._typed_over = fingerprint(self._file()[1])

    def _read_text(self) -> Document | None:
        try:
            return None if self.text is None else Document.loads(self.text)
        except TutorError as error:
            self.error = error
            return None

    def _open_text(self) -> None:
        if document := self._read_text():
            self.state.take_up(document)

    def _link(self, text: str) -> Child:
        if len(text.encode()) > documents.MAX_BYTES:
            return h("p.note", self.say("ui-link-too-long"))
        return link_to_copy(self.visit, f"{self.kind}/{links.pack(text)}", self.say("editor-link-about"))

    def _lesson_notes(self) -> Child:
        lacking, report = self.maker.lesson()[1], self.maker.report()
        mend = row(
            button(self.say("maker-back"), "to-lesson", partial(self.state.turn_to, "lesson"), "small")
        )
        if lacking:
            return [h("p.note", self.say("maker-unfinished")), mend]
        if report is None:
            return h("p.note", self.say("maker-checking"))
        if report.ok:
            return self.maker.verdict()
        return [h("p.note.bad", h("strong", self.say("maker-failed"))), self.maker.verdict(), mend]

    def _for_a_class(self) -> Child:
        lesson = self.maker.lesson()[0] if self.kind == "lesson" else None
        if lesson is None:
            return None
        steps = self.visit.in_app and link(self.say("teach-steps"), "teach")
        return h("p.note", self.say("maker-id-for-class", id=lesson.id), " ", steps)

    def draw(self) -> Child:
        document, say, text = self.state.document, self.say, self._file()[1]
        if self.text is not None and self._typed_over != fingerprint(text):
            self._type(None)  # the deal has moved on since

        def pick(kind: str) -> None:
            self.state.deal_alone = kind == "deal"

        kinds = {kind: say(f"editor-share-{kind}") for kind in ("lesson", "deal")}
        one_line = len(document.lines) > 1 and h(
            "p.note", say("editor-one-line", letter=LETTERS[document.line])
        )
        label = say("maker-download" if self.kind == "lesson" else "editor-download")
        keep = panel(
            say("editor-keep"),
            document.lesson_draft.begun and choice(say("editor-share-what"), "share", kinds, self.kind, pick),
            self._lesson_notes() if self.kind == "lesson" else one_line,
            self._link(text) if text else None,
            row(button(label, "download", self._download if text else None), open_file(self.state)),
            self._for_a_class(),
            self.visit.in_app and h("p.lead", say("editor-download-to-keep")),
            mods=["sharing"],
        )
        shown = text if self.text is None else self.text
        written = panel(
            say("editor-as-text"),
            checked_field(self.visit, say("editor-file"), "file", shown, self._type, self.error, rows=14),
            row(
                # Never disabled: a click may arrive together with the text just pasted.
                button(say("editor-open-text"), "open-text", self._open_text),
                self.text is not None
                and button(say("ui-cancel"), "reset-text", lambda: self._type(None), "quiet"),
            ),
            shown.strip() != text.strip() and h("p.note", say("editor-text-waits")),
            mods=["file-text"],
        )
        return h("div.columns", keep, written)
