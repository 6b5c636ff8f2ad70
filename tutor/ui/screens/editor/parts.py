"""What the editor asks of a game. The defaults suit a plain trick game."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from tutor.registry import Part
from tutor.ui.kit.dom import Child
from tutor.ui.screens.editor.state import EditorState


class Example(NamedTuple):
    """A deal that stops at a question. Its words are the messages `editor-NAME` and `editor-NAME-about`."""

    fan: str  # three cards for its tile
    record: dict[str, object]


class EditorParts(Part):
    module = "pages.editor"
    examples: ClassVar[Mapping[str, Example]] = {}

    def what_if(self, state: EditorState) -> Child:
        """A panel under the table, about the position on it."""
        return None
