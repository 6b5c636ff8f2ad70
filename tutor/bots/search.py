"""Judge moves by playing them out in sampled worlds. The budget is a number of rounds, never a time."""

from collections.abc import Sequence
from random import Random

import numpy as np

from tutor.bots.arrays import Array, Continuation
from tutor.bots.habits import AnyRollouts, Estimate, Habits, habit
from tutor.core.deal import View
from tutor.core.moves import Move

_EXPERT_ROUNDS = 8
_PLANNING_ROUNDS = 4
_CLEARLY_BEHIND = 3  # standard errors
_COACH_ROUNDS, _STUDENT_T = 10, 2.262  # the 95% quantile for that many rounds


def candidates(view: View) -> list[Move]:
    """The legal moves, with the club player's first so that it wins a dead heat."""
    usual = habit(view)
    return sorted(view.legal_moves(), key=lambda move: move != usual)


def best_move(view: View, rollouts: AnyRollouts, chance: Random) -> Move:
    """The move that gains most on the other seats. After each round, those clearly behind drop out."""
    lines = [line for move in candidates(view) for line in rollouts.lines(move)]
    gains: Array = np.zeros((len(lines), 0), np.float32)
    for _ in range(_EXPERT_ROUNDS):
        points = rollouts.run(lines, chance).points
        gains = np.hstack([gains, points[view.seat] - points.mean(axis=0, dtype=np.float32)])
        best = int(gains.mean(axis=1).argmax())
        behind = gains[best] - gains
        alive = behind.mean(axis=1) < _CLEARLY_BEHIND * behind.std(axis=1) / behind.shape[1] ** 0.5
        alive[best] = True
        choice, gains = lines[best].move, gains[alive]
        lines = [line for line, stays in zip(lines, alive, strict=True) if stays]
        if all(line.move == choice for line in lines):
            break
    return choice


def _best_lines(
    view: View, rollouts: AnyRollouts, moves: Sequence[Move], chance: Random
) -> list[Continuation]:
    """Each move's best plan, chosen in other worlds than it is then judged in."""
    lines = [line for move in moves for line in rollouts.lines(move)]
    if len(lines) == len(moves):
        return lines
    totals = sum(rollouts.run(lines, chance).points[view.seat].sum(axis=1) for _ in range(_PLANNING_ROUNDS))
    points = dict(zip(lines, np.asarray(totals).tolist(), strict=True))
    return [max(rollouts.lines(move), key=points.__getitem__) for move in moves]


def estimates(view: View, moves: Sequence[Move], chance: Random) -> list[Estimate]:
    """This seat's expected points after each move, best first.

    The worlds of one round are not quite independent, so the margins come from the spread between rounds.
    """
    rollouts = Habits.of(view.game).rollouts(view)
    lines = _best_lines(view, rollouts, moves, chance)
    most = rollouts.most_tricks
    means, tallies = np.zeros((len(moves), _COACH_ROUNDS)), np.zeros((len(moves), most + 1))
    takes = np.zeros_like(means)
    for number in range(_COACH_ROUNDS):
        points, tricks, this_trick = rollouts.run(lines, chance)
        takes[:, number] = this_trick.mean(axis=1)
        means[:, number] = points[view.seat].mean(axis=1)
        tallies += [np.bincount(row, minlength=most + 1) for row in tricks]
    expected = means.mean(axis=1).tolist()
    order = sorted(range(len(moves)), key=lambda index: -expected[index])
    margins = (_STUDENT_T * (means - means[order[0]]).std(axis=1, ddof=1) / _COACH_ROUNDS**0.5).tolist()
    chances = (tallies / tallies.sum(axis=1, keepdims=True)).tolist()
    return [
        Estimate(moves[i], expected[i], margins[i], tuple(chances[i]), float(takes[i].mean())) for i in order
    ]
