"""What the rulebook's pages ask of a game."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from tutor.registry import Part
from tutor.ui.kit.dom import Child
from tutor.ui.kit.visit import Screen, Visit


class BookParts(Part):
    module = "pages.parts"

    explorers: ClassVar[Mapping[str, Callable[[Visit], Screen]]] = {}  # by what follows "explore/" in a route

    def crib(self, visit: Visit) -> Child:
        """For the printed summary: what players look up most."""
        return None
