"""A bid and a switch, judged without luck or unseen cards."""

from tutor.core.cards import Cards
from tutor.core.deal import Deal
from tutor.core.moves import Move
from tutor.games.flipswitch.engine.rules import is_trump
from tutor.games.flipswitch.goals.sense import ours, trump_of
from tutor.teaching.goals.play import Decision
from tutor.teaching.goals.search import Budget, Script
from tutor.teaching.goals.task import Judgement, Phrase, need, suit


class SureBid(Decision):
    """A bid that can be made exactly, whatever the others play."""

    phase = "bid"

    def prepare(self) -> None:
        super().prepare()
        need(self.question.open, "needs-open")
        self.script = Script(self.question)
        self._sure: dict[object, bool] = {}

    def _can_make(self, deal: Deal, wanted: int, budget: Budget) -> bool:
        won = deal.trick_winners.count(self.seat)
        left = len(self.start.hands[0]) - len(deal.trick_winners)
        need(len(self.start.stock) - len(deal.stock) <= self.question.shown, "bid-needs-shown")
        if not won <= wanted <= won + left or deal.turn is None:
            return won == wanted
        key = (
            wanted,
            won,
            deal.phase,
            deal.turn,
            deal.hands,
            deal.trick,
            ours(deal).turn_up,
            len(deal.stock),
        )
        if key not in self._sure:
            moves = [self.script.reply(deal)] if deal.phase == "bid" else deal.legal_moves()
            lines = (self._can_make(budget.after(deal, move), wanted, budget) for move in moves)
            self._sure[key] = any(lines) if deal.turn == self.seat else all(lines)
        return self._sure[key]

    def is_right(self, move: Move) -> bool:
        return self._can_make(self.start.play(move), move.tricks, Budget())

    def weigh(self, move: Move) -> Judgement:
        """The deal is played out, with each side doing its best."""
        deal, budget = self.start.play(move), Budget()
        while deal.turn is not None:
            reply, mine = self.script.reply(deal), deal.turn == self.seat
            others = () if deal.phase == "bid" else deal.legal_moves()
            lines = [deal.play(its) for its in (reply, *others)]
            deal = next((to for to in lines if self._can_make(to, move.tricks, budget) == mine), lines[0])
        won = deal.trick_winners.count(self.seat)
        how = "met" if won == move.tricks else "over" if won > move.tricks else "short"
        phrase = Phrase(f"result-bid-{how}", "bid", count=move.tricks)
        scored = deal.events()[self.seat - deal.players]  # the scores come last, seat by seat
        return Judgement(how == "met", (phrase, scored), deal.moves[len(self.start.moves) :])


class MostTrumps(Decision):
    """The switch that leaves the most trumps in hand."""

    phase = "switch"

    def _trumps(self, move: Move) -> Cards:
        after = self.start.play(move)
        return Cards(sorted(card for card in after.hands[self.seat] if is_trump(card, trump_of(after))))

    def weigh(self, move: Move) -> Judgement:
        if move.kind == "flip":
            return Judgement(False, (Phrase("result-switch-flip", "switch-details"),))
        best = max(len(self._trumps(its)) for its in self.start.legal_moves() if its.cards)
        trumps = self._trumps(move)
        values = {"card": move.card, "suit": suit(move.card.suit), "count": len(trumps), "best": best}
        phrase = Phrase("result-switch-met" if len(trumps) == best else "result-switch-missed", **values)
        return Judgement(len(trumps) == best, (phrase,), (move,))
