"""The flow of a game against the computer: whose move it is, the pauses, undo and the save."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from tutor.bots.players import LEVELS
from tutor.core.cards import shorten
from tutor.core.deal import Deal
from tutor.core.errors import TutorError, at
from tutor.core.match import Match
from tutor.core.moves import Move
from tutor.core.names import OPPONENTS
from tutor.files import documents, fields, links, matches
from tutor.ui.table.opponents import PACES, Opponents, Pause, opponents_move, read_opponents, read_pace

NAMES = ("You", *OPPONENTS)


@dataclass(frozen=True)
class SeatedMatch:
    match: Match
    opponents: Opponents = "club"
    pace: str = "normal"
    gathered: bool = False  # the finished trick has had its pause
    seat: int = 0
    joined_at: int | None = None  # for a single deal: the moves made before the learner sat down

    @classmethod
    def for_one_deal(cls, deal: Deal, seat: int, opponents: Opponents = "club", pace: str = "normal") -> Self:
        return cls(Match((deal,), 0), opponents, pace, True, seat, len(deal.moves))

    @property
    def deal(self) -> Deal:
        return self.match.deal

    @property
    def single(self) -> bool:
        """Whether this is one deal on its own, and no match."""
        return self.joined_at is not None

    @property
    def pause(self) -> Pause | None:
        """What the table waits for, unless that is the learner or nothing."""
        deal = self.deal
        if deal.previous and deal.previous.trick_winners != deal.trick_winners and not self.gathered:
            return "trick"
        if deal.turn is None:
            return None if self.over else "deal"
        return None if deal.turn == self.seat else "opponent"

    @property
    def over(self) -> bool:
        ended = self.single or self.match.winners is not None
        return self.deal.turn is None and self.gathered and ended

    @property
    def finished(self) -> tuple[Deal, ...]:
        """The deals whose result is known to the table: first the last trick is seen, then the points."""
        scored = self.deal.turn is None and self.gathered
        return self.match.deals if scored else self.match.deals[:-1]

    @property
    def totals(self) -> tuple[int, ...]:
        return replace(self.match, deals=self.finished).totals if self.finished else (0,) * self.deal.players

    def play(self, move: Move) -> Self:
        return replace(self, match=self.match.play(move), gathered=False)

    def advanced(self) -> Self:
        """Gather the trick, deal again or let an opponent move: whichever the table is pausing for."""
        if self.pause == "trick":
            return replace(self, gathered=True)
        if self.deal.turn is None:
            return self.dealt()
        return self.play(opponents_move(self.opponents, self.deal, self.seat))

    def dealt(self) -> Self:
        return replace(self, match=self.match.next_deal(), gathered=False)

    def undone(self) -> Self | None:
        """The match as it was before the learner's last move in this deal, if they have made one."""
        earlier = [deal for deal in self.deal.history()[self.joined_at or 0 : -1] if deal.turn == self.seat]
        if not earlier:
            return None
        return replace(
            self, match=replace(self.match, deals=(*self.match.deals[:-1], earlier[-1])), gathered=True
        )

    def packed(self) -> str:
        """The save for the browser. Packing guards against spoilers, not against cheats."""
        table = {"opponents": self.opponents, "pace": self.pace, "gathered": self.gathered}
        return links.pack(json.dumps(matches.to_record(self.match) | {"table": table}))

    @classmethod
    def unpacked(cls, text: str) -> Self:
        record = documents.parse_json(links.unpack(text))
        match = matches.from_record(record)
        table = fields.table(record.get("table", {}), ("opponents", "pace", "gathered"))
        opponents = fields.one_of(table.get("opponents", "club"), LEVELS)
        return cls(
            match, opponents, fields.one_of(table.get("pace", "normal"), PACES), bool(table.get("gathered"))
        )


def new_seated_match(
    game: str,
    players: int,
    opponents: object,
    pace: str,
    rules: Mapping[str, object] | None,
    seed: int | None = None,
) -> SeatedMatch:
    sizes = fields.game(game).hand_sizes
    with at(key="players"):
        names = NAMES[: fields.whole_number(players, min(sizes), max(sizes))]
    return SeatedMatch(
        matches.new_match(game, names=names, seed=seed, rules=rules),
        read_opponents(opponents, len(names)),
        read_pace(pace),
    )


def seated_at(match: object, opponents: object, pace: object) -> SeatedMatch:
    if not isinstance(match, Match):
        raise TutorError("play:not-a-match", typed=shorten(match))
    return SeatedMatch(match, read_opponents(opponents, match.deal.players), read_pace(pace))
