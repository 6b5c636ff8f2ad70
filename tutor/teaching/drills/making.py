"""What every drill is made with: luck, a question, and deals played at random."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import TypeAlias, TypeVar

from tutor.core.cards import Card, Cards
from tutor.core.chance import shuffled
from tutor.core.deal import Deal, Setup
from tutor.core.moves import Move
from tutor.registry import GAMES
from tutor.teaching.goals.catalogue import task_for
from tutor.teaching.goals.search import played
from tutor.teaching.goals.task import Answer
from tutor.teaching.lesson import Lesson, Text
from tutor.teaching.lesson_goal import Goal
from tutor.text.catalogue import LANGUAGES, say

T = TypeVar("T")
NAMES = ("", "Ana", "Boris", "Mia", "Eero", "Jelena", "Otto")  # the learner has seat 0


class Luck:
    """Draws that are the same in every Python version."""

    def __init__(self, seed: str) -> None:
        self._chance = Random(seed)

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._chance.random() * len(items))]

    def between(self, least: int, most: int) -> int:
        return self.pick(range(least, most + 1))

    def mixed(self, items: Iterable[T]) -> list[T]:
        return shuffled(items, self._chance)


@dataclass(frozen=True)
class Question:
    """A lesson without its words. Those depend only on the goal, so they cannot give the answer away."""

    goal: Goal
    deal: Deal
    open: bool = False
    shown: int = 0
    totals: tuple[int, ...] | None = None

    def lesson(self, id: str, rule: str) -> Lesson:
        kind = self.goal.of or self.goal.type
        title, prompt = (_text(f"drill-{kind}-{part}", self.deal.game) for part in ("title", "prompt"))
        return replace(self._wordless(), id=id, title=title, prompt=prompt, rules=(rule,), test=True)

    def right(self) -> list[Answer]:
        lesson = self._wordless()
        return task_for(lesson).right(lesson.position)

    def _wordless(self) -> Lesson:
        parts = "drill", self.deal.game, Text(), Text(), self.goal, self.deal
        return Lesson(*parts, open=self.open, shown=self.shown, totals=self.totals)


# One try at a position; None if this draw will not do.
Maker: TypeAlias = Callable[[Luck], Question | None]


@cache
def _text(message: str, game: str) -> Text:
    return Text(tuple((lang, say(lang, message, game=game)) for lang in LANGUAGES))


def dealt(game: str, luck: Luck, hands: Sequence[Sequence[Card]], top: Sequence[Card] = ()) -> Deal:
    """A deal of these hands and a random leader, with the other cards shuffled under `top`."""
    rules, rest = GAMES[game], list(GAMES[game].deck)
    for cards in (*hands, top):
        for card in cards:
            rest.remove(card)
    players, stock = len(hands), Cards((*top, *luck.mixed(rest)))
    leader, practice = luck.between(0, players - 1), len(hands[0]) != rules.hand_sizes[players]
    return rules.start(Setup(rules, tuple(map(Cards, hands)), stock, NAMES[:players], leader, practice))


def played_out(deal: Deal, choose: Callable[[Deal], Move]) -> Deal:
    while deal.turn is not None:
        deal = deal.play(choose(deal))
    return deal


def seen_from(deal: Deal, seat: int) -> Deal:
    """The same deal, with the table turned so that `seat` is the learner's."""
    setup = deal.setup
    hands, leader = setup.hands[seat:] + setup.hands[:seat], (setup.leader - seat) % deal.players
    return played(GAMES[deal.game].start(replace(setup, hands=hands, leader=leader)), deal.moves)
