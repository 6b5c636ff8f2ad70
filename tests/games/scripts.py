"""Short ways to set up a position, and random deals for property tests."""

from random import Random

import pytest
from hypothesis import strategies as st

import tutor
from tutor.registry import GAMES


def flipswitch(hands, stock="9H", moves="", **rules):
    """A practice deal without bids, from hands set apart by |."""
    hands = hands.split("|")
    size = len(hands[0].split())
    options = {"hand_size": size, "bidding": False, "moves": moves, "rules": rules}
    return tutor.new_deal("flipswitch", hands=hands, stock=stock, **options)


def trick(cards, stock="9H", **rules):
    """A deal of one Flip-Switch trick, played out."""
    return flipswitch("|".join(cards.split()), stock, cards, **rules)


def winning_card(deal):
    return str(next(play.card for play in deal.tricks[-1] if play.seat == deal.trick_winners[-1]))


def tikkipokka(hands, moves=""):
    """A deal in which everybody has kept all five cards."""
    hands = hands.split("|")
    return tutor.new_deal("tikkipokka", hands=hands, moves=[f"keep {hand}" for hand in hands] + moves.split())


def legal(deal):
    return {str(move) for move in deal.legal_moves()}


def refusal(deal, move):
    with pytest.raises(tutor.IllegalMove) as caught:
        deal.play(move)
    return caught.value


def cited(deal):
    """The rules that the last move's events name."""
    return {rule for event in deal.events() for rule in event.rules}


def played_out(deal, seed=0):
    chance = Random(seed)
    while deal.turn is not None:
        moves = deal.legal_moves()
        if hasattr(deal, "turn_up") and deal.phase == "play":  # plain chance seldom leads the twin
            twins = [move for move in moves if move.card is deal.turn_up]
            if chance.random() < 0.7:
                moves = ([move for move in moves if move not in twins] if deal.trick else twins) or moves
        deal = deal.play(chance.choice(moves))
    return deal


@st.composite
def finished_deals(draw, game):
    players = draw(st.sampled_from(sorted(GAMES[game].hand_sizes)))
    seed = draw(st.integers(0, 2**32))
    options = {"players": players, "seed": seed, "leader": draw(st.integers(0, players - 1))}
    readings, keys = GAMES[game].usual_rules.readings, GAMES[game].deal_keys
    options["rules"] = {option: draw(st.sampled_from(values)) for option, values in readings.items()}
    if "hand_size" in keys:  # the largest practice deal leaves so few cards that the stock runs out
        largest = (len(GAMES[game].deck) - 1) // players
        options["hand_size"] = draw(st.sampled_from([None, None, None, 1, 3, largest]))
    if "bidding" in keys:
        options["bidding"] = draw(st.booleans())
    return played_out(tutor.new_deal(game, **options), seed)


def positions(game):
    """A deal at any moment, from before its first move to after its last."""
    return finished_deals(game).flatmap(lambda deal: st.sampled_from(deal.history()))
