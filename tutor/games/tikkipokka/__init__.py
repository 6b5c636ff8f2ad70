"""Tikkipokka."""

from tutor.core.cards import parse_cards
from tutor.core.deal import Game
from tutor.games.tikkipokka.engine.deal import TikkipokkaDeal
from tutor.games.tikkipokka.engine.rules import DECK, HAND_SIZES, RULES, ends_match

GAME = Game(
    "tikkipokka",
    DECK,
    HAND_SIZES,
    RULES,
    TikkipokkaDeal.start,
    ends_match,
    rotation_rule="lead-rotation",
    emblem=parse_cards("KS KH AC AD 2H"),
    aliases=("tikkipokeri",),
)
