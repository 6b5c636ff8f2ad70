"""The pieces from which a game builds the controls for a move."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from tutor.core.cards import Card
from tutor.core.moves import Move
from tutor.ui.kit.controls import button
from tutor.ui.kit.dom import Child, Node, h
from tutor.ui.table.scene import Scene


@dataclass(frozen=True)
class Offer:
    """One seat's turn on a scene. Each control that is made here tries its move through the `Mover`."""

    scene: Scene
    lang: str
    moves: Sequence[Move]  # those that may get a button
    hinted: Collection[Move]
    marked: set[int]  # places in the hand, which the mover remembers between clicks
    make: Callable[[Move], object]
    note_click: Callable[[int], object]

    def cards(self, move_of: Callable[[Card], Move]) -> None:
        """Let a click on a card of the hand make that card's move."""
        scene = self.scene

        def click(place: int) -> None:
            if card := scene.places[place]:
                self.note_click(place)
                self.make(move_of(card))

        scene.on_card = click
        if scene.helping:
            scene.playable = {card for move in scene.view.legal_moves() for card in move.cards}

    def button(self, move: Move, label: Child, key: str, *mods: str, aria_label: str | None = None) -> Node:
        """A button that makes `move`, with the move's worth while "Best play" is on."""
        badge = None
        if mark := self.scene.worth.get(move):
            badge = h("span.badge", mark.text, mods=[mark.kind], role="img", aria_label=mark.spoken)
        if move in self.hinted and "primary" not in mods:  # the only button needs no pointing out
            mods = (*mods, "hinted")
        make = partial(self.make, move)
        return button([label, badge], key, make, *mods, stamp=self.scene.stamp, aria_label=aria_label)
