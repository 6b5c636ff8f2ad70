"""A walkthrough's script: its steps' moves, one after another."""

from collections.abc import Mapping, Sequence
from typing import Any

from tutor.core.deal import Deal
from tutor.core.errors import NotationError, TutorError, at
from tutor.core.moves import Move, parse_moves
from tutor.files import deals, fields

MAX_STEPS = 100


def listed_steps(typed: object) -> list[Any]:
    with at(key="steps"):
        steps = fields.items(typed)
        if not 0 < len(steps) <= MAX_STEPS:
            raise NotationError("walk:step-count", limit=MAX_STEPS)
    return steps


def moves_by_step(typed: object) -> list[tuple[Move, ...]]:
    script = []
    for number, step in enumerate(listed_steps(typed), 1):
        with at(step=number):
            moves = fields.peek(step, "moves")
            with at(key="moves"):
                script.append(parse_moves(() if moves is None else moves))
    return script


def with_script(deal: Deal | Mapping[str, Any], script: Sequence[Sequence[Move]]) -> dict[str, Any]:
    """The record of a deal that has no moves of its own, with those of the script."""
    with at(key="deal"):
        record = deal.record() if isinstance(deal, Deal) else fields.table(deal, deals.KEYS)
        if parse_moves(record.get("moves", ())):
            raise NotationError("walk:deal-has-moves")
    return record | {"moves": [move for moves in script for move in moves]}


def scripted_deal(deal: Deal | Mapping[str, Any], script: Sequence[Sequence[Move]]) -> Deal:
    """The deal after the whole script. An error in a move names its step."""
    record = with_script(deal, script)
    try:
        with at(key="deal"):
            return deals.from_record(record)
    except TutorError as error:
        if error.place["key"] == "moves" and "entry" in error.place:
            places = [(step, entry) for step, moves in enumerate(script, 1) for entry in range(len(moves))]
            step, entry = places[int(error.place["entry"]) - 1]
            error.place |= {"step": step, "entry": entry + 1}
        raise
