"""Many deals of random legal play, a batch at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from tutor.analysis.experiments import progress, read_count
from tutor.bots.arrays import Array, below, shuffled_decks
from tutor.bots.players import read_seed
from tutor.core.deal import View
from tutor.files.deals import new_deal
from tutor.games.flipswitch.bots import batch as flipswitch
from tutor.games.flipswitch.bots.policies import random_cards, random_switches
from tutor.games.flipswitch.engine.rules import DECK
from tutor.games.flipswitch.engine.view import FlipSwitchView
from tutor.games.tikkipokka.bots import batch as tikkipokka
from tutor.games.tikkipokka.engine.rules import HAND_SIZE

_BATCH = 8192


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Simulation:
    """`scores` is deals x seats. `columns` holds arrays with one value a deal, for `pandas.DataFrame`."""

    scores: Array
    columns: dict[str, Array]

    def __repr__(self) -> str:
        return f"<simulation of {len(self.scores)} deals: {', '.join(self.columns)}>"


def simulate(
    game: str,
    *,
    players: int = 4,
    deals: int = 10_000,
    seed: int = 0,
    rules: Mapping[str, object] | None = None,
) -> Simulation:
    """Play random deals in which every legal move, bids and keeps too, is as likely as any other."""
    table = new_deal(game, players=players, rules=rules, seed=0).view(0)
    deals, chance = read_count("deals", deals, most=10**7), Random(f"simulate {read_seed(seed)}")
    results: dict[str, Array] = {}
    with progress(deals, "simulate") as bar:
        for start in range(0, deals, _BATCH):
            size = min(_BATCH, deals - start)
            play = _flipswitch if isinstance(table, FlipSwitchView) else _tikkipokka
            for name, values in play(table, size, chance).items():
                if name not in results:
                    results[name] = np.empty((*values.shape[:-1], deals), np.int16)
                results[name][..., start : start + size] = values
            bar.update(size)
    columns: dict[str, Array] = {}
    for name, values in results.items():
        columns |= (
            {name: values} if values.ndim == 1 else {f"{name}_{n}": row for n, row in enumerate(values)}
        )
    return Simulation(results["score"].T, columns)


def _flipswitch(table: View, size: int, chance: Random) -> dict[str, Array]:
    assert isinstance(table, FlipSwitchView)
    cards = shuffled_decks([flipswitch.INDEX[card] for card in DECK], size, chance)
    dealt = table.players * table.hand_size
    hands = np.array([flipswitch.hands_of(hand) for hand in np.split(cards[:dealt], table.players)])
    batch = flipswitch.Batch(table.rules, hands, cards[dealt], cards[dealt + 1 :], 0, table.hand_size)
    bids = below(table.hand_size + 1 - table.minimum_bid, hands.size, chance) + table.minimum_bid
    bids = bids.reshape(hands.shape)
    rival = replace(table.rules, promotion=not table.rules.promotion)
    flips, switches, changes, changed_tricks, promotions = np.zeros((5, size), np.int16)
    while batch.tricks_left:
        changed = np.zeros(size, bool)
        for _ in range(table.players):
            before = batch.trump
            batch.play(random_cards(batch, chance))
            if len(batch.switching):
                placed = random_switches(batch, chance)
                switches[batch.switching] += placed != flipswitch.DECLINE
                batch.switch(placed)
            changes += (change := batch.trump != before)
            changed |= change
        flips += sum(laid.flipped for laid in batch.last_trick)
        changed_tricks += changed
        # The two readings can differ only where trump has changed.
        where = changed.nonzero()[0]
        trick = [flipswitch.Laid(*(field.take(where) for field in laid)) for laid in batch.last_trick]
        promotions[where] += flipswitch.winning_places(trick, rival) != flipswitch.winning_places(
            trick, table.rules
        )
    return {
        "score": flipswitch.scores(bids, batch.won, table.hand_size),
        "bid": bids,
        "tricks": batch.won,
        "flips": flips,
        "switches": switches,
        "trump_changes": changes,
        "tricks_with_trump_change": changed_tricks,
        "tricks_decided_by_promotion": promotions,
    }


def _tikkipokka(table: View, size: int, chance: Random) -> dict[str, Array]:
    cards = shuffled_decks(range(len(tikkipokka.CARDS)), size, chance)
    hands, exchanged = np.zeros((2, table.players, size), np.int64)
    for seat in range(table.players):
        # Each seat draws from five cards of its own, which is as random as drawing from one stock.
        dealt, stock = np.split(1 << cards[2 * HAND_SIZE * seat :][: 2 * HAND_SIZE].astype(np.int64), 2)
        kept = (dealt * below(2, dealt.size, chance).reshape(dealt.shape)).sum(axis=0)
        hands[seat], exchanged[seat] = tikkipokka.refill(kept, stock), HAND_SIZE - np.bitwise_count(kept)
    batch = tikkipokka.Batch(hands, tikkipokka.strengths(hands), 0)
    while batch.cards_left:
        legal = batch.legal()
        nth = below(np.bitwise_count(legal), size, chance)
        batch.play(np.choose(nth, tikkipokka.split(legal)))
    return {
        "score": batch.scores(),
        "exchanged": exchanged,
        "poker": batch.poker >> tikkipokka.POINTS_SHIFT,
        "last_trick_winner": batch.winner // size,
        "last_trick_points": batch.tikki(),
    }
