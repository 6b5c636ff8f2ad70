"""Measure one player against another on paired deals."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import fsum, sqrt
from random import Random

from tutor.analysis.experiments import play_out, progress, read_count
from tutor.art.results import results_table
from tutor.bots.players import Player, read_player
from tutor.files import fields
from tutor.files.deals import new_deal
from tutor.text.words import decimal


@dataclass(frozen=True, slots=True, repr=False)
class Duel:
    """The result of a `duel`.

    Attributes:
        gains: For each deal, the player's points less the mean of the others'.
        mean: The mean gain.
        margin: Half the 95% interval of that mean.
        interval: That interval's two ends.
    """

    mean: float
    margin: float
    gains: tuple[float, ...] = field(compare=False)

    @property
    def interval(self) -> tuple[float, float]:
        return self.mean - self.margin, self.mean + self.margin

    def __repr__(self) -> str:
        return f"<{self.mean:+.2f} ± {self.margin:.2f} points a deal over {len(self.gains)} deals>"

    def _repr_html_(self) -> str:
        mean, low, high = (decimal(figure, 2, "en") for figure in (self.mean, *self.interval))
        verdict = "These deals cannot tell the two apart."
        if abs(self.mean) > self.margin:
            verdict = f"The player is {'stronger' if self.mean > 0 else 'weaker'} than its rival."
        row = [f"{len(self.gains):,}", mean, f"{low} to {high}"]
        return results_table(verdict, ["Deals", "Points gained a deal", "95% interval"], [row])


def duel(
    game: str,
    player: Player | str,
    against: Player | str = "club",
    *,
    players: int = 4,
    deals: int = 100,
    seed: int = 0,
    rules: Mapping[str, object] | None = None,
) -> Duel:
    """Compare two players. Each deal is played once from every seat, which cancels the luck of the cards.

    Args:
        game: "flipswitch" or "tikkipokka".
        player: A level's name, or any object with `choose(view)`.
        against: The same, for all the other seats.
        players: How many seats.
        deals: How many deals.
        seed: Fixes the deals.
        rules: House rules, such as `{"promotion": False}`.

    Returns:
        A `Duel`. A gain is the player's points less the mean of the others'.

    Example:
        >>> duel("tikkipokka", "club", against="club", deals=5).mean
        0.0
    """
    seed, deals = fields.seed(seed), read_count("deals", deals, least=2)
    ours, theirs = read_player(player, seed), read_player(against, seed)
    chance, gains = Random(f"duel {seed}"), []
    with progress(deals, "duel") as bar:
        for _ in range(deals):
            deal = new_deal(game, players=players, rules=rules, seed=int(chance.random() * 2**53))
            seats, lead = range(deal.players), 0
            for own in seats:
                scores = play_out(deal, [ours if seat == own else theirs for seat in seats]).scores
                assert scores is not None
                lead += len(seats) * scores[own] - sum(scores)
            gains.append(lead / (len(seats) * (len(seats) - 1)))
            bar.update()
    mean = fsum(gains) / deals
    error = sqrt(fsum((gain - mean) ** 2 for gain in gains) / (deals - 1) / deals)
    return Duel(mean, student_t(deals - 1) * error, tuple(gains))


def student_t(freedom: int) -> float:
    """The multiple of the standard error for 95%: exact up to 3 degrees of freedom, then within 1%."""
    if freedom <= 3:
        return (12.706, 4.303, 3.182)[freedom - 1]
    return 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
