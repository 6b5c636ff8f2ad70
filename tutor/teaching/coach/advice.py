"""The coach's hint. It sees one seat's view and nothing else."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING

from tutor.bots.players import chance_for, moves_of, nameless, read_seed
from tutor.core.deal import View
from tutor.core.moves import Move
from tutor.games.flipswitch import coach as coach_flipswitch
from tutor.games.flipswitch.engine.view import FlipSwitchView
from tutor.games.tikkipokka import coach as coach_tikkipokka
from tutor.games.tikkipokka.engine.view import TikkipokkaView
from tutor.teaching.coach.remarks import Remark, amount, remark, spoken, trifle
from tutor.text.catalogue import language

if TYPE_CHECKING:
    from tutor.bots.search import Estimate


@dataclass(frozen=True, slots=True)
class Option:
    """A move, the seat's expected points after it, and half the 95% interval of its gap to the best."""

    move: Move
    points: float
    margin: float


@dataclass(frozen=True, slots=True)
class Advice:
    """`options` has every legal move, best first. In a deal without bids, their points are tricks.

    For a bid, `tricks[n]` is the chance of taking n tricks when playing for the best bid.
    """

    best: Move
    text: str
    options: tuple[Option, ...] = field(repr=False)
    tricks: tuple[float, ...] | None = field(repr=False)


def advise(view: View, lang: str = "en", *, seed: int = 0) -> Advice:
    """The best move for the seat whose view this is, why, and what each choice is worth."""
    lang = language(lang)
    ranked = weigh(view, seed)
    best = ranked[0]
    remarks = [remark("only-move", move=best.move)] if len(ranked) == 1 else _against(view, best, ranked[1])
    options = tuple(Option(each.move, each.points, each.margin) for each in ranked)
    return Advice(best.move, spoken(remarks, lang), options, best.tricks if view.phase == "bid" else None)


def weigh(view: View, seed: int = 0) -> tuple["Estimate", ...]:
    moves_of(view)
    return _weigh(nameless(view), read_seed(seed))


@lru_cache(maxsize=16)
def _weigh(view: View, seed: int) -> tuple["Estimate", ...]:
    from tutor.bots.search import candidates, estimates  # loads NumPy

    return tuple(estimates(view, candidates(view), chance_for(view, f"coach {seed}")))


def reasons(view: View, best: "Estimate", rival: "Estimate") -> list[Remark]:
    """What speaks for one move against another. Each remark is a fact of the view or a measured chance."""
    if isinstance(view, FlipSwitchView):
        return coach_flipswitch.reasons(view, best, rival)
    assert isinstance(view, TikkipokkaView)
    return coach_tikkipokka.reasons(view, best, rival)


def _against(view: View, best: "Estimate", rival: "Estimate") -> list[Remark]:
    """The reasons, with one sentence on the runner-up."""
    remarks = reasons(view, best, rival)
    plain = [each for each in remarks if "rival" not in dict(each.values)]
    gap = best.points - rival.points
    if gap <= max(rival.margin, trifle(view) / 4):
        return [*plain, remark("as-good", rival=rival.move)]
    if plain != remarks or view.phase == "bid":
        return remarks
    return [*remarks, remark("next-best", rival=rival.move, gap=amount(view, gap))]
