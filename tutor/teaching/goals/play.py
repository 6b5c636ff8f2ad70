"""Goals that are reached by playing."""

from abc import abstractmethod
from contextlib import suppress

from tutor.core.deal import Deal
from tutor.core.moves import FLIP, PLAY, Move, bid, switch
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.events import Scored, TrickWon
from tutor.games.tikkipokka.engine import events as tikkipokka
from tutor.teaching.goals.search import Script, Search, TooLarge, trump_of
from tutor.teaching.goals.task import Answer, Ask, Reason, Remark, Task, Verdict, hand_of, need, suit
from tutor.teaching.goals.why import prizes, tikki_only, trump_now, why_lost


def ask_move(deal: Deal) -> Ask:
    assert deal.turn is not None
    hand = hand_of(deal, deal.turn)
    if deal.phase == "bid":
        return Ask("move", hand, tuple(map(bid, range(len(hand) + 1))))
    return Ask("move", hand, (FLIP,) if deal.phase == "switch" else ())


def moves_to_try(deal: Deal) -> tuple[Move, ...]:
    """Every move that `ask_move` offers, forbidden ones too."""
    ask = ask_move(deal)
    if deal.phase in ("bid", "exchange"):
        return ask.moves or deal.legal_moves()
    cards = dict.fromkeys(ask.cards)
    return (*(switch(card) if deal.phase == "switch" else PLAY[card] for card in cards), *ask.moves)


class Watch(Task):
    def prepare(self) -> None:
        self.moves = self.lesson.deal.moves
        need(len(self.start.moves) < len(self.moves), "nothing-follows")

    def ask(self, deal: Deal) -> Ask:
        return Ask("next")

    def right(self, deal: Deal) -> list[Answer]:
        return [None]

    def judge(self, deal: Deal, answer: Answer) -> Verdict:
        rest = self.moves[len(deal.moves) :]
        return Verdict(len(rest) == 1 or None, then=rest[:1])


class Coached(Task):
    """A whole deal. The Play table runs it, so nothing is asked or judged here."""

    def prepare(self) -> None:
        need(self.start.phase in ("bid", "exchange") and self.start.previous is None, "whole-deal")

    def ask(self, deal: Deal) -> Ask:
        return Ask("nothing")

    def right(self, deal: Deal) -> list[Answer]:
        return []

    def judge(self, deal: Deal, answer: Answer) -> Verdict:
        return Verdict(None)


class Playing(Task):
    """The learner moves and the opponents reply, until the goal is decided."""

    def prepare(self) -> None:
        need(self.start.turn == self.seat, "not-your-turn", moves=len(self.start.moves))
        self.script = Script(self.lesson)
        self.now = len(self.start.trick_winners) + 1
        self.tricks = len(self.start.history()[0].hands[0])
        self.last = self.goal.trick or (self.tricks if self.goal.type == "tricks" else self.now)
        need(self.now <= self.last <= self.tricks, "no-such-trick", least=self.now, most=self.tricks)
        need(self.decided(self.start) is None, "decided")

    @abstractmethod
    def decided(self, deal: Deal) -> bool | None:
        """Whether the goal is met; None while that is open."""

    @abstractmethod
    def result(self, deal: Deal) -> list[Remark]:
        """How a decided position stands against the goal, unless its events have said so."""

    def search(self) -> Search:
        return Search(self.lesson, self.script, self.decided)

    def ask(self, deal: Deal) -> Ask:
        return ask_move(deal)

    def _passing(self, deal: Deal) -> list[Move]:
        search, scripted = self.search(), self.script.move(deal)
        moves = sorted(deal.legal_moves(), key=lambda move: move != scripted)
        return [move for move in moves if search.can_end(search.step(deal, move), True)]

    def right(self, deal: Deal) -> list[Answer]:
        return [*self._passing(deal)]

    def safest(self, deal: Deal, moves: list[Move]) -> Move:
        """The first of some passing moves that needs no luck, if there is one."""
        search = self.search()
        with suppress(TooLarge):
            return next((move for move in moves if len(moves) == 1 or search.is_safe(deal, move)), moves[0])
        return moves[0]

    def is_fair(self) -> bool:
        return any(self.search().is_safe(self.start, move) for move in self._passing(self.start))

    def judge(self, deal: Deal, answer: Answer) -> Verdict:
        assert isinstance(answer, Move)
        if refusal := deal.why_illegal(answer):
            return Verdict(False, (refusal,))
        end = self.search().step(deal, answer)
        passed, then = self.decided(end), end.moves[len(deal.moves) :]
        if passed is None:
            return Verdict(None, then=then)
        return Verdict(passed, (*self._ending(end), *self.result(end)), then)

    def _ending(self, deal: Deal) -> list[Reason]:
        """What the last move decided: the trick, and the learner's score if that is the goal."""
        scoring = self.goal.type == "score"
        return [
            event
            for event in deal.events()
            if isinstance(event, TrickWon | tikkipokka.TrickWon)
            or (scoring and isinstance(event, tikkipokka.Showdown) and not tikki_only(self.lesson))
            or (scoring and isinstance(event, Scored) and event.seat == self.seat)
        ]


class AnyLegal(Playing):
    """One legal bid, or legal moves to the end of the trick."""

    def decided(self, deal: Deal) -> bool | None:
        if self.start.phase in ("bid", "exchange"):
            return deal.phase != self.start.phase or None
        return len(deal.trick_winners) >= self.now or None

    def sentence(self) -> Remark:
        return Remark("goal-legal", phase=self.start.phase)

    def result(self, deal: Deal) -> list[Remark]:
        return [Remark("result-legal")]


class OneTrick(Playing):
    def decided(self, deal: Deal) -> bool | None:
        if len(deal.trick_winners) < self.last:
            return None
        return (deal.trick_winners[self.last - 1] == self.seat) == (self.goal.type == "win")

    def sentence(self) -> Remark:
        which = "this" if self.last == self.now else "last" if self.last == self.tricks else "later"
        return Remark(f"goal-{self.goal.type}-{which}", number=self.last)

    def result(self, deal: Deal) -> list[Remark]:
        met = self.decided(deal)
        if self.goal.type == "lose":
            return [Remark("result-lose-met" if met else "result-lose-missed")]
        if met:
            return (
                [] if self.last in (self.now, self.tricks) else [Remark("result-win-met", number=self.last)]
            )
        why = why_lost(deal, self.seat)
        # The trick's own sentence names identical cards and old trumps; a later trick turns on earlier play.
        told = self.last > self.now or why.message in ("loses-identical", "loses-old-trump")
        return [Remark("result-win-missed") if told else why]


def _within(bound: str, wanted: int, number: int) -> bool:
    return number == wanted or bound == ("at_least" if number > wanted else "at_most")


class Tricks(Playing):
    """Counted from the first trick of the deal. It fails as soon as the count is out of reach."""

    def decided(self, deal: Deal) -> bool | None:
        won, left = deal.trick_winners.count(self.seat), self.last - len(deal.trick_winners)
        if not any(_within(*self.goal.amount, won + more) for more in range(left + 1)):
            return False
        return left == 0 or None

    def sentence(self) -> Remark:
        bound, count = self.goal.amount
        if self.last == self.tricks and count == 0 and bound != "at_least":
            return Remark("goal-tricks-none")
        if self.last == self.tricks == count and bound != "at_most":
            return Remark("goal-tricks-all")
        return Remark("goal-tricks", bound=bound, count=count, total=self.last)

    def result(self, deal: Deal) -> list[Remark]:
        won, count = deal.trick_winners.count(self.seat), self.goal.amount[1]
        how = "met" if self.decided(deal) else "over" if won > count else "short"
        left = self.last - len(deal.trick_winners)
        return [Remark(f"result-tricks-{how}", won=won, count=count, most=won + left)]


class Score(Playing):
    def prepare(self) -> None:
        need(self.start.setup.bidding, "no-score")
        super().prepare()

    def decided(self, deal: Deal) -> bool | None:
        return _within(*self.goal.amount, deal.scores[self.seat]) if deal.scores else None

    def sentence(self) -> Remark:
        return Remark("goal-score", bound=self.goal.amount[0], count=self.goal.amount[1])

    def result(self, deal: Deal) -> list[Remark]:
        assert deal.scores
        bound, count = self.goal.amount
        points, met = deal.scores[self.seat], self.decided(deal)
        if isinstance(deal, FlipSwitchDeal):  # its arithmetic has just ended in the score
            return [] if met else [Remark("result-score-wanted", bound=bound, count=count)]
        if met:
            return [Remark("result-score-met", points=points)] if all(prizes(deal, self.seat)) else []
        return [Remark("result-score-missed", points=points, count=count)]


class Trump(Playing):
    def decided(self, deal: Deal) -> bool | None:
        return (trump_of(deal) or "none") == self.goal.suit if len(deal.trick_winners) >= self.last else None

    def sentence(self) -> Remark:
        which = {"number": self.last, "which": "this" if self.last == self.now else "later"}
        if self.goal.suit == "none":
            return Remark("goal-no-trump", **which)
        return Remark("goal-trump", suit=suit(self.goal.suit), **which)

    def result(self, deal: Deal) -> list[Remark]:
        if self.decided(deal):
            return [trump_now(deal)]
        message = "result-trump-unwanted" if self.goal.suit == "none" else "result-trump-missed"
        return [trump_now(deal), Remark(message, wanted=suit(self.goal.suit))]
