"""The coach's hint. It sees one seat's view and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from tutor.art.results import results_table
from tutor.bots.habits import Estimate
from tutor.bots.players import chance_for, moves_of, nameless
from tutor.core.deal import View
from tutor.core.moves import Move
from tutor.files import fields
from tutor.registry import OwnView, Part
from tutor.teaching.coach.remarks import Remark, Unit, detail, remark, spoken
from tutor.text.catalogue import language, say
from tutor.text.words import decimal, move_text, spoken_kind

_MOST_SHOWN = 14  # in a cell: all the cards or bids of a hand, but not 32 keeps


@dataclass(frozen=True, slots=True)
class Option:
    """One legal move, as the coach weighs it.

    Attributes:
        move: The move.
        points: The seat's expected points after it; its tricks, in a deal without bids.
        margin: Half the 95% interval of its gap to the best move.
    """

    move: Move
    points: float
    margin: float


@dataclass(frozen=True, slots=True)
class Advice:
    """The coach's answer, from `advise`.

    Attributes:
        best: The move to make.
        text: That move and its reasons, in words.
        options: An `Option` for every legal move, best first.
        tricks: For a bid, the chance of each number of tricks when playing for it; otherwise None.
    """

    best: Move
    text: str
    options: tuple[Option, ...] = field(repr=False)
    tricks: tuple[float, ...] | None = field(repr=False)
    more: str = field(default="", repr=False)  # the figures in words
    lang: str = field(default="en", repr=False)
    unit: str = field(default="points", repr=False)  # of the options

    def _repr_html_(self) -> str:
        head = [say(self.lang, f"coach-column-{name}") for name in ("move", self.unit, "margin")]
        rows = option_rows(self.options[:_MOST_SHOWN], 2, self.lang)
        if len(self.options) > _MOST_SHOWN:
            rows.append([f"… ({len(self.options) - _MOST_SHOWN})", "", ""])
        return results_table(self.text, head, rows)


def option_rows(options: Sequence[Option], digits: int, lang: str) -> list[list[str]]:
    """Each option's move, points and margin. A margin is that of the gap to the first, which has none."""
    rows: list[list[str]] = []
    for option in options:
        margin = f"± {decimal(option.margin, digits, lang)}" if rows else ""
        rows.append([move_text(option.move, lang), decimal(option.points, digits, lang), margin])
    return rows


class Coach(Part):
    """The coach's words in a game whose bots can search."""

    module = "coach"

    def reasons(self, view: OwnView, best: Estimate, rival: Estimate) -> list[Remark]:
        """What speaks for one move against another. Each is a fact of the view or a measured chance."""
        return []

    def unit(self, view: OwnView) -> Unit:
        return Unit("points", 2, 0.15)


def advise(view: View, lang: str = "en", *, seed: int = 0) -> Advice:
    """Ask the coach, who knows only what one seat knows.

    Args:
        view: The view of the seat to act, from `deal.view(deal.turn)`.
        lang: "en", "sr" or "fi".
        seed: Fixes the sample of the hidden cards.

    Returns:
        The `Advice`: the best move, why, and what each choice is worth.

    Example:
        >>> deal = new_deal("flipswitch", hands=["AH 9C", "JD AC"], stock="10H", hand_size=2, bidding=False)
        >>> len(advise(deal.view(0)).options)
        2
    """
    lang = language(lang)
    ranked = weigh(view, seed)
    best = ranked[0]
    remarks = [remark("only-move")] if len(ranked) == 1 else _against(view, best, ranked[1])
    move = best.move
    least = move.tricks > 0 and move == view.legal_moves()[0]  # no lower number may be named
    opening = remark(f"do-{spoken_kind(move)}", cards=move.cards, tricks=move.tricks, least=least)
    text = spoken([opening, *(each for each in remarks if not each.waits)], lang)
    more = spoken((each for each in remarks if each.waits), lang)
    options = tuple(Option(each.move, each.points, each.margin) for each in ranked)
    tricks = best.tricks if move.form == "number" else None
    return Advice(move, text, options, tricks, more, lang, unit_of(view).name)


def weigh(view: View, seed: int = 0) -> tuple[Estimate, ...]:
    moves_of(view)
    return _weigh(nameless(view), fields.seed(seed))


@lru_cache(maxsize=16)
def _weigh(view: View, seed: int) -> tuple[Estimate, ...]:
    from tutor.bots.search import candidates, estimates  # loads NumPy

    return tuple(estimates(view, candidates(view), chance_for(view, f"coach {seed}")))


def unit_of(view: View) -> Unit:
    return Coach.of(view.game).unit(view)


def _against(view: View, best: Estimate, rival: Estimate) -> list[Remark]:
    """The reasons, with one sentence on the runner-up."""
    remarks = Coach.of(view.game).reasons(view, best, rival)
    unit = unit_of(view)
    plain = [each for each in remarks if "rival" not in each.values]
    gap = best.points - rival.points
    if gap <= max(rival.margin, unit.negligible / 4):
        return [*plain, detail("as-good", rival=rival.move)]
    if plain != remarks or best.move.form == "number":
        return remarks
    return [*remarks, detail("next-best", rival=rival.move, gap=unit.amount(gap))]
