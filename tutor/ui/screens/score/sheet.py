"""A real table's match as it was entered, and the totals that follow from it."""

import json
from dataclasses import asdict, dataclass, field
from typing import Self

from tutor.core.errors import NotationError, at
from tutor.core.events import MatchEnded
from tutor.core.match import after_deal
from tutor.files import documents, fields
from tutor.files.matches import MAX_DEALS
from tutor.registry import GAMES
from tutor.teaching.progress import name_key
from tutor.text.voice import Voice
from tutor.ui.screens.score.parts import Entry, PadParts, Scoring

FORMAT = 1


@dataclass(frozen=True)
class Sheet:
    """The first name leads the first deal, so the last one deals it."""

    game: str
    names: tuple[str, ...]
    rows: tuple[Entry, ...] = ()
    entry: Entry = field(default_factory=dict)  # for the deal being played: bids wait here for their tricks
    id: int = 0  # tells this match from an earlier one of the same players

    @classmethod
    def of(cls, game: object, names: object, rows: object = (), entry: object = None, id: object = 0) -> Self:
        """A sheet from what a person or a browser gave, all of it checked."""
        known = fields.game(game)
        parts, sizes = PadParts.of(fields.one_of(known.id, PadParts.games())), known.hand_sizes
        with at(key="names"):
            listed = tuple(map(fields.name, fields.items(names)))
            if len(listed) not in sizes:
                raise NotationError(
                    "player-count", game=known.id, count=len(listed), least=min(sizes), most=max(sizes)
                )
        entries = [*fields.items(rows), entry or {}]
        if len(entries) > MAX_DEALS + 1:
            raise NotationError("match-too-long", limit=MAX_DEALS)
        blank = parts.read({}, len(listed))
        *played, current = (parts.read(fields.table(each, blank), len(listed)) for each in entries)
        sheet = cls(known.id, listed, tuple(played), current, fields.whole_number(id, 0, fields.MAX_SEED))
        sheet.scorings("en")
        return sheet

    @classmethod
    def loads(cls, text: str) -> Self:
        record = documents.parse_json(text)
        fields.check_format(record, FORMAT)
        game, names, rows, entry = (
            fields.required(record, key) for key in ("game", "names", "rows", "entry")
        )
        return cls.of(game, names, rows, entry, record.get("id", 0))

    def changed(self, **changes: object) -> Self:
        """With other `names`, `rows` or `entry`, checked as a whole."""
        return self.of(**vars(self) | changes)

    def dumps(self) -> str:
        return json.dumps({"format": FORMAT, **asdict(self)})

    @property
    def shown_names(self) -> tuple[str, ...]:
        """Namesakes are told apart by their seats' numbers."""
        keys = [name_key(name) for name in self.names]
        return tuple(
            f"{name} ({seat + 1})" if name and keys.count(keys[seat]) > 1 else name
            for seat, name in enumerate(self.names)
        )

    def scorings(self, lang: str) -> list[Scoring]:
        return [PadParts.of(self.game).score(row, Voice(lang, self.shown_names)) for row in self.rows]

    def standing(self) -> tuple[int, tuple[int, ...], MatchEnded | None]:
        """How many deals count, their totals, and the end. A correction can leave rows after the end."""
        totals = (0,) * len(self.names)
        for number, scoring in enumerate(self.scorings("en")):
            totals = tuple(total + points for total, points in zip(totals, scoring.points, strict=True))
            if isinstance(outcome := after_deal(GAMES[self.game], totals, number), MatchEnded):
                return number + 1, totals, outcome
        return len(self.rows), totals, None

    def seats(self, row: int) -> list[int]:
        """In that deal's order of play: its leader first, and its dealer last."""
        return [(row + step) % len(self.names) for step in range(len(self.names))]
