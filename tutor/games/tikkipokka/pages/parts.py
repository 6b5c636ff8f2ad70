"""Tikkipokka's own pages, and the order of its poker hands for the printed summary."""

from collections.abc import Sequence
from typing import ClassVar

from tutor.core.moves import Move
from tutor.games.tikkipokka.pages.comparer import PokerScreen
from tutor.games.tikkipokka.pages.editor import without_exchange
from tutor.text import rulebook
from tutor.ui.kit.dom import Child, h
from tutor.ui.kit.visit import Visit
from tutor.ui.screens.editor.deal_draft import DealDraft
from tutor.ui.screens.editor.document import Document
from tutor.ui.screens.parts import Pages
from tutor.ui.table.cards import index_row


class TikkipokkaPages(Pages):
    explorers: ClassVar = {"poker": PokerScreen}

    def written(self, draft: DealDraft, moves: Sequence[Move]) -> Document:
        return without_exchange(draft, moves)

    def crib(self, visit: Visit) -> Child:
        rule, lang = (self.game.id, "poker-points"), visit.lang
        rows = [
            h("div.crib-row", index_row(hand, lang), h("span", label))
            for label, hand in rulebook.example(*rule, lang).rows
        ]
        return h("div", h("h2", rulebook.title(*rule, lang)), rows)


PART = TikkipokkaPages
