"""Tikkipokka's solver and batches, and what its finished deals can be searched for."""

from typing import ClassVar

from tutor.analysis.parts import Analysis, PlayBatch, Test
from tutor.games.tikkipokka.analysis.tree import TikkipokkaTree
from tutor.games.tikkipokka.engine.deal import TikkipokkaDeal
from tutor.games.tikkipokka.engine.poker import COMBINATIONS, is_wheel
from tutor.games.tikkipokka.engine.rules import winning_play


def _deuce_finish(deal: TikkipokkaDeal) -> bool:
    return deal.turn is None and winning_play(deal.tricks[-1]).card.rank == 2


def _wheel(deal: TikkipokkaDeal) -> bool:
    return deal.turn is None and any(map(is_wheel, deal.showdown().hands))


def _best_hand(points: int) -> Test:
    return lambda deal: deal.turn is None and deal.showdown().points == points


class TikkipokkaAnalysis(Analysis):
    tree = TikkipokkaTree
    events: ClassVar = {
        "deuce finish": _deuce_finish,
        "wheel": _wheel,
        **{name.replace("-", " "): _best_hand(points) for points, name in enumerate(COMBINATIONS)},
    }

    def batch_player(self) -> PlayBatch:
        from tutor.games.tikkipokka.analysis.simulation import play_batch  # loads NumPy

        return play_batch
