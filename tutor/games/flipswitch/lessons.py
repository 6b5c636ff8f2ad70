"""Flip-Switch's goals and drills, and why an answer is wrong."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from tutor.core.events import Event
from tutor.games.flipswitch.engine.events import Flipped, Reread, SwitchDue, Switched
from tutor.games.flipswitch.goals import decisions, quiz, scores, trumps, winners
from tutor.teaching.goals.parts import Goals
from tutor.teaching.goals.task import Drawn, Phrase, Task

if TYPE_CHECKING:
    from tutor.teaching.drills.making import Maker


class FlipSwitchGoals(Goals):
    tasks: ClassVar = {
        "win": winners.OneTrickUnderTrump,
        "lose": winners.OneTrickUnderTrump,
        "predict-winner": winners.PredictWinnerUnderTrump,
        "tricks": scores.TakeTricks,
        "pick-legal": quiz.PickLegalUnderTrump,
        "order": quiz.OrderUnderTrump,
        "predict-suit": trumps.PredictSuitUnderTrump,
        "predict-score": scores.PredictBidScore,
        "trump": trumps.MakeTrump,
        "predict-trump": trumps.PredictTrump,
        "bid": decisions.SureBid,
        "switch": decisions.MostTrumps,
    }
    counts: ClassVar = {"minimum-bid": scores.CountMinimumBid}

    def drills(self) -> "Mapping[str, Sequence[Maker]]":
        from tutor.games.flipswitch.drills.catalogue import DRILLS  # late, since a level needs none of them

        return DRILLS

    def turning_point(self, rule: str, events: Sequence[Event]) -> list[Event]:
        """The flip or switch, and with it what it did to the trick if the rule is in that."""
        if events and isinstance(events[-1], SwitchDue) and rule in events[-1].rules:
            return [*events]
        turns: list[Event] = [event for event in events if isinstance(event, Flipped | Switched | Reread)]
        return next((turns[: place + 1] for place, event in enumerate(turns) if rule in event.rules), [])

    def reminders(self, task: Task) -> list[Phrase]:
        """A short deal's low bids would seem to break the rule."""
        bidding = task.start.phase == "bid" and task.goal.type != "count"
        return [Drawn("goal-practice")] if bidding and task.start.setup.practice else []
