"""Many deals of random or club play, a batch at a time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random

import numpy as np

from tutor.analysis.experiments import progress, read_count, read_named
from tutor.analysis.parts import Analysis
from tutor.bots.arrays import Array
from tutor.bots.players import Bot
from tutor.core.cards import CardsLike, shorten
from tutor.core.errors import TutorError
from tutor.files import fields
from tutor.files.deals import new_deal

_BATCH = 8192


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Simulation:
    """The results of `simulate`, as NumPy arrays.

    Attributes:
        scores: The points, as deals x seats.
        columns: By name, arrays with one value a deal. `pandas.DataFrame(columns)` has a row a deal.
    """

    scores: Array
    columns: dict[str, Array]

    def __repr__(self) -> str:
        return f"<simulation of {len(self.scores)} deals: {', '.join(self.columns)}>"


def simulate(
    game: str,
    *,
    players: int | None = None,
    deals: int = 10_000,
    seed: int = 0,
    rules: Mapping[str, object] | None = None,
    bot: str | Bot | None = None,
    hands: Iterable[CardsLike] | None = None,
    stock: CardsLike | None = None,
) -> Simulation:
    """Play many deals at once. A seed deals the same cards whoever plays them, and under any house rules.

    Args:
        game: "flipswitch" or "tikkipokka".
        players: How many seats; by default as many as `hands`, or else 4.
        deals: How many deals, up to ten million.
        seed: Fixes the cards and the random play.
        rules: House rules, such as `{"promotion": False}`.
        bot: "club" for the moves of `new_bot("club")`. With None, all legal moves are equally likely.
        hands: Cards that each seat holds in every deal, as in `new_deal`: `["BENNY", "", "", ""]`.
        stock: The stock's first cards in every deal. In Flip-Switch it begins with the turn-up.

    Returns:
        A `Simulation`.

    Example:
        >>> simulate("tikkipokka", deals=100).scores.shape
        (100, 4)
    """
    named = read_named(game, players, rules, hands, stock)
    table = new_deal(game, players=len(named.hands), rules=rules, seed=0).view(0)
    fixed = {
        pile * len(table.hand) + place: card
        for pile, cards in enumerate((*named.hands, named.stock))
        for place, card in enumerate(cards)
    }
    deals = read_count("deals", deals, most=10**7)
    seed = fields.seed(seed)
    level = bot.level if isinstance(bot, Bot) else shorten(bot).strip().lower()
    if bot is not None and level != "club":
        raise TutorError("bot:not-batched", typed=level)
    play_batch = Analysis.of(table.game).batch_player()
    results: dict[str, Array] = {}
    with progress(deals, "simulate") as bar:
        for start in range(0, deals, _BATCH):
            size = min(_BATCH, deals - start)
            # A stream for each batch, so that the play of one cannot change the cards of the next.
            chance = Random(f"simulate {seed} {start}" if start else f"simulate {seed}")
            for name, values in play_batch(table, size, chance, fixed, bool(bot)).items():
                if name not in results:
                    results[name] = np.empty((*values.shape[:-1], deals), np.int16)
                results[name][..., start : start + size] = values
            bar.update(size)
    columns: dict[str, Array] = {}
    for name, values in results.items():
        if values.ndim == 1:
            columns[name] = values
        else:
            columns |= {f"{name}_{seat}": row for seat, row in enumerate(values)}
    return Simulation(results["score"].T, columns)
