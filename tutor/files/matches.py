"""The match record."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from tutor.core.chance import fresh_seed
from tutor.core.errors import NotationError, at
from tutor.core.events import LeadPassed
from tutor.files import deals, fields
from tutor.games.match import Match

FORMAT = 1
KEYS = ("kind", "format", "seed", "deals", "table")  # "table" holds the settings of the widget that saved it


def new_match(
    game: str,
    *,
    players: int | None = None,
    names: Iterable[str] | None = None,
    seed: int | None = None,
    rules: Mapping[str, object] | None = None,
) -> Match:
    """Start a match, with seat 0 to lead its first deal. Without a seed it is random."""
    with at(key="seed"):
        seed = fresh_seed() if seed is None else fields.whole_number(seed, -fields.MAX_SEED, fields.MAX_SEED)
    return Match((deals.new_deal(game, players=players, names=names, seed=seed, rules=rules),), seed)


def to_record(match: Match) -> dict[str, Any]:
    played = [deals.to_record(deal) for deal in match.deals]
    return {"kind": "match", "format": FORMAT, "seed": match._seed, "deals": played}


def from_record(typed: Mapping[str, Any]) -> Match:
    fields.kind_of(typed, "match")
    fields.check_format(typed, FORMAT)
    record = fields.table(typed, KEYS)
    with at(key="seed"):
        seed = fields.whole_number(record.get("seed", 0), -fields.MAX_SEED, fields.MAX_SEED)
    listed = fields.required(record, "deals")
    match = None
    with at(key="deals"):
        for number, item in enumerate(fields.items(listed), 1):
            deal = deals.from_record(item)
            follows = match is None or (
                isinstance(match._outcome(), LeadPassed)
                and (deal.game, deal.players) == (match.deal.game, match.deal.players)
            )
            if not follows or not deal._setup.bidding:
                raise NotationError("match-deal-misfit", number=number)
            match = replace(match, deals=(*match.deals, deal)) if match else Match((deal,), seed)
        if match is None:
            raise NotationError("key-missing", key="deals")
    return match
