"""Tikkipokka."""

from tutor.core.deal import Game
from tutor.games.tikkipokka.deal import TikkipokkaDeal
from tutor.games.tikkipokka.rules import DECK, HAND_SIZES, RULES, ends_match

TIKKIPOKKA = Game(
    "tikkipokka", DECK, HAND_SIZES, RULES, TikkipokkaDeal.start, ends_match, "match-end", "lead-rotation"
)
