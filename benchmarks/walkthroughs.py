"""`walkthrough` beside `explain`, in processor time, on the same finished deals between club players."""

from collections.abc import Callable
from time import process_time

import tutor
from benchmarks import Row, report
from tutor.registry import GAMES

DEALS = 50


def club_deal(game: str, seed: int) -> tutor.Deal:
    deal, club = tutor.new_deal(game, seed=seed), tutor.new_bot("club")
    while deal.turn is not None:
        deal = deal.play(club.choose(deal.view(deal.turn)))
    return deal


def milliseconds(work: Callable[[tutor.Deal], object], deals: list[tutor.Deal]) -> float:
    work(deals[0])  # loads the catalogues
    start = process_time()
    for deal in deals:
        work(deal)
    return (process_time() - start) / len(deals) * 1000


def measure() -> list[Row]:
    rows = []
    for game in GAMES:
        deals = [club_deal(game, seed) for seed in range(DEALS)]
        ours, peer = milliseconds(tutor.walkthrough, deals), milliseconds(tutor.explain, deals)
        rows.append(Row(f"walkthrough of a {game} deal, ms (explain)", ours, peer, most=10))
    return rows


if __name__ == "__main__":
    report(measure())
