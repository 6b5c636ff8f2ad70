"""`solve` beside a plain alpha-beta over `deal.play`, and how many endings fit its budget.

An ending is a four-player deal with bids, played to that point by club players on odd seeds and at random
on even ones. Both searches value every legal move, and must agree. Times are processor time.
"""

from contextlib import suppress
from math import inf
from random import Random
from statistics import median
from time import process_time

from tqdm import tqdm

import tutor
from benchmarks import Row, report
from tutor.analysis.solving import MAX_POSITIONS, PositionTooLarge, Solving


def ending(game: str, seed: int, tricks: int) -> tutor.Deal:
    deal, club, chance = tutor.new_deal(game, seed=seed), tutor.new_bot("club"), Random(seed)
    while deal.phase != "play" or sum(map(len, deal.hands)) > tricks * deal.players:
        deal = deal.play(club.choose(deal.view(deal.turn)) if seed % 2 else chance.choice(deal.legal_moves()))
    return deal


def alpha_beta(deal: tutor.Deal, seat: int, alpha: float = -inf, beta: float = inf) -> float:
    if deal.turn is None:
        return deal.scores[seat]
    for move in deal.legal_moves():
        value = alpha_beta(deal.play(move), seat, alpha, beta)
        alpha, beta = (max(alpha, value), beta) if deal.turn == seat else (alpha, min(beta, value))
        if alpha >= beta:
            break
    return alpha if deal.turn == seat else beta


def beside_alpha_beta(count: int = 60) -> list[Row]:
    ours, peers = [], []
    for seed in tqdm(range(count), "Four tricks", leave=False):
        deal, start = ending("flipswitch", seed, 4), process_time()
        solved = {row.move: row.points for row in tutor.solve(deal)}
        middle = process_time()
        plain = {move: alpha_beta(deal.play(move), deal.turn) for move in deal.legal_moves()}
        ours.append(middle - start)
        peers.append(process_time() - middle)
        if solved != plain:
            raise SystemExit(f"solve and alpha-beta disagree on seed {seed}")
    work = "`solve`, four-trick endings a second, {} (alpha-beta)"
    return [
        Row(work.format("in all"), count / sum(ours), count / sum(peers), least=10),
        Row(work.format("at the median"), 1 / median(ours), 1 / median(peers), least=10),
    ]


def effort(deal: tutor.Deal) -> tuple[int, float]:
    """The positions searched until an answer or a refusal, and the seconds."""
    solving, start = Solving(deal), process_time()
    with suppress(PositionTooLarge):
        while not solving.work():
            pass
    return solving.positions, process_time() - start


def within_budget(game: str, name: str, count: int, least: int) -> list[Row]:
    efforts = [effort(ending(game, seed, 5)) for seed in tqdm(range(count), name, leave=False)]
    fitting = sum(positions < MAX_POSITIONS for positions, _ in efforts)
    return [
        Row(f"`solve`, % of {count} five-trick {name} endings in budget", 100 * fitting / count, least=least),
        Row(f"`solve`, the slowest of those {name} endings, ms", 1000 * max(time for _, time in efforts)),
    ]


def measure() -> list[Row]:
    tutor.solve(ending("flipswitch", 0, 1))  # imports are not timed
    return [
        *beside_alpha_beta(),
        *within_budget("flipswitch", "Flip-Switch", 200, least=90),
        *within_budget("tikkipokka", "Tikkipokka", 1000, least=100),
        Row("`solve`, refusing a whole Flip-Switch deal, ms", 1000 * effort(ending("flipswitch", 1, 10))[1]),
    ]


if __name__ == "__main__":
    report(measure())
