"""Flip-Switch in a match: bids on the score sheet, and the chances behind a hint to bid."""

from typing import cast

from tutor.core.deal import Deal, View
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.teaching.coach.advice import Advice
from tutor.ui.kit.dom import Child
from tutor.ui.kit.layout import bar_chart
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.play.parts import MatchParts


class FlipSwitchMatch(MatchParts):
    def beside_points(self, deal: Deal, seat: int) -> str:
        return f"{deal.trick_winners.count(seat)}/{cast(FlipSwitchDeal, deal).bids[seat]}"

    def figures(self, visit: Visit, view: View, advice: Advice) -> Child:
        if advice.tricks is None:
            return None
        bars = [(str(tricks), chance, f"{chance * 100:.0f}") for tricks, chance in enumerate(advice.tricks)]
        return bar_chart(visit.say("play-likely-tricks", bid=advice.best.tricks), bars, advice.best.tricks)


PART = FlipSwitchMatch
