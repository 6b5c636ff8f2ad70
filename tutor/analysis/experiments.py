"""What the experiments share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn, Protocol

from tutor.bots.players import new_bot
from tutor.core.cards import Card, shorten
from tutor.core.deal import Deal, View
from tutor.core.errors import TutorError, at
from tutor.core.moves import Move
from tutor.core.values import plain
from tutor.files import fields

if TYPE_CHECKING:
    from tqdm import tqdm

QUIET_SECONDS = 1.0  # a run that ends sooner shows no bar


class Player(Protocol):
    def choose(self, view: View) -> Move | Card | str: ...


def read_player(player: object, seed: int) -> Player:
    """One of our levels by name, or a user's own bot."""
    if isinstance(level := plain(player), str):
        return new_bot(level, seed=seed)
    chooses = callable(getattr(plain(player), "choose", None))  # NumPy's values have a `choose` too
    if isinstance(player, type) or not chooses:
        typed = player.__name__ if isinstance(player, type) else player
        raise TutorError("bot:not-a-bot", typed=shorten(typed))
    return player  # type: ignore[return-value]


def read_deal(deal: object) -> Deal:
    if not isinstance(deal, Deal):
        raise TutorError("not-a-deal", typed=shorten(deal))
    return deal


def read_count(key: str, value: object, least: int = 1, most: int = 10**8) -> int:
    with at(key=key):
        return fields.whole_number(value, least, most)


def play_out(deal: Deal, seats: Sequence[Player]) -> Deal:
    while deal.turn is not None:
        deal = deal.play(seats[deal.turn].choose(deal.view(deal.turn)))
    return deal


def progress(total: int, label: str) -> "tqdm[NoReturn]":
    from tqdm import tqdm

    return tqdm(total=total, desc=label, unit=" deals", delay=QUIET_SECONDS, leave=False)
