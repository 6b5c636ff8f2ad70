"""The engine, `simulate` and `draw_odds`, each beside a peer in the same run, in processor time."""

import tracemalloc
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import combinations
from random import Random
from statistics import median
from time import process_time

import pyspiel
import treys
from rlcard.games.bridge.game import BridgeGame
from tqdm import tqdm

import tutor
from benchmarks import Row, report

ROUNDS = 5
HAND = "AS KS QS JS 2D"
FIXED = ["AS KS", "", "9H", ""]


def engine(game: str) -> float:
    """Moves a second, with the list of legal moves before each. Dealing is not timed."""
    chance, moves = Random(1), 0
    deals = [tutor.new_deal(game, players=4, seed=seed) for seed in range(600)]
    start = process_time()
    for deal in deals:
        while legal := deal.legal_moves():
            deal = deal.play(chance.choice(legal))
            moves += 1
    return moves / (process_time() - start)


def bridge_games() -> list[BridgeGame]:
    games = [BridgeGame() for _ in range(400)]
    for seed, game in enumerate(games):
        game.np_random.seed(seed)
        game.init_game()
    return games


def rlcard_steps() -> float:
    """Calls of `game.step` alone, replaying random games whose legal moves were listed beforehand."""
    chance, moves = Random(1), []
    for game, again in zip(bridge_games(), bridge_games(), strict=True):
        while not game.is_over():
            moves.append((again, action := chance.choice(game.judger.get_legal_actions())))
            game.step(action)
    start = process_time()
    for game, action in moves:
        game.step(action)
    return len(moves) / (process_time() - start)


def rlcard_bridge() -> float:
    """The same work as `engine`: list the legal moves, pick one and step."""
    chance, moves, games = Random(1), 0, bridge_games()
    start = process_time()
    for game in games:
        while not game.is_over():
            game.step(chance.choice(game.judger.get_legal_actions()))
            moves += 1
    return moves / (process_time() - start)


def simulate(deals: int = 100_000, bot: str | None = None) -> float:
    """Card plays a second, shuffling and scoring included."""
    start = process_time()
    tutor.simulate("flipswitch", players=4, deals=deals, seed=1, bot=bot)
    return 40 * deals / (process_time() - start)


def club_batch(game: str, deals: int = 50_000, hands: list[str] | None = None) -> float:
    """Whole deals a second between club players."""
    start = process_time()
    tutor.simulate(game, deals=deals, seed=1, bot="club", hands=hands)
    return deals / (process_time() - start)


def finding(game: str, deals: int = 150, hands: list[str] | None = None) -> float:
    """Deals searched a second, for something that never happens."""
    start = process_time()
    tutor.find_deals(game, lambda deal: False, attempts=deals, hands=hands)
    return deals / (process_time() - start)


def club_loop(game: str, deals: int = 150) -> float:
    """The same, a move at a time."""
    club, start = tutor.new_bot("club"), process_time()
    for seed in range(deals):
        deal = tutor.new_deal(game, seed=seed)
        while deal.turn is not None:
            deal = deal.play(club.choose(deal.view(deal.turn)))
    return deals / (process_time() - start)


def oh_hell(deals: int = 3000) -> float:
    """The same for OpenSpiel. Its chance nodes are uniform, so one loop deals, bids and plays."""
    game, chance = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 10}), Random(1)
    start = process_time()
    for _ in range(deals):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(chance.choice(state.legal_actions()))
        state.returns()
    return 40 * deals / (process_time() - start)


def draw_odds() -> float:
    """Tables of all 32 keeps a second. Nothing about a hand is cached."""
    start = process_time()
    for _ in range(20):
        tutor.draw_odds(HAND)
    return 20 / (process_time() - start)


def treys_odds() -> float:
    """The same by listing every draw, and a check that the counts agree."""
    evaluator, hand = treys.Evaluator(), [treys.Card.new(card[0] + card[1].lower()) for card in HAND.split()]
    rest = [card for card in treys.Deck.GetFullDeck() if card not in hand]
    start, table = process_time(), []
    for size in range(6):
        for kept in combinations(hand, size):
            counts = [0] * 9
            ranks = Counter(evaluator._five(kept + drawn) for drawn in combinations(rest, 5 - size))
            for rank, number in ranks.items():
                counts[min(9 - evaluator.get_rank_class(rank), 8)] += number
            table.append(tuple(counts))
    rate = 1 / (process_time() - start)
    if sorted(table) != sorted(row.counts for row in tutor.draw_odds(HAND)):
        raise SystemExit("draw_odds and treys disagree")
    return rate


def working_megabytes(deals: int, bot: str | None) -> float:
    """The peak memory of `simulate`, less its results."""
    tracemalloc.start()
    result = tutor.simulate("flipswitch", players=4, deals=deals, seed=1, bot=bot)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return (peak - sum(column.nbytes for column in result.columns.values())) / 1e6


ROWS: list[tuple[str, Callable[[], float], str, Callable[[], float], float | None]] = [
    ("Flip-Switch moves", lambda: engine("flipswitch"), "rlcard bridge", rlcard_bridge, 0.5),
    ("Tikkipokka moves", lambda: engine("tikkipokka"), "rlcard bridge", rlcard_bridge, 0.5),
    ("Flip-Switch moves", lambda: engine("flipswitch"), "its `step` alone", rlcard_steps, None),
    ("Tikkipokka moves", lambda: engine("tikkipokka"), "its `step` alone", rlcard_steps, None),
    ("`simulate` card plays", simulate, "OpenSpiel `oh_hell`", oh_hell, 10),
    *(
        (f"Club deals of {name}", partial(club_batch, game), "a loop", partial(club_loop, game), 50)
        for game, name in (("flipswitch", "Flip-Switch"), ("tikkipokka", "Tikkipokka"))
    ),
    *(
        (
            f"`{call}` deals of {name}, cards fixed",
            partial(rate, game, hands=FIXED),
            "none",
            partial(rate, game),
            0.5,
        )
        for call, rate in (("simulate", club_batch), ("find_deals", finding))
        for game, name in (("flipswitch", "Flip-Switch"), ("tikkipokka", "Tikkipokka"))
    ),
    ("`draw_odds` tables", draw_odds, "treys", treys_odds, 30),
]


def measure() -> list[Row]:
    tutor.draw_odds(HAND)  # its target is for the calls after the first
    rows = []
    for work, ours, name, peer, target in ROWS:
        rates = [(ours(), peer()) for _ in tqdm(range(ROUNDS), work, leave=False)]
        rows.append(Row(f"{work} a second ({name})", *map(median, zip(*rates, strict=True)), least=target))
    many, few = 1_000_000, 100_000
    for bot in (None, "club"):
        for what, figure in [("plays a second", simulate), ("working MB", working_megabytes)]:
            work = f"`simulate` {many:,} deals, {bot or 'random'}, {what} ({few:,})"
            rows.append(Row(work, figure(many, bot), figure(few, bot)))
    return rows


if __name__ == "__main__":
    report(measure())
