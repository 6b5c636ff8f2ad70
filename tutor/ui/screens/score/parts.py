"""What the score pad asks of a game. A game without this part has no pad."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from tutor.registry import Part
from tutor.text.voice import Line, Voice
from tutor.ui.kit.dom import Child, h

Entry: TypeAlias = dict[str, Any]  # what was entered for one deal, as JSON data; it is stored


class Scoring(NamedTuple):
    points: tuple[int, ...]
    arithmetic: Sequence[Line]
    notes: Sequence[str]  # a few characters for each seat's cell, which `score-legend-GAME` may explain


def dealing(seats: Sequence[int], voice: Voice, how: str) -> Child:
    """Who deals and who leads, and `how` the cards are dealt."""
    who = voice.phrase("score-who", dealer=voice.name(seats[-1]), leader=voice.name(seats[0]))
    return h("p.dealing", h("strong", who), " ", how)


class PadParts(Part, ABC):
    module = "pages.pad"

    @abstractmethod
    def read(self, entry: Entry, players: int) -> Entry:
        """An entry from the browser, perhaps unfinished, with every field checked. An empty one is blank."""

    @abstractmethod
    def form(self, entry: Entry, seats: Sequence[int], voice: Voice, put: Callable[[Entry], object]) -> Child:
        """It opens with `dealing`. `seats` are in the order of play, and the voice has a name for each."""

    @abstractmethod
    def score(self, entry: Entry, voice: Voice) -> Scoring:
        """Raises TutorError for an entry that is unfinished, or that no deal can have led to."""
