"""What every goal offers: a question, the right answers, and a judgement of any answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from tutor.core.cards import Card, Cards
from tutor.core.deal import Deal
from tutor.core.errors import IllegalMove, NotationError
from tutor.core.events import Event
from tutor.core.moves import Move
from tutor.teaching.goals.defence import Defence
from tutor.teaching.goals.question import Question


@dataclass(frozen=True, slots=True)
class Choice:
    """An answer to choose. A suit is S, H, C, D or "none"; a word is "goes-on" or "shared"."""

    kind: Literal["seat", "suit", "number", "word"]
    value: int | str

    def __str__(self) -> str:
        return f"{self.kind} {self.value}"


@dataclass(frozen=True, slots=True)
class Ask:
    """What is wanted of the learner now.

    A move is made from `cards`, the hand, or is one of `moves`, which name no card. Forbidden ones are
    offered too, so that they can be tried.
    """

    kind: Literal["move", "pick", "order", "choose", "nothing"]
    cards: Cards = Cards()  # noqa: RUF009 (a tuple)
    moves: tuple[Move, ...] = ()
    options: tuple[Choice, ...] = ()


Answer: TypeAlias = Move | Cards | Choice | None

# What a question is about: the play at the whole table, one trick, the deal's result, the learner's hand,
# the open hands, the order of the seats, how many cards are dealt, or the deck.
About: TypeAlias = Literal["play", "trick", "result", "hand", "hands", "seats", "dealing", "deck"]


class Phrase:
    """A message of lesson.ftl and its values, not yet in any language."""

    def __init__(self, message: str, /, *rules: str, **values: object) -> None:
        self.message = message
        self.rules = rules
        self.values = values


class Drawn(Phrase):
    """A fact that a page shows on its table. It is put in words only for paper and for the ear."""


Reason: TypeAlias = Phrase | Event | IllegalMove


@dataclass(frozen=True, slots=True)
class Judgement:
    passed: bool | None  # None while the level goes on
    reasons: tuple[Reason, ...] = ()
    then: tuple[Move, ...] = ()  # played out before the reasons are told
    broken: tuple[str, ...] = ()  # rules without any one of which a wrong answer would have been right


SHARED = Choice("word", "shared")


def seat(number: int) -> Choice:
    return Choice("seat", number)


def suit(letter: str | None) -> Choice:
    return Choice("suit", letter or "none")


def wrong(answer: Choice, learner: int) -> Phrase:
    if answer.kind != "seat":
        return Phrase("result-wrong", answer=answer)
    return Phrase("result-wrong-you") if answer.value == learner else Phrase("result-wrong-seat", name=answer)


def is_denial(reason: Reason) -> bool:
    return isinstance(reason, Phrase) and reason.message.startswith("result-wrong")


def rules_in(reasons: Iterable[Reason]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(rule for reason in reasons for rule in reason.rules))


def need(condition: object, code: str, **values: str | int) -> None:
    """Refuse a lesson whose goal does not fit its deal."""
    if not condition:
        raise NotationError(f"lesson:{code}", **values)


def hand_of(deal: Deal, number: int) -> Cards:
    return Cards(sorted(deal.hands[number]))


def distinct(cards: Iterable[Card]) -> Cards:
    return Cards(sorted(set(cards)))


class Task(ABC):
    """A goal at work on one question. Making one checks that the goal fits the deal."""

    keys: ClassVar[tuple[str, ...]] = ()  # those that its goal takes in a lesson file
    combinations: ClassVar[tuple[str, ...]] = ()  # what its key `combination` may be
    conceals: ClassVar[bool] = False  # the table's helping marks would give the answer away
    about: ClassVar[About] = "play"  # the table leaves out what has no part in that
    hands: ClassVar[Literal["open", "closed", "either"]] = "either"  # how the lesson maker starts them
    quizzed: ClassVar[bool] = False  # a generated walkthrough asks it, wherever `misread` finds a rule
    coming: tuple[Move, ...] = ()  # announced with the question, and played out after the answer
    defence: Defence | None = None  # where opponents reply to the learner's moves

    def __init__(self, question: Question) -> None:
        self.question = question
        self.goal = question.goal
        self.seat = question.seat
        self.start = question.position
        self.prepare()

    @abstractmethod
    def prepare(self) -> None: ...

    def sentence(self) -> Phrase:
        return Phrase(f"goal-{self.goal.type}")

    @abstractmethod
    def ask(self, deal: Deal) -> Ask: ...

    @abstractmethod
    def right(self, deal: Deal) -> list[Answer]:
        """The answers from which the level can be passed, the one to show first."""

    @abstractmethod
    def judge(self, deal: Deal, answer: Answer) -> Judgement: ...

    def refuted(self, lost: Deal, end: Deal) -> list[Reason]:
        """How the opponents punished the move that was made in `lost`."""
        return []

    def misread(self) -> tuple[str, ...]:
        """The rules, the narrowest first, that someone could overlook and so give another answer."""
        return ()

    def hands_told(self) -> list[Cards]:
        """Each seat's whole hand, where the question rests on cards that have left the table."""
        return []

    def is_fair(self) -> bool:
        """Whether the level can be passed without knowing an unseen card."""
        return True
