"""Tikkipokka's goals and drills, and why an answer is wrong."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from tutor.core.deal import Deal
from tutor.core.events import Event
from tutor.games.tikkipokka.goals import poker, tricks
from tutor.games.tikkipokka.goals.sense import hands_known, poker_hand_of, tikki_only
from tutor.teaching.goals.parts import Goals
from tutor.teaching.goals.question import Question
from tutor.teaching.goals.task import Phrase, seat

if TYPE_CHECKING:
    from tutor.teaching.drills.making import Maker


class TikkipokkaGoals(Goals):
    tasks: ClassVar = {
        "score": tricks.ReachPrizes,
        "pick-legal": tricks.PickLegalToBeat,
        "predict-score": tricks.PredictPrizes,
        "predict-match": tricks.PredictMatchTo15,
        "keep": poker.BestKeep,
        "best-hand": poker.BestHand,
    }
    counts: ClassVar = {"deck": tricks.CountFullDeck, "poker-points": poker.CountPokerPoints}

    def drills(self) -> "Mapping[str, Sequence[Maker]]":
        from tutor.games.tikkipokka.drills.catalogue import DRILLS  # late, since a level needs none of them

        return DRILLS

    def awards(self, question: Question, end: Deal) -> list[Event]:
        tikki, poker = end.events()[-2:]
        return [tikki] if tikki_only(question) else [tikki, poker]

    def reminders(self, question: Question) -> list[Phrase]:
        if tikki_only(question):
            return [Phrase("goal-tikki-only")]
        if not hands_known(question):
            return []
        deal = question.position
        hands = tuple((seat(number), poker_hand_of(deal, number).cards) for number in range(deal.players))
        return [Phrase("goal-hands", hands=hands)]


PART = TikkipokkaGoals
