"""The match record."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from tutor.core.chance import fresh_seed
from tutor.core.deal import Deal
from tutor.core.errors import NotationError, TutorError, at
from tutor.core.match import Match
from tutor.files import deals, fields
from tutor.files.fill import Effort
from tutor.registry import GAMES

FORMAT = 1
MAX_DEALS = 500  # far beyond any real match; it bounds the work of reading one
KEYS = ("kind", "format", "seed", "deals", "table")  # "table" holds the settings of the widget that saved it


def new_match(
    game: str,
    *,
    players: int | None = None,
    names: Iterable[str] | None = None,
    seed: int | None = None,
    rules: Mapping[str, object] | None = None,
) -> Match:
    """Start a match, with seat 0 to lead its first deal.

    Args:
        game: "flipswitch" or "tikkipokka".
        players: How many seats; by default as many as `names`, or else 4.
        names: A name for each seat.
        seed: Fixes every deal of the match. Without one it is random.
        rules: House rules, such as `{"promotion": False}`.

    Returns:
        A `Match` whose first deal is dealt.

    Example:
        >>> new_match("tikkipokka", players=3, seed=7).totals
        (0, 0, 0)
    """
    seed = fresh_seed() if seed is None else fields.seed(seed)
    return Match((deals.new_deal(game, players=players, names=names, seed=seed, rules=rules),), seed)


@lru_cache(maxsize=32)
def _finished_record(deal: Deal) -> dict[str, Any]:
    """A match is stored after every move, and only its last deal has changed."""
    return deals.to_record(deal)


def to_record(match: Match) -> dict[str, Any]:
    played = [*map(_finished_record, match.deals[:-1]), deals.to_record(match.deal)]
    return {"kind": "match", "format": FORMAT, "seed": match.seed, "deals": played}


def from_record(typed: Mapping[str, Any]) -> Match:
    fields.kind_of(typed, "match")
    fields.check_format(typed, FORMAT)
    record = fields.table(typed, KEYS)
    seed = fields.seed(record.get("seed", 0))
    listed = fields.required(record, "deals")
    with at(key="deals"):
        items = fields.items(listed)
        if not items:
            raise NotationError("key-missing", key="deals")
        if len(items) > MAX_DEALS:
            raise NotationError("match-too-long", limit=MAX_DEALS)
        effort = Effort()
        return Match(_in_a_row(_deal(number, item, effort) for number, item in enumerate(items, 1)), seed)


def _deal(number: int, record: object, effort: Effort) -> Deal:
    effort.check()
    try:
        return deals.from_record(record, effort)
    except TutorError as error:  # every deal has the same keys, so say whose this is
        error.place["key"] = f"deals #{number} {error.place.get('key', '')}".rstrip()
        raise


def _in_a_row(played: Iterable[Deal]) -> tuple[Deal, ...]:
    """The deals, if each could have followed those before it."""
    row: list[Deal] = []
    totals: Counter[int] = Counter()
    for number, deal in enumerate(played, 1):
        follows = not row or (
            row[-1].turn is None
            and not any(map(GAMES[deal.game].ends_match, totals.values()))
            and (deal.game, deal.players) == (row[-1].game, row[-1].players)
        )
        if not follows or not deal.setup.scored:
            raise NotationError("match-deal-misfit", number=number)
        row.append(deal)
        totals.update(dict(enumerate(deal.scores or ())))
    return tuple(row)
