"""The state of the screens that this tab has shown, by route."""

import json
from contextlib import suppress
from typing import Any

from tutor.core.errors import TutorError
from tutor.files import links
from tutor.teaching.learners import Learners
from tutor.ui.frame import SECTIONS
from tutor.ui.kit.storage import Storage, record_slot

SLOT = record_slot("work", 2)
SCREENS_OF_A_KIND = 8


def is_a_learners(route: str) -> bool:
    """Whether what is unfinished there belongs with someone's progress, rather than with the device."""
    return route.partition("/")[0] in ("", "level", "quick", "stage", "lesson", "drill", "exam", "hand-in")


class Unfinished:
    def __init__(self, storage: Storage) -> None:
        record = storage.get(SLOT) or {}
        screens, windows = record.get("screens"), record.get("windows")
        self.screens: dict[str, Any] = dict(screens) if isinstance(screens, dict) else {}  # oldest first
        # The keys of the actions that opened the window on show.
        self.windows: list[str] = list(map(str, windows[-4:])) if isinstance(windows, list) else []
        # The mark of the learner whose screens these are, and by their marks the screens of the others.
        self._learner = str(record.get("learner", ""))
        waiting = record.get("waiting")
        self._waiting: dict[str, Any] = dict(waiting) if isinstance(waiting, dict) else {}
        if record.get("format") == 1:
            self.screens = {route: _from_format_1(route, saved) for route, saved in self.screens.items()}

    def note(self, route: str, saved: Any) -> None:
        self.screens.pop(route, None)
        if saved is not None:
            self.screens[route] = saved
        # Counted by kind, so that a run of levels does not push out a dispute that is being told.
        kind = route.partition("/")[0]
        for old in [each for each in self.screens if each.partition("/")[0] == kind][:-SCREENS_OF_A_KIND]:
            del self.screens[old]

    def last_route(self, *besides: str) -> str | None:
        """That of the last screen that was neither one of the rulebook's nor of these kinds."""
        skipped = (*SECTIONS["rules"], *besides)
        return next(
            (route for route in reversed(self.screens) if route.partition("/")[0] not in skipped), None
        )

    def is_for(self, learners: Learners) -> bool:
        return self._learner in ("", learners.marks()[learners.key])

    def pass_to(self, learners: Learners) -> None:
        """Put aside the screens of the last learner, unless a reset has ended them, for the present one's."""
        marks = learners.marks()
        if not self.is_for(learners):
            routes = list(filter(is_a_learners, self.screens))
            self._waiting[self._learner] = {route: self.screens.pop(route) for route in routes}
            if isinstance(back := self._waiting.pop(marks[learners.key], None), dict):
                self.screens |= back
            self.windows = []
        self._waiting = {mark: its for mark, its in self._waiting.items() if mark in marks.values()}
        self._learner = marks[learners.key]

    def store(self, storage: Storage) -> None:
        """What does not fit is forgotten, oldest first."""
        while True:
            record = {"screens": self.screens, "windows": self.windows}
            try:
                storage.put(SLOT, record | {"learner": self._learner, "waiting": self._waiting}, replace=True)
            except TutorError:
                surplus = self._waiting or self.screens
                del surplus[next(iter(surplus))]
            else:
                return


def _from_format_1(route: str, saved: Any) -> Any:
    """In format 1 each screen had a shape of its own."""
    match route.partition("/")[0], saved:
        case "" | "level" | "quick" | "lesson", _:
            return {"inner": _from_format_1("inner", saved)}
        case "inner" | "rules", [int(step), bool(open_hands), *rival]:
            return {"_step": step, "_open_hands": open_hands, "rival_read": any(rival)}
        case "deals" | "deal", dict():
            with suppress(AttributeError, LookupError, TypeError, ValueError):
                return _editor_from_format_1(saved)
        case "play", dict():
            return {"had_table": True, "table": _from_format_1("inner", saved | {"moves": []})}
        case "inner", {"moves": list(moves), "kept": kept, "review": review, "side": side}:
            table: dict[str, Any] = {
                "made": [{"move": move} for move in moves],
                "mover": {"kept": {"set": kept}},
            }
            if isinstance(review, list) and review:
                table |= {"reviewed": -1, "review": _from_format_1("inner", review)}
                table |= {
                    "side_from": review[0] if side else None,
                    "side_game": _from_format_1("inner", side),
                }
            return table
    return saved


def _editor_from_format_1(saved: dict[str, Any]) -> dict[str, Any]:
    tab, step, row, writing, note = saved["place"]
    history = [json.dumps(work | {"lesson": work["plan"]}) for work in (*saved["earlier"], saved["work"])]
    state = {
        "tab": tab,
        "step": step,
        "history": links.pack(json.dumps(history)),
        "wrong": list(saved["typed"]),
    }
    state |= {"typed": {"dict": list(saved["typed"].items())}, "computers": {"dict": saved["computers"]}}
    maker = {"writing": writing, "note": note, "previewing": bool(saved["preview"])}
    if saved["preview"] and saved["preview"][0]:
        maker["preview"] = _from_format_1("lesson", saved["preview"][0])
    return {"state": state, "build": {"row": row}, "maker": maker, "share": {"text": saved["file"]}}
