"""Flip-Switch Euchre."""

from tutor.core.cards import parse_cards
from tutor.core.deal import Game
from tutor.games.flipswitch.engine.deal import FlipSwitchDeal, guess_stock
from tutor.games.flipswitch.engine.rules import DECK, EXACT_SCORE, HAND_SIZES, RULES, HouseRules, ends_match

GAME = Game(
    "flipswitch",
    DECK,
    HAND_SIZES,
    RULES,
    FlipSwitchDeal.start,
    ends_match,
    tie_rule="match-tie",
    usual_rules=HouseRules(),
    top_score=EXACT_SCORE,
    emblem=parse_cards("CLOWN 9H JD JH BENNY"),
    aliases=("flipswitcheuchre", "flipswitchjuker", "flipsvic", "flipsviceuchre", "flipsvicjuker"),
    deal_keys=("hand_size", "bidding"),
    guess_stock=guess_stock,
)
