"""Random deals at every moment, and the same moments with the hidden cards moved."""

from itertools import product
from random import Random

import tutor
from tutor.games.flipswitch.engine.rules import HOUSE_RULES

EVERY_RULES = [dict(zip(HOUSE_RULES, values, strict=True)) for values in product(*HOUSE_RULES.values())]
TABLES = [("flipswitch", players) for players in range(2, 8)] + [("tikkipokka", n) for n in range(2, 5)]


def random_deal(game, seed, **options):
    """A deal played to its end by random legal moves."""
    deal, chance = tutor.new_deal(game, seed=seed, **options), Random(seed)
    while deal.turn is not None:
        deal = deal.play(chance.choice(deal.legal_moves()))
    return deal


def reshuffled(deal, seat, chance):
    """The same moves, after swapping as many cards hidden from `seat` as leave its view alone."""
    start = deal.history()[0]
    turn_up = [start.turn_up] if deal.game == "flipswitch" else []
    piles = [*map(list, start.hands), turn_up + list(start.stock)]
    places = [(pile, place) for pile in piles if pile is not piles[seat] for place in range(len(pile))]
    found, setup = deal, deal.setup
    for _ in range(60):
        (one, here), (other, there) = chance.sample(places, 2)
        one[here], other[there] = other[there], one[here]
        try:
            changed = tutor.new_deal(deal.game, hands=piles[:-1], stock=piles[-1], rules=setup.rules)
            for move in deal.moves:
                changed = changed.play(move)
        except tutor.IllegalMove:
            changed = None
        if changed and changed.view(seat) == deal.view(seat):
            found = changed
        else:
            one[here], other[there] = other[there], one[here]
    return found
