"""The learners who take turns on one device. For someone who learns alone it is only their progress."""

import json
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from tutor.core.errors import NotationError
from tutor.files import documents, fields
from tutor.teaching.progress import Progress


@dataclass(frozen=True)
class Learners:
    """A key stands for a learner on this device alone, and outlasts a reset. The first one's is ""."""

    records: Mapping[str, Progress] = field(default_factory=lambda: {"": Progress()})
    key: str = ""  # of the one whose turn it is
    turns: int = 0  # how often that has changed, so that tabs agree on the latest

    @property
    def current(self) -> Progress:
        return self.records[self.key]

    @property
    def others(self) -> dict[str, Progress]:
        """Those who have something to come back to."""
        return {key: its for key, its in self.records.items() if key != self.key and (its.name or its.work)}

    def marks(self) -> dict[str, str]:
        """For each key, a mark that changes with a reset. A tab's unfinished work goes by it."""
        return {key: f"{key}/{its.resets}" for key, its in self.records.items()}

    def with_current(self, progress: Progress) -> Self:
        return replace(self, records={**self.records, self.key: progress})

    def turned_to(self, key: str | None) -> Self:
        """None is someone new, who starts empty."""
        if key is None:
            key = secrets.token_hex(4)
        return replace(self, records={key: Progress(), **self.records}, key=key, turns=self.turns + 1)

    def merged(self, stored: "Learners") -> "Learners":
        """What two tabs should agree on."""
        records = dict(stored.records)
        for key, mine in self.records.items():
            records[key] = mine.merged(records.get(key, mine))
        latest = max(stored, self, key=lambda its: (its.turns, its.key))
        return replace(latest, records=records)

    def for_browser(self) -> str:
        if not self.turns:
            return self.current.for_browser()
        others = {key: its.to_record() for key, its in self.records.items() if key != self.key}
        shared = {"key": self.key, "turns": self.turns, "others": others}
        return json.dumps(self.current.to_record() | {"shared": shared}, sort_keys=True)

    @classmethod
    def from_browser(cls, text: str) -> Self:
        record = documents.parse_json(text)
        if "shared" not in record:
            return cls({"": Progress.from_browser(text)})
        shared = record.pop("shared")
        current = Progress.from_record(record)
        match shared:
            case {"key": str(key), "turns": turns, "others": dict(others)}:
                records = {other: Progress.from_record(its) for other, its in others.items()}
                return cls(records | {key: current}, key, fields.whole_number(turns, 1, fields.MAX_SEED))
        raise NotationError("not-json")
