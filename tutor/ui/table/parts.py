"""What the table asks of a game."""

from collections.abc import Sequence

from tutor.core.deal import View
from tutor.core.moves import PLAY
from tutor.registry import OwnDeal, Part
from tutor.teaching.coach.advice import Advice
from tutor.text import say
from tutor.text.words import seat_name, signed
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.visit import Visit
from tutor.ui.table.cards import picture
from tutor.ui.table.offer import Offer
from tutor.ui.table.scene import Scene


class TableParts(Part):
    module = "table.parts"

    def stock(self, scene: Scene, lang: str) -> Child:
        return h("span.card.pile", picture(None, lang))

    def strip(self, scene: Scene, lang: str) -> Child:
        """The band between the trick and the hand."""
        return None

    def offer(self, offer: Offer) -> None:
        """Put the controls for the move that is due on the scene."""
        offer.cards(PLAY.__getitem__)
        offer.scene.ask = say(offer.lang, "table-ask-play")

    def result(self, deal: OwnDeal, lang: str, you: int | None, totals: Sequence[int] | None) -> Child:
        """What covers the felt once a finished deal's last trick has been seen. `totals` are a match's."""
        return None

    def summary(self, deal: OwnDeal, lang: str, you: int) -> str:
        """A finished deal's points in one line."""
        figures = deal.scores or [deal.trick_winners.count(seat) for seat in range(deal.players)]
        names = [seat_name(deal.names, seat, lang, you) for seat in range(deal.players)]
        return ", ".join(f"{name}\u00a0{signed(points)}" for name, points in zip(names, figures, strict=True))

    def beside_points(self, deal: OwnDeal, seat: int) -> str:
        """A few characters beside a seat's points on the score sheet."""
        return ""

    def figures(self, visit: Visit, view: View, advice: Advice) -> Child:
        """More about a hint than its table of moves."""
        return None
