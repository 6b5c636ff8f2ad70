"""Flip-Switch's own pages and panels, and the order of its trumps for the printed summary."""

from typing import ClassVar

from tutor.core.cards import SUITS
from tutor.games.flipswitch.pages.editor import house_panel
from tutor.games.flipswitch.pages.explorers import RankingScreen, ScoreScreen
from tutor.games.flipswitch.pages.hand import ranking_row
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.editor.parts import Pages
from tutor.ui.screens.editor.state import EditorState


class FlipSwitchPages(Pages):
    explorers: ClassVar = {"ranking": RankingScreen, "score": ScoreScreen}

    def what_if(self, state: EditorState) -> Child:
        return house_panel(state)

    def crib(self, visit: Visit) -> Child:
        rows = [h("div.crib-row", ranking_row(trump, trump, visit.lang)) for trump in SUITS]
        return h("div", h("h2", visit.say("table-ranking")), rows)
