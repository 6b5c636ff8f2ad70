"""The widgets. Each works alone in a notebook cell, and composes with other ipywidgets."""

from tutor.widgets.public import App, PokerComparer, RankingExplorer, ScoreExplorer, Stepper

__all__ = ["App", "PokerComparer", "RankingExplorer", "ScoreExplorer", "Stepper"]
