"""Tikkipokka on the score pad: who took the last trick, and who held the best poker hand."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tutor.core.cards import ACE, card_of
from tutor.core.errors import TutorError
from tutor.files import fields
from tutor.games.tikkipokka.engine.poker import COMBINATIONS
from tutor.games.tikkipokka.engine.rules import HAND_SIZE, tikki_points
from tutor.text.voice import Line, Voice
from tutor.text.words import combination_name
from tutor.ui.kit.controls import button, checkbox, choice, select
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.layout import fold
from tutor.ui.screens.score.parts import Entry, PadParts, Scoring, dealing

# One deck has four cards of a rank, so only so many hands can be exactly equal.
_MOST_EQUAL = {"pair": 2, "two-pair": 2, "three-of-a-kind": 1, "full-house": 1, "four-of-a-kind": 1}


def _ties(
    holders: list[int], names: dict[int, str], voice: Voice, put: Callable[[list[int]], object]
) -> Child:
    """Further holders are folded away, so that a tie is only ever said on purpose."""
    first, *tied = holders
    label = voice.say("score-tie")
    buttons = [
        button(name, f"tie:{seat}", partial(put, [first, *sorted({*tied} ^ {seat})]), pressed=seat in tied)
        for seat, name in names.items()
        if seat != first
    ]
    others = h("div.choice", buttons, role="group", aria_label=label)
    summary = f"{label}: {voice.seats(tied)}" if tied else label
    return fold(summary, f"ties:{first}", others)


class TikkipokkaPad(PadParts):
    def read(self, entry: Entry, players: int) -> Entry:
        seat = partial(fields.whole_number, least=0, most=players - 1)
        return {
            "tikki": seat(entry["tikki"]) if "tikki" in entry else None,
            "deuce": fields.yes_or_no(entry.get("deuce", False)),
            "hand": fields.one_of(entry["hand"], COMBINATIONS) if "hand" in entry else None,
            "holders": list(dict.fromkeys(map(seat, fields.items(entry.get("holders", ()))))),
        }

    def form(self, entry: Entry, seats: Sequence[int], voice: Voice, put: Callable[[Entry], object]) -> Child:
        def choose(key: str, value: object) -> None:
            put(entry | {key: value})

        names = {seat: voice.name(seat) for seat in seats}
        hands: dict[str | None, str] = {None: "–"}
        hands |= {
            name: f"{combination_name(name, voice.lang)} ({points})"
            for points, name in enumerate(COMBINATIONS)
        }
        holder: Any = next(iter(entry["holders"]), None)
        holders = [
            choice(
                voice.say("score-holder"), "holder", names, holder, lambda seat: choose("holders", [seat])
            ),
            holder is not None and _ties(entry["holders"], names, voice, partial(choose, "holders")),
        ]
        return [
            dealing(seats, voice, voice.say("score-dealing-exchange", cards=HAND_SIZE)),
            choice(voice.say("score-tikki"), "tikki", names, entry["tikki"], partial(choose, "tikki")),
            checkbox(voice.say("score-deuce"), "deuce", entry["deuce"], partial(choose, "deuce")),
            select(voice.say("score-hand"), "hand", hands, entry["hand"], partial(choose, "hand")),
            entry["hand"] != COMBINATIONS[0] and holders,
        ]

    def score(self, entry: Entry, voice: Voice) -> Scoring:
        winner, hand, seats = entry["tikki"], entry["hand"], range(len(voice.names))
        if winner is None:
            raise TutorError("score:tikki-missing")
        if hand is None or (hand != COMBINATIONS[0] and not entry["holders"]):
            raise TutorError("score:hand-missing")
        poker, name = COMBINATIONS.index(hand), combination_name(hand, voice.lang)
        holders = sorted(entry["holders"]) if poker else []
        if len(holders) > _MOST_EQUAL.get(hand, len(seats)):
            raise TutorError("score:no-such-tie", combination=name)
        tikki = tikki_points(card_of(2 if entry["deuce"] else ACE, "S"))
        last = voice.say("score-tikki-won", who=voice.name(winner), deuce=entry["deuce"], points=tikki)
        best = voice.say("score-hand-won", who=voice.seats(holders), combination=name, points=poker)
        arithmetic = [
            Line(last, ("deuce-finish" if entry["deuce"] else "last-trick",)),
            Line(best if poker else voice.say("tikkipokka-no-combination"), ("poker-points",)),
        ]
        awards = [(tikki if seat == winner else 0, poker if seat in holders else 0) for seat in seats]
        notes = [f"{first} + {second}" if first and second else "" for first, second in awards]
        return Scoring(tuple(map(sum, awards)), arithmetic, notes)
