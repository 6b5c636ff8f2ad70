"""The first tab: something to begin from."""

from functools import partial
from typing import Any

from tutor.core.cards import parse_cards
from tutor.files import deals
from tutor.registry import GAMES
from tutor.text import rulebook
from tutor.text.words import game_name, seat_name
from tutor.ui.kit.controls import button, link, upload
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.kit.layout import row
from tutor.ui.screens.editor import stored
from tutor.ui.screens.editor.deal_draft import DealDraft, short_seed
from tutor.ui.screens.editor.document import Document
from tutor.ui.screens.editor.state import EditorState, Tab
from tutor.ui.table.cards import picture


def examples() -> dict[str, dict[str, Any]]:
    return {
        name: example for game in GAMES for name, example in rulebook.book(game).get("editor", {}).items()
    }


def _begin(state: EditorState, name: str) -> None:
    draft = DealDraft(seed=short_seed())
    if example := examples().get(name):
        state.take_up(Document.of(deals.from_record(example["deal"]), example["deal"]))
    elif name == "real":
        state.take_up(Document(draft, writing_down="settings"))
    else:
        state.take_up(Document(draft.completed() if name == "random" else draft))
        state.tab = "build"


def open_file(state: EditorState) -> Node:
    return upload(state.say("editor-upload"), "upload", lambda text: state.take_up(Document.loads(text)))


def _versions(state: EditorState) -> Child:
    """A changed deal from a link or a game has an address of its own, which the menu does not lead to."""
    lang = state.visit.lang

    def label(document: Document) -> str:
        draft = document.draft
        names = ", ".join(seat_name(draft.names, seat, lang) for seat in range(draft.players))
        about = state.say(
            "editor-version",
            title=game_name(draft.game, lang),
            names=names,
            count=len(document.lines[document.line]),
        )
        return document.lesson_draft.any_text("title")[:100] or about

    kept = stored.kept(state.visit.storage) if state.visit.in_app else {}
    names = [name for name in reversed(kept) if name not in (stored.OWN, state.stored_as)]
    listed = [h("li", link(label(kept[name]), stored.route_of(name))) for name in names]
    return [h("h2", state.say("editor-versions")), h("ul.versions", listed)] if listed else None


class StartTab(Tab):
    def _tile(self, name: str, faces: str = "") -> Node:
        cards, lang = parse_cards(faces) or [None] * 3, self.visit.lang
        fan = [
            h("span.card.gap") if name == "empty" else h("span.card", picture(card, lang)) for card in cards
        ]
        words = [h("strong", self.say(f"editor-{name}")), h("span", self.say(f"editor-{name}-about"))]
        label = [h("span.opener-fan", fan, aria_hidden="true"), h("span.opener-words", words)]
        return button(label, f"begin:{name}", partial(_begin, self.state, name), "opener")

    def draw(self) -> Child:
        return [
            h("p.lead", self.say("editor-about")),
            h("div.openers", self._tile("empty"), self._tile("random"), self._tile("real", "AS KS QS")),
            h("h2", self.say("editor-examples")),
            h("div.openers", [self._tile(name, example["fan"]) for name, example in examples().items()]),
            _versions(self.state),
            row(open_file(self.state)),
        ]
