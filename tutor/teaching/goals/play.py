"""Goals that are reached by playing."""

from abc import abstractmethod
from contextlib import suppress

from tutor.analysis.parts import Analysis
from tutor.analysis.trees import GoalTree, Tree
from tutor.core.deal import Deal
from tutor.core.events import TrickTaken
from tutor.core.moves import Move
from tutor.registry import OwnDeal
from tutor.teaching.goals.defence import Defence
from tutor.teaching.goals.question import AMOUNTS
from tutor.teaching.goals.search import Script, Search, TooLarge
from tutor.teaching.goals.task import Answer, Ask, Judgement, Phrase, Reason, Task, hand_of, need, seat
from tutor.text.rulebook import everyday_rules


def trick_taken(deal: Deal) -> list[Reason]:
    return [event for event in deal.events() if isinstance(event, TrickTaken)]


def own_awards(end: Deal, seat: int) -> list[Reason]:
    """The events that tell where a seat's points came from."""
    return [event for event in end.events() if event.award and event.seat == seat]


def refused(deal: Deal, move: Move) -> Judgement | None:
    if (refusal := deal.why_illegal(move)) is None:
        return None
    return Judgement(False, (refusal,), broken=refusal.values.get("at_stake", refusal.rules[::-1]))


class Unasked(Task):
    """A goal that a screen of its own runs, so nothing is asked or judged here."""

    def ask(self, deal: Deal) -> Ask:
        return Ask("nothing")

    def right(self, deal: Deal) -> list[Answer]:
        return []

    def judge(self, deal: Deal, answer: Answer) -> Judgement:
        return Judgement(None)


class Coached(Unasked):
    """A whole deal at the Play table."""

    def prepare(self) -> None:
        need(self.start.previous is None, "whole-deal")
        need(self.start.setup.scored, "no-score")


class Watch(Unasked):
    """A script, which the walkthrough's screen plays. Only its stops are judged, each as its own task."""

    def prepare(self) -> None:
        need(len(self.start.moves) < len(self.question.deal.moves), "nothing-follows")


class Moving(Task):
    """A goal that is answered with a move. Forbidden ones may be tried, and are refused with their reason."""

    def prepare(self) -> None:
        need(self.start.turn == self.seat, "not-your-turn", moves=len(self.start.moves))

    def ask(self, deal: Deal) -> Ask:
        buttons = tuple(move for move in deal.moves_to_try() if move.form in ("number", "word"))
        return Ask("move", hand_of(deal, self.seat), buttons)

    def judge(self, deal: Deal, answer: Answer) -> Judgement:
        assert isinstance(answer, Move)
        return refused(deal, answer) or self.weigh(deal, answer)

    @abstractmethod
    def weigh(self, deal: Deal, move: Move) -> Judgement:
        """The judgement on a legal move."""


class Decision(Moving):
    """One of a game's own moves, judged without luck or unseen cards."""

    phase: str

    def prepare(self) -> None:
        super().prepare()
        need(self.start.phase == self.phase, "wrong-phase", phase=self.phase)

    def right(self, deal: Deal) -> list[Answer]:
        return [move for move in deal.legal_moves() if self.weigh(deal, move).passed]


class Playing(Moving):
    """The learner moves and the opponents reply, until the goal is decided."""

    def prepare(self) -> None:
        super().prepare()
        self.script = Script(self.question)
        self.now = len(self.start.trick_winners) + 1
        self.tricks = len(self.start.history()[0].hands[0])
        self.last = self.goal.trick or (self.tricks if self.goal.type == "tricks" else self.now)
        need(self.now <= self.last <= self.tricks, "no-such-trick", least=self.now, most=self.tricks)
        need(self.decided(self.start) is None, "decided")
        self.defence = Defence(self.start, self.script.reply, self.aim)

    @abstractmethod
    def decided(self, deal: Deal) -> bool | None:
        """Whether the goal is met; None while that is open."""

    @abstractmethod
    def result(self, deal: Deal) -> list[Reason]:
        """Why a decided position meets the goal, or does not."""

    def broken(self, end: Deal) -> tuple[str, ...]:
        return ()

    def aim(self, deal: Deal) -> tuple[Tree, int]:
        """The goal as the solver takes it: a tree, and the points to reach in it."""
        return GoalTree(deal, self.decided), 1

    def refuted(self, lost: Deal, end: Deal) -> list[Reason]:
        """The first reply by which the opponents left the script, between a losing move and the end."""
        for deal, mover, move in end.turns()[len(lost.moves) :]:
            if mover != self.seat and move != self.script.reply(deal):
                return [Phrase("refuted", reply=((seat(mover), move),))]
        return []

    def search(self) -> Search:
        return Search(self.question, self.script, self.decided)

    def _passing(self, deal: Deal) -> list[Move]:
        search, scripted = self.search(), self.script.move(deal)
        moves = sorted(deal.legal_moves(), key=lambda move: move != scripted)
        return [move for move in moves if search.can_end(search.step(deal, move), True)]

    def right(self, deal: Deal) -> list[Answer]:
        sure = self.defence.passing(deal) if self.defence else None
        if sure is None:
            return [*self._passing(deal)]
        return [*sorted(sure, key=lambda move: move != self.script.move(deal))]

    def safest(self, deal: Deal, moves: list[Move]) -> Move:
        """The first of some passing moves that needs no luck, if there is one."""
        search = self.search()
        with suppress(TooLarge):
            return next((move for move in moves if len(moves) == 1 or search.is_safe(deal, move)), moves[0])
        return moves[0]

    def is_fair(self) -> bool:
        return any(self.search().is_safe(self.start, move) for move in self._passing(self.start))

    def weigh(self, deal: Deal, move: Move) -> Judgement:
        replies = self.defence.replies(deal, move) if self.defence else ()
        end = self.search().step(deal, move, replies=replies)
        passed = self.decided(end)
        then = end.moves[len(deal.moves) :]
        if passed is None:
            return Judgement(None, then=then)
        return Judgement(passed, tuple(self.result(end)), then, self.broken(end))


class AnyLegal(Playing):
    """One legal move before the play, or legal moves to the end of the trick."""

    conceals = True

    def prepare(self) -> None:
        super().prepare()
        self.defence = None  # no reply can make a legal move wrong

    def decided(self, deal: Deal) -> bool | None:
        if self.start.before_play:
            return deal.phase != self.start.phase or None
        return len(deal.trick_winners) >= self.now or None

    def sentence(self) -> Phrase:
        return Phrase(f"goal-legal-{self.start.phase if self.start.before_play else 'play'}")

    def result(self, deal: Deal) -> list[Reason]:
        return [*trick_taken(deal), Phrase("result-legal")]


class OnWinner(Task):
    """A goal about who takes a trick. Here the highest card of the led suit does."""

    def why_lost(self, end: OwnDeal, seat: int) -> Phrase:
        """Why a seat's card did not take the last finished trick."""
        cards = {play.seat: play.card for play in end.tricks[-1]}
        card, best = cards[seat], cards[end.trick_winners[-1]]
        why = "lower" if card.suit == best.suit else "off-suit"
        return Phrase(f"loses-{why}", "trick-winner", card=card, best=best)

    def winners_without(self, end: OwnDeal) -> list[tuple[str, int]]:
        """Rules, the narrowest first, each with the seat that would have taken the last trick without it."""
        return [("trick-winner", max(end.tricks[-1], key=lambda play: play.card.rank).seat)]


class OneTrick(OnWinner, Playing):
    keys = ("trick",)

    def decided(self, deal: Deal) -> bool | None:
        if len(deal.trick_winners) < self.last:
            return None
        return (deal.trick_winners[self.last - 1] == self.seat) == (self.goal.type == "win")

    def sentence(self) -> Phrase:
        which = "this" if self.last == self.now else "last" if self.last == self.tricks else "later"
        return Phrase(f"goal-{self.goal.type}-{which}", number=self.last)

    def result(self, deal: Deal) -> list[Reason]:
        met = self.decided(deal)
        if self.last == self.now and deal.trick_winners[-1] != self.seat:
            return [self.why_lost(deal, self.seat)]
        if self.goal.type == "lose":
            return [*trick_taken(deal), Phrase("result-lose-met" if met else "result-lose-missed")]
        if met and self.last not in (self.now, self.tricks):
            return [*trick_taken(deal), Phrase("result-win-met", number=self.last)]
        return trick_taken(deal)  # a later trick that was lost turns on earlier play

    def broken(self, end: Deal) -> tuple[str, ...]:
        wanted = self.goal.type == "win"
        winners = self.winners_without(end)
        passing = [rule for rule, winner in winners if (winner == self.seat) == wanted]
        # A careless card often fits a misreading of an everyday rule by chance.
        everyday = everyday_rules(end.game)
        return tuple(rule for rule in passing if rule not in everyday)


def _within(bound: str, wanted: int, number: int) -> bool:
    return number == wanted or bound == ("at_least" if number > wanted else "at_most")


class Tricks(Playing):
    """Counted from the first trick of the deal. It fails as soon as the count is out of reach."""

    keys = (*AMOUNTS, "trick")

    def decided(self, deal: Deal) -> bool | None:
        won, left = deal.trick_winners.count(self.seat), self.last - len(deal.trick_winners)
        if not any(_within(*self.goal.amount, won + more) for more in range(left + 1)):
            return False
        return left == 0 or None

    @property
    def wanted(self) -> list[int]:
        """The numbers of tricks that meet the goal."""
        return [count for count in range(self.tricks + 1) if _within(*self.goal.amount, count)]

    def sentence(self) -> Phrase:
        bound, count = self.goal.amount
        if self.last == self.tricks and count == 0 and bound != "at_least":
            return Phrase("goal-tricks-none")
        if self.last == self.tricks == count and bound != "at_most":
            return Phrase("goal-tricks-all")
        return Phrase("goal-tricks", bound=bound, count=count, total=self.last)

    def result(self, deal: Deal) -> list[Reason]:
        won, count = deal.trick_winners.count(self.seat), self.goal.amount[1]
        how = "met" if self.decided(deal) else "over" if won > count else "short"
        left = self.last - len(deal.trick_winners)
        tally = Phrase(f"result-tricks-{how}", won=won, count=count, most=won + left)
        return [tally] if how == "met" else [*trick_taken(deal), tally]


class ReachScore(Playing):
    keys = AMOUNTS

    def prepare(self) -> None:
        need(self.start.setup.scored, "no-score")
        super().prepare()

    def decided(self, deal: Deal) -> bool | None:
        return _within(*self.goal.amount, scores[self.seat]) if (scores := deal.scores) else None

    def aim(self, deal: Deal) -> tuple[Tree, int]:
        bound, points = self.goal.amount
        tree = Analysis.of(deal.game).tree(deal)
        most = max(tree.possible_points(deal.play(move))[-1] for move in deal.legal_moves())
        if bound == "at_least" or (bound == "exactly" and points >= most):
            return tree, points
        return super().aim(deal)

    def sentence(self) -> Phrase:
        return Phrase("goal-score", bound=self.goal.amount[0], count=self.goal.amount[1])

    def result(self, deal: Deal) -> list[Reason]:
        bound, count = self.goal.amount
        missed = [] if self.decided(deal) else [Phrase("result-score-wanted", bound=bound, count=count)]
        return [*own_awards(deal, self.seat), *missed]
