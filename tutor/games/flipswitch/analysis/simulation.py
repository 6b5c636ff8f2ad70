"""A batch of whole Flip-Switch deals, and what is counted in them."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

import numpy as np

from tutor.bots.arrays import Array, below, shuffled_decks
from tutor.core.cards import Card
from tutor.games.flipswitch.bots import policies
from tutor.games.flipswitch.bots.batch import (
    DECLINE,
    INDEX,
    FlipSwitchBatch,
    Laid,
    hands_of,
    scores,
    winning_places,
)
from tutor.games.flipswitch.engine.rules import DECK
from tutor.games.flipswitch.engine.view import FlipSwitchView

NUMBERED_DECK = tuple(INDEX[card] for card in DECK)


def play_batch(
    table: FlipSwitchView, size: int, chance: Random, fixed: Mapping[int, Card], club: bool
) -> dict[str, Array]:
    decks = shuffled_decks(NUMBERED_DECK, size, chance, {place: INDEX[card] for place, card in fixed.items()})
    dealt = table.players * table.hand_size
    hands = np.array([hands_of(hand) for hand in np.split(decks[:dealt], table.players)], np.int64)
    batch = FlipSwitchBatch(table.rules, hands, decks[dealt], decks[dealt + 1 :], 0, table.hand_size)
    if club:
        bids = np.array([policies.habit_bids(table, hand, batch.trump) for hand in hands], np.int8)
    else:
        choices = table.hand_size + 1 - table.minimum_bid
        bids = table.minimum_bid + below(choices, hands.size, chance).reshape(hands.shape)
    flips, switches, changes, changed_tricks, promotions = np.zeros((5, batch.size), np.int16)
    while batch.tricks_left:
        changed = np.zeros(batch.size, bool)
        wanting = batch.won < bids
        for _ in range(table.players):
            before = batch.trump
            switches[_play_card(batch, wanting, None if club else chance)] += 1
            changes += (change := batch.trump != before)
            changed |= change
        flips += sum(laid.flipped for laid in batch.last_trick)
        changed_tricks += changed
        where = changed.nonzero()[0]  # the two readings can differ only where trump has changed
        promotions[where] += _promotion_decided(batch, where)
    return {
        "score": scores(bids, batch.won, table.hand_size),
        "bid": bids,
        "tricks": batch.won,
        "flips": flips,
        "switches": switches,
        "trump_changes": changes,
        "tricks_with_trump_change": changed_tricks,
        "tricks_decided_by_promotion": promotions,
    }


def _play_card(batch: FlipSwitchBatch, wanting: Array, chance: Random | None) -> Array:
    """One card in every deal, and any switch that it calls for. Gives the deals that placed a card."""
    if chance:
        batch.play(policies.random_cards(batch, chance))
    else:
        batch.play(policies.habit_cards(batch, wanting.take(batch.actor), np.zeros(1, bool)))
    if not len(switching := batch.switching):
        return switching
    if chance:
        placed = policies.random_switches(batch, chance)
    else:
        placed = policies.habit_switches(batch, wanting.take(batch.leader[switching]))
    batch.switch(placed)
    placing: Array = switching[placed != DECLINE]
    return placing


def _promotion_decided(batch: FlipSwitchBatch, deals: Array) -> Array:
    """Whether the other reading of promotion gives the last trick of these deals to another seat."""
    trick = [Laid(*(field.take(deals) for field in laid)) for laid in batch.last_trick]
    rival = replace(batch.rules, promotion=not batch.rules.promotion)
    differs: Array = winning_places(trick, rival) != winning_places(trick, batch.rules)
    return differs
