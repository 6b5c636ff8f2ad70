"""Trick Tutor: an exact engine for Flip-Switch Euchre and Tikkipokka that gives its reasons.

The names in `__all__`, and those of `tutor.widgets`, are public. Every other module is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tutor.art.canvas import Picture
from tutor.art.pictures import picture
from tutor.bots.players import Bot, new_bot
from tutor.core.cards import Card
from tutor.core.cards import parse_cards as cards
from tutor.core.deal import Deal, View
from tutor.core.errors import IllegalMove, NotationError, TutorError
from tutor.core.match import Match
from tutor.core.moves import Move
from tutor.core.tricks import AnyPlay as Play
from tutor.files.deals import new_deal
from tutor.files.matches import new_match
from tutor.files.store import load, load_match
from tutor.games.tikkipokka.engine.poker import PokerHand, poker_hand
from tutor.referee.verdicts import Verdict, judge_trick
from tutor.text.explain import Step, explain

if TYPE_CHECKING:
    from tutor.analysis.duels import Duel, duel
    from tutor.analysis.finding import find_deals, find_step
    from tutor.analysis.simulation import Simulation, simulate
    from tutor.analysis.solving import Solution, solve
    from tutor.games.tikkipokka.bots.odds import Draw, draw_odds
    from tutor.teaching.authoring import check, practice, save
    from tutor.teaching.coach.advice import Advice, Option, advise
    from tutor.teaching.walkthrough.quiz import walkthrough

# Loaded on first use, so that `import tutor` stays light and loads no NumPy.
_LAZY = {
    "tutor.analysis.duels": ("Duel", "duel"),
    "tutor.analysis.finding": ("find_deals", "find_step"),
    "tutor.analysis.simulation": ("Simulation", "simulate"),
    "tutor.analysis.solving": ("Solution", "solve"),
    "tutor.games.tikkipokka.bots.odds": ("Draw", "draw_odds"),
    "tutor.teaching.authoring": ("check", "practice", "save"),
    "tutor.teaching.coach.advice": ("Advice", "Option", "advise"),
    "tutor.teaching.walkthrough.quiz": ("walkthrough",),
}

__all__ = [
    "Advice",
    "Bot",
    "Card",
    "Deal",
    "Draw",
    "Duel",
    "IllegalMove",
    "Match",
    "Move",
    "NotationError",
    "Option",
    "Picture",
    "Play",
    "PokerHand",
    "Simulation",
    "Solution",
    "Step",
    "TutorError",
    "Verdict",
    "View",
    "advise",
    "cards",
    "check",
    "draw_odds",
    "duel",
    "explain",
    "find_deals",
    "find_step",
    "judge_trick",
    "load",
    "load_match",
    "new_bot",
    "new_deal",
    "new_match",
    "picture",
    "poker_hand",
    "practice",
    "save",
    "simulate",
    "solve",
    "walkthrough",
]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # so that type checkers still refuse a misspelt name

    def __getattr__(name: str) -> Any:
        for module, names in _LAZY.items():
            if name in names:
                return getattr(import_module(module), name)
        raise AttributeError(f"module 'tutor' has no attribute {name!r}")
