"""Trick Tutor: an exact engine for Flip-Switch Euchre and Tikkipokka that gives its reasons.

The names in `__all__`, and those of `tutor.widgets`, are public. Every other module is private.
"""

from tutor.bots.players import new_bot
from tutor.core.cards import Card
from tutor.core.cards import parse_cards as cards
from tutor.core.deal import Deal, View
from tutor.core.errors import IllegalMove, NotationError, TutorError
from tutor.core.moves import Move
from tutor.files.deals import new_deal
from tutor.files.matches import new_match
from tutor.files.store import load, load_match, save
from tutor.games.match import Match
from tutor.games.tikkipokka.poker import poker_hand

__all__ = [
    "Card",
    "Deal",
    "IllegalMove",
    "Match",
    "Move",
    "NotationError",
    "TutorError",
    "View",
    "cards",
    "load",
    "load_match",
    "new_bot",
    "new_deal",
    "new_match",
    "poker_hand",
    "save",
]
