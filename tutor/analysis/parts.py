"""What `solve`, `simulate` and `find_deals` ask of a game."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, ClassVar

from tutor.analysis.trees import Tree
from tutor.core.cards import Card
from tutor.registry import OwnDeal, OwnView, Part

Test = Callable[[OwnDeal], object]


class Analysis(Part):
    module = "analysis.parts"

    tree: ClassVar[type[Tree]]
    events: ClassVar[Mapping[str, Test]] = {}  # each is true of a deal from the move that brings it about

    def simulate(
        self, table: OwnView, size: int, chance: Random, fixed: Mapping[int, Card], *, club: bool
    ) -> dict[str, Any]:
        """Deal `size` deals by `chance`, and play them all at once: at random, or as club players.

        `fixed` has the named cards by their places in a deck that is dealt hand by hand, then the stock.
        Each result is an array of one value a deal, or of seats x deals. One of the latter is "score".
        """
        raise NotImplementedError
