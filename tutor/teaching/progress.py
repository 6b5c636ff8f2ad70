"""What a learner has done: stars by level, and the latest results by rule."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Self

from tutor.core.cards import shorten
from tutor.core.errors import NotationError, at
from tutor.files import documents, fields

FORMAT = 1
RECENT = 5  # results kept for each rule
MASTERED = 3  # right answers in a row
_MOST = 10**9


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


@dataclass(frozen=True)
class Progress:
    """Ids that this release does not know are kept: they may be a teacher's."""

    stars: Mapping[str, int] = field(default_factory=dict)
    rules: Mapping[str, Results] = field(default_factory=dict)  # by "game/rule"
    resets: int = 0  # so that another tab's older progress cannot undo a reset

    def results(self, game: str, rule: str) -> Results:
        return self.rules.get(f"{game}/{rule}", Results())

    def starred(self, level: str, stars: int) -> Self:
        return replace(self, stars={**self.stars, level: max(stars, self.stars.get(level, 0))})

    def answered(self, game: str, rules: Iterable[str], *, right: bool) -> Self:
        new = dict(self.rules)
        for rule in rules:
            old = self.results(game, rule)
            new[f"{game}/{rule}"] = Results(old.tries + 1, (old.recent + "-+"[right])[-RECENT:])
        return replace(self, rules=new)

    def plus(self, other: "Progress") -> Self:
        """The best of both. Adding the same progress twice changes nothing more."""
        stars = {level: max(count, other.stars.get(level, 0)) for level, count in self.stars.items()}
        rules = {rule: max(its, other.rules.get(rule, Results())) for rule, its in self.rules.items()}
        return replace(self, stars={**other.stars, **stars}, rules={**other.rules, **rules})

    def merged(self, other: "Progress") -> "Progress":
        """What two tabs should agree on."""
        return (
            self.plus(other) if self.resets == other.resets else max(self, other, key=lambda its: its.resets)
        )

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
        rules = {rule: [results.tries, results.recent] for rule, results in self.rules.items()}
        return {
            "kind": "progress",
            "format": FORMAT,
            "resets": self.resets,
            "stars": dict(self.stars),
            "rules": rules,
        }

    @classmethod
    def from_record(cls, typed: Mapping[str, Any]) -> Self:
        fields.kind_of(typed, "progress")
        fields.check_format(typed, FORMAT)
        fields.check_depth(typed, 3)
        record = fields.table(typed, ("kind", "format", "resets", "stars", "rules"))
        with at(key="stars"):
            stars = {
                level: fields.whole_number(count, 1, 3) for level, count in _by_id(record.get("stars", {}))
            }
        with at(key="rules"):
            rules = {rule: _results(results) for rule, results in _by_id(record.get("rules", {}))}
        with at(key="resets"):
            return cls(stars, rules, fields.whole_number(record.get("resets", 0), 0, _MOST))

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


def _by_id(table: object) -> Iterable[tuple[str, Any]]:
    if not isinstance(table, Mapping):
        raise NotationError("not-a-table", typed=shorten(table))
    return table.items()


def _results(typed: object) -> Results:
    match typed:
        case [tries, str(recent)] if re.fullmatch(f"[+-]{{0,{RECENT}}}", recent):
            return Results(fields.whole_number(tries, 0, _MOST), recent)
    raise NotationError("learn:damaged-results")
