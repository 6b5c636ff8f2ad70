"""What the rulebook's pages and the editor ask of a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from tutor.core.moves import Move
from tutor.registry import Part
from tutor.ui.kit.dom import Child
from tutor.ui.kit.visit import Screen, Visit


class Pages(Part):
    module = "pages.parts"

    explorers: ClassVar[Mapping[str, Callable[[Visit], Screen]]] = {}  # by what follows "explore/" in a route

    def crib(self, visit: Visit) -> Child:
        """For the printed summary: what players look up most."""
        return None

    def what_if(self, state: Any) -> Child:
        """A panel under the editor's table, about the position in its `EditorState`."""
        return None

    def written(self, draft: Any, moves: Sequence[Move]) -> Any:
        """The `Document` of a `DealDraft` written down at a real table, if its first moves go unseen.

        The message `editor-write-unseen-GAME` says which. It raises if no hands could have played so.
        """
        return None
