"""Predictions. The rest of the script is announced, and played out once the learner has answered."""

from abc import abstractmethod
from contextlib import suppress
from typing import ClassVar

from tutor.core.cards import SUITS
from tutor.core.deal import Deal
from tutor.core.errors import IllegalMove
from tutor.core.events import LeadPassed, MatchEnded, applying
from tutor.core.match import after_deal
from tutor.registry import GAMES
from tutor.teaching.goals.play import OnWinner, own_awards, trick_taken
from tutor.teaching.goals.search import played, redeals
from tutor.teaching.goals.task import (
    SHARED,
    About,
    Answer,
    Ask,
    Choice,
    Judgement,
    Phrase,
    Reason,
    Task,
    need,
    rules_in,
    seat,
    suit,
    wrong,
)

GOES_ON = Choice("word", "goes-on")


class Prediction(Task):
    about: ClassVar[About] = "trick"

    def prepare(self) -> None:
        self.end = self.question.deal
        self.coming = self.end.moves[len(self.start.moves) :]
        need(not self.start.before_play, "wrong-phase", phase="play")
        need(self.coming or self.question.is_stop, "nothing-follows")
        self.fit()

    @abstractmethod
    def fit(self) -> None:
        """See that the script ends where the question has an answer."""

    def options(self) -> tuple[Choice, ...]:
        return tuple(map(seat, range(self.end.players)))

    @abstractmethod
    def truth(self, end: Deal) -> Choice: ...

    @abstractmethod
    def why(self) -> list[Reason]: ...

    @abstractmethod
    def why_not(self, answer: Choice) -> Phrase: ...

    def why_right(self) -> list[Reason]:
        return self.why()

    def broken(self, answer: Choice) -> tuple[str, ...]:
        return self.why_not(answer).rules

    def ask(self, deal: Deal) -> Ask:
        return Ask("choose", options=self.options())

    def right(self, deal: Deal) -> list[Answer]:
        return [self.truth(self.end)]

    def judge(self, deal: Deal, answer: Answer) -> Judgement:
        assert isinstance(answer, Choice)
        if answer == self.truth(self.end):
            return Judgement(True, tuple(self.why_right()), self.coming)
        reasons = (wrong(answer, self.seat), self.why_not(answer), *self.why())
        return Judgement(False, reasons, self.coming, self.broken(answer))

    def is_fair(self) -> bool:
        for world in redeals(self.question, self.start, self.coming) if self.coming else ():
            with suppress(IllegalMove):  # the announced cards rule this layout out
                if self.truth(played(world, self.coming)) != self.truth(self.end):
                    return False
        return True


class PredictWinner(OnWinner, Prediction):
    conceals = True
    quizzed = True

    def fit(self) -> None:
        finished = len(self.end.trick_winners) - len(self.start.trick_winners)
        need(finished <= 1 and self.end.tricks and not self.end.trick, "end-with-trick")

    def misread(self) -> tuple[str, ...]:
        winners = self.winners_without(self.end)
        return applying(*(rule for rule, winner in winners if winner != self.end.trick_winners[-1]))

    def truth(self, end: Deal) -> Choice:
        return seat(end.trick_winners[-1])

    def why(self) -> list[Reason]:
        return trick_taken(self.end)

    def why_not(self, answer: Choice) -> Phrase:
        return self.why_lost(self.end, int(answer.value))

    def broken(self, answer: Choice) -> tuple[str, ...]:
        winners = self.winners_without(self.end)
        return tuple(rule for rule, winner in winners if winner == answer.value)


class PredictSuit(Prediction):
    def fit(self) -> None:
        need(self.end.trick, "end-in-trick")

    def options(self) -> tuple[Choice, ...]:
        return tuple(map(suit, SUITS))

    def truth(self, end: Deal) -> Choice:
        return suit(end.trick[0].card.suit)

    def why(self) -> list[Reason]:
        return [Phrase("suit-set", "follow-suit", card=self.end.trick[0].card, suit=self.truth(self.end))]

    def why_not(self, answer: Choice) -> Phrase:
        return Phrase("suit-other", suit=answer)


class AtTheEnd(Prediction):
    about: ClassVar[About] = "result"

    def fit(self) -> None:
        need(self.end.setup.scored, "no-score")
        need(self.end.scores, "end-with-deal")


class PredictScore(AtTheEnd):
    quizzed = True

    def misread(self) -> tuple[str, ...]:
        return rules_in(self.why())

    def numbers(self) -> set[int]:
        """Those on offer beside the right one."""
        return set(range(12))

    def options(self) -> tuple[Choice, ...]:
        numbers = {*self.numbers(), int(self.truth(self.end).value)}
        return tuple(Choice("number", number) for number in sorted(numbers))

    def truth(self, end: Deal) -> Choice:
        assert end.scores
        return Choice("number", end.scores[self.seat])

    def why(self) -> list[Reason]:
        return own_awards(self.end, self.seat)

    def why_not(self, answer: Choice) -> Phrase:
        return Phrase("hint-answer", answer=self.truth(self.end))


class AfterDeal(AtTheEnd):
    def outcome(self, end: Deal) -> MatchEnded | LeadPassed:
        before = self.question.totals or (0,) * end.players
        totals = [total + points for total, points in zip(before, end.scores or (), strict=True)]
        return after_deal(GAMES[end.game], totals, end.setup.leader)

    def why(self) -> list[Reason]:
        return [self.outcome(self.end)]


class PredictMatch(AfterDeal):
    def options(self) -> tuple[Choice, ...]:
        return (GOES_ON, *super().options(), SHARED)

    def truth(self, end: Deal) -> Choice:
        outcome = self.outcome(end)
        if isinstance(outcome, LeadPassed):
            return GOES_ON
        return SHARED if len(outcome.winners) > 1 else seat(outcome.winners[0])

    def why(self) -> list[Reason]:
        outcome = self.outcome(self.end)
        totals = tuple((seat(number), total) for number, total in enumerate(outcome.totals))
        game = GAMES[self.question.game]
        # When several totals end the match, it matters that the whole deal is scored first.
        several = sum(map(game.ends_match, outcome.totals)) > 1
        rules = applying("match-end", several and game.tie_rule)
        return [Phrase("match-totals", *rules, totals=totals), outcome]

    def why_not(self, answer: Choice) -> Phrase:
        outcome, game = self.outcome(self.end), GAMES[self.question.game]
        best = max(outcome.totals)
        if isinstance(outcome, LeadPassed):
            return Phrase(f"match-not-over-{game.id}", "match-end")
        if answer == GOES_ON:
            return Phrase("match-over", "match-end", total=outcome.totals[outcome.seat])
        if answer == SHARED:
            return Phrase("match-alone", best=best)
        if (total := outcome.totals[int(answer.value)]) == best:
            return Phrase("match-equal", game.tie_rule, best=best)
        return Phrase("match-lower", name=answer, total=total, best=best)


class PredictLeader(AfterDeal):
    about = "seats"

    def fit(self) -> None:
        super().fit()
        need(isinstance(self.outcome(self.end), LeadPassed), "no-next-deal")

    def sentence(self) -> Phrase:
        return Phrase("goal-predict-leader", name=seat(self.end.setup.leader))

    def truth(self, end: Deal) -> Choice:
        return seat(self.outcome(end).seat)

    def why_not(self, answer: Choice) -> Phrase:
        leader = seat(self.end.setup.leader)
        rules = applying(GAMES[self.question.game].rotation_rule, "order")
        if answer == leader:
            how = "same"
        else:
            how = "winner" if answer.value == self.end.trick_winners[-1] else "other"
        return Phrase(f"leader-{how}", *rules, name=leader)
