"""Where each card of a hand lies, so that none moves when another leaves."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from tutor.core.cards import Card
from tutor.core.deal import Deal


def places(
    history: Sequence[Deal], seat: int, dealt: Sequence[Card], clicked: Mapping[int, int]
) -> list[Card | None]:
    """The hand that lay as `dealt` when `history` began. A card that leaves makes a gap for one that arrives.

    `clicked` gives the place used for a move, by its index, so that the right one of two twins leaves.
    """
    laid: list[Card | None] = list(dealt)
    for index, (before, after) in enumerate(pairwise(history), len(history[0].moves)):
        if before.turn != seat:
            continue
        arrived, gaps = list(after.hands[seat]), []
        for card in before.hands[seat]:
            if card in arrived:
                arrived.remove(card)
                continue
            place = clicked.get(index, -1)
            gaps.append(place if 0 <= place < len(laid) and laid[place] is card else laid.index(card))
            laid[gaps[-1]] = None
        for gap, card in zip(sorted(gaps), arrived, strict=False):
            laid[gap] = card
    return laid
