from collections import Counter
from random import Random

from tutor.core.chance import shuffled


def test_the_shuffle_is_pinned():
    assert shuffled(range(10), Random(7)) == [2, 7, 4, 6, 8, 9, 0, 5, 1, 3]


def test_every_order_is_about_as_likely():
    chance = Random(1)
    orders = Counter("".join(shuffled("abc", chance)) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
