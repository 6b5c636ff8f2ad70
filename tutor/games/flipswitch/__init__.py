"""Flip-Switch Euchre."""

from tutor.core.deal import Game
from tutor.games.flipswitch.deal import FlipSwitchDeal
from tutor.games.flipswitch.rules import DECK, HAND_SIZES, RULES, ends_match

FLIPSWITCH = Game(
    "flipswitch", DECK, HAND_SIZES, RULES, FlipSwitchDeal.start, ends_match, "match-tie", "order"
)
