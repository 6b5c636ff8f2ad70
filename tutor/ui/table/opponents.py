"""Who plays the other seats, and how fast."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from tutor.bots.players import LEVELS, Player, new_bot, read_player
from tutor.core.deal import Deal
from tutor.core.errors import TutorError, at
from tutor.core.moves import Move, parse_move
from tutor.files import fields

Pause = Literal["opponent", "trick", "deal"]
Opponents: TypeAlias = str | tuple[Player, ...]  # a level for all, or one for each other seat, lowest first

# Seconds before an opponent moves, a finished trick is gathered, and the next deal is dealt.
PACES: dict[str, dict[Pause, float] | None] = {
    "slow": {"opponent": 1.8, "trick": 3, "deal": 8},
    "normal": {"opponent": 0.9, "trick": 1.6, "deal": 4},
    "fast": {"opponent": 0.3, "trick": 0.8, "deal": 4},
    "manual": None,
}


def read_pace(pace: object) -> str:
    with at(key="pace"):
        return fields.one_of(pace, PACES)


def read_opponents(given: object, players: int) -> Opponents:
    with at(key="opponents"):
        if isinstance(given, str):
            return fields.one_of(given, LEVELS)
        listed = given if isinstance(given, Sequence) else [given] * (players - 1)
        if len(listed) != players - 1:
            raise TutorError("ui:opponents-differ", count=len(listed), seats=players - 1)
        return tuple(read_player(each, seed) for seed, each in enumerate(listed, 1))


def opponents_move(opponents: Opponents, deal: Deal, own_seat: int) -> Move:
    """The move of the seat to act. Whatever is wrong with an author's bot is raised as one message."""
    assert deal.turn is not None
    view = deal.view(deal.turn)
    if isinstance(opponents, str):
        return new_bot(opponents, seed=deal.turn).choose(view)
    player = opponents[deal.turn - (deal.turn > own_seat)]
    bot = {"bot": type(player).__name__, "number": str(deal.turn)}
    try:
        answer = player.choose(view)
    except Exception as error:
        raise TutorError("ui:bot-raised", problem=f"{type(error).__name__}: {error}"[:300], **bot) from error
    try:
        deal.play(answer)
    except TutorError as error:
        raise TutorError("ui:bot-forbidden", cause=error, **bot) from error
    return parse_move(answer)
