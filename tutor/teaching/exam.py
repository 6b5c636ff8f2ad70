"""The test that ends a course: fresh drill positions, most on common rules, with one answer each."""

from datetime import datetime
from functools import lru_cache

from tutor.teaching.attempt.attempt import Attempt
from tutor.teaching.course import course
from tutor.teaching.drills import drill, drilled_rules
from tutor.teaching.drills.making import Dice
from tutor.teaching.lesson import Lesson
from tutor.teaching.progress import ExamResult, Outcome

QUESTIONS = 20
PASS_MARK = 18
RARE_QUESTIONS = 2


def _even_rules(game: str, dice: Dice) -> list[str]:
    """At even steps through the rulebook."""
    rules = drilled_rules(game)
    offset = dice.between(0, len(rules) - 1)
    return [rules[(place * len(rules) + offset) // QUESTIONS] for place in range(QUESTIONS)]


def _weighted_rules(game: str, dice: Dice) -> list[str]:
    """The course's common rules and two of its rare ones, filled up from those in between."""
    common, rare = course(game).common_rules, course(game).rare_rules
    between = [rule for rule in drilled_rules(game) if rule not in common and rule not in rare]
    return [*common, *dice.mixed(rare)[:RARE_QUESTIONS], *dice.mixed(between)][:QUESTIONS]


@lru_cache(maxsize=2 * QUESTIONS)
def exam_question(game: str, seed: int, number: int, *, weighted: bool = True) -> Lesson:
    """`number` counts from 0. A course that names no common rules has its questions spread evenly."""
    dice = Dice(f"{game}/exam/{seed}")
    choose = _weighted_rules if weighted and course(game).common_rules else _even_rules
    drawn = [(rule, dice.between(0, 10**12)) for rule in dice.mixed(choose(game, dice))]
    return drill(game, *drawn[number])


def marked(question: Lesson, answer: str) -> Attempt:
    """The question played out after `answer`, and after the best moves that are then left."""
    attempt = Attempt(question).settle()
    attempt.answer(answer)
    while attempt.settle().status == "asking" and not attempt.mistakes:
        best = attempt.task.right(attempt.deal) or attempt.deal.legal_moves()
        attempt.answer(best[0])
    return attempt


def result_of(attempts: list[Attempt], now: datetime) -> ExamResult:
    right = tuple(attempt.lesson.rules[0] for attempt in attempts if not attempt.mistakes)
    missed = tuple(attempt.mistakes[0][0] for attempt in attempts if attempt.mistakes)
    return ExamResult(now.isoformat(timespec="seconds"), right, missed)


def outcome_of(attempt: Attempt) -> Outcome:
    """A miss counts against the rule that was asked about, and against the one that was broken."""
    blamed = attempt.mistakes[0] if attempt.mistakes else ()
    return Outcome(tuple(dict.fromkeys((attempt.lesson.rules[0], *blamed))), not attempt.mistakes)
