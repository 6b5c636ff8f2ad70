"""The duty to beat and the two prizes, in the shared goals."""

from functools import cached_property

from tutor.core.cards import Card, Cards
from tutor.core.deal import Deal
from tutor.core.tricks import highest_of_led_suit
from tutor.games.tikkipokka.engine.poker import PokerHand
from tutor.games.tikkipokka.goals.sense import poker_hand_of, prizes
from tutor.teaching.goals.play import ReachScore
from tutor.teaching.goals.predict import PredictMatch, PredictScore
from tutor.teaching.goals.quiz import PickLegal
from tutor.teaching.goals.task import Choice, Phrase, Reason, Task


class PickLegalToBeat(PickLegal):
    def why_allowed(self, card: Card) -> Phrase:
        best = self.start.trick[highest_of_led_suit(self.start.trick)].card
        if card.suit != best.suit:
            return super().why_allowed(card)
        how = "beats" if card.rank > best.rank else "under"
        return Phrase(f"allowed-{how}", "must-beat", "follow-suit", card=card, best=best)


class OnPokerHands(Task):
    @cached_property
    def _hands(self) -> list[PokerHand]:
        """Each seat's poker hand, if it is partly played and may be told."""
        # A prediction announces every card that is left, so it reveals nothing.
        if self.start.trick_winners and (self.goal.predicts or self.question.open):
            return [poker_hand_of(self.start, seat) for seat in range(self.start.players)]
        return []

    @property
    def tikki_only(self) -> bool:
        """A level on the last trick in which no hand scores. It is told without poker, which comes later."""
        rules = set(self.question.rules)
        on_the_tikki = bool(rules) and rules <= {"last-trick", "deuce-finish", "trick-winner"}
        return on_the_tikki and {hand.points for hand in self._hands} == {0}

    def hands_told(self) -> list[Cards]:
        return [] if self.tikki_only else [Cards(hand.cards) for hand in self._hands]

    def awards(self, end: Deal) -> list[Reason]:
        tikki, poker = end.events()[-2:]
        return [tikki] if self.tikki_only else [tikki, poker]


class ReachPrizes(OnPokerHands, ReachScore):
    def result(self, deal: Deal) -> list[Reason]:
        awards, won = self.awards(deal), prizes(deal, self.seat)
        if not self.decided(deal):
            return [*awards, Phrase("result-score-missed", points=sum(won), count=self.goal.amount[1])]
        return [*awards, Phrase("result-score-met", points=sum(won))] if all(won) else awards


class PredictPrizes(OnPokerHands, PredictScore):
    def why(self) -> list[Reason]:
        return self.awards(self.end)

    def why_not(self, answer: Choice) -> Phrase:
        """A stop is asked again, so there the learner hears only which prizes to count."""
        if not self.question.is_stop:
            return self._total()
        tikki, poker = prizes(self.end, self.seat)
        return Phrase("score-prizes", tikki=tikki, poker=poker)

    def why_right(self) -> list[Reason]:
        return [*self.why(), self._total()]

    def _total(self) -> Phrase:
        tikki, poker = prizes(self.end, self.seat)
        if self.tikki_only:
            return Phrase("score-tikki", tikki=tikki)
        return Phrase("score-parts", tikki=tikki, poker=poker, total=tikki + poker)


class PredictMatchOnHands(OnPokerHands, PredictMatch):
    """Its table shows the poker hands."""
