"""Tikkipokka's goals and drills, and why an answer is wrong."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from tutor.games.tikkipokka.goals import poker, tricks
from tutor.teaching.goals.parts import Goals
from tutor.teaching.goals.task import Drawn, Phrase, Task, seat

if TYPE_CHECKING:
    from tutor.teaching.drills.making import Maker


class TikkipokkaGoals(Goals):
    tasks: ClassVar = {
        "score": tricks.ReachPrizes,
        "pick-legal": tricks.PickLegalToBeat,
        "predict-score": tricks.PredictPrizes,
        "predict-match": tricks.PredictMatchOnHands,
        "keep": poker.BestKeep,
        "best-hand": poker.BestHand,
    }
    counts: ClassVar = {"poker-points": poker.CountPokerPoints}

    def drills(self) -> "Mapping[str, Sequence[Maker]]":
        from tutor.games.tikkipokka.drills.catalogue import DRILLS  # late, since a level needs none of them

        return DRILLS

    def reminders(self, task: Task) -> list[Phrase]:
        if isinstance(task, tricks.OnPokerHands) and task.tikki_only:
            return [Phrase("goal-tikki-only")]
        hands = tuple((seat(number), hand) for number, hand in enumerate(task.hands_told()))
        return [Drawn("goal-hands", hands=hands)] if hands else []
