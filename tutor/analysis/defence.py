"""Which moves are sure of an aim, and how the other seats punish one that is not.

Both searches pause after each slice, and raise PositionTooLarge. `solving.finish` runs one to its end.
"""

from collections.abc import Callable

from tutor.analysis.solving import Pausing, Solving
from tutor.analysis.trees import Tree
from tutor.core.deal import Deal
from tutor.core.moves import Move


def sure_moves(deal: Deal, points: int, tree: Tree) -> Pausing[tuple[Move, ...]]:
    """The moves after which the seat to act gets `points` or more, whatever the others do."""
    solving = Solving(deal, tree)
    sure = []
    for move in deal.legal_moves():
        if (yield from solving.ask(deal.play(move), points)):
            sure.append(move)
    return tuple(sure)


def refutation(
    deal: Deal, move: Move, points: int, tree: Tree, usual: Callable[[Deal], Move]
) -> Pausing[tuple[Move, ...]]:
    """The replies to `move`, up to its seat's next turn, that keep that seat from `points`.

    Each seat makes its `usual` move if that will do, or if nothing will.
    """
    solving = Solving(deal, tree)
    seat = deal.turn
    deal = deal.play(move)
    replies = []
    while deal.turn not in (seat, None):
        reply = usual(deal)
        for candidate in dict.fromkeys((reply, *deal.legal_moves())):
            if not (yield from solving.ask(deal.play(candidate), points)):
                reply = candidate
                break
        replies.append(reply)
        deal = deal.play(reply)
    return tuple(replies)
