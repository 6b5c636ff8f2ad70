"""What every drill is made with: seeded chance, a question, and deals played at random."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import TypeAlias, TypeVar

from tutor.core.cards import Card, Cards
from tutor.core.chance import shuffled
from tutor.core.deal import Deal, Setup
from tutor.core.moves import Move
from tutor.core.names import OPPONENTS
from tutor.registry import GAMES
from tutor.teaching.goals.catalogue import task_for
from tutor.teaching.goals.question import Question
from tutor.teaching.goals.search import played
from tutor.teaching.goals.task import Answer

T = TypeVar("T")
NAMES = ("", *OPPONENTS)  # the learner has seat 0


class Dice:
    """Draws that are the same in every Python version."""

    def __init__(self, seed: str) -> None:
        self._chance = Random(seed)

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._chance.random() * len(items))]

    def between(self, least: int, most: int) -> int:
        # Not a pick from a range, whose length has only 32 bits in the browser.
        return least + int(self._chance.random() * (most + 1 - least))

    def mixed(self, items: Iterable[T]) -> list[T]:
        return shuffled(items, self._chance)


# One try at a position; None if this draw will not do.
Maker: TypeAlias = Callable[[Dice], Question | None]


def right_answers(question: Question) -> list[Answer]:
    return task_for(question).right(question.position)


def dealt(game: str, dice: Dice, hands: Sequence[Sequence[Card]], top: Sequence[Card] = ()) -> Deal:
    """A deal of these hands and a random leader, with the other cards shuffled under `top`."""
    rules, rest = GAMES[game], list(GAMES[game].deck)
    for cards in (*hands, top):
        for card in cards:
            rest.remove(card)
    players, stock = len(hands), Cards((*top, *dice.mixed(rest)))
    leader, practice = dice.between(0, players - 1), len(hands[0]) != rules.hand_sizes[players]
    held = tuple(map(Cards, hands))
    return rules.start(Setup(rules, held, stock, NAMES[:players], leader, practice, rules=rules.usual_rules))


def played_out(deal: Deal, choose: Callable[[Deal], Move]) -> Deal:
    while deal.turn is not None:
        deal = deal.play(choose(deal))
    return deal


def seen_from(deal: Deal, seat: int) -> Deal:
    """The same deal, with the table turned so that `seat` is the learner's."""
    setup = deal.setup
    hands, leader = setup.hands[seat:] + setup.hands[:seat], (setup.leader - seat) % deal.players
    return played(GAMES[deal.game].start(replace(setup, hands=hands, leader=leader)), deal.moves)


def last_choices(end: Deal) -> Iterator[Deal]:
    """The moments of the last trick but one that offer a choice, each with the learner to move."""
    for deal, seat, _ in end.turns()[-2 * end.players : -end.players]:
        if len(deal.legal_moves()) > 1:
            yield seen_from(deal, seat)
