"""What lessons and drills ask of a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from tutor.core.events import Event
from tutor.registry import Part
from tutor.teaching.goals.question import Question
from tutor.teaching.goals.task import Phrase, Task


class Goals(Part):
    module = "lessons"

    # These add to the shared ones in `catalogue`, and replace those that the game explains in its own way.
    tasks: ClassVar[Mapping[str, type[Task]]] = {}
    counts: ClassVar[Mapping[str, type[Task]]] = {}

    def drills(self) -> Mapping[str, Sequence[Callable[[Any], Question | None]]]:
        """For each rule, the makers of positions that it decides. See `drills.making`."""
        return {}

    def turning_point(self, rule: str, events: Sequence[Event]) -> list[Event]:
        """Those of one move's events that show `rule` changing the course of a trick."""
        return []

    def reminders(self, task: Task) -> list[Phrase]:
        """What a question rests on that has left the table before the level opens."""
        return []
