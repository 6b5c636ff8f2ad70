"""What lessons and drills ask of a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from tutor.core.deal import Deal
from tutor.core.errors import IllegalMove
from tutor.core.events import Event
from tutor.registry import OwnDeal, Part
from tutor.teaching.goals.question import Question
from tutor.teaching.goals.task import Phrase, Task


class Goals(Part):
    """The defaults are for a game in which the highest card of the led suit wins."""

    module = "lessons"

    # These add to the shared ones in `catalogue`, and replace those that the game explains in its own way.
    tasks: ClassVar[Mapping[str, type[Task]]] = {}
    counts: ClassVar[Mapping[str, type[Task]]] = {}

    def drills(self) -> Mapping[str, Sequence[Callable[[Any], Question | None]]]:
        """For each rule, the makers of positions that it decides. See `drills.making`."""
        return {}

    def why_lost(self, end: OwnDeal, seat: int) -> Phrase:
        """Why a seat's card did not take the last finished trick."""
        cards = {play.seat: play.card for play in end.tricks[-1]}
        card, best = cards[seat], cards[end.trick_winners[-1]]
        why = "lower" if card.suit == best.suit else "off-suit"
        return Phrase(f"loses-{why}", "trick-winner", card=card, best=best)

    def winners_without(self, end: OwnDeal) -> list[tuple[str, int]]:
        """Rules, the narrowest first, each with the seat that would have taken the last trick without it."""
        return [("trick-winner", max(end.tricks[-1], key=lambda play: play.card.rank).seat)]

    def broken_by(self, deal: Deal, refusal: IllegalMove) -> tuple[str, ...]:
        """The rules without any one of which a refused move would have been allowed, the narrowest first."""
        return refusal.rules[::-1]

    def turning_point(self, rule: str, events: Sequence[Event]) -> list[Event]:
        """Those of one move's events that show `rule` changing the course of a trick."""
        return []

    def reminders(self, question: Question) -> list[Phrase]:
        """What a question rests on that has left the table before the level opens."""
        return []
