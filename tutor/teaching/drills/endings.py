"""Drills on what follows a deal, in either game."""

from collections.abc import Callable

from tutor.core.deal import Deal
from tutor.core.events import MatchEnded
from tutor.core.match import after_deal
from tutor.registry import GAMES
from tutor.teaching.drills.making import Dice, Maker
from tutor.teaching.goals.question import Goal, Question

Finished = Callable[[Dice], Deal]


def next_leader(finished: Finished) -> Maker:
    def make(dice: Dice) -> Question | None:
        deal = finished(dice)
        leader = after_deal(GAMES[deal.game], [0] * deal.players, deal.setup.leader).seat
        return Question(Goal("predict-leader"), deal) if leader != deal.trick_winners[-1] else None

    return make


def match_end(
    finished: Finished, target: int, step: int, *, over: int = 1, tie: bool = False, low: bool = False
) -> Maker:
    """`over` totals end the match, at −`target` if `low`. The seat that was ahead does not win alone."""

    def make(dice: Dice) -> Question | None:
        deal = finished(dice)
        game, scores = GAMES[deal.game], deal.scores or ()
        for _ in range(20):
            before = [target - step * dice.between(1, 6) for _ in scores]
            if low:
                before = [step * dice.between(-4, 4) for _ in scores]
                before[scores.index(min(scores))] = step * dice.between(1, 2) - target
            after = [total + points for total, points in zip(before, scores, strict=True)]
            outcome = after_deal(game, after, deal.setup.leader)
            if not isinstance(outcome, MatchEnded) or sum(map(game.ends_match, after)) != over:
                continue
            ahead = tuple(seat for seat, total in enumerate(before) if total == max(before))
            if (len(outcome.winners) > 1) == tie and len(ahead) == 1 and outcome.winners != ahead:
                return Question(Goal("predict-match"), deal, totals=tuple(before))
        return None

    return make
