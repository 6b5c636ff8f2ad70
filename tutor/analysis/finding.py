"""Search played deals for something that happens in them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from tutor.analysis.experiments import Player, play_out, progress, read_count, read_player
from tutor.bots.players import read_seed
from tutor.core.cards import shorten
from tutor.core.deal import Deal
from tutor.core.errors import TutorError
from tutor.files.deals import new_deal
from tutor.games.flipswitch.engine import events as flipswitch
from tutor.games.flipswitch.engine.trick import winning_place
from tutor.games.tikkipokka.engine import events as tikkipokka
from tutor.games.tikkipokka.engine.poker import COMBINATIONS, is_wheel

Test = Callable[[Any], object]


def _events(deal: Deal, kind: type) -> Iterator[Any]:
    return (event for moment in deal.history() for event in moment.events() if isinstance(event, kind))


def _flips(count: int) -> Test:
    return lambda deal: any(sum(play.effect == "flip" for play in trick) >= count for trick in deal.tricks)


def _promotion_decides(deal: Any) -> bool:
    rules = deal.setup.rules
    other = replace(rules, promotion=not rules.promotion)
    return any(winning_place(trick, rules) != winning_place(trick, other) for trick in deal.tricks)


def _showdown(test: Callable[[tikkipokka.Showdown], object]) -> Test:
    return lambda deal: test(deal.showdown())


def _best_hand(points: int) -> Test:
    return _showdown(lambda showdown: showdown.points == points)


EVENTS: dict[str, dict[str, Test]] = {
    "flipswitch": {
        "two flips in one trick": _flips(2),
        "three flips in one trick": _flips(3),
        "switch": lambda deal: any(move.kind == "switch" for move in deal.moves),
        "promotion changes the winner": _promotion_decides,
        "left bower wins": lambda deal: any(
            won.bower == "left" for won in _events(deal, flipswitch.TrickWon)
        ),
    },
    "tikkipokka": {
        "deuce finish": lambda deal: any(won.points == 3 for won in _events(deal, tikkipokka.TrickWon)),
        "wheel": _showdown(lambda showdown: any(map(is_wheel, showdown.hands))),
        **{name.replace("-", " "): _best_hand(points) for points, name in enumerate(COMBINATIONS)},
    },
}


def find_deals(
    game: str,
    event: str | Callable[[Deal], object],
    *,
    count: int = 1,
    attempts: int = 2000,
    players: int = 4,
    seed: int = 0,
    rules: Mapping[str, object] | None = None,
    bot: Player | str = "club",
) -> tuple[Deal, ...]:
    """Up to `count` finished deals in which `event` happens; fewer if `attempts` deals do not hold that many.

    `event` is a name such as "two flips in one trick", or a function of a finished deal.
    `bot` plays every seat.
    """
    count, attempts, seed = read_count("count", count), read_count("attempts", attempts), read_seed(seed)
    sample = new_deal(game, players=players, rules=rules, seed=0)
    happens, seats = _read_event(event, sample.game), [read_player(bot, seed)] * sample.players
    chance, found = Random(f"find {seed}"), []
    with progress(attempts, "find_deals") as bar:
        for _ in range(attempts):
            deal = play_out(
                new_deal(game, players=players, rules=rules, seed=int(chance.random() * 2**53)), seats
            )
            if happens(deal):
                found.append(deal)
                if len(found) == count:
                    break
            bar.update()
    return tuple(found)


def _read_event(event: object, game: str) -> Test:
    if callable(event):
        return event
    name = " ".join(shorten(event).lower().replace("-", " ").replace("_", " ").split())
    if name not in EVENTS[game]:
        raise TutorError("bot:not-an-event", typed=shorten(event), choices=", ".join(EVENTS[game]))
    return EVENTS[game][name]
