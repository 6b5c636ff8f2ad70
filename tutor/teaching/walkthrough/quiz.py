"""Any deal as a walkthrough, with stops where a rule decides and a misreading gives another answer."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from tutor.core.deal import Deal
from tutor.core.errors import TutorError, at
from tutor.files import fields
from tutor.teaching.goals.catalogue import tasks_of
from tutor.teaching.goals.question import Goal, Question
from tutor.teaching.lesson import Lesson, Text, read_rules
from tutor.teaching.steps import Step
from tutor.text.narration import most_telling
from tutor.text.rulebook import everyday_rules

MAX_STOPS = 30
_ASKED_FIRST = 2  # stops for each rule in `about`, before variety has its say


@dataclass(frozen=True)
class _Candidate:
    moves: int  # made before it
    goal: Goal
    rule: str
    dice: float


def walkthrough(
    deal: Deal, *, seat: int = 0, stops: int = 8, about: str | Iterable[str] | None = None, seed: int = 0
) -> dict[str, Any]:
    """Make a walkthrough of a deal's moves, which stops to ask where a rule decides.

    Args:
        deal: A deal with at least one move made.
        seat: The learner's seat. Every stop can be answered from what that seat sees.
        stops: The most stops to make, up to 30. A deal may offer fewer.
        about: Ids of rules to ask about first.
        seed: Another seed picks other stops.

    Returns:
        A dict of a lesson file's keys, to edit, `check`, `save` or give to `widgets.Lesson`.

    Example:
        lesson = walkthrough(deal, stops=4, about=["left-bower-suit"])
        lesson["steps"][0]["say"] = "Watch the jacks."
    """
    seat = fields.deal(deal).view(seat).seat
    if deal.previous is None:
        raise TutorError("walk:no-moves")
    with at(key="stops"):
        stops = fields.whole_number(stops, 0, MAX_STOPS)
    with at(key="about"):
        first = read_rules(() if about is None else about, deal.setup.game)
    chance = Random(fields.seed(seed))
    chosen = _chosen(list(_candidates(deal, seat, first, chance)), stops, first, deal)
    steps = tuple(_steps(deal, chosen))
    name = zlib.crc32(repr((deal.record(), seat, [step.to_record() for step in steps])).encode())
    lesson = Lesson(
        goal=Goal("watch"),
        source=deal,
        id=f"quiz-{name:08x}",
        title=Text.of("walk-quiz-title"),
        prompt=Text.of("walk-quiz-prompt"),
        rules=tuple(dict.fromkeys(stop.rule for stop in chosen)),
        seat=seat,
        steps=steps,
    )
    return lesson.to_record()


def _candidates(deal: Deal, seat: int, first: tuple[str, ...], chance: Random) -> Iterator[_Candidate]:
    """Each asks about the cards as they lie, so none rests on a card that is still unseen."""
    tasks = {Goal(name): task for name, task in tasks_of(deal.game).items() if task.quizzed}
    for moves, position in enumerate(deal.history()[1:], 1):
        for goal, task in tasks.items():
            try:
                rules = task(Question(goal, position, seat=seat, start=moves, is_stop=True)).misread()
            except TutorError:
                continue  # the question does not fit this position
            wanted = [rule for rule in first if rule in rules]
            if rules:
                yield _Candidate(moves, goal, (wanted or most_telling(deal.game, rules))[0], chance.random())


def _chosen(left: list[_Candidate], count: int, first: tuple[str, ...], deal: Deal) -> list[_Candidate]:
    """One at a time, each as unlike and as far from those already chosen as can be."""
    chosen: list[_Candidate] = []
    everyday = everyday_rules(deal.game)

    def cost(candidate: _Candidate) -> tuple[int, float]:
        same_rule = sum(other.rule == candidate.rule for other in chosen)
        same_goal = sum(other.goal == candidate.goal for other in chosen)
        crowding = sum(0.5 ** (abs(other.moves - candidate.moves) / deal.players) for other in chosen)
        turn = _ASKED_FIRST * len(first)
        if candidate.rule in first and same_rule < _ASKED_FIRST:
            turn = same_rule * len(first) + first.index(candidate.rule)
        dull = 5 if candidate.rule in everyday else 0
        return turn, 3 * same_goal + 2 * same_rule + 3 * crowding + dull + 2 * candidate.dice

    while left and len(chosen) < count:
        chosen.append(min(left, key=cost))
        left.remove(chosen[-1])
    return chosen


def _steps(deal: Deal, stops: list[_Candidate]) -> Iterator[Step]:
    """The moves are cut at each stop and trick, so that an author finds a step to comment on."""
    goals = list(tasks_of(deal.game))
    # At one position, what has just happened is asked before what may be played next.
    stops = sorted(stops, key=lambda stop: (not stop.goal.predicts, goals.index(stop.goal.type)))
    script, made = deal.moves, 0
    for moves, position in enumerate(deal.history()[1:], 1):
        here = [Step(ask=stop.goal) for stop in stops if stop.moves == moves]
        if here or position is deal or (position.phase == "play" and not position.trick):
            yield Step(moves=script[made:moves])
            yield from here
            made = moves
