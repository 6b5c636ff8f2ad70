"""What the rulebook's pages and the editor ask of a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from tutor.core.cards import Card, Cards
from tutor.core.moves import Move
from tutor.files import deals
from tutor.registry import Part
from tutor.ui.kit.dom import Child
from tutor.ui.kit.visit import Screen, Visit
from tutor.ui.screens.editor.deal_draft import DealDraft
from tutor.ui.screens.editor.document import Document
from tutor.ui.screens.editor.state import EditorState


class Pages(Part):
    module = "pages.parts"

    explorers: ClassVar[Mapping[str, Callable[[Visit], Screen]]] = {}  # by what follows "explore/" in a route

    def crib(self, visit: Visit) -> Child:
        """For the printed summary: what players look up most."""
        return None

    def what_if(self, state: EditorState) -> Child:
        """A panel under the editor's table, about the position that is on it."""
        return None

    def written(self, draft: DealDraft, turn_ups: Sequence[Card], moves: Sequence[Move]) -> Document:
        """A deal written down at a real table. It raises if no hands could have played so.

        Where the first moves go unseen, the message `editor-write-unseen-GAME` says which.
        """
        seen = {"hands": None, "stock": str(Cards(turn_ups)), "moves": list(map(str, moves))}
        record = draft.record() | seen
        return Document.of(deals.from_record(record), record)
