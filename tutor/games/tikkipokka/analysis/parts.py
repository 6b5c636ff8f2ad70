"""Tikkipokka's solver and batches, and what its finished deals can be searched for."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

from tutor.analysis.parts import Analysis, Test
from tutor.core.cards import Card
from tutor.games.tikkipokka.analysis.tree import TikkipokkaTree
from tutor.games.tikkipokka.engine.deal import TikkipokkaDeal
from tutor.games.tikkipokka.engine.poker import COMBINATIONS, is_wheel
from tutor.games.tikkipokka.engine.rules import winning_play
from tutor.games.tikkipokka.engine.view import TikkipokkaView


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

    def simulate(
        self, table: TikkipokkaView, size: int, chance: Random, fixed: Mapping[int, Card], *, club: bool
    ) -> dict[str, Any]:
        from tutor.games.tikkipokka.analysis.simulation import play_batch  # loads NumPy

        return play_batch(table, size, chance, fixed, club=club)


PART = TikkipokkaAnalysis
