"""Predictions. The rest of the script is announced, and played out once the learner has answered."""

from abc import abstractmethod
from itertools import pairwise

from tutor.core.cards import SUITS
from tutor.core.deal import Deal
from tutor.core.events import Event, LeadPassed, MatchEnded, applying
from tutor.core.match import after_deal
from tutor.games.flipswitch.engine import events
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.rules import EXACT_SCORE, TRICK_PENALTY, score
from tutor.games.flipswitch.engine.trick import setting_card, suit_to_follow
from tutor.games.tikkipokka.engine.events import Showdown, TrickWon
from tutor.registry import GAMES
from tutor.teaching.goals.quiz import SHARED
from tutor.teaching.goals.search import played, redeals, trick_of, trump_of
from tutor.teaching.goals.task import Answer, Ask, Option, Reason, Remark, Task, Verdict, need, seat, suit
from tutor.teaching.goals.why import prizes, tikki_only, trump_now, why_lost, wrong

GOES_ON = Option("word", "goes-on")
SUIT_OPTIONS = tuple(map(suit, (*SUITS, None)))


class Prediction(Task):
    def prepare(self) -> None:
        self.end = self.lesson.deal
        self.coming = self.end.moves[len(self.start.moves) :]
        need(self.coming, "nothing-follows")
        need(self.start.phase in ("play", "switch"), "wrong-phase", phase="play")
        self.fit()

    @abstractmethod
    def fit(self) -> None:
        """See that the script ends where the question has an answer."""

    def options(self) -> tuple[Option, ...]:
        return tuple(map(seat, range(self.end.players)))

    @abstractmethod
    def truth(self, end: Deal) -> Option: ...

    @abstractmethod
    def why(self) -> list[Reason]: ...

    @abstractmethod
    def why_not(self, answer: Option) -> Remark: ...

    def why_right(self) -> list[Reason]:
        return self.why()

    def ask(self, deal: Deal) -> Ask:
        return Ask("choose", options=self.options())

    def right(self, deal: Deal) -> list[Answer]:
        return [self.truth(self.end)]

    def judge(self, deal: Deal, answer: Answer) -> Verdict:
        assert isinstance(answer, Option)
        if answer == self.truth(self.end):
            return Verdict(True, tuple(self.why_right()), self.coming)
        reasons = (wrong(answer, self.seat), self.why_not(answer), *self.why())
        return Verdict(False, reasons, self.coming)

    def is_fair(self) -> bool:
        for world in redeals(self.lesson, self.start, self.coming):
            for move in self.coming:
                if world.why_illegal(move):
                    break  # the announced cards rule this layout out
                world = played(world, [move])
            else:
                if self.truth(world) != self.truth(self.end):
                    return False
        return True

    def _events(self, *kinds: type[Event]) -> list[Reason]:
        return [event for event in self.end.events() if isinstance(event, kinds)]


class Winner(Prediction):
    def fit(self) -> None:
        finished = len(self.end.trick_winners) - len(self.start.trick_winners)
        need(finished == 1 and not trick_of(self.end), "end-with-trick")

    def truth(self, end: Deal) -> Option:
        return seat(end.trick_winners[-1])

    def why(self) -> list[Reason]:
        return self._events(events.TrickWon, TrickWon)

    def why_not(self, answer: Option) -> Remark:
        return why_lost(self.end, int(answer.value))


class Trump(Prediction):
    def fit(self) -> None:
        need(self.end.phase != "switch", "end-after-switch")

    def options(self) -> tuple[Option, ...]:
        return SUIT_OPTIONS

    def truth(self, end: Deal) -> Option:
        return suit(trump_of(end))

    def why(self) -> list[Reason]:
        return [trump_now(self.end)]

    def why_not(self, answer: Option) -> Remark:
        history = self.end.history()[len(self.start.moves) :]
        for before, after in reversed(list(pairwise(history))):
            if suit(trump_of(before)) == answer:
                assert isinstance(before, FlipSwitchDeal)
                assert isinstance(after, FlipSwitchDeal)
                changes = (its for its in after.events() if isinstance(its, events.Flipped | events.Switched))
                return Remark("trump-gone", *next(changes).rules, old=before.turn_up, new=after.turn_up)
        return Remark("trump-never", "turn-up", suit=answer)


class SuitToFollow(Prediction):
    def fit(self) -> None:
        need(trick_of(self.end), "end-in-trick")
        need(self.end.phase != "switch", "end-after-switch")

    def options(self) -> tuple[Option, ...]:
        return SUIT_OPTIONS if self.lesson.game == "flipswitch" else SUIT_OPTIONS[:-1]

    def truth(self, end: Deal) -> Option:
        return suit(
            suit_to_follow(end.trick) if isinstance(end, FlipSwitchDeal) else trick_of(end)[0].card.suit
        )

    def why(self) -> list[Reason]:
        trick, truth = trick_of(self.end), self.truth(self.end)
        if self.lesson.game == "tikkipokka":
            return [Remark("suit-set", "follow-suit", card=trick[0].card, suit=truth)]
        if (card := setting_card(trick)) is None:
            return [Remark("suit-none", "joker-lead", card=trick[-1].card)]
        message = "suit-set" if card.suit == truth.value else "suit-bower"
        return [Remark(message, *events.duty(self.seat, (), trick).rules, card=card, suit=truth)]

    def why_not(self, answer: Option) -> Remark:
        trick = trick_of(self.end)
        if self.lesson.game == "flipswitch" and (card := setting_card(trick)):
            since = [play.card for play in trick].index(card)
            earlier = (suit(suit_to_follow(trick[: size + 1])) for size in range(since, len(trick)))
            if answer in earlier:
                return Remark("suit-was", "led-suit-after-flip", card=card)
            if answer == suit(card.suit):
                return Remark("suit-printed", "left-bower-suit", card=card)
            if answer == suit(None):
                return Remark("suit-some", "follow-suit", card=card)
        return Remark("suit-trump" if answer == suit(trump_of(self.end)) else "suit-other", suit=answer)


class Score(Prediction):
    def fit(self) -> None:
        need(self.end.setup.bidding, "no-score")
        need(self.end.scores, "end-with-deal")

    def options(self) -> tuple[Option, ...]:
        numbers = set(range(12))
        if isinstance(self.end, FlipSwitchDeal):
            # The true score, those of its neighbours, and what the usual misreadings give.
            wanted, won = self.end.bids[self.seat] or 0, self.end.trick_winners.count(self.seat)
            lost = TRICK_PENALTY * abs(wanted - won)
            numbers = {score(wanted, tricks) for tricks in range(max(0, won - 1), won + 2)}
            numbers |= {0, -lost, EXACT_SCORE, EXACT_SCORE - lost, EXACT_SCORE + lost}
        return tuple(Option("number", number) for number in sorted(numbers))

    def truth(self, end: Deal) -> Option:
        assert end.scores
        return Option("number", end.scores[self.seat])

    def why(self) -> list[Reason]:
        if isinstance(self.end, FlipSwitchDeal):
            return [self.end.events()[self.seat - self.end.players]]  # the scores come last, seat by seat
        return self._events(TrickWon) if tikki_only(self.lesson) else self._events(TrickWon, Showdown)

    def why_not(self, answer: Option) -> Remark:
        if isinstance(self.end, FlipSwitchDeal):
            wanted = self.end.bids[self.seat] or 0
            for tricks in range(len(self.end.trick_winners) + 1):
                if score(wanted, tricks) == answer.value:
                    return Remark("score-other", answer=answer, count=wanted, tricks=tricks)
            return Remark("score-never", answer=answer, count=wanted)
        return self._total()

    def _total(self) -> Remark:
        tikki, poker = prizes(self.end, self.seat)
        if tikki_only(self.lesson):
            return Remark("score-tikki", tikki=tikki)
        return Remark("score-parts", tikki=tikki, poker=poker, total=tikki + poker)

    def why_right(self) -> list[Reason]:
        return self.why() if isinstance(self.end, FlipSwitchDeal) else [*self.why(), self._total()]


class AfterDeal(Prediction):
    def fit(self) -> None:
        need(self.end.setup.bidding, "no-score")
        need(self.end.scores, "end-with-deal")

    def outcome(self, end: Deal) -> MatchEnded | LeadPassed:
        before = self.lesson.totals or (0,) * end.players
        totals = [total + points for total, points in zip(before, end.scores or (), strict=True)]
        return after_deal(GAMES[end.game], totals, end.setup.leader)

    def why(self) -> list[Reason]:
        return [self.outcome(self.end)]


class MatchResult(AfterDeal):
    def options(self) -> tuple[Option, ...]:
        return (GOES_ON, *super().options(), SHARED)

    def truth(self, end: Deal) -> Option:
        outcome = self.outcome(end)
        if isinstance(outcome, LeadPassed):
            return GOES_ON
        return SHARED if len(outcome.winners) > 1 else seat(outcome.winners[0])

    def why(self) -> list[Reason]:
        outcome = self.outcome(self.end)
        totals = tuple((seat(number), total) for number, total in enumerate(outcome.totals))
        game = GAMES[self.lesson.game]
        # When several totals end the match, it matters that the whole deal is scored first.
        rules = applying("match-end", sum(map(game.ends_match, outcome.totals)) > 1 and game.tie_rule)
        return [Remark("match-totals", *rules, totals=totals), outcome]

    def why_not(self, answer: Option) -> Remark:
        outcome, game = self.outcome(self.end), GAMES[self.lesson.game]
        best = max(outcome.totals)
        if isinstance(outcome, LeadPassed):
            return Remark("match-not-over", "match-end")
        if answer == GOES_ON:
            return Remark("match-over", "match-end", total=outcome.totals[outcome.seat])
        if answer == SHARED:
            return Remark("match-alone", "match-end", best=best)
        if (total := outcome.totals[int(answer.value)]) == best:
            return Remark("match-equal", game.tie_rule, best=best)
        return Remark("match-lower", "match-end", total=total, best=best)


class NextLeader(AfterDeal):
    def fit(self) -> None:
        super().fit()
        need(isinstance(self.outcome(self.end), LeadPassed), "no-next-deal")

    def truth(self, end: Deal) -> Option:
        return seat(self.outcome(end).seat)

    def why_not(self, answer: Option) -> Remark:
        leader = seat(self.end.setup.leader)
        how = (
            "same"
            if answer == leader
            else "winner"
            if answer.value == self.end.trick_winners[-1]
            else "other"
        )
        return Remark(f"leader-{how}", GAMES[self.lesson.game].rotation_rule, name=leader)
