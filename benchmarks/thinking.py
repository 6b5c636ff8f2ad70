"""How long the expert and the coach think, in processor time, and the memory they work in."""

import tracemalloc
from collections.abc import Callable, Iterator
from itertools import count, islice
from time import process_time

import numpy as np
from tqdm import tqdm

import tutor
from tutor.registry import GAMES

DECISIONS = 100  # at each table
RIVAL_RULES = {"promotion": False, "old_trumps": "dead", "ties": "last", "switch": "may"}


def decisions(game: str, players: int) -> Iterator[tutor.View]:
    """The real choices in deals between club players. Every other deal has all four house rules."""
    club = tutor.new_bot("club")
    for seed in count():
        rules = RIVAL_RULES if game == "flipswitch" and seed % 2 else {}
        deal = tutor.new_deal(game, players=players, seed=seed, rules=rules)
        while deal.turn is not None:
            view = deal.view(deal.turn)
            if len(view.legal_moves()) > 1:
                yield view
            deal = deal.play(club.choose(view))


def seconds(think: Callable[[tutor.View], object], view: tutor.View) -> float:
    start = process_time()
    think(view)
    return process_time() - start


def peak_megabytes(think: Callable[[tutor.View], object], view: tutor.View) -> float:
    tracemalloc.start()
    think(view)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    expert = tutor.new_bot("expert").choose
    print("Thinking time in ms (the expert's target is 300 at the 95th percentile)\n")
    for game in GAMES:
        print(
            f"First {game} decision, with its tables: {1000 * seconds(expert, next(decisions(game, 4))):.0f}"
        )
    print("\n| Game | Players | Expert median | 95th | Most | Hint median | 95th | Most | Working MB |")
    print("|---|---|---|---|---|---|---|---|---|")
    for game in GAMES.values():
        for players in game.hand_sizes:
            views = list(islice(decisions(game.id, players), DECISIONS))
            times = [
                (seconds(expert, view), seconds(tutor.advise, view)) for view in tqdm(views, leave=False)
            ]
            cells = " | ".join(
                f"{ms:.0f}" for ms in 1000 * np.percentile(times, [50, 95, 100], axis=0).T.ravel()
            )
            memory = max(peak_megabytes(expert, view) for view in views[: 2 * players])
            print(f"| {game.id} | {players} | {cells} | {memory:.1f} |", flush=True)


if __name__ == "__main__":
    main()
