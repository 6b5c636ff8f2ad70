"""A bid, a switch or a keep, judged without luck or unseen cards."""

from abc import abstractmethod
from fractions import Fraction
from functools import cached_property

from tutor.core.cards import Cards
from tutor.core.deal import Deal
from tutor.core.moves import Move
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.rules import is_trump
from tutor.games.tikkipokka.engine.poker import COMBINATIONS, evaluate
from tutor.teaching.goals.play import ask_move
from tutor.teaching.goals.search import Budget, Script, trump_of
from tutor.teaching.goals.task import Answer, Ask, Remark, Task, Verdict, need, suit


class Choice(Task):
    phase: str

    def prepare(self) -> None:
        start = self.start
        need(start.turn == self.seat, "not-your-turn", moves=len(start.moves))
        need(start.phase == self.phase, "wrong-phase", phase=self.phase)

    def ask(self, deal: Deal) -> Ask:
        return ask_move(deal)

    def right(self, deal: Deal) -> list[Answer]:
        return [move for move in deal.legal_moves() if self.is_right(move)]

    def judge(self, deal: Deal, answer: Answer) -> Verdict:
        assert isinstance(answer, Move)
        refusal = deal.why_illegal(answer)
        return Verdict(False, (refusal,)) if refusal else self.verdict(answer)

    def is_right(self, move: Move) -> bool:
        return bool(self.verdict(move).passed)

    @abstractmethod
    def verdict(self, move: Move) -> Verdict: ...


class SureBid(Choice):
    """A bid that can be made exactly, whatever the others play."""

    phase = "bid"

    def prepare(self) -> None:
        super().prepare()
        need(self.lesson.open, "needs-open")
        self.script = Script(self.lesson)
        self._sure: dict[object, bool] = {}

    def _can_make(self, deal: Deal, wanted: int, budget: Budget) -> bool:
        assert isinstance(deal, FlipSwitchDeal)
        won = deal.trick_winners.count(self.seat)
        left = len(self.start.hands[0]) - len(deal.trick_winners)
        need(len(self.start.stock) - len(deal.stock) <= self.lesson.shown, "bid-needs-shown")
        if not won <= wanted <= won + left or deal.turn is None:
            return won == wanted
        key = (wanted, won, deal.phase, deal.turn, deal.hands, deal.trick, deal.turn_up, deal._turned)
        if key not in self._sure:
            moves = [self.script.reply(deal)] if deal.phase == "bid" else deal.legal_moves()
            lines = (self._can_make(budget.after(deal, move), wanted, budget) for move in moves)
            self._sure[key] = any(lines) if deal.turn == self.seat else all(lines)
        return self._sure[key]

    def is_right(self, move: Move) -> bool:
        return self._can_make(self.start.play(move), move.tricks, Budget())

    def verdict(self, move: Move) -> Verdict:
        """The deal is played out, with each side doing its best."""
        deal, budget = self.start.play(move), Budget()
        while deal.turn is not None:
            reply, mine = self.script.reply(deal), deal.turn == self.seat
            others = () if deal.phase == "bid" else deal.legal_moves()
            lines = [deal.play(its) for its in (reply, *others)]
            deal = next((to for to in lines if self._can_make(to, move.tricks, budget) == mine), lines[0])
        won = deal.trick_winners.count(self.seat)
        how = "met" if won == move.tricks else "over" if won > move.tricks else "short"
        remark = Remark(f"result-bid-{how}", "bid", count=move.tricks)
        scored = deal.events()[self.seat - deal.players]  # the scores come last, seat by seat
        return Verdict(how == "met", (remark, scored), deal.moves[len(self.start.moves) :])


class MostTrumps(Choice):
    """The switch that leaves the most trumps in hand."""

    phase = "switch"

    def _trumps(self, move: Move) -> Cards:
        after = self.start.play(move)
        return Cards(sorted(card for card in after.hands[self.seat] if is_trump(card, trump_of(after))))

    def verdict(self, move: Move) -> Verdict:
        if move.kind == "flip":
            return Verdict(False, (Remark("result-switch-flip", "switch-details"),))
        best = max(len(self._trumps(its)) for its in self.start.legal_moves() if its.cards)
        trumps = self._trumps(move)
        values = {"card": move.card, "suit": suit(move.card.suit), "count": len(trumps), "best": best}
        remark = Remark("result-switch-met" if len(trumps) == best else "result-switch-missed", **values)
        return Verdict(len(trumps) == best, (remark,), (move,))


class BestKeep(Choice):
    """The keep with the best chance of a combination or a better one, drawing from the 47 unseen cards."""

    phase = "exchange"

    def prepare(self) -> None:
        super().prepare()
        need(not self.lesson.open and not self.lesson.shown, "needs-closed")

    @cached_property
    def _chances(self) -> dict[frozenset[object], Fraction]:
        from tutor.games.tikkipokka.bots.odds import draw_odds  # only these levels need the tables

        points = COMBINATIONS.index(self.goal.combination)
        return {
            frozenset(row.keep): Fraction(int(sum(row.counts[points:])), int(sum(row.counts)))
            for row in draw_odds(self.start.hands[self.seat])
        }

    def sentence(self) -> Remark:
        return Remark("goal-keep", combination=self.goal.combination)

    def verdict(self, move: Move) -> Verdict:
        chance, best = self._chances[frozenset(move.cards)], max(self._chances.values())
        hand = evaluate(self.start.hands[self.seat])
        values = {"cards": Cards(sorted(move.cards)), "combination": self.goal.combination}
        odds = Remark(
            "result-keep-odds", "exchange", "poker-points", chance=chance, kept=len(move.cards), **values
        )
        if chance == best:
            return Verdict(True, (odds, Remark("result-keep-met")), (move,))
        # A wrong keep is not drawn to: a lucky draw would teach the wrong thing.
        if best == 1:
            return Verdict(False, (odds, Remark("result-keep-made", combination=hand.name)))
        return Verdict(False, (odds, Remark("result-keep-missed", chance=best)))
