"""Tikkipokka's goals, by the names that lesson files use."""

from typing import ClassVar

from tutor.games.tikkipokka.engine.poker import COMBINATIONS
from tutor.games.tikkipokka.goals import poker, tricks
from tutor.teaching.goals.catalogue import Goals


class TikkipokkaGoals(Goals):
    tasks: ClassVar = {
        **Goals.tasks,
        "score": tricks.ReachPrizes,
        "pick-legal": tricks.PickLegalToBeat,
        "predict-score": tricks.PredictPrizes,
        "predict-match": tricks.PredictMatchTo15,
        "keep": poker.BestKeep,
        "best-hand": poker.BestHand,
    }
    counts: ClassVar = {**Goals.counts, "deck": tricks.CountFullDeck, "poker-points": poker.CountPokerPoints}
    combinations = COMBINATIONS[1:]


PART = TikkipokkaGoals
