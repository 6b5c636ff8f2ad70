"""A bid and a switch, judged without luck or unseen cards."""

from tutor.analysis.solving import PositionTooLarge, Solving
from tutor.core.deal import Deal
from tutor.core.moves import Move
from tutor.games.flipswitch.analysis.tree import FlipSwitchTree
from tutor.games.flipswitch.engine.rules import EXACT_SCORE, is_trump
from tutor.games.flipswitch.goals.sense import as_flipswitch, trump_of
from tutor.teaching.goals.play import Decision
from tutor.teaching.goals.search import Script, TooLarge
from tutor.teaching.goals.task import Answer, Judgement, Phrase, need, suit


class SureBid(Decision):
    """A bid that can be made exactly, whatever the others play."""

    hands = "open"
    phase = "bid"

    def prepare(self) -> None:
        super().prepare()
        need(self.question.open, "needs-open")
        self.script = Script(self.question)
        # Two searches bracket the truth: an unshown flip loses in the one, and wins in the other.
        start = as_flipswitch(self.start)
        self._at_worst = Solving(start, FlipSwitchTree(start, self.question.shown, False))
        self._at_best = Solving(start, FlipSwitchTree(start, self.question.shown, True))

    def _can_make(self, deal: Deal) -> bool:
        try:
            if self._at_worst.is_sure(deal, EXACT_SCORE):
                return True
            need(not self._at_best.is_sure(deal, EXACT_SCORE), "bid-needs-shown")
        except PositionTooLarge as error:
            raise TooLarge("lesson:too-large", limit=error.values["limit"]) from None
        return False

    def right(self, deal: Deal) -> list[Answer]:
        return [move for move in deal.legal_moves() if self._can_make(deal.play(move))]

    def weigh(self, deal: Deal, move: Move) -> Judgement:
        """The deal is played out, with each side doing its best."""
        deal = deal.play(move)
        while deal.turn is not None:
            reply, mine = self.script.reply(deal), deal.turn == self.seat
            others = () if deal.phase == "bid" else deal.legal_moves()
            lines = [deal.play(its) for its in (reply, *others)]
            deal = next((to for to in lines if self._can_make(to) == mine), lines[0])
        won = deal.trick_winners.count(self.seat)
        how = "met" if won == move.tricks else "over" if won > move.tricks else "short"
        phrase = Phrase(f"result-bid-{how}", "bid", count=move.tricks)
        scored = deal.events()[self.seat - deal.players]  # the scores come last, seat by seat
        return Judgement(how == "met", (phrase, scored), deal.moves[len(self.start.moves) :])


class MostTrumps(Decision):
    """The switch that leaves the most trumps in hand."""

    phase = "switch"

    def _trumps(self, move: Move) -> int:
        after = self.start.play(move)
        return sum(is_trump(card, trump_of(after)) for card in after.hands[self.seat])

    def weigh(self, deal: Deal, move: Move) -> Judgement:
        if move.kind == "flip":
            return Judgement(False, (Phrase("result-switch-flip", "switch-details"),))
        best = max(self._trumps(its) for its in deal.legal_moves() if its.cards)
        trumps = self._trumps(move)
        values = {"card": move.card, "suit": suit(move.card.suit), "count": trumps, "best": best}
        phrase = Phrase("result-switch-met" if trumps == best else "result-switch-missed", **values)
        return Judgement(trumps == best, (phrase,), (move,))
