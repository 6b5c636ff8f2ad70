"""Goals about the poker hand."""

from fractions import Fraction
from functools import cached_property

from tutor.core.cards import Cards
from tutor.core.deal import Deal
from tutor.core.events import applying
from tutor.core.moves import Move
from tutor.games.tikkipokka.engine.events import showdown
from tutor.games.tikkipokka.engine.poker import COMBINATIONS, deciding_place, evaluate, is_wheel
from tutor.games.tikkipokka.goals.sense import poker_hand_of
from tutor.teaching.goals.counts import Count
from tutor.teaching.goals.play import Decision
from tutor.teaching.goals.task import SHARED, Answer, Ask, Choice, Judgement, Phrase, Task, need, seat, wrong


class BestKeep(Decision):
    """The keep with the best chance of a combination or a better one, drawing from the 47 unseen cards."""

    hands = "closed"
    keys = ("combination",)
    combinations = COMBINATIONS[1:]
    phase = "exchange"

    def prepare(self) -> None:
        super().prepare()
        need(not self.question.open and not self.question.shown, "needs-closed")

    @cached_property
    def _chances(self) -> dict[frozenset[object], Fraction]:
        from tutor.games.tikkipokka.bots.odds import draw_odds  # only these levels need the tables

        points = COMBINATIONS.index(self.goal.combination)
        return {
            frozenset(row.keep): Fraction(int(sum(row.counts[points:])), int(sum(row.counts)))
            for row in draw_odds(self.start.hands[self.seat])
        }

    def sentence(self) -> Phrase:
        return Phrase("goal-keep", combination=self.goal.combination)

    def weigh(self, deal: Deal, move: Move) -> Judgement:
        chance, best = self._chances[frozenset(move.cards)], max(self._chances.values())
        hand = evaluate(self.start.hands[self.seat])
        values = {"cards": Cards(sorted(move.cards)), "combination": self.goal.combination}
        odds = Phrase(
            "result-keep-odds", "exchange", "poker-points", chance=chance, kept=len(move.cards), **values
        )
        if chance == best:
            return Judgement(True, (odds, Phrase("result-keep-met")), (move,))
        # A wrong keep is not drawn to: a lucky draw would teach the wrong thing.
        if best == 1:
            return Judgement(False, (odds, Phrase("result-keep-made", combination=hand.name)))
        return Judgement(False, (odds, Phrase("result-keep-missed", chance=best)))


class BestHand(Task):
    hands = "open"
    about = "hands"

    def prepare(self) -> None:
        need(self.question.open, "needs-open")
        self.showdown = showdown([poker_hand_of(self.start, number) for number in range(self.start.players)])

    def ask(self, deal: Deal) -> Ask:
        return Ask("choose", options=(*map(seat, range(deal.players)), SHARED))

    def right(self, deal: Deal) -> list[Answer]:
        return [SHARED if len(self.showdown.best) > 1 else seat(self.showdown.seat)]

    def judge(self, deal: Deal, answer: Answer) -> Judgement:
        assert isinstance(answer, Choice)
        hands, best = self.showdown.hands, self.showdown.best
        if answer in self.right(deal):
            return Judgement(True, (self.showdown,))
        chosen = self.showdown.runner_up if answer == SHARED else int(answer.value)
        assert chosen is not None
        top, other = hands[best[0]], hands[chosen]
        if chosen in best:
            why = Phrase("poker-equal", "poker-ties", cards=other.cards)
        elif (place := deciding_place(top, other)) is not None:
            rules = ("poker-ties", "wheel") if is_wheel(other) else ("poker-ties",)
            values = {"high": top.cards[place], "low": other.cards[place], "cards": other.cards}
            why = Phrase("poker-card", *rules, combination=top.name, **values)
        else:
            why = Phrase(
                "poker-lower",
                "poker-points",
                cards=other.cards,
                combination=other.name,
                best_combination=top.name,
            )
        broken = applying(any(map(is_wheel, (top, other))) and "wheel", *why.rules)
        return Judgement(False, (wrong(answer, self.seat), why), broken=broken)


class CountPokerPoints(Count):
    keys = ("of",)
    about = "hand"

    def count(self) -> tuple[int, set[int], Phrase]:
        hand = poker_hand_of(self.start, self.seat)
        rules = applying("poker-hand", "poker-points", is_wheel(hand) and "wheel")
        fact = Phrase("fact-poker-points", *rules, cards=hand.cards, combination=hand.name)
        return hand.points, set(range(len(COMBINATIONS))), fact
