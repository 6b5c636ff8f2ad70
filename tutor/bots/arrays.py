"""What batches share. Chance comes from `random.Random`, as numpy.random costs a kernel megabytes.

NumPy's default integer has 32 bits in a browser. So an array of cards or bits names its dtype, and only
places in another array, which are small, are left as `intp`.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tutor.core.cards import Card
from tutor.core.moves import Move

Array: TypeAlias = NDArray[Any]


class Continuation(NamedTuple):
    """A move, and how the mover means to go on. The plain plan is the club player's habits."""

    move: Move
    other_lead: bool = False  # lead from the other end of the hand than the habits do
    saved: Card | None = None  # held back for a later trick


class Outcomes(NamedTuple):
    """How some lines ended in some worlds."""

    points: Array  # seats x lines x worlds; tricks, in a deal without bids
    tricks: Array  # lines x worlds: the mover's tricks that count toward its score
    this_trick: Array  # lines x worlds: whether the mover took the trick in play


def only_where(condition: Array, bits: int | Array) -> Array:
    """`bits` where the condition holds and 0 elsewhere; quicker than `np.where`."""
    chosen: Array = np.multiply(condition, bits, dtype=np.int64)
    return chosen


def each_repeated(numbers: Sequence[int], count: int) -> Array:
    return np.array(numbers, np.int64).repeat(count)


def below(limit: int | Array, count: int, chance: Random) -> Array:
    """`count` whole numbers from 0 up to `limit`, which may differ for each."""
    return np.frombuffer(chance.randbytes(4 * count), "<u4").astype(np.int64) * limit >> 32


def weighted(weights: Array, count: int, chance: Random) -> Array:
    """`count` indexes, each drawn in proportion to its weight."""
    ends = weights.cumsum()
    return np.asarray(ends.searchsorted(below(2**30, count, chance) * (ends[-1] / 2**30), side="right"))


def shuffled_decks(deck: Sequence[int], count: int, chance: Random, fixed: Mapping[int, int] = {}) -> Array:
    """Places x decks: Fisher-Yates on all the decks at once. `fixed` names the card at some places."""
    if fixed:
        rest = list((Counter(deck) - Counter(fixed.values())).elements())
        decks = np.empty((len(deck), count), np.int8)
        decks[[place for place in range(len(deck)) if place not in fixed]] = shuffled_decks(
            rest, count, chance
        )
        decks[list(fixed)] = np.array(list(fixed.values()))[:, None]
        return decks
    cards = np.repeat(np.array(deck, np.int8), count)
    rows, columns = cards.reshape(len(deck), count), np.arange(count)
    for last in range(len(deck) - 1, 0, -1):
        others = below(last + 1, count, chance) * count + columns
        moved = cards.take(others)
        cards[others] = rows[last].copy()
        rows[last] = moved
    return rows
