"""Many deals of random or club play, a batch at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from tutor.analysis.experiments import progress, read_count
from tutor.bots.arrays import Array, shuffled_decks
from tutor.bots.players import Bot, read_seed
from tutor.core.cards import shorten
from tutor.core.deal import View
from tutor.core.errors import TutorError
from tutor.files.deals import new_deal
from tutor.registry import Part

_BATCH = 8192


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Simulation:
    """`scores` is deals x seats. `columns` holds arrays with one value a deal, for `pandas.DataFrame`."""

    scores: Array
    columns: dict[str, Array]

    def __repr__(self) -> str:
        return f"<simulation of {len(self.scores)} deals: {', '.join(self.columns)}>"


class Simulator(Part):
    """Plays a batch of deals at once. That takes a second copy of the rules, so there is no default."""

    module = "analysis.simulation"
    deck: Sequence[int] = ()  # the cards, as the game's batch numbers them

    def play(self, table: View, decks: Array, chance: Random | None) -> dict[str, Array]:
        """Play `decks` (places x deals) at random, or with no `chance` as club players.

        Each result is one value a deal, or seats x deals. One of the latter is "score".
        """
        raise TutorError("bot:no-search", game=self.game.id)


def simulate(
    game: str,
    *,
    players: int = 4,
    deals: int = 10_000,
    seed: int = 0,
    rules: Mapping[str, object] | None = None,
    bot: str | Bot | None = None,
) -> Simulation:
    """Play many deals. With no `bot`, every legal move, bids and keeps too, is as likely as any other.

    With `bot="club"`, every seat plays as `new_bot("club")` does. A seed deals the same cards
    whoever plays them, and under every house rule.
    """
    table = new_deal(game, players=players, rules=rules, seed=0).view(0)
    deals, seed = read_count("deals", deals, most=10**7), read_seed(seed)
    level = bot.level if isinstance(bot, Bot) else shorten(bot).strip().lower()
    if bot is not None and level != "club":
        raise TutorError("bot:not-batched", typed=level)
    simulator = Simulator.of(table.game)
    results: dict[str, Array] = {}
    with progress(deals, "simulate") as bar:
        for start in range(0, deals, _BATCH):
            size = min(_BATCH, deals - start)
            # A stream for each batch, so that the play of one cannot change the cards of the next.
            chance = Random(f"simulate {seed} {start}" if start else f"simulate {seed}")
            decks = shuffled_decks(simulator.deck, size, chance)
            for name, values in simulator.play(table, decks, None if bot else chance).items():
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
