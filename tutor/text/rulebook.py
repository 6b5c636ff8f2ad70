"""The rulebook of the app and of docs/rules. Its words are in the catalogues, the rest in rulebook.toml."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tutor import registry
from tutor.core.cards import Cards, parse_cards
from tutor.core.deal import Deal, TableRules
from tutor.core.match import after_deal
from tutor.files.deals import from_record
from tutor.registry import GAMES
from tutor.text.catalogue import LANGUAGES, say
from tutor.text.words import rule_title, seat_name, signed


@dataclass(frozen=True)
class Chapter:
    title: str
    rules: tuple[str, ...]


@dataclass(frozen=True)
class Rival:
    """The other fair reading of a rule, selected by `rules={option: value}`."""

    option: str
    value: bool | str
    text: str


@dataclass(frozen=True)
class Rule:
    id: str
    written: bool  # False for our ruling
    title: str
    text: str
    rival: Rival | None


@dataclass(frozen=True)
class Example:
    """A rule at work: a scripted `deal`, or labelled `rows` of cards, or a `table` under a heading row.

    The rule is among the events of `deal.history()[move]`.
    """

    deal: Deal | None = None
    move: int = 0
    rows: tuple[tuple[str, Cards], ...] = ()
    table: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True)
class HouseRule:
    option: str
    rule: str  # the rule that tells both readings
    label: str
    readings: tuple[tuple[str, bool | str], ...]  # (label, value) as a Dropdown takes them, the default first


@dataclass(frozen=True)
class Term:
    id: str
    words: dict[str, str]  # by language
    meaning: str


@dataclass(frozen=True)
class Section:
    heading: str
    points: tuple[str, ...]


@cache
def _read(folder: Path) -> dict[str, Any]:
    return tomllib.loads((folder / "rulebook.toml").read_text(encoding="utf-8"))


def book(game: str) -> dict[str, Any]:
    return _read(registry.folder(game))


def everyday_rules(game: str) -> list[str]:
    """Those at work in almost every trick, so that any other rule says more about one."""
    return list(book(game)["everyday"])


def chapters(game: str, lang: str = "en") -> tuple[Chapter, ...]:
    listed = book(game)["chapters"]
    return tuple(Chapter(say(lang, f"title-chapter-{name}"), tuple(ids)) for name, ids in listed.items())


def rule(game: str, id: str, lang: str = "en") -> Rule:
    written, rival = GAMES[game].rules[id], None
    for option, (_, value) in GAMES[game].usual_rules.readings.items():
        if book(game)["options"][option] == id:
            rival = Rival(option, value, say(lang, f"rule-rival-{option}"))
    return Rule(id, written, rule_title(game, id, lang), say(lang, f"rule-{game}-{id}"), rival)


def house_rule(option: str, lang: str = "en") -> HouseRule:
    game = next(game for game in GAMES.values() if option in game.usual_rules.readings)
    readings = tuple(
        (say(lang, f"title-option-{option}-{reading}"), value)
        for reading, value in zip(("default", "rival"), game.usual_rules.readings[option], strict=True)
    )
    return HouseRule(option, book(game.id)["options"][option], say(lang, f"title-option-{option}"), readings)


def house_rules_in_force(rules: TableRules, lang: str) -> list[str]:
    entries = [house_rule(option, lang) for option in rules.changed()]
    return [f"{entry.label} – {entry.readings[1][0]}" for entry in entries]


def example(game: str, id: str, lang: str = "en") -> Example:
    """The language is that of the labels of `rows` and `table`."""
    record = dict(book(game)["examples"][id])
    if "rows" in record:
        rows = record["rows"].items()
        return Example(rows=tuple((say(lang, f"rule-label-{key}"), parse_cards(row)) for key, row in rows))
    if "columns" in record:
        columns = [
            (say(lang, f"rule-label-{key}"), *map(str, cells)) for key, cells in record["columns"].items()
        ]
        return Example(table=tuple(zip(*columns, strict=True)))
    if "totals" in record:
        return Example(table=_totals_table(game, record["totals"], lang))
    shown_at = record.pop("shown_at")
    return Example(from_record({"game": game} | record), shown_at)


def _totals_table(game: str, sheet: list[list[int]], lang: str) -> tuple[tuple[str, ...], ...]:
    """Rows of totals, each with what the engine says comes next. Row n follows a deal that seat n led."""
    players = [seat_name((), seat, lang) for seat in range(len(sheet[0]))]
    table = [(*players, say(lang, "rule-label-then"))]
    for leader, totals in enumerate(sheet):
        outcome = after_deal(GAMES[game], totals, leader % len(totals))
        winners = [str(seat + 1) for seat in getattr(outcome, "winners", ())]
        if winners:
            verdict = say(lang, "rule-label-wins", count=len(winners), first=winners[0], last=winners[-1])
        else:
            verdict = say(lang, "rule-label-goes-on", number=outcome.seat + 1)
        table.append((*map(signed, totals), verdict))
    return tuple(table)


def glossary(lang: str = "en") -> tuple[Term, ...]:
    """In order of need rather than of the alphabet: the words of every trick game, then each game's own."""
    shared = _read(Path(__file__).parent)
    own = [id for game in GAMES for id in book(game).get("glossary", ())]
    return tuple(
        Term(id, {its: say(its, f"glossary-{id}") for its in LANGUAGES}, say(lang, f"glossary-{id}-meaning"))
        for id in (*shared["glossary"], *own, *shared["glossary_end"])
    )


def summary(game: str, lang: str = "en") -> tuple[Section, ...]:
    """Each message is a heading, then a point on each line."""
    parts = (say(lang, f"summary-{game}-{name}").split("\n") for name in book(game)["chapters"])
    return tuple(Section(heading, tuple(points)) for heading, *points in parts)
