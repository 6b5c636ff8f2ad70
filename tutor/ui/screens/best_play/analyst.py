"""Works out what each move is worth, a little at each tick of the page's timer."""

from dataclasses import dataclass, replace
from functools import partial

from tutor.analysis.solving import MAX_POSITIONS, SLICE, PositionTooLarge, Solving
from tutor.core.deal import Deal
from tutor.core.moves import Move
from tutor.teaching.coach.advice import Coach, weigh
from tutor.ui.kit.dom import Timer, stamp

_TICK = 4 * SLICE  # each tick also costs a drawing of the page
_REMEMBERED = 64  # positions


@dataclass(frozen=True)
class Worth:
    """The points after each move, best first. Only sure ones have `lines`; the rest are the coach's."""

    points: dict[Move, float]
    lines: dict[Move, tuple[Move, ...]]
    advised: Move | None = None  # the coach's choice, beside sure figures before the play

    @property
    def best(self) -> float:
        return max(self.points.values())


class Analyst:
    def __init__(self) -> None:
        self.known: dict[Deal, Worth] = {}
        self._deal: Deal | None = None  # the one in hand
        self._solving: Solving | None = None  # None once that has proved too large
        self._stamp = stamp()

    def progress(self, deal: Deal) -> float:
        if deal != self._deal:
            return 0
        return min(self._solving.positions / MAX_POSITIONS, 1) if self._solving else 1

    def timer(self, deal: Deal) -> Timer:
        return Timer(0.01, self._stamp, partial(self._work, deal))

    def _work(self, deal: Deal) -> None:
        self._stamp = stamp()
        if deal != self._deal:
            self._deal = deal
            self._solving = Solving(deal)
        if self._solving is None:
            return self._learn(deal, _estimated(deal))
        if rows := self._solving.rows:
            worth = Worth({row.move: row.points for row in rows}, {row.move: row.line for row in rows})
            # Such a hand is often typed in alone, and then the sure figures rest on hands dealt by chance.
            if deal.before_play:
                worth = replace(worth, advised=next(iter(_estimated(deal).points), None))
            return self._learn(deal, worth)
        try:
            self._solving.work(_TICK)
        except PositionTooLarge:
            self._solving = None

    def _learn(self, deal: Deal, worth: Worth) -> None:
        self.known = dict(list(self.known.items())[-_REMEMBERED:]) | {deal: worth}
        self._deal = self._solving = None


def _estimated(deal: Deal) -> Worth:
    assert deal.turn is not None
    estimates = weigh(deal.view(deal.turn)) if deal.game in Coach.games() else ()
    return Worth({each.move: each.points for each in estimates}, {})
