"""The closed list of a game's goals, each with the task that judges it."""

from collections.abc import Mapping
from typing import ClassVar

from tutor.core.errors import at
from tutor.registry import GAMES, Part
from tutor.teaching.goals import counts, play, predict, quiz, stops
from tutor.teaching.goals.question import Question
from tutor.teaching.goals.task import Task, need


class Goals(Part):
    """What any trick game can ask. A game adds tasks, and replaces those that it explains its own way."""

    module = "goals.catalogue"

    tasks: ClassVar[Mapping[str, type[Task]]] = {
        "watch": play.Watch,
        "legal": play.AnyLegal,
        "win": play.OneTrick,
        "lose": play.OneTrick,
        "tricks": play.Tricks,
        "score": play.ReachScore,
        "pick-legal": quiz.PickLegal,
        "order": quiz.Order,
        "predict-winner": predict.PredictWinner,
        "predict-suit": predict.PredictSuit,
        "predict-score": predict.PredictScore,
        "predict-match": predict.PredictMatch,
        "predict-leader": predict.PredictLeader,
        "count": counts.Count,
        "coached": play.Coached,
    }
    counts: ClassVar[Mapping[str, type[Task]]] = {  # the task of `count`, by its key `of`
        "deck": counts.CountDeck,
        "hand": counts.CountHand,
        "stock": counts.CountStock,
    }
    combinations: ClassVar[tuple[str, ...]] = ()  # what a goal's `combination` may be


def all_tasks() -> dict[str, type[Task]]:
    return {name: task for game in GAMES for name, task in Goals.of(game).tasks.items()}


def all_counts() -> dict[str, type[Task]]:
    return {name: task for game in GAMES for name, task in Goals.of(game).counts.items()}


def task_for(question: Question) -> Task:
    """Raises a TutorError, with the key to mend, if the question's parts do not fit its deal."""
    deal, goal, totals, goals = question.deal, question.goal, question.totals, Goals.of(question.game)
    with at(key="seat"):
        need(question.seat < deal.players, "no-seat", most=deal.players - 1)
    with at(key="totals"):
        need(totals is None or len(totals) == deal.players, "totals", players=deal.players)
        need(not any(map(goals.game.ends_match, totals or ())), "match-over")
    with at(key="ask" if question.is_stop else "goal"):
        if question.is_stop and goal.type in stops.MOVE_STOPS:
            return stops.MOVE_STOPS[goal.type](question)
        need(goal.type in goals.tasks, "other-game", goal=goal.type)
        return (goals.counts[goal.of] if goal.of else goals.tasks[goal.type])(question)
