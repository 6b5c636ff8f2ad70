"""What a learner has done: stars by level, the latest results by rule, and exams."""

import datetime
import json
import re
import secrets
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, Self, TypeVar

from tutor.core.cards import shorten
from tutor.core.errors import NotationError, at
from tutor.files import documents, fields

T = TypeVar("T", int, "Results", "Help", "ExamResult")

FORMAT = 2
FILE_STEM = "trick-tutor-progress"
RECENT = 5  # results kept for each rule
MASTERED = 3  # right answers in a row
HELP_LASTS = 3600  # seconds for which a level remembers its hints and mistakes
_MOST = 10**12


@dataclass(frozen=True, order=True)
class Results:
    """Of two records of one rule, the one with more tries is the later."""

    tries: int = 0
    recent: str = ""  # "+" for right and "-" for wrong, the newest last

    @property
    def mastery(self) -> int:
        return min(MASTERED, len(self.recent) - len(self.recent.rstrip("+")))

    @property
    def weakness(self) -> int:
        return self.recent.count("-") * (MASTERED - self.mastery)

    def plus(self, other: "Results") -> "Results":
        """The higher mastery stands, and is made the later record so that no other tab undoes it."""
        if (other.mastery, other) <= (self.mastery, self):
            return self
        return Results(min(_MOST, max(other.tries, self.tries + 1)), other.recent)


class Help(NamedTuple):
    """What a level has given away, and when it last did."""

    time: int = 0
    mistakes: int = 0
    hints: int = 0


class ExamResult(NamedTuple):
    """A rule for each question: the one that it asked about, or for a miss the one that was broken."""

    time: str  # ISO 8601, with the learner's offset from UTC
    right: tuple[str, ...]
    missed: tuple[str, ...]

    @property
    def moment(self) -> datetime.datetime:
        moment = datetime.datetime.fromisoformat(self.time)
        return moment if moment.tzinfo else moment.replace(tzinfo=datetime.UTC)


class Outcome(NamedTuple):
    """What one question says of the learner's mastery."""

    rules: tuple[str, ...]
    right: bool


@dataclass(frozen=True)
class Progress:
    """Ids that this release does not know are kept: they may be a teacher's."""

    stars: Mapping[str, int] = field(default_factory=dict)
    rules: Mapping[str, Results] = field(default_factory=dict)  # by "game/rule"
    resets: int = 0  # so that another tab's older progress cannot undo a reset
    exams: Mapping[str, ExamResult] = field(default_factory=dict)  # by "game/seed"
    helped: Mapping[str, Help] = field(default_factory=dict)  # by level
    name: str = ""
    date: str = ""  # of the export that it came from
    ids: tuple[str, ...] = ()  # one from its first export on; a teacher's joined row has several

    @property
    def code(self) -> str:
        """Enough of the id for a teacher to tell namesakes apart."""
        return self.ids[0][:4].upper() if self.ids else ""

    @property
    def work(self) -> int:
        """A measure that only grows as a record is used, and so tells its age better than a clock does."""
        return sum(self.stars.values()) + sum(its.tries for its in self.rules.values()) + len(self.exams)

    def identified(self) -> Self:
        return replace(self, ids=self.ids or (secrets.token_hex(8),))

    def shares_id(self, other: "Progress") -> bool:
        return not set(self.ids).isdisjoint(other.ids)

    def holds(self, other: "Progress") -> bool:
        """Whether this could be a later state of the other record."""
        for rule, theirs in other.rules.items():
            mine = self.rules.get(rule, Results())
            if mine != theirs and mine.tries <= theirs.tries:
                return False
        starred = all(self.stars.get(level, 0) >= stars for level, stars in other.stars.items())
        return starred and other.exams.keys() <= self.exams.keys()

    def results(self, game: str, rule: str) -> Results:
        return self.rules.get(f"{game}/{rule}", Results())

    def starred(self, level: str, stars: int) -> Self:
        return replace(self, stars={**self.stars, level: max(stars, self.stars.get(level, 0))})

    def answered(self, game: str, rules: Iterable[str], *, right: bool) -> Self:
        new = dict(self.rules)
        sign = "+" if right else "-"
        for rule in rules:
            old = new.get(f"{game}/{rule}", Results())
            new[f"{game}/{rule}"] = Results(old.tries + 1, (old.recent + sign)[-RECENT:])
        return replace(self, rules=new)

    def help_taken(self, level: str, now: float) -> Help:
        taken = self.helped.get(level, Help())
        return taken if abs(now - taken.time) < HELP_LASTS else Help()

    def with_help(self, level: str, taken: Help) -> Self:
        recent = {id: its for id, its in self.helped.items() if self.help_taken(id, taken.time) == its}
        return replace(self, helped=recent | {level: taken})

    def examined(self, game: str, seed: int, result: ExamResult, outcomes: Iterable[Outcome]) -> Self:
        """An exam counts once, however often it is handed in, and its questions count in their order."""
        if (key := f"{game}/{seed}") in self.exams:
            return self
        counted = self
        for rules, right in outcomes:
            counted = counted.answered(game, rules, right=right)
        return replace(counted, exams={**self.exams, key: result})

    def exams_of(self, game: str) -> list[ExamResult]:
        """The latest first."""
        exams = [its for key, its in self.exams.items() if key.startswith(f"{game}/")]
        return sorted(exams, key=lambda its: (its.moment, its), reverse=True)

    def plus(self, imported: "Progress") -> Self:
        """The best of both. Adding the same progress twice changes nothing more."""
        return replace(
            self,
            stars=_joined(self.stars, imported.stars),
            rules=_joined(self.rules, imported.rules, Results.plus),
            exams=_joined(self.exams, imported.exams),
            name=self.name or imported.name,
            date=max(self.date, imported.date),
            ids=self.ids or imported.ids,
        )

    def with_import(self, imported: "Progress") -> Self:
        """The id goes with the name, so that nobody's work is handed in to another's row."""
        both = self.plus(imported)
        if name_key(both.name) != name_key(imported.name):
            return replace(both, ids=self.ids)
        if imported.name and not self.name:
            return replace(both, ids=imported.ids or self.ids)
        return both

    def merged(self, stored: "Progress") -> "Progress":
        """What two tabs should agree on: of each rule, the later results."""
        if self.resets != stored.resets:
            return max(self, stored, key=lambda its: its.resets)
        rules, helped = _joined(self.rules, stored.rules), _joined(self.helped, stored.helped)
        return replace(stored.plus(self), rules=rules, helped=helped)

    def weak_spots(self, game: str, rules: Iterable[str]) -> list[str]:
        """The rules with a recent mistake that is not yet made good, the worst first."""
        weak = [rule for rule in rules if self.results(game, rule).weakness]
        return sorted(weak, key=lambda rule: -self.results(game, rule).weakness)

    def rule_to_practise(self, game: str, rules: tuple[str, ...], chance: Random) -> str:
        """A weak spot, the worse the likelier. With none, the least sure of the rules met so far."""
        if weak := self.weak_spots(game, rules):
            return chance.choices(weak, [self.results(game, rule).weakness for rule in weak])[0]
        met = [rule for rule in rules if self.results(game, rule).tries] or rules[:1]
        return min(met, key=lambda rule: (self.results(game, rule).mastery, chance.random()))

    def to_record(self) -> dict[str, Any]:
        exams = {
            key: {"time": its.time, "right": " ".join(its.right), "missed": " ".join(its.missed)}
            for key, its in self.exams.items()
        }
        record = {
            "kind": "progress",
            "format": FORMAT,
            "name": self.name,
            "ids": list(self.ids),
            "date": self.date,
            "resets": self.resets,
            "stars": dict(self.stars),
            "rules": {rule: [results.tries, results.recent] for rule, results in self.rules.items()},
            "exams": exams,
            "helped": {level: list(taken) for level, taken in self.helped.items()},
        }
        return {key: value for key, value in record.items() if value or key in ("resets", "stars", "rules")}

    @classmethod
    def from_record(cls, typed: Mapping[str, Any]) -> Self:
        fields.kind_of(typed, "progress")
        fields.check_format(typed, FORMAT)
        fields.check_depth(typed, 3)
        record = fields.table(typed, ("kind", "format", *_READERS))
        values = {}
        for key, read in _READERS.items():
            if key in record:
                with at(key=key):
                    values[key] = read(record[key])
        return cls(**values)

    def for_file(self, today: datetime.date) -> str:
        return documents.dumps(replace(self, date=today.isoformat(), helped={}).to_record())

    @classmethod
    def from_file(cls, text: str) -> Self:
        """An exported file, which is TOML like the others."""
        with documents.locating(text):
            return cls.from_record(documents.parse(text))

    @classmethod
    def from_browser(cls, text: str) -> Self:
        """The browser holds the same record as JSON, which is quicker to write after every answer."""
        return cls.from_record(documents.parse_json(text))

    def for_browser(self) -> str:
        return json.dumps(self.to_record(), sort_keys=True)


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """The same for a name however it is typed."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _joined(one: Mapping[str, T], other: Mapping[str, T], pick: Callable[[T, T], T] = max) -> dict[str, T]:
    return {**other, **{key: pick(its, other[key]) if key in other else its for key, its in one.items()}}


def _by_id(read: Callable[[Any], T]) -> Callable[[object], dict[str, T]]:
    return lambda table: {id: read(value) for id, value in fields.mapping(table).items()}


def _ids(typed: object) -> tuple[str, ...]:
    ids = tuple(fields.items(typed))
    if not all(isinstance(id, str) and re.fullmatch("[0-9a-f]{16}", id) for id in ids):
        raise NotationError("learn:damaged-id")
    return ids


def _results(typed: object) -> Results:
    match typed:
        case [tries, str(recent)] if re.fullmatch(f"[+-]{{0,{RECENT}}}", recent):
            return Results(fields.whole_number(tries, 0, _MOST), recent)
    raise NotationError("learn:damaged-results")


def _help(typed: object) -> Help:
    numbers = [fields.whole_number(number, 0, _MOST) for number in fields.items(typed)]
    return Help(*numbers[:2], *(min(3, hints) for hints in numbers[2:3]))


def _exam(typed: object) -> ExamResult:
    match fields.table(typed, ExamResult._fields):
        case {"time": time, "right": str(right), "missed": str(missed)}:
            return ExamResult(_moment(time).isoformat(), tuple(right.split()), tuple(missed.split()))
    raise NotationError("learn:damaged-exam")


def _moment(typed: object) -> datetime.datetime:
    """From text, or from TOML's own dates."""
    try:
        return datetime.datetime.fromisoformat(str(typed) if isinstance(typed, str | datetime.date) else "")
    except ValueError:
        raise NotationError("learn:not-a-date", typed=shorten(typed)) from None


_READERS: dict[str, Callable[[Any], Any]] = {
    "name": fields.name,
    "ids": _ids,
    "date": lambda typed: "" if typed == "" else _moment(typed).date().isoformat(),
    "resets": lambda typed: fields.whole_number(typed, 0, _MOST),
    "stars": _by_id(lambda count: fields.whole_number(count, 1, 3)),
    "rules": _by_id(_results),
    "exams": _by_id(_exam),
    "helped": _by_id(_help),
}
