"""Flip-Switch's solver and batches, and what its deals can be searched for."""

from dataclasses import replace
from typing import ClassVar

from tutor.analysis.parts import Analysis, PlayBatch
from tutor.games.flipswitch.analysis.tree import FlipSwitchTree
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal
from tutor.games.flipswitch.engine.events import trick_won
from tutor.games.flipswitch.engine.trick import winning_place


def _most_flips(deal: FlipSwitchDeal) -> int:
    return max(sum(play.effect == "flip" for play in trick) for trick in (*deal.tricks, deal.trick))


def _promotion_decides(deal: FlipSwitchDeal) -> bool:
    rival = replace(deal.rules, promotion=not deal.rules.promotion)
    return any(winning_place(trick, deal.rules) != winning_place(trick, rival) for trick in deal.tricks)


def _left_bower_wins(deal: FlipSwitchDeal) -> bool:
    return any(trick_won(trick, deal.rules).bower == "left" for trick in deal.tricks)


class FlipSwitchAnalysis(Analysis):
    tree = FlipSwitchTree
    events: ClassVar = {
        "two flips in one trick": lambda deal: _most_flips(deal) >= 2,
        "three flips in one trick": lambda deal: _most_flips(deal) >= 3,
        "switch": lambda deal: any(move.kind == "switch" for move in deal.moves),
        "promotion changes the winner": _promotion_decides,
        "left bower wins": _left_bower_wins,
    }

    def batch_player(self) -> PlayBatch:
        from tutor.games.flipswitch.analysis.simulation import play_batch  # loads NumPy

        return play_batch
