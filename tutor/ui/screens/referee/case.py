"""What the people at a table have told the referee so far, and what it must ask next."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from tutor.core.cards import Card
from tutor.core.deal import TableRules
from tutor.core.errors import TutorError
from tutor.files import fields
from tutor.referee.seen import SeenTrick
from tutor.referee.tricks import read_trick, with_hand
from tutor.registry import GAMES

QUESTIONS = ("winner", "legal")
DONE = "done"  # an answer that is not a card; like those of a game's own, it is stored in the browser
_NO_STOCK = frozenset({"stock_ran_out"})


class Facts(NamedTuple):
    """The answers, sorted by what they were answers to."""

    cards: tuple[Card, ...] = ()
    turn_ups: tuple[Card, ...] = ()
    hand: tuple[Card, ...] = ()  # the card in question first
    claims: frozenset[str] = frozenset()
    trick_told: bool = False
    hand_told: bool = False

    @property
    def stock_ran_out(self) -> bool:
        return self.claims >= _NO_STOCK


@dataclass(frozen=True)
class Case:
    """It never changes: `told` gives the next one, and raises if an answer cannot be true."""

    game: str
    question: str = "winner"
    house: TableRules = field(default_factory=TableRules)
    facts: Facts = field(default_factory=Facts)
    answer: str = ""  # the last one
    previous: "Case | None" = None
    names: tuple[str, ...] = ()  # of all the players from the leader on, if they are known

    @cached_property
    def seen(self) -> SeenTrick:
        facts = self.facts
        seen = read_trick(
            self.game,
            facts.cards,
            facts.turn_ups,
            self.house,
            names=self.names,
            **dict.fromkeys(facts.claims, True),
        )
        return with_hand(seen, facts.hand, facts.hand[0])[0] if facts.hand else seen

    @property
    def most(self) -> int:
        """The longest trick."""
        return len(self.names) or max(GAMES[self.game].hand_sizes)

    @property
    def asking(self) -> str:
        """A turn-up, in the game's word for it; or "play", "card", "hand", and at last "verdict"."""
        facts = self.facts
        if self.seen.due:
            return self.seen.due.how
        if not facts.trick_told and len(facts.cards) < self.most - (self.question == "legal"):
            return "play"
        if self.question == "winner" or facts.hand_told:
            return "verdict"
        return "hand" if facts.hand else "card"

    @property
    def other_answer(self) -> str | None:
        """What may be said now instead of a card."""
        whole = not self.names and len(self.facts.cards) in self.seen.game.hand_sizes
        if self.asking == "play":
            return DONE if whole or self.question == "legal" else None
        if self.seen.due:
            return self.seen.due.instead
        return DONE if self.asking == "hand" else None

    @property
    def unused(self) -> Counter[Card]:
        facts = self.facts
        return Counter(self.seen.game.deck) - Counter((*facts.cards, *facts.turn_ups, *facts.hand))

    def history(self) -> list["Case"]:
        return [*self.previous.history(), self] if self.previous else [self]

    @property
    def answers(self) -> list[str]:
        return [case.answer for case in self.history()[1:]]

    def to_record(self) -> dict[str, Any]:
        empty = self.history()[0].facts.stock_ran_out
        return {"game": self.game, "question": self.question, "stock_empty": empty, "answers": self.answers}

    @classmethod
    def from_record(cls, record: Any) -> "Case":
        facts = Facts(claims=_NO_STOCK) if fields.yes_or_no(record["stock_empty"]) else Facts()
        case = cls(fields.game(record["game"]).id, fields.one_of(record["question"], QUESTIONS), facts=facts)
        return case.told(*fields.items(record["answers"]))

    def told(self, *answers: str | Card) -> "Case":
        case = self
        for answer in answers:
            case = replace(case, facts=case._with(answer), answer=str(answer), previous=case)
            try:
                _ = case.seen
            except TutorError as error:
                raise error.without() from None  # its key and word are of lists that nobody here has seen
        return case

    def _with(self, answer: str | Card) -> Facts:
        facts, asking = self.facts, self.asking
        if answer == self.other_answer:
            if self.seen.due:
                return facts._replace(claims=facts.claims | {self.seen.due.claim})
            return facts._replace(trick_told=True) if asking == "play" else facts._replace(hand_told=True)
        card = Card(answer)
        match asking:
            case "verdict":
                raise TutorError("referee:one-too-many", card=card)
            case "play":
                return facts._replace(cards=(*facts.cards, card))
            case "card" | "hand":
                return facts._replace(hand=(*facts.hand, card))
        return facts._replace(turn_ups=(*facts.turn_ups, card))

    def _afresh(self, question: str, house: TableRules) -> "Case":
        return replace(self.history()[0], question=question, house=house)

    def under(self, house: TableRules, names: tuple[str, ...]) -> "Case":
        return replace(self._afresh(self.question, house), names=names).told(*self.answers)

    def about(self, question: str) -> "Case":
        """The other question, with as much of the trick as it can use."""
        return self._retold(self._afresh(question, self.house), DONE)

    def restocked(self) -> "Case":
        """As far as it holds if the stock did not run out after all."""
        return self._retold(replace(self.history()[0], facts=Facts()), "ran-out")

    def _retold(self, case: "Case", until: str) -> "Case":
        for old, answer in zip(self.history(), self.answers, strict=False):
            if answer == until or old.asking != case.asking:
                break
            case = case.told(answer)
        return case

    def next_trick(self) -> "Case":
        """The turn-up lies where it lay, and an empty stock stays empty."""
        fresh = Case(self.game, self.question, self.house, Facts(claims=self.facts.claims & _NO_STOCK))
        return fresh.told(*self.facts.turn_ups[-1:])
