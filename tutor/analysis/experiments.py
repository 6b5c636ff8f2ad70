"""What the experiments share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn

from tutor.bots.players import Player
from tutor.core.deal import Deal, Setup
from tutor.core.errors import TutorError, at
from tutor.files import fields
from tutor.files.deals import read_setup

if TYPE_CHECKING:
    from tqdm import tqdm

QUIET_SECONDS = 1.0  # a run that ends sooner shows no bar


def read_count(key: str, value: object, least: int = 1, most: int = 10**8) -> int:
    with at(key=key):
        return fields.whole_number(value, least, most)


def read_named(game: object, players: object, rules: object, hands: object, stock: object) -> Setup:
    """The table, with only the cards that were named. Cards that no deal can hold are refused."""
    given = {"game": game, "players": players, "rules": rules, "hands": hands, "stock": stock}
    return read_setup(given)[1]


def play_out(deal: Deal, seats: Sequence[Player]) -> Deal:
    while deal.turn is not None:
        move = seats[deal.turn].choose(deal.view(deal.turn))
        try:
            deal = deal.play(move)
        except TutorError as error:
            error.deal = deal
            error.add_note(f"The error's .deal is tutor.new_deal(**{deal.record()})")
            raise
    return deal


def progress(total: int, label: str) -> "tqdm[NoReturn]":
    from tqdm import tqdm

    return tqdm(total=total, desc=label, unit=" deals", delay=QUIET_SECONDS, leave=False)
