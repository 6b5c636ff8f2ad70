"""The widgets. Each works alone in a notebook cell, and composes with other ipywidgets."""

from tutor.widgets.public import (
    App,
    DealEditor,
    Lesson,
    Play,
    PokerComparer,
    RankingExplorer,
    Referee,
    ScoreExplorer,
    Stepper,
)

__all__ = [
    "App",
    "DealEditor",
    "Lesson",
    "Play",
    "PokerComparer",
    "RankingExplorer",
    "Referee",
    "ScoreExplorer",
    "Stepper",
]
