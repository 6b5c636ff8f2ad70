"""Search played deals for something that happens in them."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from random import Random

from tutor.analysis.experiments import play_out, progress, read_count, read_named
from tutor.analysis.parts import Analysis, Test
from tutor.bots.players import Player, read_player
from tutor.core.cards import CardsLike, shorten
from tutor.core.deal import Deal
from tutor.core.errors import TutorError
from tutor.files import fields
from tutor.files.deals import new_deal


def find_deals(
    game: str,
    event: str | Callable[[Deal], object],
    *,
    count: int = 1,
    attempts: int = 2000,
    players: int | None = None,
    seed: int = 0,
    rules: Mapping[str, object] | None = None,
    bot: Player | str = "club",
    hands: Iterable[CardsLike] | None = None,
    stock: CardsLike | None = None,
) -> tuple[Deal, ...]:
    """Play random deals, and keep those in which something happens.

    Args:
        game: "flipswitch" or "tikkipokka".
        event: A name such as "two flips in one trick", or a function of a finished deal.
        count: How many deals are wanted.
        attempts: The most deals to play.
        players: How many seats; by default as many as `hands`, or else 4.
        seed: Fixes the deals.
        rules: House rules, such as `{"promotion": False}`.
        bot: Who plays every seat: a level's name, or any object with `choose(view)`.
        hands: Cards that each seat holds in every deal, as in `new_deal`: `["BENNY", "", "", ""]`.
        stock: The stock's first cards in every deal. In Flip-Switch it begins with the turn-up.

    Returns:
        A tuple of up to `count` finished deals; fewer if the attempts run out.

    Example:
        >>> len(find_deals("tikkipokka", "two pair", count=2))
        2
    """
    count, attempts, seed = read_count("count", count), read_count("attempts", attempts), fields.seed(seed)
    named = read_named(game, players, rules, hands, stock)
    happens, seats = _read_event(event, named.game.id), [read_player(bot, seed)] * len(named.hands)
    chance, found = Random(f"find {seed}"), []
    dealt = partial(new_deal, game, hands=named.hands, stock=named.stock, rules=rules)
    with progress(attempts, "find_deals") as bar:
        for _ in range(attempts):
            deal = play_out(dealt(seed=int(chance.random() * 2**53)), seats)
            if happens(deal):
                found.append(deal)
                if len(found) == count:
                    break
            bar.update()
    return tuple(found)


def find_step(deal: Deal, event: str | Callable[[Deal], object]) -> int:
    """Find the moment of a deal at which something has happened.

    Args:
        deal: The deal to search.
        event: As in `find_deals`. A function judges only a finished deal, so its step is the last.

    Returns:
        The number of moves made by then, for `Stepper(deal, step=…)`.

    Example:
        >>> (deal,) = find_deals("flipswitch", "switch")
        >>> deal.moves[find_step(deal, "switch") - 1].kind
        'switch'
    """
    happens = _read_event(event, fields.deal(deal).game)
    for step, moment in enumerate(deal.history()):
        if (moment.turn is None or not callable(event)) and happens(moment):
            return step
    raise TutorError("bot:no-event", typed=shorten(event))


def _read_event(event: object, game: str) -> Test:
    if callable(event) and not isinstance(event, type):
        return event
    name = " ".join(shorten(event).lower().replace("-", " ").replace("_", " ").split())
    named = Analysis.of(game).events
    if name not in named:
        raise TutorError("bot:not-an-event", typed=shorten(event), choices=", ".join(named))
    return named[name]
