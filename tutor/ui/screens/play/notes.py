"""A short note the first time that a rule comes up in free play."""

from collections.abc import Iterable

from tutor.text import rulebook
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.prose import rule_text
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
            self.showing = [(game, rule) for rule in new] + self.showing
            met = [*met, *(f"{game}/{rule}" for rule in new)]
            storage.put(_SLOT, {"met": met}, replace=storage.trouble(_SLOT) == "damaged")

    def draw(self) -> Child:
        visit = self.visit
        return [
            h(
                "details.note.fold.first-time",
                h("summary", visit.say("play-new-rule", title=rulebook.title(game, rule, visit.lang))),
                h("div.prose", rule_text(visit, game, rule)),
                open=place == 0,
                key=f"note:{rule}",
            )
            for place, (game, rule) in enumerate(self.showing)
        ]
