"""Flip-Switch's own pages and panels, and the order of its trumps for the printed summary."""

from typing import ClassVar

from tutor.core.cards import SUITS
from tutor.games.flipswitch.engine.rules import ranking
from tutor.games.flipswitch.labels import trump_marks
from tutor.games.flipswitch.pages.editor import house_panel
from tutor.games.flipswitch.pages.explorers import RankingScreen, ScoreScreen
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.editor.state import EditorState
from tutor.ui.screens.parts import Pages
from tutor.ui.table.cards import small_card


class FlipSwitchPages(Pages):
    explorers: ClassVar = {"ranking": RankingScreen, "score": ScoreScreen}

    def what_if(self, state: EditorState) -> Child:
        return house_panel(state)

    def crib(self, visit: Visit) -> Child:
        def row(trump: str) -> Child:
            lang = visit.lang
            cards = [
                small_card(card, lang, trump_marks(card, trump, lang), real=False)
                for card in ranking(trump, trump)
            ]
            return h("div.crib-row", h("span.ranking", cards))

        return h("div", h("h2", visit.say("table-ranking")), map(row, SUITS))


PART = FlipSwitchPages
