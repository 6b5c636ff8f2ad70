"""The closed list of goals, each with the task that judges it."""

from tutor.core.errors import at
from tutor.registry import GAMES
from tutor.teaching.goals import choose as goals_choose
from tutor.teaching.goals import play as goals_play
from tutor.teaching.goals import predict as goals_predict
from tutor.teaching.goals import quiz as goals_quiz
from tutor.teaching.goals.task import Task, need
from tutor.teaching.lesson import Lesson

TASKS: dict[str, type[Task]] = {
    "watch": goals_play.Watch,
    "legal": goals_play.AnyLegal,
    "win": goals_play.OneTrick,
    "lose": goals_play.OneTrick,
    "tricks": goals_play.Tricks,
    "score": goals_play.Score,
    "trump": goals_play.Trump,
    "pick-legal": goals_quiz.PickLegal,
    "order": goals_quiz.Order,
    "predict-winner": goals_predict.Winner,
    "predict-trump": goals_predict.Trump,
    "predict-suit": goals_predict.SuitToFollow,
    "predict-score": goals_predict.Score,
    "predict-match": goals_predict.MatchResult,
    "predict-leader": goals_predict.NextLeader,
    "bid": goals_choose.SureBid,
    "switch": goals_choose.MostTrumps,
    "keep": goals_choose.BestKeep,
    "best-hand": goals_quiz.BestHand,
    "count": goals_quiz.Count,
    "coached": goals_play.Coached,
}


def task_for(lesson: Lesson) -> Task:
    """Raises a TutorError, with the key to mend, if the lesson's parts do not fit its deal."""
    deal = lesson.deal
    with at(key="seat"):
        need(lesson.seat < deal.players, "no-seat", most=deal.players - 1)
    with at(key="totals"):
        need(lesson.totals is None or len(lesson.totals) == deal.players, "totals", players=deal.players)
        need(not any(map(GAMES[lesson.game].ends_match, lesson.totals or ())), "match-over")
    with at(key="notes"):
        need(all(number <= len(deal.moves) for number, _ in lesson.notes), "note-late", most=len(deal.moves))
    with at(key="goal"):
        return TASKS[lesson.goal.type](lesson)
