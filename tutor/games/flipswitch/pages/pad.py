"""Flip-Switch on the score pad: a bid and the tricks taken for each player."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.core.errors import NotationError, TutorError
from tutor.files import fields
from tutor.games.flipswitch.engine.events import Scored
from tutor.games.flipswitch.engine.rules import HAND_SIZES, MINIMUM_BIDS, score, score_rule
from tutor.text.narration import tell
from tutor.text.voice import Voice
from tutor.ui.kit.controls import select
from tutor.ui.kit.dom import Child, h
from tutor.ui.screens.score.parts import Entry, PadParts, Scoring, dealing


def _allowed(players: int) -> dict[str, range]:
    size = HAND_SIZES[players]
    return {"bids": range(MINIMUM_BIDS[size], size + 1), "tricks": range(size + 1)}


class FlipSwitchPad(PadParts):
    def read(self, entry: Entry, players: int) -> Entry:
        read = {}
        for key, allowed in _allowed(players).items():
            given = fields.items(entry.get(key, [None] * players))
            if len(given) != players:
                raise NotationError("seats-differ", count=len(given), players=players)
            read[key] = [
                None if each is None else fields.whole_number(each, allowed[0], allowed[-1]) for each in given
            ]
        return read

    def form(self, entry: Entry, seats: Sequence[int], voice: Voice, put: Callable[[Entry], object]) -> Child:
        def choose(key: str, seat: int, number: int | None) -> None:
            put(entry | {key: [number if each == seat else old for each, old in enumerate(entry[key])]})

        allowed, cells = _allowed(len(seats)), []
        for seat in seats:
            cells.append(h("strong.name", voice.name(seat), aria_hidden="true"))
            for key, numbers in allowed.items():
                label = f"{voice.name(seat)}: {voice.say(f'score-{key}')}"
                options: dict[int | None, str] = {None: "–", **{number: str(number) for number in numbers}}
                cells.append(
                    select(label, f"{key}:{seat}", options, entry[key][seat], partial(choose, key, seat))
                )
        heads = [h("span.label", voice.say(f"score-{key}"), aria_hidden="true") for key in allowed]
        how = voice.say("score-dealing-bids", cards=allowed["bids"][-1], minimum=allowed["bids"][0])
        return [dealing(seats, voice, how), h("div.pad-grid", h("span"), heads, cells)]

    def score(self, entry: Entry, voice: Voice) -> Scoring:
        results = list(zip(entry["bids"], entry["tricks"], strict=True))
        if lacking := [seat for seat, result in enumerate(results) if None in result]:
            raise TutorError("score:numbers-missing", who=voice.seats(lacking))
        if (taken := sum(entry["tricks"])) != (size := HAND_SIZES[len(results)]):
            raise TutorError("score:tricks-differ", taken=taken, size=size)
        events = [
            Scored((score_rule(bid, won),), seat, bid, won, score(bid, won))
            for seat, (bid, won) in enumerate(results)
        ]
        arithmetic = tell(events, self.game.id, voice.names, voice.lang)
        return Scoring(
            tuple(event.points for event in events), arithmetic, [f"{won}/{bid}" for bid, won in results]
        )
