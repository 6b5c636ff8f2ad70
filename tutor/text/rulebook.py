"""The rulebook of the app and of docs/rules. Its words are in the catalogues, the rest in rulebook.toml."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tutor.core.cards import Cards, parse_cards
from tutor.core.deal import Deal
from tutor.core.match import after_deal
from tutor.files.deals import from_record
from tutor.games.flipswitch.engine.rules import HOUSE_RULES, MINIMUM_BIDS
from tutor.games.tikkipokka.engine.poker import poker_hand
from tutor.registry import GAMES
from tutor.text.catalogue import LANGUAGES, say
from tutor.text.words import seat_name, signed

# The rule that each house rule reads differently.
_OPTION_OF = {
    ("flipswitch", "promotion"): "promotion",
    ("flipswitch", "old-trumps-details"): "old_trumps",
    ("flipswitch", "identical-cards"): "ties",
    ("flipswitch", "switch"): "switch",
}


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
    rule: str  # the Flip-Switch rule that tells both readings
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
def _book() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def title(game: str, id: str, lang: str = "en") -> str:
    return say(lang, f"title-{game}-{id}")


def chapters(game: str, lang: str = "en") -> tuple[Chapter, ...]:
    return tuple(
        Chapter(say(lang, f"title-chapter-{name}"), tuple(ids))
        for name, ids in _book()[game]["chapters"].items()
    )


def rule(game: str, id: str, lang: str = "en") -> Rule:
    written, rival = GAMES[game].rules[id], None
    if option := _OPTION_OF.get((game, id)):
        rival = Rival(option, HOUSE_RULES[option][1], say(lang, f"rule-rival-{option}"))
    return Rule(id, written, title(game, id, lang), say(lang, f"rule-{game}-{id}"), rival)


def house_rule(option: str, lang: str = "en") -> HouseRule:
    readings = tuple(
        (say(lang, f"title-option-{option}-{reading}"), value)
        for reading, value in zip(("default", "rival"), HOUSE_RULES[option], strict=True)
    )
    id = next(id for (_, id), its in _OPTION_OF.items() if its == option)
    return HouseRule(option, id, say(lang, f"title-option-{option}"), readings)


def example(game: str, id: str, lang: str = "en") -> Example:
    """The language is that of the labels of `rows` and `table`."""
    record = dict(_book()[game]["examples"][id])
    if "rows" in record:
        rows = record["rows"].items()
        return Example(rows=tuple((say(lang, f"rule-label-{key}"), parse_cards(row)) for key, row in rows))
    if "poker" in record:
        hands = [poker_hand(cards) for cards in record["poker"]]
        labels = [say(lang, f"rule-label-{hand.name}", points=hand.points) for hand in hands]
        return Example(rows=tuple(zip(labels, (hand.cards for hand in hands), strict=True)))
    if "totals" in record:
        return Example(table=_totals_table(game, record["totals"], lang))
    if "sizes" in record:
        return Example(table=_sizes_table(game, lang))
    move = record.pop("shown_at")
    if (
        game == "flipswitch" and "seed" not in record
    ):  # a few cards each, and no bids unless they are scripted
        size = len(parse_cards(record["hands"][0]))
        record |= {"hand_size": size, "bidding": record["moves"].startswith("bid")}
    return Example(from_record({"game": game} | record), move)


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


def _sizes_table(game: str, lang: str) -> tuple[tuple[str, ...], ...]:
    deck = len(GAMES[game].deck)
    heading = tuple(
        say(lang, f"rule-label-{key}") for key in ("players", "cards-each", "stock", "lowest-bid")
    )
    rows = [
        (players, size, deck - players * size, MINIMUM_BIDS[size])
        for players, size in GAMES[game].hand_sizes.items()
    ]
    return (heading, *(tuple(map(str, row)) for row in rows))


def glossary(lang: str = "en") -> tuple[Term, ...]:
    """In order of need rather than of the alphabet: the words of every trick game, then each game's own."""
    return tuple(
        Term(id, {its: say(its, f"glossary-{id}") for its in LANGUAGES}, say(lang, f"glossary-{id}-meaning"))
        for id in _book()["glossary"]
    )


def summary(game: str, lang: str = "en") -> tuple[Section, ...]:
    """Each message is a heading, then a point on each line."""
    parts = (say(lang, f"summary-{game}-{name}").split("\n") for name in _book()[game]["chapters"])
    return tuple(Section(heading, tuple(points)) for heading, *points in parts)
