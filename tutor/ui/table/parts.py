"""What the table asks of a game. The defaults draw a plain trick game."""

from collections.abc import Sequence

from tutor.core.cards import Card
from tutor.core.deal import Deal
from tutor.core.moves import PLAY
from tutor.core.tricks import AnyTrick
from tutor.registry import Part
from tutor.text import say
from tutor.ui.kit.dom import Child, h
from tutor.ui.table.cards import picture
from tutor.ui.table.offer import Offer
from tutor.ui.table.scene import Scene


class TableParts(Part):
    module = "table.parts"

    def emblem(self) -> Sequence[Card]:
        """Five cards that stand for the game."""
        return self.game.deck[:5]

    def trick_story(self, trick: AnyTrick, lang: str) -> Child:
        """What must be known, besides its cards, to see who won a trick."""
        return None

    def stock(self, scene: Scene, lang: str) -> Child:
        return h("span.card.pile", picture(None, lang))

    def strip(self, scene: Scene, lang: str) -> Child:
        """The band between the trick and the hand."""
        return None

    def offer(self, offer: Offer) -> None:
        """Put the controls for the move that is due on the scene."""
        offer.cards(PLAY.__getitem__)
        offer.scene.ask = say(offer.lang, "table-ask-play")

    def result(self, deal: Deal, lang: str, you: int | None, totals: Sequence[int] | None) -> Child:
        """What covers the felt once a finished deal's last trick has been seen. `totals` are a match's."""
        return None
