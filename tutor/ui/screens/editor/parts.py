"""What the editor asks of a game. The defaults suit a plain trick game."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from tutor.core.cards import Card, Cards
from tutor.core.moves import Move
from tutor.files import deals
from tutor.registry import Part
from tutor.ui.kit.dom import Child
from tutor.ui.screens.editor.deal_draft import DealDraft
from tutor.ui.screens.editor.document import Document
from tutor.ui.screens.editor.state import EditorState


class Example(NamedTuple):
    """A deal that stops at a question. Its words are the messages `editor-NAME` and `editor-NAME-about`."""

    fan: str  # three cards for its tile
    record: dict[str, object]


class EditorParts(Part):
    module = "pages.editor"
    examples: ClassVar[Mapping[str, Example]] = {}
    left_out = ""  # a message, if the moves before the play are unseen at a real table and not written down

    def what_if(self, state: EditorState) -> Child:
        """A panel under the table, about the position on it."""
        return None

    def written(self, draft: DealDraft, turn_ups: Sequence[Card], moves: Sequence[Move]) -> Document:
        """A real deal as it has been written down so far. Raises if no hands could have played so."""
        record = draft.record() | {
            "hands": None,
            "stock": str(Cards(turn_ups)),
            "moves": list(map(str, moves)),
        }
        return Document.of(deals.from_record(record), record)
