"""What `solve`, `simulate` and `find_deals` ask of a game."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, ClassVar

from tutor.analysis.trees import Tree
from tutor.core.cards import Card
from tutor.registry import OwnDeal, OwnView, Part

Test = Callable[[OwnDeal], object]
PlayBatch = Callable[[OwnView, int, Random, Mapping[int, Card], bool], dict[str, Any]]


class Analysis(Part):
    module = "analysis.parts"

    tree: ClassVar[type[Tree]]
    events: ClassVar[Mapping[str, Test]] = {}  # each is true of a deal from the move that brings it about

    def batch_player(self) -> PlayBatch:
        """The game's `play_batch(table, size, chance, fixed, club)`, which is loaded only now, with NumPy.

        It deals `size` deals by `chance`, and plays them all at once: at random, or as `club` players.
        `fixed` has the named cards by their places in a deck that is dealt hand by hand, then the stock.
        Each result is an array of one value a deal, or of seats x deals. One of the latter is "score".
        """
        raise NotImplementedError
