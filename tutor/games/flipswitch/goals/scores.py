"""Questions on Flip-Switch's numbers."""

from tutor.analysis.trees import Tree
from tutor.core.deal import Deal
from tutor.games.flipswitch.analysis.tree import TricksTree
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.rules import EXACT_SCORE, MINIMUM_BIDS, TRICK_PENALTY, score
from tutor.games.flipswitch.goals.sense import as_flipswitch
from tutor.teaching.goals.counts import CountHand
from tutor.teaching.goals.play import Tricks
from tutor.teaching.goals.predict import PredictScore
from tutor.teaching.goals.task import Choice, Phrase


class PredictBidScore(PredictScore):
    @property
    def _bid(self) -> int:
        return as_flipswitch(self.end).bids[self.seat] or 0

    def numbers(self) -> set[int]:
        won = self.end.trick_winners.count(self.seat)
        neighbours = {score(self._bid, tricks) for tricks in range(max(0, won - 1), won + 2)}
        penalty = TRICK_PENALTY * abs(self._bid - won)
        misreadings = {0, -penalty, EXACT_SCORE, EXACT_SCORE - penalty, EXACT_SCORE + penalty}
        return neighbours | misreadings

    def why_not(self, answer: Choice) -> Phrase:
        for tricks in range(len(self.end.trick_winners) + 1):
            if score(self._bid, tricks) == answer.value:
                return Phrase("score-other", answer=answer, count=self._bid, tricks=tricks)
        return Phrase("score-never", answer=answer, count=self._bid)


class CountMinimumBid(CountHand):
    def count(self) -> tuple[int, set[int], Phrase]:
        fact = Phrase("fact-minimum-bid", "bid", "deal", players=self.players, size=self.size)
        return MINIMUM_BIDS[self.size], set(range(7)), fact


class TakeTricks(Tricks):
    def aim(self, deal: Deal) -> tuple[Tree, int]:
        """The game's own tree is quicker, but counts only to the end of the deal."""
        if isinstance(deal, FlipSwitchDeal) and self.last == self.tricks:
            return TricksTree(deal, self.wanted), 1
        return super().aim(deal)
