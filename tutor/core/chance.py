"""Shuffling that gives the same cards in every release and Python version."""

from collections.abc import Iterable
from random import Random, SystemRandom
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], chance: Random) -> list[T]:
    """Fisher-Yates on `random()`, the only stream that Python promises to keep."""
    result = list(items)
    for last in range(len(result) - 1, 0, -1):
        other = int(chance.random() * (last + 1))
        result[last], result[other] = result[other], result[last]
    return result


def fresh_seed() -> int:
    return SystemRandom().randrange(2**48)
