"""Trick Tutor: an exact engine for Flip-Switch Euchre and Tikkipokka that gives its reasons.

The names in `__all__`, and those of `tutor.widgets`, are public. Every other module is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tutor.bots.players import new_bot
from tutor.core.cards import Card
from tutor.core.cards import parse_cards as cards
from tutor.core.deal import Deal, View
from tutor.core.errors import IllegalMove, NotationError, TutorError
from tutor.core.match import Match
from tutor.core.moves import Move
from tutor.files.deals import new_deal
from tutor.files.matches import new_match
from tutor.files.store import load, load_match, save
from tutor.games.tikkipokka.engine.poker import poker_hand
from tutor.referee.verdicts import judge_trick
from tutor.text.explain import explain

if TYPE_CHECKING:
    from tutor.analysis.duels import duel
    from tutor.analysis.finding import find_deals
    from tutor.analysis.simulation import simulate
    from tutor.games.tikkipokka.bots.odds import draw_odds
    from tutor.teaching.coach.advice import advise

# Loaded on first use, so that `import tutor` stays light and loads no NumPy.
_LAZY = {
    "advise": "tutor.teaching.coach.advice",
    "draw_odds": "tutor.games.tikkipokka.bots.odds",
    "duel": "tutor.analysis.duels",
    "find_deals": "tutor.analysis.finding",
    "simulate": "tutor.analysis.simulation",
}

__all__ = [
    "Card",
    "Deal",
    "IllegalMove",
    "Match",
    "Move",
    "NotationError",
    "TutorError",
    "View",
    "advise",
    "cards",
    "draw_odds",
    "duel",
    "explain",
    "find_deals",
    "judge_trick",
    "load",
    "load_match",
    "new_bot",
    "new_deal",
    "new_match",
    "poker_hand",
    "save",
    "simulate",
]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # so that type checkers still refuse a misspelt name

    def __getattr__(name: str) -> Any:
        if name not in _LAZY:
            raise AttributeError(f"module 'tutor' has no attribute {name!r}")
        return getattr(import_module(_LAZY[name]), name)
