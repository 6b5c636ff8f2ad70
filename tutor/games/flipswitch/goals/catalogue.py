"""Flip-Switch's goals, by the names that lesson files use."""

from typing import ClassVar

from tutor.games.flipswitch.goals import decisions, quiz, scores, trumps
from tutor.teaching.goals.catalogue import Goals


class FlipSwitchGoals(Goals):
    tasks: ClassVar = {
        **Goals.tasks,
        "tricks": scores.TakeTricks,
        "pick-legal": quiz.PickLegalUnderTrump,
        "order": quiz.OrderUnderTrump,
        "predict-suit": trumps.PredictSuitUnderTrump,
        "predict-score": scores.PredictBidScore,
        "predict-match": scores.PredictMatchTo100,
        "trump": trumps.MakeTrump,
        "predict-trump": trumps.PredictTrump,
        "bid": decisions.SureBid,
        "switch": decisions.MostTrumps,
    }
    counts: ClassVar = {**Goals.counts, "deck": scores.CountDoubleDeck, "minimum-bid": scores.CountMinimumBid}


PART = FlipSwitchGoals
