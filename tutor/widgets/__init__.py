"""The widgets. Each works alone in a notebook cell, and composes with other ipywidgets."""

from tutor.widgets import stills
from tutor.widgets.public import (
    App,
    DealEditor,
    Hand,
    Lesson,
    Play,
    PokerComparer,
    RankingExplorer,
    Referee,
    ScoreExplorer,
    ScorePad,
    Stepper,
    Table,
)

__all__ = [
    "App",
    "DealEditor",
    "Hand",
    "Lesson",
    "Play",
    "PokerComparer",
    "RankingExplorer",
    "Referee",
    "ScoreExplorer",
    "ScorePad",
    "Stepper",
    "Table",
]

stills.give_to_boxes()
