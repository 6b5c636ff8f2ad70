"""After a deal: what each decision cost, judged by what its seat could know then, never by the result."""

from dataclasses import dataclass, field

from tutor.bots.players import chance_for
from tutor.core.cards import shorten
from tutor.core.deal import Deal
from tutor.core.errors import TutorError
from tutor.core.moves import Move
from tutor.teaching.coach.advice import Coach, unit_of, weigh
from tutor.teaching.coach.remarks import Remark, remark


@dataclass(frozen=True, slots=True)
class Finding:
    """`better` is the coach's choice, which may be the move played, and `cost` the expected points lost."""

    index: int
    played: Move
    better: Move
    cost: float
    mistake: bool
    remarks: tuple[Remark, ...] = field(repr=False)


def decisions(deal: Deal, seat: int) -> tuple[int, ...]:
    """The indexes into `deal.moves` at which `seat` had more than one legal move."""
    deal.view(seat)  # refuses a seat that is not there
    moments = enumerate(deal.history()[:-1])
    return tuple(index for index, then in moments if then.turn == seat and len(then.legal_moves()) > 1)


def review_decision(deal: Deal, index: int) -> Finding:
    from tutor.bots.search import estimates  # loads NumPy

    turns = deal.turns()
    if not isinstance(index, int) or not 0 <= index < len(turns) or len(turns[index][0].legal_moves()) < 2:
        raise TutorError("bot:no-decision", typed=shorten(index))
    then, seat, move = turns[index]
    view = then.view(seat)
    ranked = weigh(view)
    best = ranked[0]
    played = next(each for each in ranked if each.move == move)
    if played is best:
        return Finding(index, move, move, 0.0, False, (remark("review-best", move=move),))
    if best.points - played.points >= unit_of(view).negligible:
        # The best of many estimates is flattered by its luck, so the two are compared again in fresh worlds.
        again = estimates(view, [best.move, move], chance_for(view, "review"))
        best, played = sorted(again, key=lambda each: each.move == move)
    cost = max(best.points - played.points, 0.0)
    if cost < unit_of(view).negligible or cost <= played.margin:
        return Finding(index, move, best.move, cost, False, (remark("review-sound", move=move),))
    reasons = Coach.of(view.game).reasons(view, best, played)
    why = [each for each in reasons if not each.waits or "rival" in each.values]
    verdict = remark("review-mistake", move=move, better=best.move, cost=unit_of(view).amount(cost))
    return Finding(index, move, best.move, cost, True, (verdict, *why))
