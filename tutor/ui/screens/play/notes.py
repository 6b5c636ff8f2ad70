"""A pointer to a rule the first time that it comes up in free play, unless the course has taught it."""

from collections.abc import Iterable

from tutor.teaching.course import course
from tutor.ui import stored_progress
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.prose import rule_chip
from tutor.ui.kit.state import Kept
from tutor.ui.kit.storage import record_slot
from tutor.ui.kit.visit import Visit

_SLOT = record_slot("notes")
_TOO_PLAIN = ("order", "deal")


class Notes(Kept):
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.showing: list[tuple[str, str]] = []  # they stay until the learner's next move

    def meet(self, game: str, rules: Iterable[str]) -> None:
        storage = self.visit.storage
        stored = (storage.get(_SLOT) or {}).get("met")
        met = stored if isinstance(stored, list) else []
        if new := [rule for rule in rules if f"{game}/{rule}" not in met and rule not in _TOO_PLAIN]:
            self.showing = [(game, rule) for rule in new if not self._is_learnt(game, rule)] + self.showing
            met = [*met, *(f"{game}/{rule}" for rule in new)]
            storage.put(_SLOT, {"met": met}, replace=storage.trouble(_SLOT) == "damaged")

    def _is_learnt(self, game: str, rule: str) -> bool:
        progress = stored_progress.progress(self.visit)
        if progress.results(game, rule).tries:
            return True
        return any(rule in level.rules for level in course(game).levels if level.id in progress.stars)

    def draw(self) -> Child:
        """A chip opens its rule in a window, and play waits for as long as that is open."""
        if not self.showing:
            return None
        chips = [rule_chip(self.visit, game, rule) for game, rule in self.showing]
        return h("div.note.chips.first-time", h("strong", self.visit.say("play-new-rules")), chips)
