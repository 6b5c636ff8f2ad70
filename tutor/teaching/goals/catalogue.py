"""The closed list of a game's goals, each with the task that judges it."""

from collections.abc import Mapping

from tutor.core.errors import at
from tutor.registry import GAMES
from tutor.teaching.goals import counts, play, predict, quiz, stops
from tutor.teaching.goals.parts import Goals
from tutor.teaching.goals.question import Question
from tutor.teaching.goals.task import Task, need

# What any trick game can ask.
_TASKS: Mapping[str, type[Task]] = {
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
_COUNTS: Mapping[str, type[Task]] = {
    "deck": counts.CountDeck,
    "hand": counts.CountHand,
    "stock": counts.CountStock,
}


def tasks_of(game: str) -> dict[str, type[Task]]:
    return {**_TASKS, **Goals.of(game).tasks}


def counts_of(game: str) -> dict[str, type[Task]]:
    """The tasks of the goal `count`, by its key `of`."""
    return {**_COUNTS, **Goals.of(game).counts}


def all_tasks() -> dict[str, type[Task]]:
    return {name: task for game in GAMES for name, task in tasks_of(game).items()}


def all_counts() -> dict[str, type[Task]]:
    return {name: task for game in GAMES for name, task in counts_of(game).items()}


def task_for(question: Question) -> Task:
    """Raises a TutorError, with the key to mend, if the question's parts do not fit its deal."""
    deal, goal, totals = question.deal, question.goal, question.totals
    with at(key="seat"):
        need(question.seat < deal.players, "no-seat", most=deal.players - 1)
    with at(key="totals"):
        need(totals is None or len(totals) == deal.players, "totals", players=deal.players)
        need(not any(map(deal.setup.game.ends_match, totals or ())), "match-over")
    with at(key="ask" if question.is_stop else "goal"):
        if question.is_stop and goal.type in stops.MOVE_STOPS:
            return stops.MOVE_STOPS[goal.type](question)
        tasks = tasks_of(deal.game)
        need(goal.type in tasks, "other-game", goal=goal.type)
        return (counts_of(deal.game)[goal.of] if goal.of else tasks[goal.type])(question)
