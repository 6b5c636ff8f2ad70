"""What a match's score sheet, windows and hints ask of a game."""

from tutor.core.deal import Deal, View
from tutor.registry import Part
from tutor.teaching.coach.advice import Advice
from tutor.text.words import seat_name, signed
from tutor.ui.kit.dom import Child
from tutor.ui.kit.visit import Visit


class MatchParts(Part):
    module = "table.match"

    def summary(self, visit: Visit, deal: Deal, you: int) -> str:
        """A finished deal's points in one line."""
        figures = deal.scores or [deal.trick_winners.count(seat) for seat in range(deal.players)]
        names = [seat_name(deal.names, seat, visit.lang, you) for seat in range(deal.players)]
        return ", ".join(f"{name}\u00a0{signed(points)}" for name, points in zip(names, figures, strict=True))

    def beside_points(self, deal: Deal, seat: int) -> str:
        """On the score sheet."""
        return ""

    def cards(self, visit: Visit, deal: Deal, you: int) -> Child:
        """A finished deal's cards, if they are not best shown trick by trick."""
        return None

    def figures(self, visit: Visit, view: View, advice: Advice) -> Child:
        """More about a hint than its table of moves."""
        return None


def decimal(visit: Visit, number: float, digits: int) -> str:
    text = f"{round(number, digits) + 0:.{digits}f}"  # adding 0 turns −0.0 into 0.0
    return text.replace(".", visit.say("ui-decimal-sign")).replace("-", "−")
