"""The steps of a walkthrough, as its file gives them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tutor.art.marks import read_marks
from tutor.core.cards import check_count
from tutor.core.deal import Game
from tutor.core.errors import NotationError, at
from tutor.core.moves import Move, parse_move, parse_moves
from tutor.files import fields, scripts
from tutor.teaching.goals.question import Goal
from tutor.teaching.goals.reading import read_goal
from tutor.teaching.texts import NO_WORDS, Text

KEYS = ("ask", "prompt", "hint", "moves", "also", "replies", "say", "marks")


@dataclass(frozen=True, slots=True)
class Step:
    """Perhaps a stop, then perhaps some moves, and then perhaps words and marks."""

    ask: Goal | None = None
    prompt: Text = NO_WORDS
    hint: Text = NO_WORDS
    moves: tuple[Move, ...] = ()
    also: tuple[Move, ...] = ()
    replies: tuple[tuple[Move, Text], ...] = ()
    say: Text = NO_WORDS
    marks: tuple[str, ...] = ()

    @property
    def looks_back(self) -> bool:
        """Whether it asks what the move just made has brought about."""
        return self.ask is not None and self.ask.predicts_a_move and not self.moves

    @property
    def texts(self) -> list[Text]:
        return [self.prompt, self.hint, self.say, *dict(self.replies).values()]

    def to_record(self) -> dict[str, Any]:
        record = {
            "ask": self.ask and self.ask.to_record(),
            "prompt": self.prompt.to_record(),
            "hint": self.hint.to_record(),
            "moves": _written(self.moves),
            "also": _written(self.also),
            "replies": {str(move): text.to_record() for move, text in self.replies},
            "say": self.say.to_record(),
            "marks": list(self.marks),
        }
        return {key: value for key, value in record.items() if value}


def _written(moves: Sequence[Move]) -> str:
    only_cards = all(move.kind == "play" for move in moves)
    return (" " if only_cards else "; ").join(map(str, moves))


def read_steps(typed: object, game: Game) -> tuple[Step, ...]:
    steps = []
    for number, table in enumerate(scripts.listed_steps(typed), 1):
        with at(step=number):
            steps.append(_read_step(table, game))
    return tuple(steps)


def _read_step(table: object, game: Game) -> Step:
    values = {}
    for key, typed in fields.table(table, KEYS).items():
        with at(key=key):
            values[key] = _value(key, typed, game)
    step = Step(**values)
    for key in ("prompt", "hint", "also", "replies"):
        if values.get(key) and not step.ask:
            raise NotationError("walk:needs-ask", key=key).at(key=key)
    if step.also and step.ask != Goal("move"):
        raise NotationError("walk:also-needs-move").at(key="also")
    if step.ask and not step.ask.is_judged:
        raise NotationError("walk:several-answers", goal=step.ask.type).at(key="ask")
    if step.ask == Goal("move") and not step.moves:
        raise NotationError("walk:no-move").at(key="ask")
    return step


def _value(key: str, typed: object, game: Game) -> Any:
    match key:
        case "ask":
            return read_goal(typed, game, is_stop=True)
        case "moves" | "also":
            return parse_moves(typed)
        case "marks":
            return read_marks(typed)
        case "replies":
            return _read_replies(typed)
    return Text.read(typed)


def _read_replies(typed: object) -> tuple[tuple[Move, Text], ...]:
    given = fields.mapping(typed)
    check_count(len(given))
    replies = {parse_move(move): Text.read(words) for move, words in given.items()}
    if len(replies) < len(given):
        raise NotationError("key-twice")
    return tuple(replies.items())
