"""What the people at a table have told the referee so far, and what it must ask next."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from tutor.core.cards import Card
from tutor.core.deal import TableRules
from tutor.core.errors import TutorError
from tutor.files import fields
from tutor.referee.seen import SeenTrick
from tutor.referee.tricks import read_trick, with_hand
from tutor.registry import GAMES

QUESTIONS = ("winner", "legal")
DONE = "done"  # an answer that is not a card; like those of a game's own, it is stored in the browser
_NO_STOCK = frozenset({"stock_ran_out"})  # the one claim that lasts from trick to trick


@dataclass(frozen=True)
class Case:
    """It never changes: `told` gives the next one, and raises if an answer cannot be true."""

    game: str
    question: str = "winner"
    house: TableRules = field(default_factory=TableRules)
    names: tuple[str, ...] = ()  # of all the players from the leader on, if they are known
    previous: "Case | None" = None
    answers: tuple[str, ...] = ()
    # The answers again, sorted by what they were answers to.
    cards: tuple[Card, ...] = ()
    turn_ups: tuple[Card, ...] = ()
    hand: tuple[Card, ...] = ()  # the card in question first
    claims: frozenset[str] = frozenset()

    @cached_property
    def seen(self) -> SeenTrick:
        claims = dict.fromkeys(self.claims, True)
        seen = read_trick(self.game, self.cards, self.turn_ups, self.house, names=self.names, **claims)
        return with_hand(seen, self.hand, self.hand[0]) if self.hand else seen

    @property
    def stock_empty(self) -> bool:
        return self.claims >= _NO_STOCK

    @property
    def most(self) -> int:
        """The longest trick."""
        return len(self.names) or max(GAMES[self.game].hand_sizes)

    @property
    def asking(self) -> str:
        """A turn-up, in the game's word for it; or "play", "card", "hand", and at last "verdict"."""
        if self.seen.due:
            return self.seen.due.how
        wanted = self.most - 1 if self.question == "legal" else self.most
        if DONE not in self.answers and len(self.cards) < wanted:
            return "play"
        if self.question == "winner" or (self.hand and self.answers[-1] == DONE):
            return "verdict"
        return "hand" if self.hand else "card"

    @property
    def other_answer(self) -> str | None:
        """What may be said now instead of a card."""
        whole = not self.names and len(self.cards) in self.seen.game.hand_sizes
        if self.asking == "play":
            return DONE if whole or self.question == "legal" else None
        if self.seen.due:
            return self.seen.due.instead
        return DONE if self.asking == "hand" else None

    @property
    def unused(self) -> Counter[Card]:
        return Counter(self.seen.game.deck) - Counter((*self.cards, *self.turn_ups, *self.hand))

    def history(self) -> list["Case"]:
        return [*self.previous.history(), self] if self.previous else [self]

    def to_record(self) -> dict[str, Any]:
        empty = self.history()[0].stock_empty
        return {"game": self.game, "question": self.question, "stock_empty": empty, "answers": self.answers}

    @classmethod
    def from_record(cls, record: Any) -> "Case":
        claims = _NO_STOCK if fields.yes_or_no(record["stock_empty"]) else frozenset()
        question = fields.one_of(record["question"], QUESTIONS)
        case = cls(fields.game(record["game"]).id, question, claims=claims)
        return case.told(*fields.items(record["answers"]))

    def told(self, *answers: str | Card) -> "Case":
        case = self
        for answer in answers:
            case = replace(case._with(answer), answers=(*case.answers, str(answer)), previous=case)
            try:
                _ = case.seen
            except TutorError as error:
                raise error.without() from None  # its key and word are of lists that nobody here has seen
        return case

    def _with(self, answer: str | Card) -> "Case":
        if answer == self.other_answer:
            return replace(self, claims=self.claims | {self.seen.due.claim}) if self.seen.due else self
        card = Card(answer)
        match self.asking:
            case "verdict":
                raise TutorError("referee:one-too-many", card=card)
            case "play":
                return replace(self, cards=(*self.cards, card))
            case "card" | "hand":
                return replace(self, hand=(*self.hand, card))
        return replace(self, turn_ups=(*self.turn_ups, card))

    def under(self, house: TableRules, names: tuple[str, ...]) -> "Case":
        return replace(self.history()[0], house=house, names=names).told(*self.answers)

    def about(self, question: str) -> "Case":
        """The other question, with as much of the trick as it can use."""
        return self._retold(replace(self.history()[0], question=question), DONE)

    def restocked(self) -> "Case":
        """As far as it holds if the stock did not run out after all."""
        return self._retold(replace(self.history()[0], claims=frozenset()), "ran-out")

    def _retold(self, case: "Case", until: str) -> "Case":
        for old, answer in zip(self.history(), self.answers, strict=False):
            if answer == until or old.asking != case.asking:
                break
            case = case.told(answer)
        return case

    def next_trick(self) -> "Case":
        """The turn-up lies where it lay, and an empty stock stays empty."""
        fresh = Case(self.game, self.question, self.house, claims=self.claims & _NO_STOCK)
        return fresh.told(*self.turn_ups[-1:])
