"""The Share tab, and the link and the file that a lesson is shared by too."""

from functools import partial

from tutor.core.errors import TutorError
from tutor.files import documents, links, store
from tutor.ui.kit.controls import button, text_field
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.layout import panel, row
from tutor.ui.screens.editor.desk import Desk, checked_field
from tutor.ui.screens.editor.start import open_file
from tutor.ui.screens.editor.work import LETTERS, Work

DEFAULT_ADDRESS = "http://127.0.0.1:8866/"  # of `tutor serve`, for a notebook, which has no address


class Sharing:
    """Offers a file's text as a link and as a download."""

    def __init__(self, desk: Desk, route: str) -> None:
        self.visit, self.route = desk.visit, route
        self.copied = ""

    def link(self, text: str) -> Child:
        say = self.visit.say
        url = f"{self.visit.address or DEFAULT_ADDRESS}#/{self.route}/{links.pack(text)}"
        if len(url) > links.MAX_LINK or len(text.encode()) > documents.MAX_BYTES:
            return h("p.note", say("editor-link-too-long"))
        field = text_field(say("editor-link"), "link", url, lambda _: None, readonly=True)
        label = say("editor-copied" if self.copied == url else "editor-copy")
        copy = button(label, "copy", lambda: setattr(self, "copied", url), "primary", data_copy="link")
        local = self.visit.address.partition("//")[2].startswith(("127.", "localhost", "[::1]"))
        where = (
            "editor-link-local"
            if local
            else "editor-link-about"
            if self.visit.address
            else "editor-link-notebook"
        )
        return [h("div.link-row", field, copy), h("p.label", say(where))]

    def download(self, name: str, text: str) -> None:
        documents.check_size(len(text.encode()))  # or it could never be opened again
        self.visit.download(f"{name}.toml", text)


class ShareTab:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.say = desk, desk.say
        self.sharing = Sharing(desk, "deal")
        self.text: str | None = None  # the file as its author has changed it
        self.error: TutorError | None = None

    def type(self, text: str | None) -> None:
        self.text, self.error = text and text[: documents.MAX_BYTES + 1], None

    def _open(self) -> None:
        if self.text is None:
            return
        try:
            self.desk.take_up(Work.loads(self.text))
        except TutorError as error:
            self.error = error
        else:
            self.type(None)

    def draw(self) -> Child:
        work, say = self.desk.work, self.say
        text, changed = store.dumps(work.deal), self.text is not None
        download = partial(self.sharing.download, f"{work.draft.game}-deal", text)
        keep = panel(
            say("editor-keep"),
            len(work.lines) > 1 and h("p.note", say("editor-one-line", letter=LETTERS[work.line])),
            self.sharing.link(text),
            row(button(say("editor-download"), "download", download), open_file(self.desk)),
        )
        shown = text if self.text is None else self.text
        written = panel(
            say("editor-as-text"),
            checked_field(self.desk.visit, say("editor-file"), "file", shown, self.type, self.error, rows=14),
            row(
                # Never disabled: a click may arrive together with the text just pasted.
                button(say("editor-open-text"), "open-text", self._open),
                changed and button(say("ui-cancel"), "reset-text", lambda: self.type(None), "quiet"),
            ),
            mods=["file-text"],
        )
        return h("div.columns", keep, written)
