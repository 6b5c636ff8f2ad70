"""What a move can give away in Flip-Switch."""

from tutor.core.deal import Deal
from tutor.games.flipswitch.engine.rules import EXACT_SCORE
from tutor.ui.screens.best_play.words import Stakes


class FlipSwitchStakes(Stakes):
    def swing(self, deal: Deal, best: float) -> str:
        bid_was_sure = deal.setup.scored and deal.phase != "bid" and best == EXACT_SCORE
        return "best-bid-lost" if bid_was_sure else super().swing(deal, best)


PART = FlipSwitchStakes
