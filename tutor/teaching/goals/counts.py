"""Questions whose answer is a number of cards, or another fixed number."""

from abc import abstractmethod
from typing import ClassVar

from tutor.core.deal import Deal
from tutor.registry import GAMES
from tutor.teaching.goals.task import Answer, Ask, Choice, Judgement, Phrase, Task


class Count(Task):
    keys: ClassVar[tuple[str, ...]] = ("of", "cards", "players")

    def prepare(self) -> None:
        self.game = GAMES[self.question.game]
        self.players = self.goal.players or self.start.players
        self.size = self.game.hand_sizes[self.players]
        self.number, others, self.fact = self.count()
        self.options = tuple(Choice("number", number) for number in sorted({self.number, *others}))

    @abstractmethod
    def count(self) -> tuple[int, set[int], Phrase]:
        """The answer, the numbers on offer beside it, and the fact that gives it."""

    def sentence(self) -> Phrase:
        return Phrase(f"goal-count-{self.goal.of}", players=self.players)

    def ask(self, deal: Deal) -> Ask:
        return Ask("choose", options=self.options)

    def right(self, deal: Deal) -> list[Answer]:
        return [Choice("number", self.number)]

    def judge(self, deal: Deal, answer: Answer) -> Judgement:
        assert isinstance(answer, Choice)
        if answer.value == self.number:
            return Judgement(True, (self.fact, Phrase("result-right", answer=answer)))
        how = "more" if int(answer.value) < self.number else "fewer"
        return Judgement(False, (Phrase(f"result-{how}", answer=answer), self.fact))


class CountDeck(Count):
    keys = ("of", "cards")
    about = "deck"

    def count(self) -> tuple[int, set[int], Phrase]:
        cards, deck = self.goal.cards, self.game.deck
        fact = Phrase(f"fact-deck-{self.game.id}", "deck")
        if cards:
            return sum(card in cards for card in deck), {len(cards) * copies for copies in range(5)}, fact
        return len(deck), {24, 32, 48, 54}, fact

    def sentence(self) -> Phrase:
        return Phrase("goal-count-cards", cards=self.goal.cards) if self.goal.cards else super().sentence()


class CountHand(Count):
    keys = ("of", "players")
    about = "dealing"
    usual_sizes = frozenset((5, 7, 8, 10, 12))

    def count(self) -> tuple[int, set[int], Phrase]:
        fact = Phrase("fact-hand", "deal", players=self.players, size=self.size)
        return self.size, {*self.usual_sizes}, fact


class CountStock(CountHand):
    def count(self) -> tuple[int, set[int], Phrase]:
        deck = len(self.game.deck)
        others = {left for size in self.usual_sizes if (left := deck - self.players * size) >= 0}
        fact = Phrase("fact-stock", "deal", "deck", players=self.players, size=self.size, deck=deck)
        return deck - self.players * self.size, others, fact
